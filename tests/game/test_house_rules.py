import pytest

from bunco.game import Undo, house_rules
from tests.support.game import Play, refused


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        ("games", " 3 ", 3),
        ("must_call", "True", True),
        ("targets", "2,3, 4", (2, 3, 4)),
        ("targets", [6, 6], (6, 6)),
        ("targets", "2-5", (2, 3, 4, 5)),
        ("traveller", "3-1-2", "1-2-3"),
        ("rotation", "Ladder", "ladder"),
    ],
)
def test_options_are_read_as_people_type_them(option, typed, value):
    assert getattr(house_rules("standard", {option: typed}), option) == value


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"gmaes": 2}, "unknown-option"),
        ({"games": 0}, "bad-number"),
        ({"games": 13}, "bad-number"),
        ({"games": True}, "bad-number"),
        ({"goal": "2.5"}, "bad-number"),
        ({"goal": None}, "bad-number"),
        ({"rotation": "up"}, "bad-choice"),
        ({"traveller": "1-2-7"}, "bad-choice-or-dice"),
        ({"targets": []}, "bad-targets"),
        ({"targets": "1,7"}, "bad-targets"),
    ],
)
def test_an_option_that_makes_no_sense_is_refused(changes, code):
    with refused(code):
        house_rules("standard", changes)


def test_points_and_goal_can_be_changed():
    play = Play(bunco_points=10, mini_points=3, goal=13).start()
    play.bunco(1)
    assert not play.round.bell
    play.roll(1, 4, 4, 4)
    assert play.scores() == [13, 0]
    assert play.round.bell


def test_a_wipeout_clears_both_partners_points_and_its_undo_brings_them_back():
    play = Play(preset="high-table", wipeout=True, targets=[2]).start()
    for player in (1, 3, 3, 3, 3, 2):
        play.roll(player, mini=True)
    wipeout = play.roll(1, 1, 1, 1)
    play.roll(3, points=1, starts=True)
    assert (play.scores(), play.round.bell, play.card(1)["minis"]) == ([1, 5], False, 1)
    play.do(Undo(1, wipeout))
    assert (play.scores(), play.round.bell) == ([26, 5], True)


def test_three_ones_are_a_bunco_when_the_target_is_1():
    play = Play(wipeout=True).start()
    play.roll(1, 1, 1, 1)
    assert play.scores() == [21, 0]


def test_any_table_can_ring_the_bell():
    play = Play(ends_on="any-table").start()
    play.bunco(10)
    assert play.round.bell


def test_a_ghosts_bunco_can_go_to_nobody():
    play = Play(11, ghost_bunco="nobody", traveller="bunco").start()
    play.bunco(5)
    play.bunco(12)
    assert play.scores(3) == [0, 21]
    assert (play.prize("most-buncos"), play.prize("traveller")) == ([5], [5])
