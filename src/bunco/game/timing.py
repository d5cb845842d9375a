"""What the time says about a round, since people start rolling without telling the app."""

from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.table import Table

# After seats are shown, people are on their way for this long. Then they may be playing.
MOVING_SECONDS = 30
# With the moving that comes before it.
SHORTEST_ROUND_SECONDS = 60


def moving_until(night: Night, round: Round) -> float | None:
    """None for round 1, whose seats can be shown long before play, and with dice on screen."""
    if round.number == 1 or round.begun or night.way.rolls_dice:
        return None
    return round.seated_at + MOVING_SECONDS


def seats_may_be_in_use(night: Night, now: float) -> bool:
    """Nothing has been heard from the round that is seated, but it may well be under way."""
    round = night.in_play
    # With paper cards, every round before the finals has to be started.
    if not round or round.begun or night.way.rolls_dice or not night.takes_results():
        return False
    return now >= round.seated_at + MOVING_SECONDS


def section_may_be_playing(night: Night, table: Table, now: float) -> bool:
    """Its section got its next seats a while ago, and may not have waited for the others."""
    moved_at = night.rounds[-1].moved_at(table)
    return night.way.has_pads and moved_at is not None and now >= moved_at + MOVING_SECONDS


def is_too_soon_for_a_result(round: Round, now: float) -> bool:
    """The round's first result, with no bell before it, is more likely meant for the last."""
    if round.number == 1 or round.bell or round.decided:
        return False
    return 0 <= now - round.seated_at < SHORTEST_ROUND_SECONDS
