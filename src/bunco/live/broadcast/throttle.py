"""Runs an action at once, and then at most once per interval for as long as it is requested."""

import asyncio
from collections.abc import Callable


class Throttle:
    def __init__(self, seconds: float, action: Callable[[], None]) -> None:
        self._seconds = seconds
        self._action = action
        self._cooling_down = self.due = False

    def __call__(self) -> None:
        self.due = True
        if not self._cooling_down:
            self._run_if_due()

    def _run_if_due(self) -> None:
        self._cooling_down, self.due = self.due, False
        if self._cooling_down:
            asyncio.get_running_loop().call_later(self._seconds, self._run_if_due)
            self._action()
