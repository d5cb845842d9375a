"""The base class of a night's live screens, and the regions that they are made of."""

from collections.abc import Callable, Hashable
from typing import Any, ClassVar, NamedTuple, TypeVarTuple

from bunco.game.refusal import AlreadyDone, Refusal
from bunco.game.round import Round
from bunco.live.broadcast.changes import Cue
from bunco.live.broadcast.screens import Reason
from bunco.live.policy import QuotaExceeded
from bunco.live.questions import Question
from bunco.live.room import OVERRULABLE
from bunco.live.writer import Answer
from bunco.store.log import NotSaved
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Connection, Document, Notices, Sound
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.questions import worded
from bunco.views.core.theme import theme_link
from bunco.views.core.view import Content, render
from bunco.views.widgets.banner import banner
from bunco.words.refusals import explain

Arguments = TypeVarTuple("Arguments")


class Region(NamedTuple):
    build: Callable[..., Content]
    arguments: tuple[Any, ...]
    refresh_on: Reason | None
    cached: bool


def region(
    build: Callable[[NightContext, *Arguments], Content],
    *arguments: *Arguments,
    refresh_on: Reason | None = None,
    cached: bool = True,
) -> Region:
    """A part of a page that is replaced by itself.

    `build` sees the night and `arguments` but not the viewer, so its HTML is cached until the
    night changes. Turn `cached` off if it shows more than the night, such as who is connected.
    """
    return Region(build, arguments, refresh_on, cached)


def _theme(ctx: NightContext) -> Content:
    return theme_link(ctx.night.details.theme)


class LiveScreen(NightScreen):
    """A night's screen that has regions, gets cues, and can send commands over its connection."""

    socket_params = ("table", "page", "own", "name")
    default_script = "static/scripts/night.js"
    # `OpenScreen` describes the first two.
    overview: ClassVar[bool] = False
    playing: ClassVar[bool] = False
    keeps_taps: ClassVar[bool] = False
    runs_the_room: ClassVar[bool] = False
    announces_rules: ClassVar[bool] = True
    pages_turned = 0
    _banner: Content = None
    _theme: Content = None

    @property
    def hears_every_table(self) -> bool:
        return False

    @property
    def sends(self) -> bool:
        return True

    @property
    def guest(self) -> bool:
        return not self.sender.host

    @property
    def lists(self) -> Reason:
        """When to refresh a region that lists everyone. In a large room, not after each tap."""
        return "lists" if self.room.large else "overview"

    def table(self) -> int | None:
        return None

    def own_table(self, round: Round | None) -> int | None:
        table = round.table_of.get(self.sender.player or 0) if round else None
        return table.number if table else None

    def regions(self) -> dict[str, Region]:
        raise NotImplementedError

    def _all_regions(self) -> dict[str, Region]:
        notices = region(banner, self.runs_the_room, self.announces_rules)
        return self.regions() | {"banner": notices, "theme": region(_theme)}

    def tapped(self) -> dict[str, Region]:
        """Return the regions that a tap at this screen's table can change."""
        return {}

    def render_regions(self, only: Reason | None = None) -> dict[str, str]:
        html, locked = {}, self.room.guests_are_locked_out
        regions = self.tapped() if only == "tap" else self._all_regions()
        for name, each in regions.items():
            if only in (None, "tap", each.refresh_on):
                key: Hashable = (each.build, each.arguments, self.words, locked)
                cache = self.room.screens.rendered if each.cached else {}
                if key not in cache:
                    cache[key] = str(render(self.words, each.build(self, *each.arguments)))
                html[name] = cache[key]
        return html

    def placed_regions(self) -> dict[str, Content]:
        placed = super().placed_regions()
        self._banner, self._theme = placed.pop("banner"), placed.pop("theme")
        return placed

    def connection(self) -> Connection | None:
        if connection := super().connection():
            connection.notices = Notices(self.room.code, self.sends, " ".join(OVERRULABLE))
        return connection

    def when_offline(self) -> str:
        if self.keeps_taps:
            return self.say("No connection. Taps are kept and sent when it is back.")
        return super().when_offline()

    async def document(self) -> Document:
        document = await super().document()
        document.banner, document.theme = self._banner, self._theme
        document.menu.append(Sound())
        return document

    def subscribe(self) -> None:
        room = self.room
        if not room.screens.has_room_for(self, room.policy.most_screens(room.night)):
            raise QuotaExceeded("too-many-screens")
        room.screens.add(self)
        room.on_change(room)

    def unsubscribe(self) -> None:
        self.room.screens.remove(self)
        self.room.last_used = self.room.clock.now()
        self.room.on_change(self.room)

    def cue(self, cue: Cue) -> None:
        self.updates.add_cue(cue.kind, self.names.player(cue.player) if cue.player else "")

    def answer(self, command_id: object, answer: Answer) -> None:
        reply: dict[str, Any] = {"id": command_id, "status": "accepted"}
        if isinstance(answer, Question):
            text, answers = worded(self, answer)
            reply |= {"status": "refused", "code": answer.code, "message": text, "asks": answers}
        elif isinstance(answer, Refusal):
            status = "needless" if isinstance(answer, AlreadyDone) else "refused"
            reply["status"] = "try-again" if isinstance(answer, NotSaved) else status
            reply |= {"code": answer.code, "message": explain(self.words, answer)}
        self.updates.add_answer(reply)
        if self.overview:
            # An overview is usually refreshed later, but an answer goes with what it changed.
            self.room.screens.refresh(self, "overview")

    def turn_page(self) -> None:
        self.pages_turned += 1
        self.room.screens.refresh(self, "overview")
