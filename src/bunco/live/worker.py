"""Slow work, such as a thousand pages of PDF, in other processes: a thread would slow every tap."""

import asyncio
import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext, suppress
from time import monotonic
from typing import Any, Protocol, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bunco.game.refusal import Refusal
from bunco.live.shares import Share, current_share
from bunco.live.terms import TooMany
from bunco.store.log import NotSaved

PROCESSES = 3
MOST_JOBS_EACH = 12

Made = TypeVar("Made")
Arguments = TypeVarTuple("Arguments")


class Run(Protocol):
    async def __call__(self, job: Callable[[*Arguments], Made], *arguments: *Arguments) -> Made: ...


class Fault(Refusal):
    """A mistake of our own. Sending the same again would only repeat it."""


class Worker:
    """Its processes start when they are needed, and give their memory back when it rests."""

    def __init__(self) -> None:
        self.used = False
        self._pool: ProcessPoolExecutor | None = None
        self._long_jobs = asyncio.Semaphore(PROCESSES - 1)
        self._lines: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[Hashable] = Counter()

    async def run(self, job: Callable[[*Arguments], Made], *arguments: *Arguments) -> Made:
        async with self._in_line(current_share.get()):
            return await self._charged(job, *arguments)

    @asynccontextmanager
    async def long_job(self, whose: str) -> AsyncIterator[Run]:
        """One at a time for each night or visitor, and with a process left over for short jobs."""
        async with self._in_line(current_share.get() or whose), self._long_jobs:
            yield self._charged

    @asynccontextmanager
    async def _in_line(self, whose: Share | str | None) -> AsyncIterator[None]:
        """Each has one job at a time, so that nobody waits behind another's many."""
        if isinstance(whose, Share) and self._waiting[whose] >= MOST_JOBS_EACH:
            raise TooMany("too-many-jobs")
        self._waiting[whose] += 1
        try:
            async with self._lines.setdefault(whose, asyncio.Lock()) if whose else nullcontext():
                if isinstance(whose, Share):
                    await asyncio.sleep(whose.jobs.wait)
                yield
        finally:
            self._waiting[whose] -= 1
            if not self._waiting[whose]:
                del self._waiting[whose]

    @property
    def jobs(self) -> int:
        return self._waiting.total()

    async def _charged(self, job: Callable[[*Arguments], Made], *arguments: *Arguments) -> Made:
        if not (share := current_share.get()):
            return await self._run(job, *arguments)
        began, busy = monotonic(), share.busy
        try:
            if busy < 1:
                return await self._run(job, *arguments)
            made: Made = await self._run(_on_a_spare_core, pickle.dumps((job, arguments)))
            return made
        finally:
            share.jobs.spend((monotonic() - began) * busy)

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
            raise Fault("server-fault") from None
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


def _on_a_spare_core(pickled: bytes) -> Any:
    """However nice, a job keeps its core, and the taps' threads crowd onto the others."""
    # In a thread of its own, since there is no way back from the lowest priority.
    with ThreadPoolExecutor(1, initializer=_take_the_lowest_priority) as thread:
        # Unpickling a process's first job imports all that it needs, which takes a second.
        job, arguments = thread.submit(pickle.loads, pickled).result()
        return thread.submit(job, *arguments).result()


def _take_the_lowest_priority() -> None:
    if sys.platform == "linux":
        # Some sandboxes forbid it.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
