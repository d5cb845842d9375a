"""Tables that only say who won, shout their Buncos, or tap a turn at a time."""

import pytest

from bunco.game import commands as c
from tests.support.game import Play, refused


def report(play, table, winners, scores=None, round=None, **fields):
    play.do(c.ReportWin(round or play.round.number, table, winners, scores, **fields))


def shout(play, player, round=None, **fields):
    return play.do(c.ShoutBunco(round or play.round.number, player, **fields))[-1].roll.id


def finish_round_1(play):
    for table, winners in enumerate([(1, 3), (5, 7), (9, 11)], 1):
        report(play, table, winners)


def test_a_whole_night_needs_no_start_and_no_bell():
    play = Play()
    for _ in range(6):
        for table in play.round.tables:
            report(play, table.number, table.sides[1])
    assert play.record()["finished"]
    assert sum(card["wins"] for card in play.record()["standings"]) == 6 * 3 * 2
    assert play.scores() is None


def test_only_the_head_tables_report_rings_the_bell_and_the_others_can_then_confirm():
    play = Play().start()
    play.roll(9, points=4)
    report(play, 2, (5, 7))
    assert not play.round.bell
    report(play, 1, (2, 4))
    play.confirm(3)
    assert play.scores(3, round=1) == [4, 0]


def test_taking_back_the_head_tables_report_takes_back_its_bell():
    play = Play()
    report(play, 1, (1, 3))
    play.do(c.Reopen(1, 1))
    assert not play.round.bell


def test_a_table_that_gave_up_tapping_has_no_score_but_keeps_its_bunco():
    play = Play().start()
    play.roll(5, points=3)
    play.bunco(6)
    report(play, 2, (6, 8))
    assert play.scores(2) is None
    assert (play.card(6)["buncos"], play.card(6)["points"]) == (1, 0)


def test_a_later_report_replaces_it_and_reseats_until_the_next_round_begins():
    play = Play()
    finish_round_1(play)
    report(play, 2, (6, 8), (3, 9), round=1)
    assert set(play.seats()[0]) == {1, 3, 6, 8}
    assert play.scores(2, round=1) == [3, 9]
    shout(play, 2)
    with refused("other-round"):
        report(play, 2, (5, 7), round=1)


def test_of_two_who_report_at_once_the_second_is_told():
    play = Play()
    report(play, 2, (5, 7), only_if_open=True)
    with refused("already-decided"):
        report(play, 2, (6, 8), only_if_open=True)
    assert play.round.table(2).winners == (5, 7)


def test_the_hosts_result_is_not_replaced_and_a_confirmed_score_is_not_forgotten():
    play = Play().start()
    play.do(c.SetResult(1, 3, (9, 11)))
    with refused("host-wrote-result"):
        report(play, 3, (10, 12))
    play.bunco(1)
    play.confirm(1)
    report(play, 1, (1, 3))
    assert play.scores(1) == [21, 0]


@pytest.mark.parametrize(
    ("winners", "scores", "code"),
    [
        ((5, 6), None, "bad-winners"),
        ((5, 7), (1, 2), "scores-contradict-winners"),
        ((), (4, 4), "scores-tied"),
        ((), (1, 2, 3), "bad-scores"),
        ((), None, "no-winner"),
    ],
)
def test_a_report_that_cannot_be_right(winners, scores, code):
    with refused(code):
        report(Play(), 2, winners, scores)


def test_at_one_table_the_scores_say_who_won_and_win_the_game():
    play = Play(3, targets="1,2")
    report(play, 1, (), (21, 20, 0))
    second = {1: 0, 2: 15, 3: 21}
    report(play, 1, (), tuple(second[player] for player in play.seats()[0]))
    assert play.prize("most-points") == [2]


def test_a_shout_counts_in_order_moves_the_traveler_and_can_be_undone():
    play = Play(12, "high-table", traveller="bunco")
    shout(play, 6)
    second = shout(play, 9)
    assert (play.prize("first-bunco"), play.prize("traveller")) == ([6], [9])
    play.do(c.Undo(1, second))
    assert (play.card(9)["buncos"], play.prize("traveller")) == (0, [6])


def test_a_shout_at_the_head_table_rings_the_bell_but_is_no_score_to_confirm():
    play = Play().start()
    shout(play, 2)
    assert play.round.bell
    with refused("nothing-tapped"):
        play.confirm(1)


def test_undoing_a_shout_leaves_the_bell_of_the_head_tables_report():
    play = Play()
    roll = shout(play, 2)
    report(play, 1, (2, 4))
    play.do(c.Undo(1, roll))
    assert play.round.bell


