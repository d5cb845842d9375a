"""The current time and timers, in one class that tests can replace."""

import asyncio
import time
from collections.abc import Callable


class Clock:
    def now(self) -> float:
        return time.time()

    def at(self, moment: float, action: Callable[[], None]) -> Callable[[], None]:
        """Call `action` at `moment`, or soon if it has passed. Returns a function to cancel it."""
        return asyncio.get_running_loop().call_later(max(moment - self.now(), 0), action).cancel
