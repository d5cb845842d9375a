"""Exact odds for a round in which sides take turns until one reaches the goal.

The sides' dice are independent, so one side is computed alone, turn by turn, and the round is built
from that. It ends in side i's turn k if the sides before it have lasted k turns without reaching
the goal, those after it have lasted k - 1, and side i reaches it in turn k.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bunco.game.rules.dice import EVERY_ROLL
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import Kind, every_score

Chances = NDArray[np.float64]

NEGLIGIBLE = 1e-14


class Race(NamedTuple):
    """A round's odds. `lengths[n]` is the chance that the bell rings on the table's n-th roll."""

    lengths: Chances
    first_side_wins: float
    ends_on_bunco: float


class _SideOdds(NamedTuple):
    """The odds for one side. Row k is its k-th turn, and columns count its rolls or its points."""

    lasts_by_rolls: Chances
    arrives_by_rolls: Chances
    lasts_by_points: Chances
    arrives_by_points: Chances
    arrives_on_bunco: Chances


@lru_cache(maxsize=64)
def race(rules: Rules, target: int, racers: int, partnered: bool = False) -> Race:
    """Compute a round's odds. With `partnered`, four race separately but team totals decide."""
    side = _side_odds(rules, target)
    size = 1 << (racers * side.lasts_by_rolls.shape[1]).bit_length()
    # Adding up rolls is a convolution, which the Fourier transform turns into a product.
    lasts = np.fft.rfft(side.lasts_by_rolls, size)
    arrives = np.fft.rfft(side.arrives_by_rolls, size)[1:]
    ahead, behind, order = lasts[1:], lasts[:-1], np.zeros_like(arrives)
    for seat in range(racers):
        order += ahead**seat * behind ** (racers - 1 - seat)
    lengths = np.fft.irfft((arrives * order).sum(axis=0), size).clip(0)
    longest = np.flatnonzero(lengths > NEGLIGIBLE)[-1]

    first_to_goal = (arrives[:, 0] * behind[:, 0] ** (racers - 1)).real.sum()
    return Race(
        lengths[: longest + 1],
        _first_team_has_more(side) if partnered else float(first_to_goal),
        float(side.arrives_on_bunco[1:] @ order[:, 0].real),
    )


def _side_odds(rules: Rules, target: int) -> _SideOdds:
    ways = Counter(
        score._replace(takes_traveller=False) for score in every_score(target, rules).values()
    )
    goal, width = rules.goal, rules.goal + max(score.points for score in ways)
    # playing[k, p] is the chance of being in turn k + 1 with p points after the rolls so far.
    playing = np.eye(1, goal)
    by_rolls = [(np.ones(1), np.zeros(1))]
    lasts_by_points, arrives_by_points, on_bunco = (
        np.eye(1, goal),
        np.zeros((1, width)),
        np.zeros(1),
    )
    while playing.sum() > NEGLIGIBLE:
        rolls_on, passes = np.zeros((2, len(playing), width))
        bunco = np.zeros(len(playing))
        for score, count in ways.items():
            chances = playing * (count / len(EVERY_ROLL))
            if score.kind is Kind.WIPEOUT:
                passes[:, 0] += chances.sum(axis=1)
                continue
            (rolls_on if score.rolls_again else passes)[:, score.points : score.points + goal] += (
                chances
            )
            if score.kind is Kind.BUNCO:
                bunco += chances[:, max(goal - score.points, 0) :].sum(axis=1)
        arrived = _a_turn_later((rolls_on + passes) * (np.arange(width) >= goal))
        passed = _a_turn_later(passes[:, :goal])
        by_rolls.append((passed.sum(axis=1), arrived.sum(axis=1)))
        lasts_by_points = _added(lasts_by_points, passed)
        arrives_by_points = _added(arrives_by_points, arrived)
        on_bunco = _added(on_bunco, _a_turn_later(bunco))
        playing = _added(rolls_on[:, :goal], passed)

    lasts_by_rolls, arrives_by_rolls = np.zeros((2, len(by_rolls), len(by_rolls)))
    for rolls, (lasts, arrives) in enumerate(by_rolls):
        lasts_by_rolls[: len(lasts), rolls], arrives_by_rolls[: len(arrives), rolls] = (
            lasts,
            arrives,
        )
    turns = np.flatnonzero(lasts_by_points.sum(axis=1) > NEGLIGIBLE)[-1] + 2
    parts = (lasts_by_rolls, arrives_by_rolls, lasts_by_points, arrives_by_points, on_bunco)
    return _SideOdds(*(part[:turns] for part in parts))


def _a_turn_later(rows: Chances) -> Chances:
    return np.concatenate([np.zeros_like(rows[:1]), rows])


def _added(shorter: Chances, longer: Chances) -> Chances:
    total = longer.copy()
    total[: len(shorter)] += shorter
    return total


def _first_team_has_more(side: _SideOdds) -> float:
    """Return the first team's chance of winning. A tie counts as half: the tie-break is even."""
    chance = 0.0
    for turn in range(1, len(side.lasts_by_points)):
        ahead, behind = side.lasts_by_points[turn], side.lasts_by_points[turn - 1]
        for seat in range(4):
            points = [*[ahead] * seat, side.arrives_by_points[turn], *[behind] * (3 - seat)]
            ours, theirs = np.convolve(points[0], points[2]), np.convolve(points[1], points[3])
            margins = np.convolve(ours, theirs[::-1])
            level = len(theirs) - 1
            chance += margins[level + 1 :].sum() + margins[level] / 2
    return float(chance)
