"""The lock that keeps a room from being read while it has changes that are not yet on disk."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Literal


class CommitLock:
    """A room's lock, held from deciding a command until its commit.

    `state` is "ready" when memory matches the database, "saving" when memory is ahead of it, and
    "loading" when the room must be read from the database before anyone uses it.
    """

    def __init__(self, load: Callable[[], Awaitable[None]]) -> None:
        self.state: Literal["ready", "saving", "loading"] = "loading"
        self._load = load
        self._lock = asyncio.Lock()

    @property
    def ready(self) -> bool:
        return self.state == "ready"

    async def wait(self) -> None:
        """Wait until the room can be read, which lasts until the caller's next `await`.

        Raises if the room cannot be loaded.
        """
        if self.state != "ready":
            async with self.held():
                pass

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Hold the lock in order to change the room. Loads the room first if needed."""
        async with self._lock:
            if self.state == "loading":
                await self._load()
            yield
