"""How fast people play."""

from dataclasses import dataclass
from typing import NamedTuple

from bunco.game import pacing
from bunco.game.autoplay import SECONDS_A_ROLL
from bunco.game.refusal import Malformed

# Published schedules allow 5 to 8 minutes a round, of which about 2 go to moving.
SECONDS_TO_MOVE = 120.0
SECONDS_BETWEEN_AT_ONE_TABLE = 30.0
LIMITS = {"roll": (0.5, 60), "move": (0, 3600)}


@dataclass(frozen=True)
class Pace:
    """Seconds for a roll, and from the bell to the next start, tie-breaks included."""

    roll: float = SECONDS_A_ROLL
    move: float = SECONDS_TO_MOVE


class Likely(NamedTuple):
    """A duration's percentiles in seconds, and its histogram."""

    p10: float
    p50: float
    p90: float
    bars: list[tuple[float, float]]


ON_SCREEN = Pace(pacing.ROLL + 0.3, pacing.SCORE_SHOWN + pacing.MOVING + 2)


def usual_pace(moving: bool) -> Pace:
    return Pace() if moving else Pace(move=SECONDS_BETWEEN_AT_ONE_TABLE)


def chosen_pace(usual: Pace, roll: str | None, move: str | None) -> Pace:
    """Parse a pace from typed values. A blank value falls back to `usual`."""
    return Pace(_seconds("roll", roll, usual.roll), _seconds("move", move, usual.move))


def _seconds(name: str, typed: str | None, usual: float) -> float:
    low, high = LIMITS[name]
    try:
        seconds = float(typed.replace(",", ".")) if typed and typed.strip() else usual
    except ValueError:
        seconds = -1
    if not low <= seconds <= high:
        raise Malformed("bad-seconds", value=typed, low=low, high=high)
    return seconds
