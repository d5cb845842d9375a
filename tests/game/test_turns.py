"""Who is due, where every roll is entered. Table 2 seats players 5 to 8, and the target is 1."""

import pytest

from bunco.game import RingBell
from bunco.game.rules.turns import due, in_a_tie_break
from tests.support.game import Play

DICE = {"miss": (2, 3, 4), "hit": (1, 3, 4), "mini": (2, 2, 2), "bunco": (1, 1, 1)}


def rollers(script, table=2, **changes):
    """Who rolled each step of the script, and who is due after it."""
    play = Play(**changes).start()
    at, order = play.round.table(table), []
    for step in script.split():
        if step == "bell":
            play.do(RingBell(1))
        else:
            order.append(due(play.round, at))
            play.roll(order[-1], *DICE[step])
    return [*order, due(play.round, at)]


@pytest.mark.parametrize(
    ("script", "changes", "expected"),
    [
        ("miss miss miss miss", {}, [5, 6, 7, 8, 5]),
        ("hit mini bunco miss", {}, [5, 5, 5, 5, 6]),
        ("mini", {"mini_ends_turn": True}, [5, 6]),
        ("hit bell", {}, [5, None]),
        ("bell hit miss", {}, [5, 6, None]),
        ("bell hit hit miss hit", {}, [5, 6, 7, 8, None]),
        ("hit miss hit bell miss hit", {}, [5, 5, 6, 6, 7, None]),
        ("hit miss hit miss bell", {}, [5, 5, 6, 6, 7]),
        ("bell miss miss hit", {"tie_break": "sudden-death"}, [5, 6, 7, None]),
        (
            "bell hit miss miss miss hit hit miss",
            {"tie_break": "turn-each-player"},
            [5, 5, 6, 7, 8, 8, 8, None],
        ),
        ("bell miss miss miss miss", {"tie_break": "turn-each-player"}, [5, 6, 7, 8, 5]),
        ("hit bell hit miss", {"at_bell": "finish-turn"}, [5, 5, 5, None]),
        ("hit miss bell", {"at_bell": "finish-turn"}, [5, 5, None]),
        ("hit miss hit bell miss", {"at_bell": "finish-turn"}, [5, 5, 6, 6, 7]),
    ],
)
def test_the_order_of_rolling(script, changes, expected):
    assert rollers(script, **changes) == expected


def test_the_table_that_rang_does_not_finish_its_turn():
    assert rollers("bunco", table=1, at_bell="finish-turn") == [1, None]


def test_a_tie_break_lasts_until_the_second_side_has_rolled():
    play = Play().start()
    play.do(RingBell(1))
    table, during = play.round.table(2), []
    for player, roll in ((5, "hit"), (6, "miss")):
        play.roll(player, *DICE[roll])
        during.append(in_a_tie_break(play.round, table))
    assert during == [True, False]
