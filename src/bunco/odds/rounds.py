"""The length and outcome of one round: exact where possible, otherwise simulated."""

from dataclasses import replace
from functools import lru_cache
from math import lgamma
from random import Random
from typing import NamedTuple

import numpy as np

from bunco.game.autoplay import SECONDS_A_ROLL, play_round
from bunco.game.commands import DrawSeats
from bunco.game.events import Event, NightOpened, PlayerAdded
from bunco.game.night import Night
from bunco.game.referee import Referee
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import Kind
from bunco.odds.race import Chances, Race, race

SIMULATED_ROLLS = 200_000
# Above this goal, wipeouts make rounds too long to compute exactly in reasonable time.
HIGHEST_EXACT_GOAL_WITH_WIPEOUTS = 40


class Lengths(NamedTuple):
    """A round's length. `chances[n]` is the chance that the bell rings after time for n rolls."""

    chances: Chances
    exact: bool


class Outcome(NamedTuple):
    """The odds at the head table. `rounds` is how many were simulated, or 0 if they are exact."""

    first_side_wins: float
    ends_on_bunco: float
    rounds: int = 0


def round_lengths(rules: Rules, players: int, target: int, seconds_a_roll: float) -> Lengths:
    target = _equivalent_target(rules, target)
    if rules.fixed_length:
        rolls = int(rules.round_seconds / seconds_a_roll)
        return Lengths(np.eye(1, rolls + 1, rolls)[0], exact=True)
    if not _can_race(rules, players, target):
        seconds = seconds_a_roll if rules.timed else SECONDS_A_ROLL
        return Lengths(_simulated(rules, players, target, seconds)[0], exact=False)
    chances = _race(rules, players, target).lengths
    if _tables_race(rules, players):
        chances = _first_of(chances, len(rules.table_sizes(players)))
    return Lengths(chances, exact=True)


def round_outcome(rules: Rules, players: int, target: int, seconds_a_roll: float) -> Outcome:
    target = _equivalent_target(rules, target)
    if rules.ends_on == "timer":
        return _simulated(rules, players, target, seconds_a_roll)[1]
    # The race counts a tie as half a win, but sudden death favors whoever rolls next.
    uneven_ties = _partners_race(rules, players) and rules.tie_break == "sudden-death"
    if uneven_ties or _tables_race(rules, players) or not _can_race(rules, players, target):
        return _simulated(rules, players, target, SECONDS_A_ROLL)[1]
    exact = _race(rules, players, target)
    return Outcome(exact.first_side_wins, exact.ends_on_bunco)


def stage_lengths(rules: Rules, tables: int, target: int) -> Chances:
    """Return the distribution of rolls in a finals stage, which ends with its slowest table."""
    one = round_lengths(rules.for_finals.changed({"layout": "auto"}), 4, target, SECONDS_A_ROLL)
    return np.asarray(np.diff(one.chances.cumsum().clip(0, 1) ** tables, prepend=0))


def poisson(means: Chances, counts: int) -> Chances:
    """Return a matrix whose row i has the chances of 0, 1, … events at a mean of `means[i]`."""
    count = np.arange(counts)
    log_factorials = np.array([lgamma(each + 1) for each in count])
    column = np.maximum(means, 1e-300)[:, None]
    return np.asarray(np.exp(count * np.log(column) - column - log_factorials))


def _equivalent_target(rules: Rules, target: int) -> int:
    """Return an equivalent target, to share cached results. Only 1 differs: it has no wipeouts."""
    return 1 if target == 1 or not rules.wipeout else 2


def _tables_race(rules: Rules, players: int) -> bool:
    return rules.ends_on == "any-table" and len(rules.table_sizes(players)) > 1


def _partners_race(rules: Rules, players: int) -> bool:
    return rules.ends_on == "player" and rules.in_teams(players)


def _can_race(rules: Rules, players: int, target: int) -> bool:
    uneven = _tables_race(rules, players) and len({*rules.table_sizes(players)}) > 1
    if rules.bunco_rings or uneven:
        return False
    if not rules.wipeout or target == 1:
        return True
    # A wipeout takes the partner's points too, so partners no longer race on their own.
    return not _partners_race(rules, players) and rules.goal <= HIGHEST_EXACT_GOAL_WITH_WIPEOUTS


def _race(rules: Rules, players: int, target: int) -> Race:
    if _partners_race(rules, players):
        return race(rules, target, 4, partnered=True)
    return race(rules, target, 2 if rules.in_teams(players) else rules.table_sizes(players)[0])


def _first_of(chances: Chances, tables: int) -> Chances:
    """Return the distribution of rolls until the first of several tables reaches the goal.

    Tables roll at the same average pace but not in step, so each one's count is Poisson over time.
    """
    steps = 64
    moments = (np.arange(len(chances) * steps) + 0.5) / steps
    going = 1 - chances.cumsum()
    all_going = (poisson(moments, len(going)) @ going).clip(0, 1) ** tables
    # Averaged over each whole roll, which keeps the mean.
    beyond = all_going.reshape(-1, steps).mean(axis=1)
    return np.asarray(-np.diff(beyond, prepend=1, append=0)).clip(0)


@lru_cache(maxsize=64)
def _simulated(
    rules: Rules, players: int, target: int, seconds_a_roll: float
) -> tuple[Chances, Outcome]:
    chance = Random(21)
    # The other tables matter only if they can ring the bell.
    seats = players if rules.any_table_rings else rules.table_sizes(players)[0]
    one_round = rules.changed({"games": 1, "targets": (target,), "finalists": 0})
    if rules.in_teams(players):
        one_round = replace(one_round, layout="tables")
    opening: list[Event] = [
        NightOpened(one_round),
        *(PlayerAdded(p, str(p)) for p in range(1, seats + 1)),
    ]
    lengths: list[int] = []
    wins = buncos = rolls = 0
    while rolls < SIMULATED_ROLLS:
        referee = Referee(chance, Night(opening))
        referee.play(DrawSeats(as_listed=True))
        play_round(referee, seconds_a_roll)
        round = referee.night.rounds[0]
        in_time = [roll for roll in round.rolls.values() if not roll.after_bell]
        lengths.append(int(len(in_time) / len(round.tables) + chance.random()))
        wins += 1 in round.tables[0].winners
        buncos += bool(round.ringing) and in_time[-1].kind is Kind.BUNCO
        rolls += len(round.rolls)
    rounds = len(lengths)
    return np.bincount(lengths) / rounds, Outcome(wins / rounds, buncos / rounds, rounds)
