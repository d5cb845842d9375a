"""The rolls that a scorekeeper needs a button for, under the rules in force."""

from functools import lru_cache
from typing import NamedTuple

from bunco.game.rules.dice import Dice
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import HIGHEST_TURN, Score, score, score_mini


class Tap(NamedTuple):
    """A roll that is entered for one named player. Without dice it is a mini."""

    name: str
    score: Score
    dice: Dice | None = None
    called: bool = True


@lru_cache(maxsize=256)
def named_taps(rules: Rules, target: int, minis_count: bool) -> tuple[Tap, ...]:
    """Return the per-player buttons. A mini gets one only if it cannot be tapped as plain points.

    That is when it counts for a prize, takes the traveler or scores more than `HIGHEST_TURN`.
    """

    def tap(name: str, dice: Dice, called: bool = True) -> Tap:
        return Tap(name, score(dice, target, rules, called=called), dice, called)

    taps, mini = [tap("bunco", (target,) * 3)], score_mini(rules)
    if minis_count or mini.takes_traveller or mini.points > HIGHEST_TURN:
        taps.append(Tap("mini", mini))
    if rules.must_call:
        taps.append(tap("uncalled", (target,) * 3, called=False))
    if rules.wipeout and target != 1:
        taps.append(tap("wipeout", (1, 1, 1)))
    if rules.traveller_dice and all(rules.traveller_dice != each.dice for each in taps):
        taps.append(tap("traveller", rules.traveller_dice))
    return tuple(taps)
