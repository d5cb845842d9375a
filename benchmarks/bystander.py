"""A twelve-player night that is tapped all the while, from a process of its own."""

from collections.abc import Callable
from itertools import count
from multiprocessing import get_context
from multiprocessing.connection import Connection
from statistics import median
from time import perf_counter, sleep
from typing import Self

from benchmarks.server import Server, client_for

PAUSE = 0.01
MOST_TAPS = 60_000


class Bystander:
    def __init__(self, server: Server) -> None:
        context = get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(target=_tap, args=(server.port, server.night(12), theirs))

    def __enter__(self) -> Self:
        self._process.start()
        self._since_last_asked()
        sleep(3)
        times = self._since_last_asked()
        self.idle, self.slowest_idle = median(times), max(times)
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.join()

    def during(self, job: Callable[[], object]) -> tuple[float, float]:
        """How long the job took, or says that it took; and the slowest tap until just after."""
        self._since_last_asked()
        began = perf_counter()
        outcome = job()
        taken = outcome if isinstance(outcome, float) else perf_counter() - began
        sleep(0.2)
        return taken, max(self._since_last_asked())

    def _since_last_asked(self) -> list[float]:
        self._line.send(None)
        times: list[float] = self._line.recv()
        return times


def _tap(port: int, code: str, line: Connection) -> None:
    http, ids, times = client_for(port), map(str, count()), []

    def send(type: str, **fields: object) -> None:
        body = {"type": type, "id": next(ids), "round": 1, **fields}
        began = perf_counter()
        http.post(f"/api/nights/{code}/commands", json=body).raise_for_status()
        times.append(perf_counter() - began)

    for _ in range(MOST_TAPS):
        send("roll", table=2, team=1, points=1, starts=True)
        if line.poll(PAUSE):
            line.recv()
            line.send(times)
            times.clear()
