"""Comparing a night's dice with what chance predicts."""

from collections import Counter
from math import exp, lgamma, log, sqrt
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.rules.dice import EVERY_ROLL, FACES

# Each count falls outside its range on at most one night in a hundred. With seven counts, at
# least one does on about one night in twenty.
TAIL = 0.005


class Tally(NamedTuple):
    seen: int
    expected: float
    low: int
    high: int

    @property
    def ordinary(self) -> bool:
        return self.low <= self.seen <= self.high


class Luck(NamedTuple):
    rolls: int
    faces: dict[int, Tally]
    buncos: Tally

    @property
    def ordinary(self) -> bool:
        return all(tally.ordinary for tally in (*self.faces.values(), self.buncos))


def luck(night: Night) -> Luck:
    """Tally each face and the Buncos. A Bunco counts whether or not it was called."""
    faces: Counter[int] = Counter()
    buncos = 0
    for round in night.rounds:
        thrown = Counter(roll.dice for roll in round.rolls.values() if roll.dice)
        buncos += thrown[(round.target,) * 3]
        for dice, times in thrown.items():
            for face in dice:
                faces[face] += times
    rolls = faces.total() // 3
    each_face = _tally(3 * rolls, 1 / len(FACES))
    return Luck(
        rolls,
        {face: each_face._replace(seen=faces[face]) for face in FACES},
        _tally(rolls, 1 / len(EVERY_ROLL))._replace(seen=buncos),
    )


def _tally(tries: int, chance: float) -> Tally:
    """Return the binomial distribution's mean, and its range without the two tails."""
    mean = tries * chance
    below, low = 0.0, None
    # The probability more than eight standard deviations below the mean is negligible.
    for hits in range(max(int(mean - 8 * sqrt(mean)), 0), tries + 1):
        ways = lgamma(tries + 1) - lgamma(hits + 1) - lgamma(tries - hits + 1)
        below += exp(ways + hits * log(chance) + (tries - hits) * log(1 - chance))
        if low is None and below > TAIL:
            low = hits
        if below >= 1 - TAIL:
            break
    return Tally(0, mean, low or 0, hits)
