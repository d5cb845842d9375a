"""Whatever happened at the tables can be entered, and taken back."""

from random import Random

import pytest

from bunco.game import Prize, Referee, SetResult, record
from bunco.game import commands as c
from bunco.game.prizes.cards import check_cards, unlikely_results
from bunco.game.ways import VirtualDice
from tests.game.test_caller_mode import called
from tests.support.game import Play, refused
from tests.support.recount import check_standings, partnerships


@pytest.mark.parametrize("winners", [(1, 2), (3, 4), (4, 1), (2, 3), (1, 3)])
def test_any_two_of_a_table_can_have_been_partners(winners):
    play = Play(8)
    play.do(SetResult(1, 1, winners, other_partners=True))
    play.do(SetResult(1, 2, (5, 7)))
    played, coming = play.record()["rounds"]
    assert {player for player in range(1, 5) if play.card(player)["wins"]} == set(winners)
    assert frozenset(winners) in partnerships(played) - partnerships(coming)
    assert set(play.seats()[0]) == {*winners, 5, 7}
    check_standings(play.record())


@pytest.mark.parametrize("winners", [(1, 5), (1, 1), (1,), (1, 2, 3)])
def test_other_partners_are_still_two_of_the_table(winners):
    with refused("bad-winners"):
        Play(8).do(SetResult(1, 1, winners, other_partners=True))


def test_other_partners_must_be_asked_for():
    with refused("bad-winners"):
        Play(8).do(SetResult(1, 1, (1, 2)))


def test_a_bunco_stays_with_its_roller_when_the_partners_are_corrected():
    play = Play(8).start()
    play.bunco(6)
    play.do(SetResult(1, 2, (5, 6), other_partners=True))
    assert [play.card(player)["buncos"] for player in (5, 6, 7, 8)] == [0, 1, 0, 0]
    assert play.scores(2) is None


def test_minis_and_wipeouts_can_be_written():
    play = Play(8, wipeout=True, prizes=[Prize("most-minis"), Prize("most-wipeouts")], targets=[2])
    play.do(SetResult(1, 1, (1, 3), minis={2: 2, 3: 1}))
    play.do(SetResult(1, 2, (5, 7), wipeouts={8: 1}))
    assert (play.prize("most-minis"), play.prize("most-wipeouts")) == ([2], [8])


def test_reopening_the_head_table_takes_back_the_bell_that_its_result_rang():
    play = Play(8).start()
    play.do(SetResult(1, 1, (1, 3), ring_bell=True))
    assert play.round.bell
    play.do(c.Reopen(1, 1))
    assert not play.round.bell


def test_on_screen_the_bell_rings_when_the_head_table_no_longer_can():
    referee = Referee(Random(0))
    referee.open("ABCDEFGH", dice=VirtualDice(seats=8))
    referee.play(c.DrawSeats(as_listed=True))
    referee.play(c.StartRound(1))
    referee.play(SetResult(1, 1, (1, 3)))
    assert referee.night.rounds[0].bell


def test_a_card_on_a_no_shows_number_is_flagged_and_can_be_taken_back():
    referee = Referee(Random(0))
    referee.open("ABCDEFGHI", caller_mode=True)
    referee.play(c.RemovePlayer(9))
    for command in (c.DrawSeats(), c.StartRound(1), c.RingBell(1), c.EnterCard(9, 1, 0, 1)):
        referee.play(command)
    assert check_cards(referee.night).odd == [9]
    referee.play(c.RemoveCard(9))
    assert 9 not in [card["player"] for card in record(referee.night)["standings"]]
    with refused("no-card"):
        referee.play(c.RemoveCard(9))


@pytest.mark.parametrize(("points", "odd"), [(160, []), (9000, [1])])
def test_unlikely_points_on_a_card_are_kept_and_flagged(points, odd):
    referee = called(12, 6)
    referee.play(c.EnterCard(1, 3, 3, 1, points=points))
    assert check_cards(referee.night).odd == odd
    assert record(referee.night)["standings"][0]["points"] == points


@pytest.mark.parametrize(("score", "flagged"), [(41, 0), (2114, 1)])
def test_an_unlikely_score_is_kept_and_flagged(score, flagged):
    play = Play(8)
    play.do(SetResult(1, 1, (1, 3), (score, 14)))
    assert (play.scores(1), len(unlikely_results(play.night))) == ([score, 14], flagged)


def test_a_full_room_takes_a_substitute_but_nobody_more():
    play = Play(2000).start()
    play.do(c.AddPlayer("Substitute", replaces=7))
    assert len(play.night.present) == 2000
    with refused("too-many-players"):
        play.do(c.AddPlayer("One more"))


def test_as_many_wins_as_losses_takes_the_whole_night():
    play = Play(8, prizes=[Prize("fifty-fifty")], targets=[1, 2, 3, 4])
    for wins in (True, False):
        for table in play.round.tables:
            side = next(s for s in table.sides if (1 in s) == wins or 1 not in table.seats)
            play.do(SetResult(play.round.number, table.number, side))
    play.do(c.RemovePlayer(1))
    play.decide_round()
    play.decide_round()
    assert (play.card(1)["wins"], play.card(1)["losses"]) == (1, 1)
    assert 1 not in play.prize("fifty-fifty")
