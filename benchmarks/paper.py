"""A themed kit for 1,500 against release 2's plain one, and long guest lists against short ones."""

import io
import os
import subprocess
import sys
import tarfile
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from bunco.files.guest_list import read_guests
from scripts.environment import ROOT

RELEASE_2 = "4d6b78b6195ea3beaa5a6a274d3eca3c57fedce9"


def _kit(source: Path, folder: str, *options: str) -> tuple[float, float]:
    """Return the seconds that `bunco print` takes, and its PDF's megabytes."""
    guests, pdf = Path(folder, "guests.txt"), Path(folder, "kit.pdf")
    guests.write_text("\n".join(f"Guest {number}x" for number in range(1500)))
    command = [
        sys.executable,
        "-m",
        "bunco",
        "print",
        "--roster",
        str(guests),
        "--output",
        str(pdf),
    ]
    started = time.perf_counter()
    subprocess.run([*command, *options], env=os.environ | {"PYTHONPATH": str(source)}, check=True)
    return time.perf_counter() - started, pdf.stat().st_size / 1e6


def _list(guests: int) -> tuple[float, float]:
    """Return the seconds that a ticket export takes to read, and the peak megabytes."""
    rows = (
        f"{n // 2},Guest {n}x,g{n}@example.org,Attending,$30,{n // 4 + 1}" for n in range(guests)
    )
    content = "\n".join(["Order #,Name,Email,Status,Amount paid,Table", *rows]).encode()
    read_guests(content)
    started = time.perf_counter()
    read_guests(content)
    taken = time.perf_counter() - started
    tracemalloc.start()
    read_guests(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return taken, peak / 1e6


def run() -> None:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE_2, "src"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        rows = {
            "Release 2's plain kit for 1,500": _kit(Path(folder, "src"), folder),
            "A Halloween kit for 1,500": _kit(ROOT / "src", folder, "--theme", "halloween"),
            "Reading a list of 200": _list(200),
            "Reading a list of 2,000": _list(2000),
        }
    print("| Job | Seconds | Megabytes |\n" + "|---" * 3 + "|")
    for name, (seconds, megabytes) in rows.items():
        print(f"| {name} | {seconds:.2f} | {megabytes:.1f} |")
