"""The one thread that talks to the database, so that the event loop never waits for it."""

import asyncio
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf
from queue import SimpleQueue
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

import sqlalchemy as sa

from bunco.store.log import NotSaved
from bunco.store.postgres import DatabaseTaken

logger = logging.getLogger(__name__)

# This is shorter than a page waits for an answer before it treats its socket as dead.
TIMEOUT_SECONDS = 3.0
MOST_WAITING = 5000
JOBS_AT_ONCE = 16
RECHECK_CONNECTION_AFTER = 1.0

Change = TypeVar("Change")
Result = TypeVar("Result")


@contextmanager
def errors_as_refusals(engine: sa.Engine) -> Iterator[None]:
    """Convert database errors to `NotSaved`."""
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise NotSaved("not-saved" if engine.name == "sqlite" else "database-down") from error
    except DatabaseTaken:
        raise NotSaved("database-taken") from None


class _Job(NamedTuple):
    """Either `work` for a transaction of its own, or a `change` for the next shared commit."""

    done: asyncio.Future[Any]
    work: Callable[[sa.Connection], object] | None
    change: Any = None


class DatabaseThread(Generic[Change]):
    """Runs jobs in the order given, except that changes go first and share a commit."""

    def __init__(
        self, engine: sa.Engine, write: Callable[[sa.Connection, list[Change]], None]
    ) -> None:
        self._engine, self._write = engine, write
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._waiting = 0
        self._job_slots = asyncio.Semaphore(JOBS_AT_ONCE)
        # True from a timeout until the thread next responds. Only the event loop touches it.
        self._stuck = False
        self._last_error = ""
        self._connection: sa.Connection | None = None
        self._used_at = -inf
        # A daemon, since a database that hangs must not keep the server from stopping.
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sa.Connection], Result]) -> Result:
        """Run `work` in a transaction of its own, and return its result."""
        # Extra jobs wait here with no timeout, so a burst of reads does not look like a hang.
        async with self._job_slots:
            result: Result = await self._submit(work, None)
        return result

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def execute(self, *statements: sa.Executable) -> int:
        """Run the statements in one transaction. Returns how many rows they affected."""
        return await self.run(lambda c: sum(c.execute(each).rowcount for each in statements))

    async def commit(self, change: Change) -> None:
        """Write `change` in the next shared commit, ahead of other jobs."""
        await self._submit(None, change)

    def stop(self) -> None:
        self._queue.put(None)
        self._thread.join(1)

    async def _submit(self, work: Callable[[sa.Connection], object] | None, change: object) -> Any:
        if self._stuck or self._waiting >= MOST_WAITING:
            raise NotSaved("database-down")
        loop = asyncio.get_running_loop()
        job = _Job(loop.create_future(), work, change)
        deadline = loop.call_later(TIMEOUT_SECONDS, self._time_out, job)
        self._waiting += 1
        self._queue.put(job)
        try:
            return await job.done
        finally:
            self._waiting -= 1
            deadline.cancel()

    def _time_out(self, job: _Job) -> None:
        if not job.done.done():
            self._stuck = True
            self._log_once(f"no answer in {TIMEOUT_SECONDS:g} seconds")
            job.done.set_exception(NotSaved("database-down"))

    def _serve(self) -> None:
        others: deque[_Job] = deque()
        while True:
            changes: list[_Job] = []
            while not (changes or others) or not self._queue.empty():
                if (job := self._queue.get()) is None:
                    return self._disconnect()
                (others if job.work else changes).append(job)
            self._run_jobs(changes)
            self._run_jobs([others.popleft()] if others else [])

    def _run_jobs(self, jobs: list[_Job]) -> None:
        if not jobs:
            return
        # Skip jobs that timed out before they began, so that "try again" stays true.
        wanted = [job for job in jobs if not job.done.done()]
        outcome = self._transact(wanted) if wanted else None
        # The loop may have been closed meanwhile.
        with suppress(RuntimeError):
            jobs[-1].done.get_loop().call_soon_threadsafe(self._resolve, wanted, outcome)

    def _resolve(self, jobs: list[_Job], outcome: object) -> None:
        self._stuck = False
        for job in (job for job in jobs if not job.done.done()):
            if isinstance(outcome, Exception):
                job.done.set_exception(outcome)
            else:
                job.done.set_result(outcome)

    def _transact(self, jobs: list[_Job]) -> object:
        try:
            with errors_as_refusals(self._engine), (connection := self._connected()).begin():
                if jobs[0].work:
                    return jobs[0].work(connection)
                self._write(connection, [job.change for job in jobs])
        except Exception as error:
            self._used_at = -inf
            # Log only the first line, since PostgreSQL's later lines quote the row.
            self._log_once(str(getattr(error.__cause__, "orig", error)).partition("\n")[0])
            return error
        self._last_error = ""
        return None

    def _connected(self) -> sa.Connection:
        """Return the connection. After a pause or a failure, get it again so the pool checks it."""
        if not self._connection or monotonic() - self._used_at > RECHECK_CONNECTION_AFTER:
            self._disconnect()
            self._connection = self._engine.connect()
        self._used_at = monotonic()
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _log_once(self, message: str) -> None:
        """Log an error unless it repeats the last one, since many clients may be retrying."""
        if message != self._last_error:
            self._last_error = message
            logger.error("Could not use the database: %s", message)
