import json

import pytest

from tests.support.server import bunco


def test_json_has_the_odds_and_the_minutes_at_the_pace_given():
    pace = ["--roll-seconds", "6", "--move-seconds", "60", "--set", "targets=1"]
    plan = json.loads(bunco("plan", "--players", 1500, "--json", *pace).stdout)
    assert plan["rolls_per_round"] == pytest.approx(49.859753)
    assert plan["first_team_wins"] == pytest.approx(0.517666, abs=1e-6)
    assert plan["minutes"] == pytest.approx({"p10": 2.2, "p50": 5.2, "p90": 7.3})


def test_it_says_what_to_bring_and_how_many_games_fit_before_ten():
    timed = ["--set", "ends_on=timer", "--start", "20:00", "--until", "22"]
    text = " ".join(bunco("plan", "--players", 11, *timed).stdout.split())
    for words in (
        "3 tables and 1 ghost",
        "9 dice",
        "28 minutes",
        "out of ten: 4.",
        "4 seconds",
        "simulation",
    ):
        assert words in text


@pytest.mark.parametrize(
    "arguments", [["--roll-seconds", "nan"], ["--until", "ten"], ["--set", "goal=0"]]
)
def test_bad_input_exits_2(arguments):
    done = bunco("plan", "--players", 12, *arguments)
    assert done.returncode == 2
    assert arguments[1].split("=")[0] in done.stderr


def test_many_simulated_nights_are_summed_up():
    text = bunco("simulate", "--players", 12, "--nights", 20, "--seed", 1).stdout
    for words in (
        "20 nights",
        "95% interval",
        "tiebreaker",
        "Different partners",
        "Shared: Most wins",
    ):
        assert words in text


def test_timed_rounds_can_be_planned_with_a_goal_for_the_finals():
    rules = ["--set", "ends_on=timer", "--set", "finalists=4", "--set", "goal=10"]
    done = bunco("plan", "--players", 16, *rules)
    assert (done.returncode, done.stderr) == (0, "")
