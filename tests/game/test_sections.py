from random import Random

import pytest

from bunco.game import DrawSeats, Referee, Reopen, SetResult, house_rules, play_round
from bunco.game.commands import AddPlayer, RemovePlayer, ReturnPlayer, SwapSeats
from bunco.game.seating.moving import outdated_signs
from bunco.game.seating.sections import sections
from tests.support.game import Play, refused
from tests.support.recount import check_whole_night


def test_sections_cover_the_room_differ_by_one_at_most_and_are_never_a_lone_table():
    for tables in range(2, 120):
        for size in (2, 3, 4, 7, 10, 200):
            runs = sections(tables, size)
            sizes = [len(run) for run in runs]
            assert [table for run in runs for table in run] == list(range(1, tables + 1))
            assert 2 <= min(sizes) >= max(sizes) - 1
    assert [len(run) for run in sections(25, 6)] == [7, 6, 6, 6]
    with refused("lone-table"):
        house_rules("standard", {"section_tables": 1})


@pytest.mark.parametrize("rotation", ["winners-up", "ladder", "losers-move"])
def test_players_move_only_inside_their_section(rotation):
    play = Play(34, section_tables=3, rotation=rotation, games=2)
    while not play.night.finished:
        play_round(play.referee)
    check_whole_night(play.record())
    groups = {
        frozenset(player for seats in play.seats(round)[first : first + 3] for player in seats)
        for round in range(1, 13)
        for first in (0, 3, 6)
    }
    assert len(groups) == 3


def test_there_is_still_one_bell():
    play = Play(16, section_tables=2).start()
    play.bunco(9)
    assert not play.round.bell


def test_a_section_gets_its_seats_as_soon_as_its_own_tables_are_in_and_keeps_them():
    play = Play(16, section_tables=2)
    play.do(SetResult(1, 3, (9, 11)))
    assert "next" not in play.record()["rounds"][0]
    play.do(SetResult(1, 4, (13, 15)))
    early = play.record()["rounds"][0]["next"]
    assert [(each["table"], set(each["seats"])) for each in early] == [
        (3, {9, 11, 13, 15}),
        (4, {10, 12, 14, 16}),
    ]
    play.do(Reopen(1, 4))
    assert "next" not in play.record()["rounds"][0]
    for table, winners in ((4, (13, 15)), (1, (1, 3)), (2, (5, 7))):
        play.do(SetResult(1, table, winners))
    assert play.seats()[2:] == [each["seats"] for each in early]


def test_after_the_draw_only_the_last_section_grows_and_shrinks():
    def sizes():
        return [len(section) for section in play.round.sections]

    play = Play(48, section_tables=4)
    play.do(AddPlayer("Late"))
    assert sizes() == [4, 4, 5]
    for player in range(1, 10):
        play.do(RemovePlayer(player))
    assert sizes() == [4, 4, 2]
    for player in range(10, 14):
        play.do(RemovePlayer(player))
    assert sizes() == [4, 5]


def test_a_correction_leaves_the_hosts_swaps_in_another_section():
    play = Play(32, section_tables=4)
    play.decide_round()
    play.do(SwapSeats(2, play.seats()[0][0], play.seats()[1][0]))
    swapped = play.seats()[:4]
    play.do(SetResult(1, 8, (30, 32)))
    assert play.seats()[:4] == swapped
    assert {30, 32} < set(play.seats()[6])


def test_signs_printed_for_the_whole_list_hold_but_for_one_when_some_stay_away():
    referee = Referee(Random(1))
    referee.open(map(str, range(104)), changes={"section_tables": 8}, at_the_door=True)
    for player in range(1, 97):
        referee.play(ReturnPlayer(player))
    referee.play(DrawSeats())
    # 26 tables would be 9, 9 and 8. Only table 19's losers now have another bottom table.
    assert [len(section) for section in referee.night.round.sections] == [9, 9, 6]
    assert outdated_signs(referee.night) == [19]
