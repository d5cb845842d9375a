"""What a roll is worth."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bunco.game.rules.dice import EVERY_ROLL, Dice
from bunco.game.rules.house import Rules

HIGHEST_TURN = 20


class Kind(StrEnum):
    MISS = "miss"
    HITS = "hits"
    TURN = "turn"
    MINI = "mini"
    BUNCO = "bunco"
    UNCALLED = "uncalled"
    WIPEOUT = "wipeout"


class Score(NamedTuple):
    kind: Kind
    points: int
    rolls_again: bool
    takes_traveller: bool = False


def score(dice: Dice, target: int, rules: Rules, *, called: bool = True) -> Score:
    hits = dice.count(target)
    triple = len(set(dice)) == 1
    travels = (
        (rules.traveller == "bunco" and hits == 3)
        or (rules.traveller == "any-triple" and triple)
        or rules.traveller_dice == tuple(sorted(dice))
    )
    if hits == 3:
        if rules.must_call and not called:
            return Score(Kind.UNCALLED, 0, False)
        return Score(Kind.BUNCO, rules.bunco_points, True, travels)
    if triple and rules.wipeout and dice[0] == 1:
        return Score(Kind.WIPEOUT, 0, False, travels)
    if triple:
        return score_mini(rules)._replace(takes_traveller=travels)
    if hits:
        return score_hits(hits)._replace(takes_traveller=travels)
    return Score(Kind.MISS, 0, False, travels)


@lru_cache(maxsize=256)
def every_score(target: int, rules: Rules) -> Mapping[Dice, Score]:
    """Score all 216 rolls, with Buncos counted as called."""
    return {dice: score(dice, target, rules) for dice in EVERY_ROLL}


def score_hits(hits: int) -> Score:
    """Score one or two of the target when the other dice are unknown."""
    return Score(Kind.HITS, hits, True)


def score_turn(points: int) -> Score:
    """Score a whole turn whose rolls are unknown."""
    return Score(Kind.TURN, points, False)


def score_mini(rules: Rules) -> Score:
    """Score a mini whose number is unknown."""
    return Score(
        Kind.MINI, rules.mini_points, not rules.mini_ends_turn, rules.traveller == "any-triple"
    )
