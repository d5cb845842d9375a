"""Summary statistics of many simulated nights, each with its 95% confidence interval."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.rules.turns import split_tie_break

Z = 1.96


class Measures(NamedTuple):
    """The measurements of one night. `shared` says whether each prize had several winners."""

    figures: dict[str, float]
    shared: dict[str, bool]


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


class Summary(NamedTuple):
    nights: int
    figures: dict[str, Estimate]
    shared: dict[str, Estimate]


def measure(night: Night) -> Measures:
    rounds = night.card_rounds
    tables = [table for round in rounds for table in round.tables]
    figures = {
        "rolls": fmean(map(_rolls_to_the_bell, rounds)),
        "ties": fmean(bool(split_tie_break(table)[1]) for table in tables),
        "buncos": sum(roll.kind is Kind.BUNCO for table in tables for roll in table.rolls),
    }
    if night.teams:
        pairs = {frozenset(side) for table in tables for side in table.sides}
        people = {player.id for player in night.people}
        figures["partners"] = 2 * sum(pair <= people for pair in pairs) / len(people)
    return Measures(
        figures, {award.prize.category: len(award.winners) > 1 for award in awards(night)}
    )


def summarize(nights: Iterable[Measures]) -> Summary:
    """Summarize the nights. Intervals are by night, since rounds and tables are not independent."""
    figures, shared = defaultdict(list), defaultdict(list)
    for night in nights:
        for name, figure in night.figures.items():
            figures[name].append(figure)
        for name, was_shared in night.shared.items():
            shared[name].append(was_shared)
    return Summary(
        len(figures["rolls"]),
        {name: _mean(values) for name, values in figures.items()},
        {name: _proportion(sum(values), len(values)) for name, values in shared.items()},
    )


def _rolls_to_the_bell(round: Round) -> int:
    return sum(not roll.after_bell for roll in round.tables[0].rolls)


def _mean(values: list[float]) -> Estimate:
    mean, margin = fmean(values), Z * stdev(values) / sqrt(len(values))
    return Estimate(mean, max(mean - margin, 0), mean + margin)


def _proportion(times: int, nights: int) -> Estimate:
    """Estimate a proportion with Wilson's interval, which stays valid near 0 and 1."""
    middle = (times + Z**2 / 2) / (nights + Z**2)
    margin = Z * sqrt(times * (nights - times) / nights + Z**2 / 4) / (nights + Z**2)
    return Estimate(times / nights, max(middle - margin, 0), min(middle + margin, 1))
