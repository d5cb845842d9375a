from bunco.game import Reopen, RingBell, Roll, SetResult, StartRound, Undo
from bunco.game.commands import WithdrawBell
from tests.support.game import Play, refused


def test_the_bell_rings_when_a_head_table_team_reaches_21():
    play = Play().start()
    for _ in range(10):
        play.roll(1, points=2, starts=True)
    assert not play.round.bell
    play.roll(3, points=1, starts=True)
    assert play.round.bell


def test_other_tables_play_on_past_21():
    play = Play().start()
    play.bunco(5)
    play.roll(5, points=2, starts=True)
    assert play.scores(2) == [23, 0]
    with refused("before-bell"):
        play.confirm(2)


def test_at_the_high_table_one_player_must_reach_21_but_the_team_totals_decide():
    play = Play(preset="high-table").start()
    for player in (1, 3) * 3:
        play.roll(player, mini=True)
    assert not play.round.bell
    play.bunco(2)
    play.confirm(1)
    assert play.record()["rounds"][0]["tables"][0]["winners"] == [1, 3]


def test_own_points_need_a_name_only_where_they_count():
    play = Play(preset="high-table").start()
    play.roll(None, points=1, starts=True, table=2, team=1)
    with refused("roll-needs-player"):
        play.roll(None, points=1, starts=True, table=1, team=1)


def test_a_tap_after_the_bell_counts_until_the_table_confirms():
    play = Play().start()
    play.bunco(1)
    late = play.roll(6, points=1, starts=True)
    play.confirm(2)
    assert play.scores(2) == [0, 1]
    with refused("table-confirmed"):
        play.roll(6, points=1, starts=True)
    with refused("table-confirmed"):
        play.do(Undo(1, late))


def test_a_table_level_at_3_3_must_roll_the_tie_break():
    play = Play().start()
    for player in (5, 6) * 3:
        play.roll(player, points=1, starts=True)
    play.do(RingBell(1))
    with refused("level"):
        play.confirm(2)
    with refused("level"):
        play.confirm(3)
    play.roll(6, points=1, starts=True)
    play.confirm(2)
    assert play.card(8)["wins"] == 1


def test_one_undo_takes_back_points_credit_traveller_and_bell():
    play = Play(traveller="bunco").start()
    play.bunco(5)
    mistake = play.bunco(1)
    play.confirm(2)
    play.do(Undo(1, mistake))
    assert play.scores() == [0, 0]
    assert play.card(1)["buncos"] == 0
    assert play.prize("traveller") == [5]
    assert not play.round.bell
    assert play.record()["rounds"][0]["tables"][1]["winners"] == []


def test_the_bell_stands_if_the_goal_is_still_reached_without_the_undone_roll():
    play = Play().start()
    first = play.bunco(1)
    play.bunco(2)
    play.bunco(5)
    play.confirm(2)
    play.do(Undo(1, first))
    assert play.round.bell
    assert play.card(5)["wins"] == 1


def test_a_withdrawn_bell_reopens_confirmed_tables_but_not_those_from_paper():
    play = Play().start()
    play.do(SetResult(1, 3, (9, 11)))
    play.roll(5, points=1, starts=True)
    play.do(RingBell(1))
    play.confirm(2)
    play.do(WithdrawBell(1))
    assert [table["winners"] for table in play.record()["rounds"][0]["tables"]] == [[], [], [9, 11]]


def test_a_round_starts_once_and_takes_no_roll_before():
    play = Play()
    with refused("not-started"):
        play.roll(1, points=1)
    play.start()
    with refused("already-started"):
        play.start()


def test_nothing_from_an_earlier_round_touches_this_one_or_that_one():
    play = Play().start()
    old = play.bunco(1)
    play.decide_round()
    play.start()
    before = play.record()
    for stale in (
        Roll(1, 1, points=1, starts=True),
        Undo(1, old),
        Reopen(1, 1),
        RingBell(1),
        StartRound(1),
    ):
        with refused("other-round"):
            play.do(stale)
    with refused("no-such-roll"):
        play.do(Undo(2, old))
    assert play.record() == before
