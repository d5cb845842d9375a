"""What the pad's regions need to know about the person using the pad."""

from typing import Literal, NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.cards import counted_triples
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.rules.taps import Tap, named_taps
from bunco.game.table import Table

Holding = Literal["free", "mine", "other"]


class Scorekeeper(NamedTuple):
    """The person using a pad.

    `side` is that person's side, if playing at this table. If `own` is set, the pad records only
    that player's turns.
    """

    table: int | None = None
    holding: Holding = "free"
    side: int | None = None
    own: int | None = None


def open_for_scoring(night: Night, number: int | None) -> tuple[Round, Table] | None:
    """Return the round and table if the table can be scored. A timed round must start first."""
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
