from collections import Counter
from itertools import product

import pytest

from bunco.game import house_rules, score
from bunco.game.rules.turns import due
from tests.support.game import Play, refused

ALL_ROLLS = list(product(range(1, 7), repeat=3))


def by_the_book(dice, target):
    a, b, c = dice
    if a == b == c:
        return 21 if a == target else 5
    return (a == target) + (b == target) + (c == target)


@pytest.mark.parametrize("target", range(1, 7))
def test_all_216_rolls(target):
    scores = [score(dice, target, house_rules()) for dice in ALL_ROLLS]
    assert [each.points for each in scores] == [by_the_book(dice, target) for dice in ALL_ROLLS]
    assert Counter(each.points for each in scores) == {21: 1, 5: 5, 2: 15, 1: 75, 0: 120}
    assert all(each.rolls_again == (each.points > 0) for each in scores)


def test_a_bunco_at_3_3_makes_24_3():
    play = Play().start()
    for player in (1, 2):
        play.roll(player, hits=2)
        play.roll(player, hits=1)
    play.bunco(3)
    assert play.scores() == [24, 3]


def test_every_bunco_in_a_round_is_credited():
    play = Play().start()
    for player in (5, 5, 10, 1):
        play.bunco(player)
    assert [play.card(player)["buncos"] for player in (1, 3, 5, 10)] == [1, 0, 2, 1]


def test_game_2_round_3_has_target_3():
    play = Play(games=2)
    for _ in range(8):
        play.decide_round()
    latest = play.record()["rounds"][-1]
    assert (latest["number"], latest["game"], latest["target"]) == (9, 2, 3)


def test_an_uncalled_bunco_is_nothing_at_the_high_table():
    play = Play(preset="high-table", traveller="bunco").start()
    play.bunco(1, called=False)
    assert play.scores() == [0, 0]
    assert play.card(1)["buncos"] == 0
    assert play.prize("traveller") == play.prize("first-bunco") == []
    assert due(play.round, play.round.table(1)) == 2


def test_under_standard_rules_a_bunco_need_not_be_called():
    play = Play().start()
    play.bunco(1, called=False)
    assert play.scores() == [21, 0]


def test_a_team_can_be_named_in_place_of_a_player():
    play = Play().start()
    play.roll(None, hits=2, table=2, team=2)
    assert play.scores(2) == [0, 2]
    assert play.record()["rounds"][0]["rolls"] == [
        {"table": 2, "player": None, "dice": None, "points": 2, "kind": "hits", "team": 2}
    ]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"player": 1}, "roll-needs-one-of"),
        ({"player": 1, "hits": 1, "mini": True}, "roll-needs-one-of"),
        ({"player": 1, "hits": 3}, "bad-hits"),
        ({"player": 1, "hits": 0}, "bad-hits"),
        ({"player": 99, "hits": 1}, "unknown-player"),
        ({"player": 1, "hits": 1, "table": 2}, "sits-elsewhere"),
        ({"player": 1, "hits": 1, "team": 2}, "sits-elsewhere"),
        ({"player": None, "mini": True, "table": 1, "team": 1}, "roll-needs-player"),
        ({"player": None, "hits": 1, "table": 0, "team": 1}, "unknown-table"),
        ({"player": None, "hits": 1, "table": 1, "team": 3}, "bad-team"),
    ],
)
def test_a_malformed_roll_changes_nothing(fields, code):
    play = Play().start()
    before = play.record()
    with refused(code):
        play.roll(**fields)
    assert play.record() == before


@pytest.mark.parametrize("dice", [(1, 2), (1, 2, 3, 4), (0, 1, 2), (1, 2, 7)])
def test_a_roll_is_three_real_dice(dice):
    with refused("bad-dice"):
        Play().start().roll(1, *dice)
