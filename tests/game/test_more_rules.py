"""Everyone gets a turn, a Bunco rings, all winners move, partners stay, and each for herself."""

from itertools import pairwise

import pytest

from bunco.game import commands as c
from bunco.game import house_rules, play_round
from bunco.game.rules.turns import due
from tests.support.game import Play, refused
from tests.support.recount import bound_for, partnerships, tables_of

MISS, HIT = (2, 3, 4), (1, 3, 4)


def rolls_due(play, table, *dice):
    """Who got each of these rolls, and who is due after them."""
    table, who = play.round.tables[table - 1], []
    for each in dice:
        who.append(due(play.round, table))
        play.roll(who[-1], *each)
    return [*who, due(play.round, table)]


def test_everyone_gets_a_turn_except_where_the_bell_rang():
    play = Play(at_bell="everyone-rolls").start()
    rolls_due(play, 2, MISS, HIT)
    play.bunco(1)
    assert due(play.round, play.round.tables[0]) is None
    assert rolls_due(play, 2, HIT, MISS, HIT, MISS, MISS) == [6, 6, 7, 7, 8, None]
    assert rolls_due(play, 3, HIT, MISS, MISS, MISS, MISS) == [9, 9, 10, 11, 12, None]


def test_a_bunco_anywhere_rings_the_bell_until_it_is_taken_back():
    play = Play(bunco_rings=True, ends_on="timer", at_bell="finish-turn").start()
    play.roll(9, 2, 2, 2)
    assert not play.round.bell
    bunco = play.bunco(9)
    assert play.round.bell
    assert due(play.round, play.round.tables[2]) is None
    play.do(c.Undo(1, bunco))
    assert not play.round.bell


def played(players, preset="standard", **changes):
    play = Play(players, preset, **changes)
    while not play.night.finished:
        play_round(play.referee)
    return play.record()


@pytest.mark.parametrize("partners", ["change", "keep"])
@pytest.mark.parametrize("rotation", ["winners-up", "winners-move", "ladder", "losers-move"])
def test_everyone_goes_where_the_rotation_says(rotation, partners):
    for earlier, later in pairwise(played(18, rotation=rotation, partners=partners)["rounds"]):
        assert tables_of(later) == bound_for(earlier, rotation, [range(1, 6)])
        assert (partnerships(earlier) == partnerships(later)) == (partners == "keep")


def test_nobody_changes_chairs_but_all_get_to_roll_first():
    rounds = played(13, "same-chairs")["rounds"]
    for number, first in enumerate(rounds[0]["tables"]):
        orders = {tuple(round["tables"][number]["seats"]) for round in rounds}
        seats = first["seats"]
        assert orders == {tuple(seats[at:] + seats[:at]) for at in range(4)}


def test_partners_who_stay_together_stay_at_a_table_together():
    play = Play(partners="keep")
    play.do(c.KeepAtTable(5, 2))
    for _ in range(5):
        play_round(play.referee)
        assert {5, 7} <= set(play.seats()[1])


@pytest.mark.parametrize(
    ("players", "sizes"),
    [
        (2, [2]),
        (5, [5]),
        (6, [3, 3]),
        (9, [5, 4]),
        (10, [4, 3, 3]),
        (13, [5, 4, 4]),
        (14, [4, 4, 3, 3]),
    ],
)
def test_each_for_herself_needs_no_ghosts(players, sizes):
    night = played(players, layout="individual")
    assert not any(player["ghost"] for player in night["players"])
    assert all([len(t["seats"]) for t in round["tables"]] == sizes for round in night["rounds"])
    assert ("most-wins" in (prize["category"] for prize in night["prizes"])) == (len(sizes) > 1)
    for earlier, later in pairwise(night["rounds"] if len(sizes) > 1 else []):
        was, now, head = tables_of(earlier), tables_of(later), earlier["tables"][0]
        up = {table["winners"][0]: table["table"] - 1 for table in earlier["tables"][1:]}
        [down] = (player for player in head["seats"] if now[player] != 1)
        assert now == was | up | {down: len(sizes)}
        assert head["scores"][head["seats"].index(down)] == min(head["scores"])


def test_only_those_level_for_the_lead_roll_for_it():
    play = Play(8, layout="individual").start()
    rolls_due(play, 2, HIT, MISS, MISS, HIT, MISS, HIT, MISS)
    play.bunco(1)
    assert rolls_due(play, 2, HIT, MISS, HIT, MISS, HIT) == [5, 7, 8, 5, 8, None]


def test_tables_stay_even_as_people_come_and_go():
    play = Play(13, layout="individual")
    for player in (1, 2, 3):
        play.do(c.RemovePlayer(player))
    assert sorted(map(len, play.seats())) == [3, 3, 4]
    play.do(c.RemovePlayer(4))
    assert sorted(map(len, play.seats())) == [4, 5]


def test_mixes_that_make_no_sense_are_refused():
    for code, changes in (
        ("rotation-needs-teams", {"rotation": "ladder"}),
        ("rule-has-no-effect", {"partners": "keep"}),
    ):
        with refused(code):
            house_rules("standard", {"layout": "individual", **changes})
    assert house_rules("same-chairs", {"layout": "individual"}).keeps_chairs


def test_changed_rules_hold_from_the_first_round_that_has_not_begun():
    play = Play().start()
    play.do(c.ChangeRules({"bunco_points": 30, "rotation": "stay"}))
    play.bunco(5)
    play.decide_round()
    assert tables_of(play.record()["rounds"][1]) == tables_of(play.record()["rounds"][0])
    play.do(c.ChangeRules({"rotation": "ladder"}))
    first, second = play.record()["rounds"]
    assert tables_of(second) == bound_for(first, "ladder", [range(1, 4)])
    play.start().bunco(play.seats()[1][0])
    assert (play.scores(2, 1), play.scores(2, 2)) == ([21, 0], [30, 0])
    assert first["rules"]["bunco_points"] == 21


def test_a_change_cannot_undo_what_was_played():
    play = Play(games=2, traveller="bunco")
    for _ in range(7):
        play.decide_round()
    for changes in ({"games": 1}, {"targets": "1-5"}):
        with refused("played-too-far"):
            play.do(c.ChangeRules(changes))
    play.do(c.ChangeRules({"layout": "individual", "targets": "6,5,4,3,2,1"}))
    assert [round["target"] for round in play.record()["rounds"]] == [1, 2, 3, 4, 5, 6, 1, 5]
    assert len(play.scores()) == 4


@pytest.mark.parametrize("seed", range(5))
def test_without_scores_the_taps_say_who_was_lowest(seed):
    play = Play(8, layout="individual", seed=seed).start()
    for player, points in ((2, 20), (3, 10), (4, 1)):
        play.roll(player, points=points)
    play.do(c.ReportWin(1, 1, (1,)))
    play.do(c.ReportWin(1, 2, (5,)))
    assert tables_of(play.record()["rounds"][1])[4] == 2


def test_where_nobody_moves_nobody_is_moved_for_one_who_leaves_or_comes_back():
    play = Play(13, layout="individual", rotation="stay")
    at_first = tables_of(play.record()["rounds"][0])
    play.decide_round()
    play.do(c.RemovePlayer(7))
    assert tables_of(play.record()["rounds"][1]) | {7: 2} == at_first
    play.do(c.ReturnPlayer(7))
    assert tables_of(play.record()["rounds"][1]) == at_first
