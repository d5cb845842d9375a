"""The score pad. It either stays at one table, or follows the player whose phone it is."""

from bunco.game.players import MOST_PLAYERS
from bunco.game.round import Round
from bunco.game.ways import Way
from bunco.live.access.events import EVERYONE
from bunco.live.access.keys import Forbidden
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.pad.between import moves, pause
from bunco.views.pad.foot import foot
from bunco.views.pad.keeper import Holding, Keeper
from bunco.views.pad.keys import sides
from bunco.views.pad.pickers import pickers
from bunco.views.parts.controls import Announced
from bunco.views.parts.reports import last_result
from bunco.views.parts.rounds import table_title
from bunco.views.view import Content, View


class PadPage(View):
    regions: list[Content]


class Pad(LiveScreen):
    """With `own` in its address, it takes only her own turns."""

    paths = ("/pad", "/table/{table}")
    keeps_taps = True
    # The banner would push its buttons off the screen for a whole round.
    announces_rules = False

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

    def tapped(self) -> dict[str, Region]:
        return _in_hand(self._keeper())

    def regions(self) -> dict[str, Region]:
        number, came_from = self.table(), self._table_in(self.night.reopenable)
        keeper = self._keeper()
        # A drawing is kept by its arguments, so there must not be endlessly many.
        fixed = min(max(self.given.number("table"), 0), MOST_PLAYERS)
        return {
            "pad/title": region(table_title, number, urgent=True),
            "pad/last": region(last_result, came_from, True),
            "pad/moves": region(moves, number, came_from, urgent=True),
            **_in_hand(keeper),
            "pad/pause": region(pause, number, fixed if "table" in self.given else None),
            "pad/pickers": region(pickers, keeper._replace(holding="free")),
        }

    async def page(self) -> Page:
        title, *regions = self.placed().values()
        needs = ["scripts/keep.js", "scripts/unveil.js"]
        return Page(self.say("Score pad"), PadPage(regions), needs, "pad", Announced(title))

    def _keeper(self) -> Keeper:
        round, player = self.night.round, self.sender.player or 0
        table = round.table(self.table() or 0) if round else None
        if not round or not table:
            return Keeper()
        own = player if "own" in self.given and player in table.seats else None
        holding: Holding = "free"
        if pencil := self.room.access.pencil(round.number, table.number):
            mine = pencil.device == self.sender.device or (own and pencil.device == EVERYONE)
            holding = "mine" if mine else "other"
        return Keeper(table.number, holding, table.side_of.get(player), own)

    def _table_in(self, round: Round | None) -> int | None:
        if "table" not in self.given:
            return self.own_table(round)
        fixed = self.given.number("table")
        return fixed if round and round.table(fixed) else None


def _in_hand(keeper: Keeper) -> dict[str, Region]:
    return {"pad/sides": region(sides, keeper), "pad/foot": region(foot, keeper)}
