"""Totals that are kept with a night, and when they are out of date."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, TypeVar

from bunco.game.events import Event, Rolled
from bunco.game.table import TRIPLES

if TYPE_CHECKING:
    from bunco.game.night import Night

Derived = TypeVar("Derived")
# For each count on a card, everyone's by their id; and last, the tables they have played at.
Columns = list[list[int]]


def worked_out_once(work_out: Callable[["Night"], Derived]) -> Callable[["Night"], Derived]:
    """For what goes by the cards: kept until they can have changed. Nobody may alter it."""

    @wraps(work_out)
    def kept(night: "Night") -> Derived:
        if work_out not in night.derived:
            night.derived[work_out] = work_out(night)
        derived: Derived = night.derived[work_out]
        return derived

    return kept


def changes_no_card(night: "Night", event: Event) -> bool:
    """Nearly all rolls. Someone who has left gets a card with her table's first."""
    if not isinstance(event, Rolled) or event.kind in TRIPLES or event.takes_traveller:
        return False
    table = night.rounds[event.round - 1].tables[event.table - 1]
    return bool(table.rolls) or all(night.players[player].present for player in table.seats)
