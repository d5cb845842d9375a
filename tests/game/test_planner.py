from statistics import fmean, quantiles

import pytest

from bunco.game import Confirm, Roll, StartRound, house_rules
from bunco.odds.finish import finish, progress_of
from bunco.odds.pace import Pace
from bunco.odds.planner import Plan
from bunco.odds.simulation import Simulation
from bunco.odds.summary import measure, summarize
from tests.game.test_odds import assert_near
from tests.support.game import Play


def plan(players=12, preset="standard", pace=None, **changes):
    return Plan(house_rules(preset, changes), players, pace or Pace(4, 120))


def test_the_exact_figures_to_the_digits_known():
    standard = plan()
    assert round(standard.rolls_per_round, 6) == 49.859753
    assert round(standard.rolls_sd, 4) == 19.4164
    assert standard.rolls_spread == (22, 52, 73)
    assert round(standard.outcome.first_side_wins, 6) == 0.517666
    assert round(standard.outcome.ends_on_bunco, 6) == 0.230832
    assert round(plan(3).rolls_per_round, 6) == 63.410212
    assert round(plan(4).rolls_per_round, 6) == 74.779968
    assert round(plan(mini_ends_turn=True).rolls_per_round, 4) == 50.4225
    assert round(plan(mini_ends_turn=True).outcome.first_side_wins, 5) == 0.51805
    assert standard.exact
    assert not standard.outcome.rounds


def test_with_a_goal_of_1_the_first_score_wins():
    first_score = plan(goal=1)
    assert first_score.rolls_per_round == pytest.approx(216 / 96)
    assert first_score.outcome.first_side_wins == pytest.approx(1 / (1 + 120 / 216))


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("standard", {}),
        ("high-table", {}),
        ("wba", {}),
        ("standard", {"wipeout": True, "goal": 30}),
        ("standard", {"ends_on": "any-table"}),
        ("high-table", {"wipeout": True}),
    ],
)
@pytest.mark.slow
def test_simulation_agrees_with_the_planner(preset, changes):
    changes = {**changes, "games": 1}
    planned = plan(8, preset, **changes)
    nights = [Simulation(8, preset, changes, seed=5).night(number) for number in range(400)]
    rounds = [round for night in nights for round in night.rounds]

    def rolls(round):
        return sum(not roll.after_bell for roll in round.tables[0].rolls)

    assert_near([rolls(round) for round in rounds], planned.rolls_per_round)
    assert_near(
        [r.tables[0].winners == r.tables[0].sides[0] for r in rounds],
        planned.outcome.first_side_wins,
    )
    seconds = [4 * sum(map(rolls, night.rounds)) + 5 * 120 for night in nights]
    assert quantiles(seconds, n=10)[::4] == pytest.approx(planned.night.spread, rel=0.04)
    buncos = [
        sum(
            r.kind == "bunco" and not r.after_bell
            for round in night.rounds
            for r in round.rolls.values()
        )
        for night in nights
    ]
    assert_near(buncos, planned.buncos)
    assert fmean(count <= planned.buncos_p90 for count in buncos) > 0.86


def test_what_has_no_exact_method_says_so():
    assert not plan(preset="high-table", wipeout=True).exact
    assert plan(ends_on="timer").outcome.rounds > 1000


def test_timed_rounds_take_just_their_time():
    timed = plan(ends_on="timer", round_seconds=180, games=2, pace=Pace(4, 60))
    assert timed.night.spread == (12 * 180 + 11 * 60,) * 3
    assert [timed.games_within(minutes * 60) for minutes in (22, 23, 70, 71, 9999)] == [
        0,
        1,
        2,
        3,
        12,
    ]


def test_what_to_bring():
    assert [(p.tables, p.ghosts, p.dice) for p in map(plan, (7, 9, 1500))] == [
        (1, 0, 3),
        (3, 3, 9),
        (375, 0, 1125),
    ]


def finishing_time(starts):
    """Each round is played in 200 seconds, and the last has just started."""
    play = Play(4, layout="tables", games=2)
    for number, at in enumerate(starts, 1):
        play.referee.play(StartRound(number), at)
        if number < len(starts):
            play.referee.play(Roll(number, 1, (play.round.target,) * 3), at + 200)
            play.referee.play(Confirm(number, 1), at + 200)
    end = finish(progress_of(play.night))
    return end.since + end.remaining.p50


def test_the_finishing_time_follows_the_pace_but_not_a_break_for_cake():
    usual = 49.859753 * 4 + 120
    assert finishing_time([0]) == pytest.approx(12 * usual - 120, rel=0.01)
    slow = finishing_time([600 * n for n in range(9)])
    assert slow == pytest.approx(8 * 600 + 4 * 600 - 225, rel=0.06)
    with_cake = finishing_time([600 * n + 3600 * (n > 3) for n in range(9)])
    assert 3600 < with_cake - slow < 3600 + 400


def test_a_summary_is_the_same_on_any_number_of_cores_and_covers_the_exact_figure():
    simulation = Simulation(12, "standard", {}, seed=2)
    one, two = (summarize(simulation.nights(260, measure, cores)) for cores in (1, 2))
    assert one == two
    mean, low, high = one.figures["rolls"]
    assert low < 49.859753 < high
    assert high - mean == pytest.approx(1.96 * 19.4164 / (260 * 6) ** 0.5, rel=0.15)


def test_a_nights_measures_against_a_hand_count():
    play = Play(8, targets=[1]).start()
    play.roll(1, 2, 3, 4)
    play.bunco(2)
    play.roll(5, 1, 3, 4)
    play.confirm(1, 2)
    figures, shared = measure(play.night)
    assert figures == {"rolls": 2, "ties": 0.5, "buncos": 1, "partners": 1}
    assert shared == {"most-wins": True, "most-buncos": False, "most-losses": True}
