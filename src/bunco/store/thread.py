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
from bunco.store.postgres import Taken

logger = logging.getLogger(__name__)

# Less than a page waits for an answer before it takes its socket for dead.
PATIENCE = 3.0
MOST_WAITING = 5000
JOBS_AT_ONCE = 16
CHECK_AFTER = 1.0

Change = TypeVar("Change")
Found = TypeVar("Found")


@contextmanager
def refusing(engine: sa.Engine) -> Iterator[None]:
    """What the database raises, as our own refusal."""
    try:
        yield
    except sa.exc.DBAPIError as error:
        raise NotSaved("not-saved" if engine.name == "sqlite" else "database-down") from error
    except Taken:
        raise NotSaved("database-taken") from None


class _Job(NamedTuple):
    """Without `work`, it has a `change` for the next shared commit."""

    done: asyncio.Future[Any]
    work: Callable[[sa.Connection], object] | None
    change: Any = None


class DatabaseThread(Generic[Change]):
    """Jobs run in the order given, except that changes go first and share a commit."""

    def __init__(
        self, engine: sa.Engine, write: Callable[[sa.Connection, list[Change]], None]
    ) -> None:
        self._engine, self._write = engine, write
        self._inbox: SimpleQueue[_Job | None] = SimpleQueue()
        self._waiting = 0
        self._at_once = asyncio.Semaphore(JOBS_AT_ONCE)
        # From when a job is given up until the thread is heard from. Only the loop touches it.
        self._stuck = False
        self._complaint = ""
        self._connection: sa.Connection | None = None
        self._used_at = -inf
        # A daemon, since a database that hangs must not keep the server from stopping.
        self._thread = threading.Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sa.Connection], Found]) -> Found:
        """In a transaction of its own."""
        # The rest wait here, where a crowd's reads are not taken for a database that hangs.
        async with self._at_once:
            found: Found = await self._ask(work, None)
        return found

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        return await self.run(lambda connection: connection.execute(query, values).all())

    async def do(self, *statements: sa.Executable) -> int:
        """All or none. Returns how many rows they touched."""
        return await self.run(lambda c: sum(c.execute(each).rowcount for each in statements))

    async def commit(self, change: Change) -> None:
        await self._ask(None, change)

    def stop(self) -> None:
        self._inbox.put(None)
        self._thread.join(1)

    async def _ask(self, work: Callable[[sa.Connection], object] | None, change: object) -> Any:
        if self._stuck or self._waiting >= MOST_WAITING:
            raise NotSaved("database-down")
        loop = asyncio.get_running_loop()
        job = _Job(loop.create_future(), work, change)
        deadline = loop.call_later(PATIENCE, self._give_up, job)
        self._waiting += 1
        self._inbox.put(job)
        try:
            return await job.done
        finally:
            self._waiting -= 1
            deadline.cancel()

    def _give_up(self, job: _Job) -> None:
        if not job.done.done():
            self._stuck = True
            self._complain(f"no answer in {PATIENCE:g} seconds")
            job.done.set_exception(NotSaved("database-down"))

    def _serve(self) -> None:
        others: deque[_Job] = deque()
        while True:
            changes: list[_Job] = []
            while not (changes or others) or not self._inbox.empty():
                if (job := self._inbox.get()) is None:
                    return self._hang_up()
                (others if job.work else changes).append(job)
            self._carry_out(changes)
            self._carry_out([others.popleft()] if others else [])

    def _carry_out(self, jobs: list[_Job]) -> None:
        if not jobs:
            return
        # What was given up before it began is never done, so that "try again" stays true.
        wanted = [job for job in jobs if not job.done.done()]
        outcome = self._transact(wanted) if wanted else None
        # The loop may have been closed meanwhile.
        with suppress(RuntimeError):
            jobs[-1].done.get_loop().call_soon_threadsafe(self._settle, wanted, outcome)

    def _settle(self, jobs: list[_Job], outcome: object) -> None:
        self._stuck = False
        for job in (job for job in jobs if not job.done.done()):
            if isinstance(outcome, Exception):
                job.done.set_exception(outcome)
            else:
                job.done.set_result(outcome)

    def _transact(self, jobs: list[_Job]) -> object:
        try:
            with refusing(self._engine), (connection := self._connected()).begin():
                if jobs[0].work:
                    return jobs[0].work(connection)
                self._write(connection, [job.change for job in jobs])
        except Exception as error:
            self._used_at = -inf
            # PostgreSQL's further lines quote the row.
            self._complain(str(getattr(error.__cause__, "orig", error)).partition("\n")[0])
            return error
        self._complaint = ""
        return None

    def _connected(self) -> sa.Connection:
        """Kept from one job to the next. After a pause or a failure, the pool checks it anew."""
        if not self._connection or monotonic() - self._used_at > CHECK_AFTER:
            self._hang_up()
            self._connection = self._engine.connect()
        self._used_at = monotonic()
        return self._connection

    def _hang_up(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _complain(self, complaint: str) -> None:
        """Once, however many are trying again."""
        if complaint != self._complaint:
            self._complaint = complaint
            logger.error("Could not use the database: %s", complaint)
