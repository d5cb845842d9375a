"""Lines that have no socket: the page asks for each message, and is there while it keeps asking.

Each tab holds one of a browser's six connections, so with six of them a tap can wait its turn.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bunco.live.clock import Clock
from bunco.web.line import Line

# A browser has six connections for all its tabs, so none is held for long.
LONGEST_WAIT = 3.0
# That, and as long as a socket may take to answer a ping.
GONE_AFTER = LONGEST_WAIT + 10.0


@dataclass
class _Polled:
    line: Line
    stop_expiry: Callable[[], None]
    asked: int = 0


class Polls:
    """A line's token stands for the keys that opened it, as holding a socket does."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: dict[str, _Polled] = {}

    def add(self, line: Line) -> str:
        token = secrets.token_urlsafe(16)
        self._open[token] = _Polled(line, self._after(GONE_AFTER, partial(self.close, token)))
        return token

    def line(self, token: str) -> Line | None:
        return polled.line if (polled := self._open.get(token)) else None

    async def message(self, token: str, number: int) -> dict[str, Any] | None:
        """Each is given once. Whoever has missed one is hung up on, and starts afresh."""
        polled, message = self._open.get(token), None
        if polled and polled.asked == number:
            polled.asked += 1
            polled.stop_expiry()
            polled.stop_expiry = self._after(GONE_AFTER, partial(self.close, token))
            stop_waiting = self._after(LONGEST_WAIT, partial(polled.line.hear, "ping"))
            message = await polled.line.next_message()
            stop_waiting()
        if message is None:
            self.close(token)
        return message

    def close(self, token: str) -> None:
        if polled := self._open.pop(token, None):
            polled.stop_expiry()
            polled.line.screen.dismiss()
            polled.line.close()

    def close_all(self) -> None:
        for token in list(self._open):
            self.close(token)

    def _after(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        return self._clock.at(self._clock.now() + seconds, action)
