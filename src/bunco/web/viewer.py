"""One open page, and what it has still to be sent."""

import asyncio
from collections import deque
from typing import Any

from bunco.game.refusal import AlreadyDone, Refusal
from bunco.live.audience.news import Cue
from bunco.live.audience.screens import Drawn, Reason
from bunco.live.clock import Clock
from bunco.live.scribe import Answer
from bunco.store.log import NotSaved
from bunco.web import assets
from bunco.web.screens.base import Screen
from bunco.words.names import Names
from bunco.words.refusals import explain

MOST_UNREAD_ANSWERS = 1000


class Viewer:
    """A region's newest state replaces any that is unsent, so a slow phone delays nobody."""

    def __init__(self, screen: Screen, clock: Clock) -> None:
        self.screen = screen
        self.overview = screen.overview
        self.hears_every_table = screen.hears_every_table
        self.playing = screen.playing
        self.guest = screen.guest
        self.keyless = not screen.sender.keys and not screen.sender.owner
        self.device, self.player = screen.sender.device, screen.sender.player
        self._clock = clock
        # Only a hash of each region: a large room has 10,000 of them.
        self._shown: dict[str, int] = {}
        self._regions: dict[str, str] = {}
        self._answers: list[dict[str, Any]] = []
        self._cues: deque[dict[str, str]] = deque(maxlen=3)
        self._extras: dict[str, Any] = {"assets": assets.PREFIX, "now": clock.now()}
        self._acted = self._dismissed = False
        self._news = asyncio.Event()

    def table(self) -> int | None:
        return self.screen.table()

    def redraw(self, drawn: Drawn, only: Reason | None = None) -> None:
        screen = self.screen
        if screen.room.in_doubt:
            return
        screen.sender = screen.room.still(screen.sender)
        try:
            screen.check_admission()
        except Refusal:
            self.dismiss()
            return
        for name, html in screen.draw(drawn, only).items():
            if hash(html) != self._shown.get(name):
                self._shown[name], self._regions[name] = hash(html), html
                self._news.set()

    def cue(self, cue: Cue) -> None:
        names = Names(self.screen.words, self.screen.room.night)
        self._cues.append(
            {"kind": cue.kind, "name": names.player(cue.player) if cue.player else ""}
        )
        self._news.set()

    def answer(self, command_id: object, answer: Answer) -> None:
        reply: dict[str, Any] = {"id": command_id, "status": "accepted"}
        if isinstance(answer, NotSaved):
            reply["status"] = "try-again"
        elif isinstance(answer, Refusal):
            reply["status"] = "needless" if isinstance(answer, AlreadyDone) else "refused"
        if isinstance(answer, Refusal):
            reply |= {"code": answer.code, "message": explain(self.screen.words, answer)}
        self._answers.append(reply)
        self._acted = True
        self._news.set()
        if len(self._answers) > MOST_UNREAD_ANSWERS:
            self.dismiss()

    def turn_page(self) -> None:
        self.screen.page += 1
        self._acted = True
        self._news.set()

    def pong(self) -> None:
        """With our time, which every countdown goes by."""
        self._extras["now"] = self._clock.now()
        self._news.set()

    def dismiss(self) -> None:
        """Hang up. The page connects again, and learns then whether it is still welcome."""
        self._dismissed = True
        self._news.set()

    async def next_message(self) -> dict[str, Any] | None:
        await self._news.wait()
        if self._acted and self.overview and not self._dismissed:
            # An overview is redrawn at leisure, but an answer travels with what it changed.
            self.redraw({}, "overview")
        self._news.clear()
        if self._dismissed:
            return None
        parts = {"regions": self._regions, "answers": self._answers, "cues": list(self._cues)}
        message = self._extras | {name: part for name, part in parts.items() if part}
        self._extras, self._regions, self._answers, self._acted = {}, {}, [], False
        self._cues.clear()
        return message
