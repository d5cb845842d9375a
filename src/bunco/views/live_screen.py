"""A screen that follows the night: its regions, and what it has still to be sent."""

import asyncio
import re
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, ClassVar, NamedTuple, TypeVarTuple
from urllib.parse import urlencode

from markupsafe import Markup

from bunco.game.refusal import AlreadyDone, Refusal
from bunco.game.round import Round
from bunco.live.audience.news import Cue
from bunco.live.audience.screens import Reason
from bunco.live.questions import Question
from bunco.live.room import OVERRULABLE, Room
from bunco.live.scribe import Answer
from bunco.store.log import NotSaved
from bunco.views.assets import PREFIX
from bunco.views.frame import Document, Messages, Sound
from bunco.views.parts.banner import banner
from bunco.views.parts.questions import worded
from bunco.views.scene import Scene
from bunco.views.screen import Screen, Visitor
from bunco.views.typed import Typed
from bunco.views.view import Content, draw
from bunco.words.refusals import explain

MOST_UNREAD_ANSWERS = 1000

Arguments = TypeVarTuple("Arguments")


class Region(NamedTuple):
    build: Callable[..., Content]
    arguments: tuple[Any, ...]
    wakes_on: Reason | None
    urgent: bool
    shared: bool

    def changes_with(self, reason: Reason | None) -> bool:
        match reason:
            case "urgent":
                return self.urgent
            case "unshared":
                return not self.shared
            case _:
                return reason in (None, "tap", self.wakes_on)


def region(
    build: Callable[[Scene, *Arguments], Content],
    *arguments: *Arguments,
    wakes_on: Reason | None = None,
    urgent: bool = False,
    shared: bool = True,
) -> Region:
    """It sees the night and its arguments, never the viewer, so it is drawn once for a version.

    Not so if it is not `shared`, for showing more than the night: who is connected, say. In a
    large room, `urgent` regions reach every screen before the others reach any.
    """
    return Region(build, arguments, wakes_on, urgent, shared)


