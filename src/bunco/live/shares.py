"""Each visitor's share of an open site: of the server's time, its disk and its sockets.

The share follows the work. Whatever a request sets going, in any task, is charged to it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextvars import ContextVar
from time import monotonic, thread_time
from types import coroutine
from typing import Any, TypeVar

from bunco.live.terms import DAY, TooMany

# A whole hall can be one visitor, so these fit a fundraiser of 1,500.
BYTES_A_DAY = 150_000_000
MOST_SOCKETS = 3000
MOST_WAITING = 3000
LONG_STEP = 0.01
# A step can be very long by no fault of hers: the garbage may be collected in it.
MOST_EXTRA = 1.0

Result = TypeVar("Result")


class Allowance:
    """It fills at `rate` a second up to `most`, and can be overdrawn."""

    def __init__(self, rate: float, most: float, clock: Callable[[], float]) -> None:
        self._rate, self._most, self._clock = rate, most, clock
        self._full_at = clock()

    def spend(self, amount: float) -> None:
        self._full_at = max(self._full_at, self._clock()) + amount / self._rate

    @property
    def wait(self) -> float:
        """Seconds until there is something left."""
        return max(self._full_at - self._clock() - self._most / self._rate, 0)

    @property
    def untouched(self) -> bool:
        return self._full_at <= self._clock()


class Share:
    """Time is never refused, only spread out, so that no night in play is stopped."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        # A third of the time for a rush of half a minute, and a tenth in the long run.
        self._time = (Allowance(1 / 3, 0.01, clock), Allowance(0.1, 10, clock))
        self._disk = Allowance(BYTES_A_DAY / DAY, BYTES_A_DAY, clock)
        self._line = asyncio.Lock()
        self._waiting = self.sockets = 0

    @property
    def unused(self) -> bool:
        allowances = (*self._time, self._disk)
        return not (self.sockets or self._waiting) and all(each.untouched for each in allowances)

    def spend(self, seconds: float) -> None:
        rush, long_run = self._time
        rush.spend(seconds)
        # What others feel is a long step, so that costs more than as much time in short ones.
        long_run.spend(seconds + min(seconds * max(seconds / LONG_STEP - 1, 0), MOST_EXTRA))

    @property
    def wait(self) -> float:
        return max(allowance.wait for allowance in self._time)

    async def rest(self) -> None:
        if wait := self.wait:
            await asyncio.sleep(wait)

    async def turn(self) -> None:
        """For requests, which come in crowds: one at a time, each once the last is paid for."""
        if self._waiting >= MOST_WAITING:
            raise TooMany("too-many-requests")
        self._waiting += 1
        try:
            async with self._line:
                await asyncio.sleep(0)
                await self.rest()
        finally:
            self._waiting -= 1

    def check_disk(self) -> None:
        if self._disk.wait:
            raise TooMany("too-much-stored", megabytes=BYTES_A_DAY // 1_000_000)

    def store(self, size: int) -> None:
        self._disk.spend(size)


# None on a laptop, and for the operator's own tools on the server.
current_share: ContextVar[Share | None] = ContextVar("share", default=None)


async def rest() -> None:
    if share := current_share.get():
        await share.rest()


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
