"""The screens that follow one table, with real dice."""

from bunco.game.round import Round
from bunco.live.access.keys import Forbidden
from bunco.web.screens.base import Region, Screen, region


class Card(Screen):
    name = "card"

    def check_admission(self) -> None:
        if not self.sender.player:
            raise Forbidden("wrong-key")

    def table(self) -> int | None:
        return self._players_table(self.room.night.round)

    def regions(self) -> list[Region]:
        player = self.sender.player
        return [
            region("card/where", urgent=True, player=player),
            region("card/seating", player=player),
            region("card/score", "tap", urgent=True, number=self.table()),
            region("card/prizes"),
            region("traveller", "traveller"),
            region("card/grid", player=player),
            region("rules"),
        ]


class Pad(Screen):
    """Either stays at one table, or follows the player whose phone it is."""

    name = "pad"

    def check_admission(self) -> None:
        if self.room.night.virtual:
            raise Forbidden("dice-on-screen")
        if self.room.night.caller_mode:
            raise Forbidden("caller-mode")
        if self.fixed_table is None:
            if not self.sender.player:
                raise Forbidden("wrong-key")
        elif not self.sender.scores(None, self.fixed_table):
            raise Forbidden("other-table")

    def table(self) -> int | None:
        return self._table_in(self.room.night.round)

    def regions(self) -> list[Region]:
        night, number = self.room.night, self.table()
        came_from = self._table_in(night.reopenable)
        pencil = self.room.access.pencil(len(night.rounds), number or 0)
        holding = (
            "free" if not pencil else "mine" if pencil.device == self.sender.device else "other"
        )
        return [
            region("pad/title", urgent=True, number=number),
            region("pad/sides", "tap", urgent=True, number=number, watching=holding == "other"),
            region("pad/foot", "tap", urgent=True, number=number, holding=holding),
            region("pad/pickers", number=number),
            region("pad/moves", urgent=True, number=number, came_from=came_from),
            region("pad/pause", number=number, came_from=came_from, fixed=bool(self.fixed_table)),
        ]

    def _table_in(self, round: Round | None) -> int | None:
        if self.fixed_table is None:
            return self._players_table(round)
        return self.fixed_table if round and round.table(self.fixed_table) else None
