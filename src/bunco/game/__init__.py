"""The Bunco game engine. Only the names in `__all__` are public API; the modules are not."""

from bunco.game.autoplay import play_round
from bunco.game.commands import (
    Confirm,
    DrawSeats,
    EndNight,
    Reopen,
    RingBell,
    Roll,
    SetResult,
    StartRound,
    Undo,
)
from bunco.game.prizes.stakes import Prize
from bunco.game.record import record
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed, Refusal, Untimely
from bunco.game.rules.presets import house_rules
from bunco.game.rules.scoring import score

__all__ = [
    "Confirm",
    "DrawSeats",
    "EndNight",
    "Malformed",
    "Prize",
    "Referee",
    "Refusal",
    "Reopen",
    "RingBell",
    "Roll",
    "SetResult",
    "StartRound",
    "Undo",
    "Untimely",
    "house_rules",
    "play_round",
    "record",
    "score",
]
