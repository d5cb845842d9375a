"""Guesses about a round from elapsed time, since people start rolling without telling the app."""

from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.table import Table

# How long people take to reach their new seats. After that, they may be playing.
MOVING_SECONDS = 30
# This includes the time spent moving before the round.
SHORTEST_ROUND_SECONDS = 60


def moving_until(night: Night, round: Round) -> float | None:
    """Return when moving should end. None if begun, on screen, or round 1 (seated long before)."""
    if round.number == 1 or round.begun or night.way.rolls_dice:
        return None
    return round.seated_at + MOVING_SECONDS


def seats_may_be_in_use(night: Night, now: float) -> bool:
    """Whether the seated round may be in play, although nothing has been entered for it."""
    round = night.in_play
    # In caller mode, every round before the finals has to be started explicitly.
    if not round or round.begun or night.way.rolls_dice or not night.takes_results():
        return False
    return now >= round.seated_at + MOVING_SECONDS


def section_may_be_playing(night: Night, table: Table, now: float) -> bool:
    """Whether the table's section has had its next seats long enough to be playing in them."""
    moved_at = night.rounds[-1].moved_at(table)
    return night.way.has_pads and moved_at is not None and now >= moved_at + MOVING_SECONDS


def is_too_soon_for_a_result(round: Round, now: float) -> bool:
    """Whether a first result, with no bell yet, is so early that it is likely the last round's."""
    if round.number == 1 or round.bell or round.decided:
        return False
    return 0 <= now - round.seated_at < SHORTEST_ROUND_SECONDS
