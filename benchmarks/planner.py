"""How long `bunco plan` takes, from the command to the answer, beside starting Python and NumPy."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from bunco.game.rules.presets import PRESETS


def run() -> None:
    print("| `bunco plan` | 12 players | 1,500 players | Bare start |\n" + "|---" * 4 + "|")
    for preset in PRESETS:
        plans = (["-m", "bunco", "plan", "--rules", preset, "--players", n] for n in ("12", "1500"))
        times = " | ".join(f"{_seconds(each):.2f} s" for each in (*plans, ["-c", "import numpy"]))
        print(f"| `{preset}` | {times} |")


def _seconds(arguments: list[str]) -> float:
    times = []
    for _ in range(5):
        began = perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        times.append(perf_counter() - began)
    return median(times)
