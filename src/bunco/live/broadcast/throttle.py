"""Doing something at once, but not again until after a rest."""

import asyncio
from collections.abc import Callable


class Throttle:
    def __init__(self, seconds: float, action: Callable[[], None]) -> None:
        self._seconds = seconds
        self._action = action
        self._resting = self.due = False

    def __call__(self) -> None:
        self.due = True
        if not self._resting:
            self._wake()

    def _wake(self) -> None:
        self._resting, self.due = self.due, False
        if self._resting:
            asyncio.get_running_loop().call_later(self._seconds, self._wake)
            self._action()
