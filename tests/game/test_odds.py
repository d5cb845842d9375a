"""Simulated rounds against figures from an exact recursion, within four standard errors."""

from statistics import fmean, quantiles, stdev

import pytest

from bunco.game import record
from bunco.odds.simulation import Simulation


def head_table_rounds(players, **changes):
    simulation = Simulation(players, "standard", {"games": 12, **changes}, seed=21)
    rounds = [round for night in range(40) for round in record(simulation.night(night))["rounds"]]
    return [
        ([r for r in round["rolls"] if r["table"] == 1], round["tables"][0]) for round in rounds
    ]


def assert_near(values, expected):
    assert fmean(values) == pytest.approx(expected, abs=4 * stdev(values) / len(values) ** 0.5)


def test_standard_rules():
    rounds = head_table_rounds(4, layout="tables")
    lengths = [len(rolls) for rolls, _ in rounds]
    assert_near(lengths, 49.859753)
    assert stdev(lengths) == pytest.approx(19.4164, abs=1.1)
    deciles = quantiles(lengths, n=10)
    assert [deciles[0], deciles[4], deciles[8]] == pytest.approx([22, 52, 73], abs=3)
    assert_near([table["seats"][0] in table["winners"] for _, table in rounds], 0.517666)
    assert_near([rolls[-1]["points"] == 21 for rolls, _ in rounds], 0.230832)
    assert_near([roll["points"] for rolls, _ in rounds for roll in rolls], 151 / 216)


@pytest.mark.parametrize(
    ("players", "changes", "mean"),
    [
        (3, {}, 63.410212),
        (4, {}, 74.779968),
        (4, {"layout": "tables", "mini_ends_turn": True}, 50.4225),
    ],
)
@pytest.mark.slow
def test_the_length_of_a_round(players, changes, mean):
    assert_near([len(rolls) for rolls, _ in head_table_rounds(players, **changes)], mean)


def test_every_table_rolls_at_the_same_average_pace():
    simulation = Simulation(12, "standard", {"games": 12}, seed=3)
    leads = []
    for round in (round for night in range(5) for round in simulation.night(night).rounds):
        early = [sum(not roll.after_bell for roll in table.rolls) for table in round.tables]
        leads.append(early[0] - early[2])
    assert_near(leads, 0)
