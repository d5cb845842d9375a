"""What depends on an open roll-off waits for it, and no winner changes by herself."""

import pytest

from bunco.game import EndNight, Prize
from bunco.game import commands as c
from bunco.game.prizes.awards import awards
from bunco.game.prizes.payouts import accounts
from bunco.game.prizes.stakes import Pot, Share
from tests.game.test_more_prizes import one_round, winners
from tests.support.game import Play


def announced(play):
    settled = (each for each in awards(play.night) if each.winners and not each.needs_roll_off)
    return {award.prize.key: award.winners for award in settled}


@pytest.mark.parametrize("one_each", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_no_roll_off_changes_a_winner_who_has_been_announced(seed, one_each):
    prizes = ("most-wins", "most-buncos", "most-losses", "most-points", "door")
    play = one_round(*prizes, seed=seed, roll_offs=True, one_each=one_each)
    for _ in prizes:
        before = announced(play)
        if tied := [award for award in awards(play.night) if award.needs_roll_off]:
            play.do(c.RollOff(tied[seed % len(tied)].prize.key))
        assert before.items() <= announced(play).items()
    assert len(announced(play)) == len(prizes)


def test_money_that_a_roll_off_decides_is_neither_paid_nor_left_over():
    play = one_round(Prize("most-wins", share=Share(2000)), roll_offs=True, pot=Pot("USD", 500))
    sums = accounts(play.night)
    assert (sums.payouts, sums.held, sums.left_over) == ([], 2000, 2000)
    play.do(c.RollOff("most-wins", 5))
    assert [(each.player, each.amount) for each in accounts(play.night).payouts] == [(5, 2000)]


def test_a_roll_off_can_be_entered_again():
    play = one_round("most-wins", roll_offs=True)
    play.do(c.RollOff("most-wins", 5))
    play.do(c.RollOff("most-wins", 7))
    assert winners(play) == [[7]]


def test_a_prize_given_by_hand_after_the_end_leaves_the_door_prize_alone():
    hat = Prize("by-hand", "Best hat")
    play = one_round("door", hat)
    [lucky], _ = winners(play)
    play.do(c.AwardPrize(hat.key, (lucky,)))
    assert winners(play) == [[lucky], [lucky]]


def test_the_traveller_does_not_go_home_with_someone_who_left():
    play = Play(8, prizes=[Prize("traveller")], traveller="bunco").start()
    play.bunco(5)
    play.decide_round()
    play.do(c.RemovePlayer(5))
    play.decide_round()
    play.do(EndNight())
    assert play.prize("traveller") == []
