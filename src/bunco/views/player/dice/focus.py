"""Chooses which table to show on a device that is passed around."""

from itertools import chain
from operator import attrgetter

from bunco.game.events import Rolled
from bunco.game.night import Night
from bunco.game.pacing import at_the_table, dice_free_at, roller_for, turn_at
from bunco.game.table import Table


def table_in_focus(night: Night) -> Table:
    """Return the table where a person rolls next: one in mid-turn, else the longest waiting."""

    def priority(table: Table) -> tuple[int, float]:
        turn = turn_at(night, table)
        if turn and at_the_table(night, turn.roller):
            mid_turn = turn.calling or (table.rolls and table.rolls[-1].player == turn.player)
            return (3 if mid_turn else 2), -dice_free_at(night, table)
        own = (roll.at for roll in reversed(table.rolls) if _by_a_person(night, table, roll))
        return night.has_a_person(table), next(own, 0.0)

    return max(night.rounds[-1].tables, key=priority)


def table_with_the_dice(night: Night, focus: int) -> int:
    """Return the number of the table whose dice to show, which may differ from `focus`.

    This lets people see their own dice land, even when the next roller is at another table.
    """
    tables = night.rounds[-1].tables
    own = filter(None, (_latest_by_a_person(night, table) for table in tables))
    latest, here = max(own, key=attrgetter("at"), default=None), tables[focus - 1].last_throw
    if not latest or latest is not tables[latest.table - 1].last_throw:
        return focus
    return focus if here and here.at >= latest.at else latest.table


def _latest_by_a_person(night: Night, table: Table) -> Rolled | None:
    throws = chain(filter(None, [table.showing]), reversed(table.rolls))
    return next((throw for throw in throws if _by_a_person(night, table, throw)), None)


def _by_a_person(night: Night, table: Table, roll: Rolled) -> bool:
    return bool(roll.player and not night.players[roller_for(night, table, roll.player)].computer)
