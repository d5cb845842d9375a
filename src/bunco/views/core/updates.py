"""What a live screen has yet to send to its page."""

import asyncio
from collections import deque
from collections.abc import Mapping
from typing import Any

from bunco.views.core.assets import PREFIX

MOST_UNREAD_ANSWERS = 1000
MOST_UNREAD_CUES = 3


class Updates:
    """The next message. A region's new HTML replaces unsent HTML, so a slow phone costs little."""

    def __init__(self) -> None:
        # A hash of each region's latest HTML. A large room has 10,000 regions.
        self._hashes: dict[str, int] = {}
        # The page reloads if the first message names other assets than it has.
        self._unsent: dict[str, Any] = {"assets": PREFIX}
        self._closed = False
        self._ready = asyncio.Event()

    def add_regions(self, regions: Mapping[str, str]) -> None:
        """Queue those whose HTML has changed."""
        for name, html in regions.items():
            if hash(html) != self._hashes.get(name):
                self._hashes[name] = hash(html)
                self._part("regions", {})[name] = html

    def add_cue(self, kind: str, name: str) -> None:
        self._part("cues", deque(maxlen=MOST_UNREAD_CUES)).append({"kind": kind, "name": name})

    def add_answer(self, answer: Mapping[str, object]) -> None:
        (answers := self._part("answers", [])).append(answer)
        if len(answers) > MOST_UNREAD_ANSWERS:
            self.close()

    def add_time(self, now: float) -> None:
        """Answer a ping with the server's time, which the page's countdowns go by."""
        self._unsent["now"] = now
        self._ready.set()

    def close(self) -> None:
        self._closed = True
        self._ready.set()

    async def next_message(self) -> dict[str, Any] | None:
        """Wait for something to send. Returns None once closed."""
        await self._ready.wait()
        self._ready.clear()
        message, self._unsent = self._unsent, {}
        if "cues" in message:
            message["cues"] = list(message["cues"])
        return None if self._closed else message

    def _part(self, name: str, empty: Any) -> Any:
        self._ready.set()
        return self._unsent.setdefault(name, empty)
