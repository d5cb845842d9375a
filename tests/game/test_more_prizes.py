"""Runners-up, one prize each, roll-offs, the door prize and the host's own awards."""

from collections import Counter

import pytest

from bunco.game import EndNight, Prize, SetResult
from bunco.game.commands import AddPlayer, AwardPrize, RollOff, SetStakes
from bunco.game.prizes.stakes import Stakes
from tests.support.game import Play, refused


def one_round(*prizes, seed=0, **stakes):
    """1 and 3 win 30-4, and 5 and 7 win 21-0. Buncos: 1 has two, 5 has one."""
    prizes = tuple(Prize(prize) if isinstance(prize, str) else prize for prize in prizes)
    play = Play(8, prizes=Stakes(prizes, **stakes), seed=seed, targets=[1])
    play.do(SetResult(1, 1, (1, 3), (30, 4), {1: 2}))
    play.do(SetResult(1, 2, (5, 7), (21, 0), {5: 1}))
    return play


def winners(play):
    return [prize["winners"] for prize in play.record()["prizes"]]


def test_those_who_tie_share_as_many_places_as_they_fill_and_zero_wins_nothing():
    places = [
        Prize(name, place=place) for name in ("most-buncos", "most-points") for place in (1, 2, 3)
    ]
    assert winners(one_round(*places)) == [[1], [5], [], [1, 3], [1, 3], [5, 7]]


def test_with_one_prize_each_a_winner_is_passed_over_in_the_later_ones():
    order = ("most-buncos", "most-points", "most-wins")
    assert winners(one_round(*order)) == [[1], [1, 3], [1, 3, 5, 7]]
    assert winners(one_round(*order, one_each=True)) == [[1], [3], [5, 7]]


def test_fewest_points_is_not_won_by_arriving_late_or_by_unknown_scores():
    assert winners(one_round("fewest-points")) == [[6, 8]]
    play = Play(7, prizes=[Prize("fewest-points")], layout="tables")
    play.do(SetResult(1, 1, (1, 3), (30, 9)))
    play.do(SetResult(1, 2, (5, 7)))
    play.do(AddPlayer("Late"))
    for table in play.round.tables:
        play.do(SetResult(2, table.number, table.sides[0], (2, 1)))
    assert set(play.prize("fewest-points")) <= {2, 4}
    assert play.prize("fewest-points")


def test_last_bunco_minis_wipeouts_and_fifty_fifty():
    names = ("last-bunco", "most-minis", "most-wipeouts", "fifty-fifty")
    play = Play(8, prizes=map(Prize, names), wipeout=True, rotation="stay", targets=[2, 3]).start()
    play.bunco(5)
    play.bunco(6)
    play.roll(2, 4, 4, 4)
    play.roll(3, 1, 1, 1)
    play.decide_round()
    play.decide_round()
    second = {player for seats in play.seats() for player in seats[0::2]}
    assert winners(play) == [[6], [2], [3], sorted(second ^ {1, 3, 5, 7})]


def test_the_door_prize_is_drawn_evenly_among_those_who_won_nothing_else():
    drawn = Counter(winners(one_round("door", "most-wins", seed=seed))[0][0] for seed in range(200))
    assert set(drawn) == {2, 4, 6, 8}
    assert min(drawn.values()) > 30


def test_the_door_prize_waits_for_the_end_and_is_not_drawn_again():
    assert winners(Play(prizes=[Prize("door")])) == [[]]
    play = one_round("door")
    first = winners(play)
    for scores in ((9, 1), (8, 2), (7, 3)):
        play.do(SetResult(1, 1, (1, 3), scores))
        assert winners(play) == first != [[]]


def test_a_roll_off_settles_a_tie_and_its_loser_is_the_runner_up():
    play = one_round("most-points", Prize("most-points", place=2), roll_offs=True)
    with refused("not-level"):
        play.do(RollOff("most-points", 5))
    play.do(RollOff("most-points", 3))
    assert winners(play) == [[3], [1]]
    play.do(SetResult(1, 2, (5, 7), (40, 0)))
    assert winners(play)[0] == [5, 7]
    play.do(RollOff("most-points"))
    assert winners(play)[0] in ([5], [7])
    with refused("rolled-off"):
        play.do(RollOff("most-points"))


def test_the_host_awards_by_hand_overrules_and_takes_it_back():
    play = Play(prizes=[Prize("by-hand", "Best costume"), Prize("first-bunco")]).start()
    play.bunco(5)
    play.do(EndNight())
    play.do(AwardPrize("by-hand/Best costume", (9,)))
    play.do(AwardPrize("first-bunco", (10, 5)))
    assert winners(play) == [[9], [5, 10]]
    play.do(AwardPrize("first-bunco"))
    assert winners(play) == [[9], [5]]


@pytest.mark.parametrize(
    ("prize", "code"),
    [
        (Prize("most-wins", place=2), "runner-up-comes-after"),
        (Prize("door", place=2), "no-such-place"),
        (Prize("most-wipeouts"), "prize-needs-wipeouts"),
        (Prize("fifty-fifty"), "prize-needs-even-rounds"),
        (Prize("by-hand", " "), "prize-needs-name"),
    ],
)
def test_a_prize_that_makes_no_sense_is_refused(prize, code):
    with refused(code):
        one_round(prize)


def test_a_prize_by_hand_keeps_its_winner_when_its_name_is_corrected():
    play = one_round(Prize("by-hand", "Best costum"))
    play.do(AwardPrize("by-hand/Best costum", (4,)))
    play.do(SetStakes(Stakes((Prize("by-hand", "Best costume"),))))
    assert winners(play) == [[4]]
