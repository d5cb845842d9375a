"""Two ways to keep count of what is used over time."""

from collections.abc import Callable
from math import exp, inf

# A load is that of about the last so many seconds.
REMEMBERS = 5.0


class Allowance:
    """It fills at `rate` a second up to `most`, and can be overdrawn by `longest_wait`."""

    def __init__(
        self, rate: float, most: float, clock: Callable[[], float], longest_wait: float = inf
    ) -> None:
        self._rate, self._most, self._clock = rate, most, clock
        self._deepest = most / rate + longest_wait
        self._full_at = clock()

    def spend(self, amount: float) -> None:
        now = self._clock()
        self._full_at = min(max(self._full_at, now) + amount / self._rate, now + self._deepest)

    @property
    def wait(self) -> float:
        """Seconds until there is something left."""
        return max(self._full_at - self._clock() - self._most / self._rate, 0)

    @property
    def untouched(self) -> bool:
        return self._full_at <= self._clock()


class Load:
    def __init__(self) -> None:
        self._part = self._at = 0.0

    def add(self, seconds: float, now: float) -> None:
        self._part, self._at = self.part(now) + seconds / REMEMBERS, now

    def part(self, now: float) -> float:
        """Of the time, that has been spent of late."""
        return self._part * exp((self._at - now) / REMEMBERS)
