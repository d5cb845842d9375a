"""Runs the benchmarks named as arguments, or all of them."""

import multiprocessing
import os
import platform
import sqlite3
import sys

from benchmarks import hall, kills, load, paper, site, stalls

BENCHMARKS = {
    "hall": hall.run,
    "load": load.run,
    "site": site.run,
    "stalls": stalls.run,
    "paper": paper.run,
    "kills": kills.run,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark {', '.join(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
print(
    f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
    f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
)
for name in sys.argv[1:] or BENCHMARKS:
    print(flush=True)
    # A process for each, so that none inherits another's open sockets or garbage.
    part = multiprocessing.get_context("spawn").Process(target=BENCHMARKS[name])
    part.start()
    part.join()
    if part.exitcode:
        sys.exit(part.exitcode)
