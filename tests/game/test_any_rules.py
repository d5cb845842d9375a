"""Any sensible combination of house rules plays to the end, with real dice and on screen."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bunco.game import DrawSeats, Referee, StartRound, house_rules, play_round, record
from bunco.game.night import Night
from bunco.game.pacing import next_steps
from bunco.game.rules.house import OPTIONS
from bunco.game.rules.options import Number
from bunco.game.ways import VirtualDice
from bunco.live.facts import read_facts, write_facts
from bunco.words.language import LANGUAGES, words_in
from bunco.words.rulebook import rulebook_of
from tests.support.game import Play, refused
from tests.support.recount import check_whole_night

SHORT_NIGHTS = {
    "section_tables": st.sampled_from([0, 2, 3, 5]),
    "games": st.integers(1, 2),
    "targets": st.lists(st.integers(1, 6), min_size=1, max_size=3),
    "traveller": st.sampled_from(["none", "bunco", "any-triple", "1-1-1", "2-2-2", "1-2-3"]),
}


def values(name, option):
    if name in SHORT_NIGHTS:
        return SHORT_NIGHTS[name]
    if isinstance(option, Number):
        return st.integers(option.low, min(option.high, 100))
    return st.sampled_from([choice.value for choice in option.choices])


def sensible(changes):
    del changes["goal" if changes["ends_on"] == "timer" else "round_seconds"]
    if changes["layout"] == "individual":
        del changes["partners"]
        changes["rotation"] = "stay" if changes["rotation"] == "stay" else "winners-up"
    return changes


any_rules = st.fixed_dictionaries({name: values(name, o) for name, o in OPTIONS.items()}).map(
    sensible
)


@settings(max_examples=70)
@given(any_rules, st.integers(2, 60), st.integers(0, 999))
def test_with_real_dice(changes, players, seed):
    play = Play(players, seed=seed, **changes)
    while not play.night.finished:
        play.log += play_round(play.referee)
    check_whole_night(play.record())
    assert record(Night(read_facts(write_facts(play.log)))) == play.record()


@settings(max_examples=60)
@given(any_rules, st.integers(2, 13), st.integers(0, 999))
def test_with_dice_on_screen(changes, players, seed):
    referee = Referee(Random(seed))
    referee.open(["Anne"], changes=changes, dice=VirtualDice(seats=players))
    referee.play(DrawSeats())
    referee.play(StartRound(1))
    while steps := next_steps(referee.night):
        at, command = min(steps, key=lambda step: step.at)
        referee.play(command, at)
    check_whole_night(record(referee.night))


def test_a_rule_that_could_have_no_effect_is_refused():
    for changes in ({"round_seconds": 60}, {"ends_on": "timer", "goal": 30}):
        with refused("rule-has-no-effect"):
            house_rules("standard", changes)


def test_timed_rounds_have_a_goal_for_as_long_as_there_are_finals():
    rules = house_rules("standard", {"ends_on": "timer", "finalists": 4, "goal": 30})
    assert rules.for_finals.goal == 30
    assert rules.changed({"finalists": 0}).goal == 21


def test_every_value_of_every_rule_that_changes_play_changes_the_rules_page_in_every_language():
    for name, option in OPTIONS.items():
        tried = [choice.value for choice in option.choices] or ["2", "3"]
        timer = {"ends_on": "timer"} if name == "round_seconds" else {}
        nights = [
            Play(7 if name == "layout" else 11, **{name: value}, **timer).night for value in tried
        ]
        for language in LANGUAGES:
            pages = {str(rulebook_of(words_in(language), night)) for night in nights}
            assert len(pages) == (1 if name == "table_names" else len(tried)), name
