"""Whoever is at a pad, as far as its regions need to know."""

from typing import Literal, NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.cards import counted_triples
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.rules.taps import Tap, named_taps
from bunco.game.table import Table

Holding = Literal["free", "mine", "other"]


class Scorekeeper(NamedTuple):
    """`side` is hers, if she plays here. With `own`, she taps only that player's turns."""

    table: int | None = None
    holding: Holding = "free"
    side: int | None = None
    own: int | None = None


def open_for_scoring(night: Night, number: int | None) -> tuple[Round, Table] | None:
    """The table, once it can be scored. A timed round has to be started first."""
    round = night.in_play
    table = round.table(number or 0) if round else None
    if (
        not round
        or not table
        or (round.rules.timed and not (round.started or round.bell or table.result))
    ):
        return None
    return round, table


def taps_in(night: Night, round: Round) -> tuple[Tap, ...]:
    return named_taps(
        round.rules, round.target, not round.final and Kind.MINI in counted_triples(night)
    )
