"""The score pad. It either stays at one table, or follows the player whose phone it is."""

from bunco.game.round import Round
from bunco.game.ways import Way
from bunco.live.access.keys import Forbidden
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.pad.between import moves, pause
from bunco.views.pad.foot import Holding, foot
from bunco.views.pad.keys import pickers, sides
from bunco.views.parts.controls import Announced
from bunco.views.parts.rounds import table_title
from bunco.views.view import Content, View


class PadPage(View):
    regions: list[Content]


class Pad(LiveScreen):
    paths = ("/pad", "/table/{table}")

    def instead(self) -> str | None:
        if "table" in self.given:
            return None
        if not self.night.way.has_pads:
            return f"{self.home}/card"
        return None if self.sender.player else self.home

    def check_admission(self) -> None:
        match self.night.way:
            case Way.ON_SCREEN:
                raise Forbidden("dice-on-screen")
            case Way.CALLER_MODE:
                raise Forbidden("caller-mode")
            case Way.REAL_DICE:
                if "table" not in self.given and not self.sender.player:
                    raise Forbidden("wrong-key")
                if "table" in self.given and not self.sender.scores(
                    None, self.given.number("table")
                ):
                    raise Forbidden("other-table")

    def table(self) -> int | None:
        return self._table_in(self.night.round)

    def when_offline(self) -> str:
        return self.say("No connection. Taps are kept and sent when it is back.")

    def tapped(self) -> dict[str, Region]:
        number = self.table()
        holding: Holding = "free"
        if pencil := self.room.access.pencil(len(self.night.rounds), number or 0):
            holding = "mine" if pencil.device == self.sender.device else "other"
        return {
            "pad/sides": region(sides, number, holding == "other", urgent=True),
            "pad/foot": region(foot, number, holding, urgent=True),
        }

    def regions(self) -> dict[str, Region]:
        number, came_from = self.table(), self._table_in(self.night.reopenable)
        return {
            "pad/title": region(table_title, number, urgent=True),
            **self.tapped(),
            "pad/moves": region(moves, number, came_from, urgent=True),
            "pad/pause": region(pause, number, came_from, "table" in self.given),
            "pad/pickers": region(pickers, number),
        }

    async def page(self) -> Page:
        title, *regions = self.placed().values()
        needs = ["scripts/unveil.js"]
        return Page(self.say("Score pad"), PadPage(regions), needs, "pad", Announced(title))

    def _table_in(self, round: Round | None) -> int | None:
        if "table" not in self.given:
            return self.own_table(round)
        fixed = self.given.number("table")
        return fixed if round and round.table(fixed) else None
