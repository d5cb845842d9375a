"""Nights that nobody is using leave memory."""

import asyncio
import gc
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.stored_night import nights_in, store_night
from bunco.live.clock import Clock
from bunco.live.nights import IDLE_SECONDS
from bunco.web.server import tune_garbage_collection

NIGHTS = 200


class _Hurried(Clock):
    ahead = 0.0

    def now(self) -> float:
        return super().now() + self.ahead


def run() -> None:
    clock = _Hurried()
    with TemporaryDirectory() as folder:
        database = Path(folder, "bunco.db")
        codes = [store_night(database, 12, 6) for _ in range(NIGHTS)]
        with nights_in(database, clock) as nights, asyncio.Runner() as loop:
            gc.collect()
            tune_garbage_collection()
            tracemalloc.start()
            for code in codes:
                loop.run(nights.find(code))
            in_use = tracemalloc.get_traced_memory()[0]
            clock.ahead = IDLE_SECONDS + 1
            nights.drop_idle()
            idle = tracemalloc.get_traced_memory()[0]
            tracemalloc.stop()
    print(
        f"{NIGHTS} nights in round 6: {in_use / 1e6:.1f} MB in use, {idle / 1e6:.1f} MB once idle."
    )
