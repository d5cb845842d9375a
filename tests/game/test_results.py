import pytest

from bunco.game import EndNight, Reopen, SetResult, StartRound
from bunco.game.commands import AddGame, ResumeNight, SwapSeats
from tests.support.game import Play, refused


def test_a_result_from_paper_needs_no_start_and_leaves_scores_unknown():
    play = Play()
    play.do(SetResult(1, 2, (8, 6)))
    assert play.record()["rounds"][0]["tables"][1] == {
        "table": 2,
        "seats": [5, 6, 7, 8],
        "scores": None,
        "winners": [6, 8],
    }


def test_what_a_correction_leaves_out_stays():
    play = Play()
    play.do(SetResult(1, 1, (1, 3), (30, 0), {1: 1, 2: 2}))
    play.do(SetResult(1, 1, (1, 3), buncos={2: 0}))
    assert play.scores() == [30, 0]
    assert (play.card(1)["buncos"], play.card(2)["buncos"]) == (1, 0)


def test_a_written_bunco_count_replaces_the_tapped_one():
    play = Play().start()
    for player in (5, 5, 6):
        play.bunco(player)
    play.do(SetResult(1, 2, (5, 7), buncos={5: 1}))
    assert (play.card(5)["buncos"], play.card(6)["buncos"]) == (1, 1)


def test_old_scores_that_contradict_new_winners_become_unknown():
    play = Play().start()
    play.bunco(1)
    play.confirm(1)
    play.do(SetResult(1, 1, (2, 4)))
    assert play.scores() is None
    assert play.card(1) == {
        "player": 1,
        "wins": 0,
        "losses": 1,
        "buncos": 1,
        "minis": 0,
        "points": 0,
    }


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (SetResult(1, 1, (1, 2)), "bad-winners"),
        (SetResult(1, 1, (1,)), "bad-winners"),
        (SetResult(1, 1, (1, 3, 3)), "bad-winners"),
        (SetResult(1, 1, (1, 3), (7, 21)), "scores-contradict-winners"),
        (SetResult(1, 1, (1, 3), (7, 7)), "scores-contradict-winners"),
        (SetResult(1, 1, (1, 3), (21,)), "bad-scores"),
        (SetResult(1, 1, (1, 3), (21, -1)), "bad-scores"),
        (SetResult(1, 1, (1, 3), buncos={5: 1}), "not-at-table"),
        (SetResult(1, 1, (1, 3), buncos={1: -1}), "bad-bunco-count"),
        (SetResult(1, 4, (1, 3)), "unknown-table"),
        (SetResult(2, 1, (1, 3)), "round-not-seated"),
        (SetResult(0, 1, (1, 3)), "round-not-seated"),
    ],
)
def test_a_result_that_makes_no_sense_is_refused(command, code):
    with refused(code):
        Play().do(command)


def test_correcting_an_older_round_changes_cards_but_reseats_nobody():
    play = Play()
    play.decide_round()
    seats = play.start().seats()
    play.do(SetResult(1, 1, (2, 4)))
    assert play.seats() == seats
    assert (play.card(1)["wins"], play.card(2)["wins"]) == (0, 1)


def test_correcting_the_last_round_before_the_next_begins_reseats_only_whom_it_must():
    play = Play()
    play.decide_round()
    middle = play.seats()[1]
    play.do(SetResult(1, 1, (2, 4)))
    assert [set(seats) for seats in play.seats()] == [{2, 4, 5, 7}, set(middle), {1, 3, 10, 12}]
    assert play.seats()[1] == middle


def test_reopening_withdraws_the_coming_seating_and_the_same_winners_bring_it_back():
    play = Play()
    play.decide_round()
    play.do(SwapSeats(2, 1, 12))
    seats = play.seats()
    play.do(Reopen(1, 2))
    assert len(play.record()["rounds"]) == 1
    assert play.card(5)["wins"] == 0
    play.do(SetResult(1, 2, (5, 7)))
    assert play.seats() == seats


def test_a_first_result_from_paper_closes_the_round_before():
    play = Play()
    play.decide_round()
    play.do(SetResult(2, 1, play.round.tables[0].sides[0]))
    with refused("other-round"):
        play.do(Reopen(1, 2))


def test_after_the_last_round_there_is_no_other():
    play = Play()
    for _ in range(6):
        play.decide_round()
    assert play.record()["finished"]
    assert len(play.record()["rounds"]) == 6
    with refused("night-over"):
        play.do(StartRound(7))
    play.do(Reopen(6, 1))
    assert not play.record()["finished"]


def test_one_more_game_is_added_once():
    play = Play()
    for _ in range(6):
        play.decide_round()
    play.do(AddGame(2))
    with refused("other-game"):
        play.do(AddGame(2))
    assert not play.record()["finished"]
    assert (play.round.number, play.round.game, play.round.target) == (7, 2, 1)


def test_ending_early_keeps_buncos_and_can_be_taken_back():
    play = Play().start()
    play.bunco(5)
    play.do(EndNight())
    assert play.record()["finished"]
    assert (play.prize("most-buncos"), play.prize("most-wins")) == ([5], [])
    with refused("night-over"):
        play.roll(5, points=1, starts=True)
    play.do(ResumeNight())
    play.roll(5, points=1, starts=True)
    assert play.scores(2) == [22, 0]


def test_a_result_meant_for_an_open_table_overwrites_no_other():
    play = Play()
    play.do(SetResult(1, 1, (1, 3), (21, 0)))
    with refused("already-decided"):
        play.do(SetResult(1, 1, (2, 4), only_if_open=True))
    assert play.scores() == [21, 0]


def test_the_head_tables_result_from_the_desk_rings_the_bell_for_the_others():
    play = Play().start()
    play.do(SetResult(1, 2, (5, 7), ring_bell=True))
    assert not play.round.bell
    play.do(SetResult(1, 1, (1, 3), ring_bell=True))
    assert play.round.bell
