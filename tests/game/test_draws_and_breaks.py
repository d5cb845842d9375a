import pytest

from bunco.game import Prize
from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.prizes.stakes import Pot, Share, Stakes
from bunco.game.raffles import Raffle
from bunco.live.facts import read_facts, write_facts
from bunco.odds.finish import finish, progress_of
from tests.support.game import Play, refused


def winners(play):
    return [draw["winner"] for draw in play.record()["draws"]]


def test_those_without_a_prize_each_win_once_and_a_draw_is_a_fact():
    play = Play(6)
    play.do(c.RemovePlayer(6))
    for number in range(1, 6):
        play.do(c.HoldDraw(number, Raffle(among="no-prize")))
    assert sorted(winners(play)) == [1, 2, 3, 4, 5]
    with refused("nobody-to-draw"):
        play.do(c.HoldDraw(6, Raffle(among="no-prize")))
    with refused("draw-held"):
        play.do(c.HoldDraw(5))
    assert Night(read_facts(write_facts(play.log))).draws == play.night.draws


@pytest.mark.parametrize("seed", range(5))
def test_no_ticket_comes_up_twice_and_an_absent_winner_is_drawn_again(seed):
    play, drum, drawn = Play(seed=seed), Raffle(among="tickets", first=101, last=106), []
    for number in (1, 2, 3):
        play.do(c.HoldDraw(number, drum))
        drawn.append(absent := winners(play)[-1])
        play.do(c.DrawAgain(number, absent))
        with refused("draw-held"):
            play.do(c.DrawAgain(number, absent))
    assert sorted(drawn + winners(play)) == [101, 102, 103, 104, 105, 106]
    with refused("bad-tickets"):
        play.do(c.HoldDraw(4, Raffle(among="tickets", first=9, last=1)))


def test_several_door_prizes_go_to_different_people_and_charity_takes_the_rest():
    doors = (Prize("door", label) for label in ("Wine", "Cake", "Plant"))
    prizes = (
        Prize("most-wins", share=Share(basis_points=3333)),
        Prize("most-buncos", share=Share(500)),
        *doors,
    )
    play = Play(
        targets="1", prizes=Stakes(prizes, pot=Pot("USD", 1000, Share(rest=True), coin=100))
    )
    play.decide_round()
    night = play.record()
    lucky = [prize["winners"][0] for prize in night["prizes"][2:]]
    assert len({*lucky} - {1, 3, 5, 7, 9, 11}) == 3
    # A third of 120 among six is 6 each in whole dollars, and nobody rolled a Bunco.
    assert (night["pot"]["charity"], night["pot"]["left_over"]) == (12_000 - 3600, 0)
    with refused("duplicate-prize"):
        Play(prizes=[Prize("door", "Wine"), Prize("door", "Wine")])


def test_one_prize_may_take_the_rest():
    rest = Prize("most-wins", share=Share(rest=True))
    play = Play(8, targets="1", prizes=Stakes((rest,), pot=Pot("USD", 500, Share(1001))))
    play.decide_round()
    pot = play.record()["pot"]
    assert ([each["amount"] for each in pot["payouts"]], pot["left_over"]) == ([749] * 4, 3)
    with refused("one-takes-the-rest"):
        Play(prizes=Stakes((rest,), pot=Pot("USD", 500, Share(rest=True))))


def test_a_break_moves_the_finish_and_ends_with_the_next_start():
    play = Play()
    play.do(c.StartRound(1), 1000)
    for table in play.round.tables:
        play.do(c.SetResult(1, table.number, table.sides[0]), 1300)
    without = finish(progress_of(play.night)).since
    play.do(c.Announce("Dinner", 45), 1310)
    assert finish(progress_of(play.night)).since == pytest.approx(1310 + 45 * 60, abs=60)
    assert without < 1600
    play.do(c.StartRound(2), 3000)
    assert not play.night.notices.on_break


def test_an_announcement_leaves_the_break_alone_and_outlasts_it():
    play = Play()
    play.do(c.Announce("Dinner", 40))
    play.do(c.Announce("Blue Honda, lights on"))
    notices = play.night.notices
    assert (notices.on_break.text, notices.announcement.text) == ("Dinner", "Blue Honda, lights on")
    play.do(c.EndBreak())
    assert (notices.on_break, notices.announcement.text) == (None, "Blue Honda, lights on")


def test_a_break_and_a_draw_outlast_their_own_rounds_results_but_not_the_next_rounds():
    play = Play()
    play.do(c.Announce())
    play.do(c.HoldDraw(1))
    play.decide_round()
    assert play.night.notices.on_break
    assert play.night.notices.draw
    play.decide_round()
    assert (play.night.notices.on_break, play.night.notices.draw) == (None, None)
