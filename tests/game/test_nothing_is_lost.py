"""What a host does later keeps what happened earlier."""

import pytest

from bunco.game import EndNight, Prize, SetResult
from bunco.game import commands as c
from bunco.game.prizes.stakes import Pot, Stakes
from tests.support.game import Play


@pytest.mark.parametrize(("keep", "buncos", "scores"), [(True, 1, [25, 9]), (False, 0, None)])
def test_reopening_keeps_what_was_written_if_asked_to(keep, buncos, scores):
    play = Play(8)
    play.do(SetResult(1, 2, (5, 7), (25, 9), {5: 1}))
    play.do(c.Reopen(1, 2, keep_written=keep))
    play.do(SetResult(1, 2, (5, 7)))
    assert (play.card(5)["buncos"], play.scores(2)) == (buncos, scores)


def test_a_bunco_that_was_written_and_is_then_tapped_counts_once():
    play = Play(8).start()
    play.do(SetResult(1, 2, (5, 7), None, {5: 1}))
    play.do(c.Reopen(1, 2, keep_written=True))
    counts = []
    for _ in range(2):
        play.bunco(5)
        counts.append(play.card(5)["buncos"])
    assert counts == [1, 2]


@pytest.mark.parametrize("change", [c.RemovePlayer(8), c.AddPlayer("Late")])
def test_a_round_that_was_played_on_paper_keeps_its_seats_when_reopened(change):
    play = Play(8)
    play.do(SetResult(1, 1, (1, 3)))
    play.do(change)
    play.do(c.Reopen(1, 1))
    assert play.seats(1) == [[1, 2, 3, 4], [5, 6, 7, 8]]


def test_an_eighth_for_the_last_round_does_not_change_how_the_night_is_won():
    play = Play(7)
    for round in range(1, 6):
        # Player 1 always comes second, and so has most points and no wins.
        winner, seats = round + 1, play.seats()[0]
        scores = tuple({1: 20, winner: 21}.get(player, 0) for player in seats)
        play.do(SetResult(round, 1, (winner,), scores))
    play.do(c.AddPlayer("Eighth"))
    assert len(play.seats()) == 2
    for table in play.round.tables:
        play.do(SetResult(6, table.number, next(side for side in table.sides if 1 not in side)))
    first = play.record()["standings"][0]
    assert (first["player"], first["points"], first["wins"]) == (1, 100, 0)


@pytest.mark.parametrize(
    ("was", "now", "winners"),
    [("Best hatt", "Best hat", [3]), ("Best hat", "Raffle", []), ("Raffle 1", "Raffle 2", [])],
)
def test_only_a_respelt_prize_keeps_its_winner(was, now, winners):
    prize = Prize("by-hand", was)
    play = Play(8, prizes=[prize])
    play.do(c.AwardPrize(prize.key, (3,)))
    play.do(c.SetStakes(Stakes((Prize("by-hand", now),))))
    assert play.prize("by-hand") == winners


def test_everyone_on_the_list_is_not_those_who_walked_in():
    play = Play(8, prizes=Stakes(pot=Pot("USD", 500)))
    play.do(c.AddPlayer("Walk-in"))
    play.do(c.SetPaid(None, True, absent_too=True))
    assert sorted(play.night.paid) == list(range(1, 9))


def test_someone_added_after_the_end_is_not_in_the_results():
    play = Play(8)
    play.decide_round()
    play.do(EndNight())
    play.do(c.AddPlayer("Too late"))
    assert sorted(card["player"] for card in play.record()["standings"]) == list(range(1, 9))


def test_a_prize_that_was_given_stays_when_one_table_becomes_two():
    play = Play(7)
    play.do(c.AwardPrize("most-points", (3,)))
    play.do(c.AddPlayer("Eighth"))
    assert (play.prize("most-wins"), play.prize("most-points")) == ([], [3])
