"""A room's gate, which keeps everyone from seeing what is not on the disk."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Literal


class Gate:
    """Ready: memory and the log agree. Saving: memory is ahead. Loading: only the log knows."""

    def __init__(self, load: Callable[[], Awaitable[None]]) -> None:
        self.state: Literal["ready", "saving", "loading"] = "loading"
        self._load = load
        # First come, first served, and one at a time: a crowd that has waited is no stampede.
        self._line = asyncio.Lock()

    @property
    def ready(self) -> bool:
        return self.state == "ready"

    async def wait(self) -> None:
        """The room can then be read until the next `await`. Raises if it cannot be loaded."""
        if self.state != "ready":
            async with self.held():
                pass

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """For whoever is to change the room, or the state."""
        async with self._line:
            if self.state == "loading":
                await self._load()
            yield
