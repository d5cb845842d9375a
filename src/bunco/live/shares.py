"""Each visitor's share of an open site: of the server's time, its disk and its sockets.

The share follows the work. Whatever a request sets going, in any task, is charged to it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic, thread_time
from types import coroutine
from typing import Any, TypeVar

from bunco.live.meters import Allowance, Load
from bunco.live.terms import DAY, TooMany

# A whole hall can be one visitor, so these fit a fundraiser of 1,500.
BYTES_A_DAY = 150_000_000
MOST_SOCKETS = 3000
MOST_WAITING = 3000
LONG_STEP = 0.01
# A step can be very long by no fault of hers: the garbage may be collected in it.
MOST_EXTRA = 1.0
# The part of the time that the others take on a busy site. With less, she gives way less.
BUSY = 0.2
# What she can use at once on such a site. No single step costs more, so one alone delays nothing.
SPARE = 0.2
# An open page takes a longer silence for a lost connection.
LONGEST_REST = 3.0

Result = TypeVar("Result")


class Share:
    """Time is never refused, only spread out, so that no night in play is stopped."""

    def __init__(self, clock: Callable[[], float] = monotonic, site: Load | None = None) -> None:
        self._clock, self._site, self._own = clock, site or Load(), Load()
        # A third of the time for a rush of half a minute, and a tenth in the long run.
        self._time = (Allowance(1 / 3, 0.01, clock), Allowance(0.1, 10, clock))
        # On a busy site, a twentieth for all but play.
        self._spare = Allowance(1 / 20, SPARE, clock, longest_wait=8)
        # Even a rush of that leaves gaps, or a tap would wait for her at each of its own steps.
        self._pace = Allowance(1 / 10, 0.004, clock, longest_wait=0.2)
        # Even at the lowest priority, a job that keeps a core at work slows every tap.
        self.jobs = Allowance(1 / 10, 1, clock, longest_wait=10)
        self._disk = Allowance(BYTES_A_DAY / DAY, BYTES_A_DAY, clock)
        self._line, self._giving_way = asyncio.Lock(), asyncio.Lock()
        self._waiting = self.sockets = 0

    @property
    def unused(self) -> bool:
        allowances = (*self._time, self._spare, self.jobs, self._disk)
        return not (self.sockets or self._waiting) and all(each.untouched for each in allowances)

    def spend(self, seconds: float) -> None:
        (rush, long_run), now = self._time, self._clock()
        rush.spend(seconds)
        # What others feel is a long step, so that costs more than as much time in short ones.
        extra = seconds * max(seconds / LONG_STEP - 1, 0)
        long_run.spend(seconds + min(extra, MOST_EXTRA))
        self._site.add(seconds, now)
        self._own.add(seconds, now)
        if not is_play.get():
            busy = self.busy
            self._spare.spend(min(seconds + 5 * extra, SPARE) * busy)
            self._pace.spend(seconds * busy)

    @property
    def busy(self) -> float:
        """How busy the others keep the site, from 0 to 1."""
        now = self._clock()
        others = self._site.part(now) - self._own.part(now)
        return min(max(others, 0) / BUSY, 1)

    @property
    def wait(self) -> float:
        return max(allowance.wait for allowance in self._time)

    @property
    def gives_way_for(self) -> float:
        return max(self._spare.wait, self.gap)

    @property
    def gap(self) -> float:
        return self._pace.wait

    async def turn(self) -> None:
        """For requests, which come in crowds: one at a time, each once the last is paid for."""
        await self._queue(self._line, lambda: self.wait)

    async def give_way(self) -> None:
        """In a line of its own, which play does not have to stand in."""
        await self._queue(self._giving_way, lambda: self.gives_way_for)

    async def _queue(self, line: asyncio.Lock, wait: Callable[[], float]) -> None:
        if self._waiting >= MOST_WAITING:
            raise TooMany("too-many-requests")
        self._waiting += 1
        try:
            async with line:
                await asyncio.sleep(0)
                if seconds := wait():
                    await asyncio.sleep(seconds)
        finally:
            self._waiting -= 1

    def check_disk(self) -> None:
        if self._disk.wait:
            raise TooMany("too-much-stored", megabytes=BYTES_A_DAY // 1_000_000)

    def store(self, size: int) -> None:
        self._disk.spend(size)


# None on a laptop, and for the operator's own tools on the server.
current_share: ContextVar[Share | None] = ContextVar("share", default=None)
# What tables wait for: their open screens' work, and reading their night back. All else gives way.
is_play: ContextVar[bool] = ContextVar("is_play", default=False)


@contextmanager
def as_play() -> Iterator[None]:
    before = is_play.set(True)
    try:
        yield
    finally:
        is_play.reset(before)


def gap() -> float:
    """Seconds to leave to other visitors before the next step of long work."""
    share = current_share.get()
    return share.gap if share and not is_play.get() else 0


async def rest() -> None:
    if share := current_share.get():
        giving_way = 0 if is_play.get() else min(share.gives_way_for, LONGEST_REST)
        if wait := max(share.wait, giving_way):
            await asyncio.sleep(wait)


def charged(work: Coroutine[Any, Any, Result]) -> Coroutine[Any, Any, Result]:
    share = current_share.get()
    return _awaiting(_timed(work, share)) if share else work


async def _awaiting(work: Awaitable[Result]) -> Result:
    return await work


@coroutine
def _timed(work: Coroutine[Any, Any, Result], share: Share) -> Generator[Any, None, Result]:
    """Runs it a step at a time, to count only the event loop's work on it."""
    error: BaseException | None = None
    while True:
        began = thread_time()
        try:
            waits_for = work.throw(error) if error else work.send(None)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        finally:
            share.spend(thread_time() - began)
        try:
            error = None
            yield waits_for
        except BaseException as thrown:
            error = thrown
