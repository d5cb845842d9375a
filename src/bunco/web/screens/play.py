"""The screen with the dice: one player's own, or the one device that everyone passes round."""

from bunco.game.events import Rolled
from bunco.game.night import Night
from bunco.game.pacing import at_the_table, dice_free_at, roller_for, turn_at
from bunco.game.table import Table
from bunco.live.access.keys import Forbidden
from bunco.web.screens.base import Region, Screen, region


class Play(Screen):
    name = "play"
    overview = playing = True

    def check_admission(self) -> None:
        if not self.room.night.virtual or not (self.sender.player or self._passed_round):
            raise Forbidden("wrong-key")

    def table(self) -> int | None:
        night = self.room.night
        if self._passed_round and night.round:
            return _table_in_focus(night).number
        return self._players_table(night.round)

    def regions(self) -> list[Region]:
        night, number, host = self.room.night, self.table(), self.sender.host
        player = None if self._passed_round else self.sender.player
        dice_at = _table_with_the_dice(night, number) if self._passed_round and number else number
        return [
            region("pad/title", number=number),
            region("play/sides", "tap", number=number),
            region("play/dice", "tap", number=dice_at),
            region("play/action", "tap", number=number, player=player),
            region("play/between", "overview", player=player, host=host),
            region("play/others", "overview", number=number),
            region("play/pause", host=host),
            region("traveller", "traveller"),
            region("card/prizes"),
            region("play/totals", player=player),
            region("rules"),
        ]

    @property
    def _passed_round(self) -> bool:
        virtual = self.room.night.virtual
        return bool(virtual and virtual.one_device and self.sender.host)


def _table_in_focus(night: Night) -> Table:
    """Where a person is due: in mid-turn first, then whoever has waited longest."""

    def claim(table: Table) -> tuple[int, float]:
        turn = turn_at(night, table)
        if turn and at_the_table(night, turn.roller):
            mid_turn = turn.calling or (table.rolls and table.rolls[-1].player == turn.player)
            return (3 if mid_turn else 2), -dice_free_at(night, table)
        own = (roll.at for roll in reversed(table.rolls) if _by_a_person(night, table, roll))
        return night.has_a_person(table), next(own, 0.0)

    return max(night.rounds[-1].tables, key=claim)


def _table_with_the_dice(night: Night, focus: int) -> int:
    """People see their own dice land, even when the next to roll sits at another table."""
    throws = (
        (throw.at, table.number == focus, table.number)
        for table in night.rounds[-1].tables
        if (throw := table.last_throw)
        and (table.number == focus or _by_a_person(night, table, throw))
    )
    return max(throws, default=(0, True, focus))[-1]


def _by_a_person(night: Night, table: Table, roll: Rolled) -> bool:
    return bool(roll.player and not night.players[roller_for(night, table, roll.player)].computer)
