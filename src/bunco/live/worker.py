"""Runs slow jobs, such as a thousand pages of PDF, in other processes.

A thread would hold the interpreter's lock, and slow down every tap.
"""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from typing import Protocol, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bunco.game.refusal import Refusal
from bunco.live.policy import QuotaExceeded
from bunco.live.quotas import Quotas, current_address
from bunco.store.log import NotSaved

PROCESSES = 3
MOST_JOBS_EACH = 12

Made = TypeVar("Made")
Arguments = TypeVarTuple("Arguments")


class Run(Protocol):
    async def __call__(self, job: Callable[[*Arguments], Made], *arguments: *Arguments) -> Made: ...


class ServerError(Refusal):
    """A mistake of our own. Sending the same again would only repeat it."""


class Worker:
    """A pool of processes, which start when they are needed and stop on `rest`."""

    def __init__(self, quotas: Quotas) -> None:
        self.used = False
        self._quotas = quotas
        self._pool: ProcessPoolExecutor | None = None
        # One process is always left for short jobs.
        self._long_jobs = asyncio.Semaphore(PROCESSES - 1)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._jobs: Counter[str | None] = Counter()

    async def run(self, job: Callable[[*Arguments], Made], *arguments: *Arguments) -> Made:
        """Run a short job, such as reading a guest list."""
        async with self._visitors_turn():
            return await self._run(job, *arguments)

    @asynccontextmanager
    async def long_job(self) -> AsyncIterator[Run]:
        """Wait for a turn to make or open a file. Yields the function that runs the job."""
        self._quotas.files.count(current_address.get())
        async with self._visitors_turn(), self._long_jobs:
            yield self._run

    @asynccontextmanager
    async def _visitors_turn(self) -> AsyncIterator[None]:
        """On an open site, each address has one job running at a time."""
        address = current_address.get()
        if address and self._jobs[address] >= MOST_JOBS_EACH:
            raise QuotaExceeded("too-many-jobs")
        self._jobs[address] += 1
        try:
            async with (
                self._locks.setdefault(address, asyncio.Lock()) if address else nullcontext()
            ):
                yield
        finally:
            self._jobs[address] -= 1
            if not self._jobs[address]:
                del self._jobs[address]

    @property
    def jobs(self) -> int:
        """How many jobs are running or waiting."""
        return self._jobs.total()

    async def _run(self, job: Callable[[*Arguments], Made], *arguments: *Arguments) -> Made:
        # Spawned, not forked: a fork would share the database's connection and the sockets.
        context = multiprocessing.get_context("spawn")
        self.used = True
        try:
            pool = self._pool = self._pool or ProcessPoolExecutor(PROCESSES, context, _settle_in)
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenExecutor:
            # Killed for its memory, most likely. The next job gets new processes.
            self._pool = None if self._pool is pool else self._pool
            raise ServerError("server-fault") from None
        except OSError as error:
            # Starting a process takes a little room on a disk, and so does making an xlsx.
            raise NotSaved("no-room-to-work", cause=error.strerror or error) from None

    def rest(self) -> None:
        """What is under way is finished first."""
        if self._pool:
            self._pool.shutdown(wait=False)
        self._pool = None

    def stop(self) -> None:
        self.rest()
        for process in multiprocessing.active_children():
            process.kill()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Behind the taps, but not so far that a busy computer never gets to it.
        os.nice(4)
    # A night played again is hundreds of thousands of objects, and none of them garbage.
    gc.set_threshold(100_000)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
