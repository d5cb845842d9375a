from random import Random

import pytest

from bunco.game import DrawSeats, EndNight, Referee, RingBell, Roll, StartRound, record
from bunco.game.commands import EnterCard
from bunco.game.prizes.cards import check_cards
from tests.support.game import refused


def called(players, rounds):
    referee = Referee(Random(0))
    referee.open(map(str, range(players)), caller_mode=True)
    referee.play(DrawSeats())
    for round in range(1, rounds + 1):
        referee.play(StartRound(round))
        referee.play(RingBell(round))
    return referee


def test_rounds_follow_the_bell_without_results():
    referee = called(12, 5)
    referee.play(StartRound(6))
    with refused("caller-mode"):
        referee.play(Roll(6, 1, points=1, starts=True))
    referee.play(RingBell(6))
    with refused("night-over"):
        referee.play(StartRound(7))
    played = record(referee.night)
    assert [round["target"] for round in played["rounds"]] == [1, 2, 3, 4, 5, 6]
    assert not played["finished"]


def test_the_next_round_waits_for_the_bell():
    referee = called(12, 1)
    referee.play(StartRound(2))
    with refused("before-bell"):
        referee.play(StartRound(3))


@pytest.mark.parametrize(
    ("wins", "adds_up"),
    [
        ([4, 3, 2, 2, 2, 2, 1, 0], True),
        ([4, 4, 2, 2, 2, 2, 1, 0], False),
        ([4, 4, 2, 2, 2, 2, 2, 2, 2, 1, 1], True),
        ([4, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1], False),
        ([3, 1, 0], True),
        ([3, 1, 1], False),
    ],
)
def test_the_rooms_wins_must_match_its_losses_give_or_take_the_ghosts(wins, adds_up):
    referee = called(len(wins), 4)
    for player, won in enumerate(wins, 1):
        assert check_cards(referee.night).room_adds_up
        referee.play(EnterCard(player, won, 4 - won))
    assert check_cards(referee.night).room_adds_up == adds_up


def test_a_card_that_does_not_add_up_is_flagged_and_the_prizes_follow_its_correction():
    referee = called(8, 6)
    referee.play(EnterCard(1, 5, 1, buncos=2, points=90))
    referee.play(EnterCard(2, 6, 1))
    assert check_cards(referee.night).odd == [2]
    with refused("card-entered"):
        referee.play(EnterCard(2, 0, 6, only_if_new=True))
    referee.play(EnterCard(2, 0, 6))
    referee.play(EndNight())
    assert check_cards(referee.night).odd == []
    assert [prize["winners"] for prize in record(referee.night)["prizes"]] == [[1], [1], [2]]
