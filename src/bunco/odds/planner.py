"""How long a night takes, what to bring, and how many Buncos to expect."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bunco.game.rules.dice import EVERY_ROLL
from bunco.game.rules.house import FINAL_SIZES, MOST_GAMES, Rules, finalists_of, ghosts_for
from bunco.odds.pace import Likely, Pace
from bunco.odds.race import Chances
from bunco.odds.rounds import Outcome, poisson, round_lengths, round_outcome, stage_lengths


class Spread(NamedTuple):
    """The 10th, 50th and 90th percentiles of a distribution."""

    p10: float
    p50: float
    p90: float


@dataclass(frozen=True)
class Duration:
    """A distribution of durations. `chances[n]` is the chance of `fixed + n * step` seconds."""

    chances: Chances
    step: float
    fixed: float

    def percentile(self, share: float) -> float:
        return self.fixed + self.step * _percentile(self.chances, share)

    @property
    def spread(self) -> Spread:
        return Spread(*map(self.percentile, (0.1, 0.5, 0.9)))

    @property
    def likely(self) -> Likely:
        return Likely(*self.spread, self.bars(24))

    @property
    def mean(self) -> float:
        return self.fixed + self.step * _mean(self.chances)

    def bars(self, count: int) -> list[tuple[float, float]]:
        """Return a histogram of (midpoint, probability), without the far tails."""
        low, high = _percentile(self.chances, 0.002), _percentile(self.chances, 0.998)
        width = (high - low) // count + 1
        return [
            (
                self.fixed + self.step * (at + (width - 1) / 2),
                float(self.chances[at : at + width].sum()),
            )
            for at in range(low, high + 1, width)
        ]


@dataclass(frozen=True)
class Plan:
    rules: Rules
    players: int
    pace: Pace

    @property
    def teams(self) -> bool:
        return self.rules.in_teams(self.players)

    @property
    def tables(self) -> int:
        return len(self.rules.table_sizes(self.players))

    @property
    def ghosts(self) -> int:
        return ghosts_for(self.players) if self.teams else 0

    @property
    def finalists(self) -> int:
        return finalists_of(self.rules, self.players)

    @property
    def dice(self) -> int:
        return 3 * self.tables

    @property
    def exact(self) -> bool:
        """Whether round lengths are exact, not simulated. For the other figures, see `outcome`."""
        return all(self._round(target)[1] for target in self.rules.targets)

    @cached_property
    def a_round(self) -> Chances:
        """The distribution of rolls in a round, averaged over the game's targets."""
        rounds = [self._round(target)[0] for target in self.rules.targets]
        longest = max(map(len, rounds))
        return np.asarray(
            np.mean([np.pad(each, (0, longest - len(each))) for each in rounds], axis=0)
        )

    @property
    def rolls_per_round(self) -> float:
        return _mean(self.a_round)

    @property
    def rolls_sd(self) -> float:
        return sqrt(self.a_round @ (np.arange(len(self.a_round)) - self.rolls_per_round) ** 2)

    @property
    def rolls_spread(self) -> Spread:
        return Spread(*(_percentile(self.a_round, share) for share in (0.1, 0.5, 0.9)))

    @cached_property
    def outcome(self) -> Outcome:
        arguments = ((self.rules, self.players, t, self.pace.roll) for t in self.rules.targets)
        wins, buncos, rounds = zip(*(round_outcome(*each) for each in arguments), strict=True)
        return Outcome(fmean(wins), fmean(buncos), max(rounds))

    def duration(self, rounds: Iterable[int], finals: bool = False) -> Duration:
        """Return the duration of these rounds, including the moves between them."""
        targets = [self.rules.target_of(number) for number in rounds]
        sizes = [size for size in reversed(FINAL_SIZES) if finals and size <= self.finalists]
        parts = [
            (stage_lengths(self.rules, size // 4, self.rules.target_of(number)), 1)
            for number, size in enumerate(sizes, 1)
        ]
        fixed = self.pace.move * max(len(targets) + len(sizes) - 1, 0)
        if self.rules.fixed_length:
            fixed += self.rules.round_seconds * len(targets)
        else:
            parts += [(self._round(target)[0], targets.count(target)) for target in set(targets)]
        if not parts:
            return Duration(np.ones(1), 1, fixed)
        size = 1 << sum(len(chances) * times for chances, times in parts).bit_length()
        product = np.ones(size // 2 + 1, dtype=complex)
        for chances, times in parts:
            product *= np.fft.rfft(chances, size) ** times
        return Duration(np.fft.irfft(product, size).clip(0), self.pace.roll, fixed)

    @cached_property
    def night(self) -> Duration:
        return self.games(self.rules.games)

    def games(self, games: int) -> Duration:
        return self.duration(range(1, games * len(self.rules.targets) + 1), finals=True)

    def games_within(self, seconds: float) -> int:
        """Return how many games finish within `seconds` on nine nights in ten."""
        late = (
            games for games in range(1, MOST_GAMES + 1) if self.games(games).spread.p90 > seconds
        )
        return next(late, MOST_GAMES + 1) - 1

    @property
    def buncos(self) -> float:
        """The expected number of Buncos in the night, not counting rolls after a bell."""
        return self.rules.rounds * self.tables * self.rolls_per_round / len(EVERY_ROLL)

    @property
    def buncos_p90(self) -> int:
        """The 90th percentile of Buncos, estimated as Poisson with a rate that varies by length."""
        rounds = self.duration(range(1, self.rules.rounds + 1))
        lengths = [] if self.rules.fixed_length else rounds.bars(40)
        rolling = np.array([seconds - rounds.fixed for seconds, _ in lengths] or [1.0])
        weights = np.array([chance for _, chance in lengths] or [1.0])
        weights /= weights.sum()
        means = self.buncos * rolling / (rolling @ weights)
        p90 = _percentile(weights @ poisson(means, int(2 * means.max()) + 20), 0.9)
        # Where every Bunco ends the round, there cannot be more of them than rounds.
        capped = (
            self.tables == 1
            and self.rules.ends_on != "timer"
            and self.rules.bunco_points >= self.rules.goal
        )
        return min(p90, self.rules.rounds) if capped else p90

    def _round(self, target: int) -> tuple[Chances, bool]:
        return round_lengths(self.rules, self.players, target, self.pace.roll)


def _mean(chances: Chances) -> float:
    return float(chances @ np.arange(len(chances)))


def _percentile(chances: Chances, share: float) -> int:
    return int(np.searchsorted(chances.cumsum(), share))