class LiveScreen(Screen):
    """A region's newest state replaces any that is unsent, so a slow phone delays nobody."""

    overview: ClassVar[bool] = False
    playing: ClassVar[bool] = False
    sends: ClassVar[bool] = True
    keeps_taps: ClassVar[bool] = False
    runs_the_room: ClassVar[bool] = False
    announces_rules: ClassVar[bool] = True

    def __init__(self, room: Room, visitor: Visitor, given: Typed) -> None:
        super().__init__(room, visitor, given)
        self.turned = self._placed_at = 0
        # Only a hash of each region: a large room has 10,000 of them.
        self._shown: dict[str, int] = {}
        self._unsent: dict[str, Any] = {"assets": PREFIX}
        self._dismissed = False
        self._banner: Content = None
        self._news = asyncio.Event()

    @property
    def hears_every_table(self) -> bool:
        return False

    @property
    def guest(self) -> bool:
        return not self.sender.host

    @property
    def lists(self) -> Reason:
        """In a large room, what lists everyone does not follow each tap."""
        return "lists" if self.room.large else "overview"

    def table(self) -> int | None:
        return None

    def own_table(self, round: Round | None) -> int | None:
        table = round.table_of.get(self.sender.player or 0) if round else None
        return table.number if table else None

    def regions(self) -> dict[str, Region]:
        raise NotImplementedError

    def _all_regions(self) -> dict[str, Region]:
        return self.regions() | {"banner": region(banner, self.runs_the_room, self.announces_rules)}

    def tapped(self) -> dict[str, Region]:
        """Those of the regions that a tap at its table can change."""
        return {}

    def when_offline(self) -> str:
        if self.keeps_taps:
            return self.say("No connection. Taps are kept and sent when it is back.")
        return self.say("No connection. Trying again…")

    def draw(self, only: Reason | None = None) -> dict[str, str]:
        html, drawn, locked = {}, self.room.audience.drawn, self.room.guests_are_locked_out
        regions = self.tapped() if only == "tap" else self._all_regions()
        for name, each in regions.items():
            if each.changes_with(only):
                key: Hashable = (each.build, each.arguments, self.words, locked)
                kept = drawn if each.shared else {}
                if key not in kept:
                    kept[key] = str(draw(self.words, each.build(self, *each.arguments)))
                html[name] = kept[key]
        return html

    def placed(self) -> dict[str, Content]:
        """Each region in the element that the socket will find it by."""
        drawn, self._placed_at = self.draw().items(), self.room.version
        placed: dict[str, Content] = {
            name: Markup(f'<div data-region="{name}">{html}</div>') for name, html in drawn
        }
        self._banner = placed.pop("banner")
        return placed

    async def document(self) -> Document:
        document = await super().document()
        kept = {
            name: self.given[name]
            for name in ("table", "page", "own", "name")
            if name in self.given
        }
        query = urlencode({**kept, "seen": self._mark(self._placed_at)})
        socket = f"{self.home}/socket/{self.name()}?{query}"
        overrulable = " ".join(OVERRULABLE)
        document.messages = Messages(
            socket, self.room.code, PREFIX, self.sends, self.when_offline(), overrulable
        )
        document.banner = self._banner
        document.menu.append(Sound())
        document.styles.insert(3, f"{PREFIX}/styles/live.css")
        document.scripts.insert(1, f"{PREFIX}/scripts/live.js")
        return document

    def redraw(self, only: Reason | None = None) -> None:
        # Whatever takes a key away has everything redrawn.
        if only != "tap" and not self._still_welcome():
            self.dismiss()
            return
        for name, html in self.draw(only).items():
            if hash(html) != self._shown.get(name):
                self._shown[name] = hash(html)
                self._to_send("regions", {})[name] = html

    def _mark(self, version: int) -> str:
        """Of what the page shows. In another tab she may since have changed name or language."""
        return f"{version}.{self.sender.player or 0}.{self.words.language}"

    def has_missed_news(self) -> bool:
        room, version = self.room, re.match(r"[0-9]{1,9}", self.given["seen"])
        if not version or self.given["seen"] != self._mark(seen := int(version[0])):
            return True
        last_news = room.version if self.overview else room.recent.last_news_for(self.table())
        return not last_news <= seen <= room.version

    def _still_welcome(self) -> bool:
        self.sender = self.room.still(self.sender)
        try:
            self.check_admission()
        except Refusal:
            return False
        return True

    def cue(self, cue: Cue) -> None:
        name = self.names.player(cue.player) if cue.player else ""
        self._to_send("cues", deque(maxlen=3)).append({"kind": cue.kind, "name": name})

    def answer(self, command_id: object, answer: Answer) -> None:
        reply: dict[str, Any] = {"id": command_id, "status": "accepted"}
        if isinstance(answer, Question):
            text, answers = worded(self, answer)
            reply |= {"status": "refused", "code": answer.code, "message": text, "asks": answers}
        elif isinstance(answer, Refusal):
            status = "needless" if isinstance(answer, AlreadyDone) else "refused"
            reply["status"] = "try-again" if isinstance(answer, NotSaved) else status
            reply |= {"code": answer.code, "message": explain(self.words, answer)}
        unsent = self._to_send("answers", [])
        unsent.append(reply)
        if len(unsent) > MOST_UNREAD_ANSWERS:
            self.dismiss()
        elif self.overview:
            # An overview is redrawn at leisure, but an answer travels with what it changed.
            self.room.audience.redraw(self, "overview")

    def turn_page(self) -> None:
        self.turned += 1
        self.room.audience.redraw(self, "overview")

    def pong(self, now: float) -> None:
        """With our time, which every countdown goes by."""
        self._unsent["now"] = now
        self._news.set()

    def dismiss(self) -> None:
        """Hang up. The page connects again, and learns then whether it is still welcome."""
        self._dismissed = True
        self._news.set()

    async def next_message(self) -> dict[str, Any] | None:
        await self._news.wait()
        self._news.clear()
        message, self._unsent = self._unsent, {}
        if "cues" in message:
            message["cues"] = list(message["cues"])
        if not self.overview and self.room.audience.up_to_date:
            message["seen"] = self._mark(self.room.version)
        return None if self._dismissed else message

    def _to_send(self, part: str, empty: Any) -> Any:
        self._news.set()
        return self._unsent.setdefault(part, empty)
