"""A crowd at one night takes turns, so that other nights' taps get in between its pages."""

import asyncio
from weakref import WeakValueDictionary

from starlette.types import ASGIApp, Receive, Scope, Send


class TakingTurns:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._sockets = asyncio.Semaphore(4)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # /n/CODE/... has a line for each night, and /static/VERSION/... one for all.
        parts = scope.get("path", "").split("/", 3)
        if len(parts) > 2 and parts[1] in ("n", "static"):
            async with self._lines.setdefault(parts[2].upper(), asyncio.Lock()):
                await asyncio.sleep(0)
        if scope["type"] == "websocket":
            # After a restart, every night's come at once.
            async with self._sockets:
                await asyncio.sleep(0)
        await self.app(scope, receive, send)