@pytest.mark.parametrize("first", ["shout", "tap"])
def test_a_bunco_that_is_shouted_and_tapped_counts_once_unless_it_was_another(first):
    play = Play().start()
    ways = [lambda **fields: shout(play, 5, **fields), lambda **fields: play.bunco(5, **fields)]
    one, other = ways if first == "shout" else ways[::-1]
    one()
    with refused("bunco-counted"):
        other()
    assert (play.card(5)["buncos"], play.scores(2)) == (1, [21, 0])
    other(another=True)
    assert play.card(5)["buncos"] == 2


@pytest.mark.parametrize(("rule", "buncos"), [("partner", 1), ("nobody", 0)])
def test_a_ghosts_shouted_bunco_goes_where_the_rules_say(rule, buncos):
    play = Play(11, ghost_bunco=rule)
    shout(play, 12)
    assert play.card(10)["buncos"] == buncos


def test_a_ghosts_bunco_goes_to_the_partner_it_really_had():
    play = Play(11)
    shout(play, 12)
    play.do(c.SetResult(1, 3, (9, 12), other_partners=True))
    assert (play.card(9)["buncos"], play.card(10)["buncos"]) == (1, 0)


@pytest.mark.parametrize(("targets", "holder"), [("1,2", []), ("2,1", [5])])
def test_a_shout_takes_a_traveler_on_three_twos_only_when_the_target_is_two(targets, holder):
    play = Play(traveller="2-2-2", targets=targets)
    shout(play, 5)
    assert play.prize("traveller") == holder
    play.do(c.GiveTraveller(9, round=1))
    assert play.prize("traveller") == [9]


def test_a_forgotten_bunco_counts_in_its_own_round_and_begins_no_other():
    play = Play()
    finish_round_1(play)
    roll = shout(play, 1, round=1)
    assert play.record()["rounds"][0]["rolls"][0]["dice"] == [1, 1, 1]
    assert not play.round.begun
    play.do(c.Undo(1, roll))
    assert play.card(1)["buncos"] == 0


def test_a_turns_total_scores_and_rings_like_its_rolls():
    play = Play().start()
    play.do(c.Roll(1, table=1, team=2, points=20))
    assert not play.round.bell
    play.roll(4, points=1)
    assert (play.scores(), play.round.bell, play.card(4)["buncos"]) == ([0, 21], True, 0)
    for points in (0, 21):
        with refused("bad-points"):
            play.roll(4, points=points)
    with refused("roll-needs-one-of"):
        play.roll(4, points=1, hits=1)


def test_a_first_tap_starts_the_round_but_never_a_clock():
    play = Play()
    play.do(c.Roll(1, 5, points=2, starts=True))
    assert play.round.started
    with refused("not-started"):
        Play(ends_on="timer").do(c.Roll(1, 5, points=2, starts=True))


def test_after_a_cancellation_seven_can_play_either_way_until_play_begins():
    play = Play(8)
    play.do(c.RemovePlayer(8))
    assert [len(seats) for seats in play.seats()] == [7]
    play.do(c.ChooseLayout("tables"))
    assert ([len(seats) for seats in play.seats()], len(play.ghosts())) == ([4, 4], 1)
    play.start()
    with refused("round-begun"):
        play.do(c.ChooseLayout("auto"))


@pytest.mark.parametrize("seconds", [10, 300])
def test_a_tap_that_began_a_round_is_forgotten_once_it_is_taken_back(seconds):
    play = Play()
    finish_round_1(play)
    play.do(c.ReportWin(2, 1, play.round.table(1).sides[0]), seconds)
    play.do(c.Reopen(2, 1), seconds + 5)
    assert not play.round.begun
    [shouted] = play.do(c.ShoutBunco(2, 1), seconds + 10)
    play.do(c.Undo(2, shouted.roll.id), seconds + 15)
    assert (play.round.begun, play.round.bell) == (False, False)


def test_taps_that_were_held_up_follow_a_report_into_their_own_round():
    play = Play().start()
    play.roll(5, points=3)
    finish_round_1(play)
    play.do(c.Roll(1, 5, (1, 1, 1), starts=True))
    assert (play.card(5)["buncos"], play.scores(2, round=1), play.round.begun) == (1, None, False)
    assert play.night.rounds[0].table(2).tally == [24, 0]


def test_a_shout_reopens_a_confirmed_table_whose_score_lacks_it():
    play = Play().start()
    play.roll(5, points=9)
    report(play, 1, (1, 3))
    play.confirm(2)
    shout(play, 6)
    play.confirm(2)
    assert (play.scores(2), play.round.table(2).winners) == ([9, 21], (6, 8))


def test_shouts_alone_are_no_score_for_the_hosts_result_either():
    play = Play()
    shout(play, 5)
    play.do(c.SetResult(1, 2, (5, 7)))
    assert play.scores(2) is None
