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

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Run(Protocol):
    async def __call__(
        self, job: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result: ...


class ServerError(Refusal):
    """A bug or a crash on the server. Sending the same request again would only repeat it."""


class Worker:
    """A pool of processes, which start on demand and stop on `release_processes`."""

    def __init__(self, quotas: Quotas) -> None:
        self.used = False
        self._quotas = quotas
        self._pool: ProcessPoolExecutor | None = None
        # One process is always left for short jobs.
        self._long_jobs = asyncio.Semaphore(PROCESSES - 1)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._jobs: Counter[str | None] = Counter()

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Run a short job, such as reading a guest list."""
        async with self._one_job_per_address():
            return await self._run(job, *arguments)

    @asynccontextmanager
    async def long_job(self) -> AsyncIterator[Run]:
        """Wait for a turn to make or open a file. Yields the function that runs the job."""
        self._quotas.files.count(current_address.get())
        async with self._one_job_per_address(), self._long_jobs:
            yield self._run

    @asynccontextmanager
    async def _one_job_per_address(self) -> AsyncIterator[None]:
        """Wait until the current address has no job running. Applies only to an open site."""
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

    async def _run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        # Spawned, not forked: a fork would share the database's connection and the sockets.
        context = multiprocessing.get_context("spawn")
        self.used = True
        try:
            pool = self._pool = self._pool or ProcessPoolExecutor(PROCESSES, context, _init_process)
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenExecutor:
            # A process was killed, probably for using too much memory. The next job gets a new
            # pool.
            self._pool = None if self._pool is pool else self._pool
            raise ServerError("server-fault") from None
        except OSError as error:
            # Starting a process needs a little disk space, and so does making an xlsx.
            raise NotSaved("no-room-to-work", cause=error.strerror or error) from None

    def release_processes(self) -> None:
        """Let the processes exit once they have finished their jobs."""
        if self._pool:
            self._pool.shutdown(wait=False)
        self._pool = None

    def stop(self) -> None:
        self.release_processes()
        for process in multiprocessing.active_children():
            process.kill()


def _init_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Run at a lower priority than taps, but not so low that a busy computer starves the job.
        os.nice(4)
    # Replaying a night creates hundreds of thousands of objects, none of them garbage.
    gc.set_threshold(100_000)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
