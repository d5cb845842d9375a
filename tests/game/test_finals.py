from random import Random

import pytest

from bunco.game import DrawSeats, Prize, Referee, play_round, record
from bunco.game import commands as c
from bunco.game.finals import decided_by_lot, played_at
from bunco.game.prizes.stakes import Stakes
from tests.support.game import Play, refused
from tests.support.recount import check_whole_night, tables_of


def to_the_finals(players=20, finalists=16, **changes):
    play = Play(players, finalists=finalists, targets="1,2,3", **changes)
    for _ in range(3):
        play_round(play.referee)
    return play


def best_first(night):
    cards = sorted(night["standings"], key=lambda c: (-c["wins"], -c["buncos"], -c["points"]))
    return [card["player"] for card in cards]


def win(play, table, seat=0):
    winner = play.round.tables[table - 1].seats[seat]
    play.do(c.SetResult(play.round.number, table, (winner,)))
    return winner


@pytest.mark.parametrize(
    ("players", "tables"), [(2, [1]), (3, [1]), (15, [1]), (16, [4, 1]), (70, [16, 4, 1])]
)
def test_finals_are_as_large_as_the_room_allows_and_touch_nothing_else(players, tables):
    play = to_the_finals(players, 64, traveller="any-triple")
    before = play.record()
    while not play.night.finished:
        play_round(play.referee)
    night = play.record()
    check_whole_night(night)
    assert [len(stage["tables"]) for stage in night["finals"]] == tables
    assert [(s["number"], s["target"]) for s in night["finals"]] == [(4, 1), (5, 2), (6, 3)][
        : len(tables)
    ]
    assert (night["rounds"], night["standings"]) == (before["rounds"], before["standings"])
    assert night["prizes"][:-1] == before["prizes"][:-1]
    assert play.prize("champion") == night["finals"][-1]["tables"][0]["winners"] != []


def test_each_table_plays_to_the_goal_by_itself():
    play = to_the_finals(ends_on="timer").start()
    first, second = (table.seats for table in play.round.tables[:2])
    play.bunco(second[1])
    play.roll(second[2], points=20)
    play.roll(second[2], points=20)
    with refused("before-bell"):
        play.confirm(1)
    with refused("no-bell-in-finals"):
        play.do(c.RingBell(4))
    play.confirm(2)
    play.roll(first[0], points=3)
    assert [table["winners"] for table in play.record()["finals"][0]["tables"]][:2] == [
        [],
        [second[1]],
    ]


def test_the_next_in_line_takes_the_place_of_one_who_leaves():
    play = to_the_finals(seed=3)
    line, was = best_first(play.record()), tables_of(play.record()["finals"][0])
    play.do(c.RemovePlayer(line[1]))
    was[line[16]] = was.pop(line[1])
    assert tables_of(play.record()["finals"][0]) == was
    seats = play.round.tables[0].seats
    play.do(c.SetResult(4, 1, seats[:1], (21, 3, 9, 4)))
    others = [win(play, table) for table in (2, 3, 4)]
    play.do(c.RemovePlayer(seats[0]))
    assert set(play.round.table_of) == {seats[2], *others}


def test_a_correction_reseeds_until_the_finals_begin():
    play = Play(8, finalists=4, targets="1")
    play.decide_round()
    assert set(play.round.table_of) == {1, 3, 5, 7}
    play.do(c.SetResult(1, 2, (6, 8)))
    assert set(play.round.table_of) == {1, 3, 6, 8}
    play.start().do(c.SetResult(1, 2, (5, 7)))
    assert set(play.round.table_of) == {1, 3, 6, 8}
    for command in (c.AddGame(2), c.ChangeRules({"goal": 5})):
        with refused("finals-begun"):
            play.do(command)


def test_those_who_are_level_go_by_one_lot_that_is_shown():
    orders = set()
    for seed in range(10):
        play = Play(12, finalists=4, targets="1", seed=seed)
        play.decide_round()
        order = decided_by_lot(play.night)
        assert (sorted(order), order[:4]) == ([1, 3, 5, 7, 9, 11], list(play.round.tables[0].seats))
        play.do(c.Reopen(1, 1))
        play.do(c.SetResult(1, 1, (1, 3)))
        assert decided_by_lot(play.night) == order
        orders.add(tuple(order))
    assert len(orders) > 5


def test_the_host_can_go_to_the_finals_early_or_add_a_game_first():
    play = Play(finalists=4)
    with refused("no-finals"):
        play.do(c.StartFinals())
    play.decide_round()
    play.do(c.StartFinals())
    assert (len(play.record()["rounds"]), play.record()["finals"][0]["number"]) == (1, 2)
    play.do(c.AddGame(2))
    assert (len(play.record()["rounds"]), play.record()["finals"]) == (2, [])


def test_in_caller_mode_they_follow_the_last_card():
    referee = Referee(Random(0))
    referee.open("ABCDEFGH", changes={"finalists": 4}, caller_mode=True)
    referee.play(DrawSeats())
    for player, wins in enumerate([1, 1, 2, 2, 3, 4, 5, 6], 1):
        assert not record(referee.night)["finals"]
        referee.play(c.EnterCard(player, wins, 6 - wins, buncos=player // 2))
    assert record(referee.night)["finals"][0]["tables"][0]["seats"] == [8, 7, 6, 5]
    referee.play(c.SetResult(2, 1, (6,)))
    night = record(referee.night)
    assert (night["finished"], night["prizes"][-1]["winners"]) == (True, [6])


def test_the_champion_is_not_passed_over_for_another_prize():
    stakes = Stakes((Prize("champion"), Prize("most-wins")), one_each=True)
    play = Play(8, finalists=4, targets="1", prizes=stakes)
    play.decide_round()
    champion = win(play, 1)
    assert (play.prize("champion"), play.prize("most-wins")) == ([champion], [1, 3, 5, 7])
    with refused("prize-needs-finals"):
        Play(prizes=stakes)


def test_a_bunco_that_is_taken_back_at_once_has_not_begun_the_final():
    play = Play(8, finalists=4, targets="1")
    for table in play.round.tables:
        play.do(c.ReportWin(1, table.number, table.sides[0]), 1000)
    finalist = play.round.tables[0].seats[0]
    play.do(c.ShoutBunco(2, finalist, id="slip"), 1010)
    play.do(c.Undo(2, "slip"), 1012)
    play.do(c.RemovePlayer(finalist), 1020)
    assert finalist not in tables_of(play.record()["finals"][0])


@pytest.mark.parametrize("home", [2, 5])
def test_her_table_of_the_finals_comes_to_one_who_stays(home):
    play = Play(20, finalists=16, targets="1")
    stayer = 4 * home - 3
    play.do(c.KeepAtTable(stayer, home))
    play.decide_round()
    places = played_at(play.night, play.round)
    assert places[tables_of(play.record()["finals"][0])[stayer]] == home
    assert len(set(places.values())) == 4
