"""The score pad. It either stays at one table, or follows the player whose phone it is."""

from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import Forbidden
from bunco.game.round import Round
from bunco.game.ways import Way
from bunco.live.access.events import EVERYONE
from bunco.views.core.frame import Page
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.player.pad.between import moves, pause
from bunco.views.player.pad.foot import foot
from bunco.views.player.pad.keeper import Holding, Scorekeeper
from bunco.views.player.pad.keys import sides
from bunco.views.player.pad.pickers import pickers
from bunco.views.player.reports import last_result
from bunco.views.widgets.controls import Announced
from bunco.views.widgets.rounds import table_title


class PadPage(View):
    regions: list[Content]


class Pad(LiveScreen):
    """The score pad. With the `own` parameter, it records only the viewer's own turns."""

    paths = ("/pad", "/table/{table}")
    socket_name = "pad"
    keeps_taps = True
    # A rules banner would push the pad's buttons off the screen for a whole round.
    announces_rules = False

    def instead(self) -> str | None:
        if "table" in self.params:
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
                if "table" not in self.params and not self.sender.player:
                    raise Forbidden("wrong-key")
                if "table" in self.params and not self.sender.scores(
                    None, self.params.number("table")
                ):
                    raise Forbidden("other-table")

    def table(self) -> int | None:
        return self._table_in(self.night.round)

    def tapped(self) -> dict[str, Region]:
        return _scoring_regions(self._keeper())

    def regions(self) -> dict[str, Region]:
        number, came_from = self.table(), self._table_in(self.night.reopenable)
        keeper = self._keeper()
        # Regions are cached by their arguments, so clamp the number to bound the cache.
        fixed = min(max(self.params.number("table"), 0), MOST_PLAYERS)
        return {
            "pad/title": region(table_title, number),
            "pad/last": region(last_result, came_from, True),
            "pad/moves": region(moves, number, came_from),
            **_scoring_regions(keeper),
            "pad/pause": region(pause, number, fixed if "table" in self.params else None),
            "pad/pickers": region(pickers, keeper._replace(holding="free")),
        }

    async def page(self) -> Page:
        title, *regions = self.placed_regions().values()
        return Page(self.say("Score pad"), PadPage(regions), kind="pad", bar=Announced(title))

    def _keeper(self) -> Scorekeeper:
        round, player = self.night.round, self.sender.player or 0
        table = round.table(self.table() or 0) if round else None
        if not round or not table:
            return Scorekeeper()
        own = player if "own" in self.params and player in table.seats else None
        holding: Holding = "free"
        if pencil := self.room.access.pencil(round.number, table.number):
            mine = pencil.device == self.sender.device or (own and pencil.device == EVERYONE)
            holding = "mine" if mine else "other"
        return Scorekeeper(table.number, holding, table.side_of.get(player), own)

    def _table_in(self, round: Round | None) -> int | None:
        if "table" not in self.params:
            return self.own_table(round)
        fixed = self.params.number("table")
        return fixed if round and round.table(fixed) else None


def _scoring_regions(keeper: Scorekeeper) -> dict[str, Region]:
    return {"pad/sides": region(sides, keeper), "pad/foot": region(foot, keeper)}
