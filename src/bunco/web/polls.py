"""Connections without a WebSocket. The page asks for one message at a time over plain HTTP."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bunco.live.clock import Clock
from bunco.web.connection import ScreenConnection

# A browser has six HTTP connections for all its tabs, so no request is held for long.
LONGEST_WAIT = 3.0
# A page that has not asked for this long is gone. A socket has ten seconds to answer a ping.
GONE_AFTER = LONGEST_WAIT + 10.0


@dataclass
class _Polled:
    connection: ScreenConnection
    cancel_expiry: Callable[[], None]
    next_number: int = 0


class Polls:
    """The open connections by token. A token stands for the keys that opened the connection."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[str, _Polled] = {}

    def add(self, connection: ScreenConnection) -> str:
        token = secrets.token_urlsafe(16)
        self._open[token] = _Polled(connection, self._after(GONE_AFTER, partial(self.close, token)))
        return token

    def connection(self, token: str) -> ScreenConnection | None:
        return polled.connection if (polled := self._open.get(token)) else None

    async def message(self, token: str, number: int) -> dict[str, Any] | None:
        """Wait for the next message. Any other `number` means one was lost, and disconnects."""
        polled, message = self._open.get(token), None
        if polled and polled.next_number == number:
            polled.next_number += 1
            polled.cancel_expiry()
            polled.cancel_expiry = self._after(GONE_AFTER, partial(self.close, token))
            cancel_ping = self._after(LONGEST_WAIT, partial(polled.connection.receive, "ping"))
            message = await polled.connection.screen.updates.next_message()
            cancel_ping()
        if message is None:
            self.close(token)
        return message

    def close(self, token: str) -> None:
        if polled := self._open.pop(token, None):
            polled.cancel_expiry()
            polled.connection.screen.disconnect()
            polled.connection.close()

    def _after(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        return self._clock.at(self._clock.now() + seconds, action)
