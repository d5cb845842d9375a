"""Groups that start together, and those who stay at their table."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from bunco.game import DrawSeats, Referee, SetResult, record
from bunco.game import commands as c
from bunco.game.wishes import Group
from tests.support.game import Play, refused
from tests.support.recount import bound_for, check_seating, ghosts_of, partnerships, tables_of


def drawn(players, groups, seed=0, stay=None, **changes):
    referee = Referee(Random(seed))
    referee.open([f"P{n}" for n in range(players)], changes=changes)
    referee.play(c.SetGroups(tuple(g if isinstance(g, Group) else Group(tuple(g)) for g in groups)))
    for player, table in (stay or {}).items():
        referee.play(c.KeepAtTable(player, table))
    referee.play(DrawSeats())
    return referee


def starts(referee):
    return tables_of(record(referee.night)["rounds"][0])


def in_sizes(sizes):
    ids = iter(range(1, sum(sizes) + 1))
    return [[next(ids) for _ in range(size)] for size in sizes]


@pytest.mark.parametrize("seed", range(60))
def test_groups_that_can_all_be_whole_are(seed):
    chance, sizes = Random(seed), []
    # Each way of filling whole tables, so that there is a seating to be found.
    fills = [[4], [3, 1], [2, 2], [2, 1, 1], [1] * 4, [8], [6, 2], [7, 1], [5, 3], [10, 2]]
    for _ in range(chance.randint(2, 12)):
        sizes += chance.choice(fills)
    chance.shuffle(sizes)
    groups = in_sizes(sizes)
    at = starts(drawn(sum(sizes), groups, seed))
    for group in groups:
        tables = sorted({at[player] for player in group})
        assert tables == list(range(tables[0], tables[0] + len(tables)))
        assert len(tables) == 1 or len(group) > 4


@pytest.mark.parametrize("seed", range(10))
def test_a_large_group_keeps_to_one_section(seed):
    groups = in_sizes([8, 8, 8])
    at = starts(drawn(36, groups, seed, section_tables=3))
    assert [len({(at[player] - 1) // 3 for player in group}) for group in groups] == [1, 1, 1]


def test_the_rest_is_drawn_and_a_table_that_was_asked_for_is_given():
    nights = [starts(drawn(16, [[1, 2], Group((3, 4), 3)], seed)) for seed in range(40)]
    assert {at[1] for at in nights} == {at[9] for at in nights} == {1, 2, 3, 4}
    assert {at[3] for at in nights} == {3}


def test_two_ghosts_share_a_table_rather_than_split_a_four():
    referee = drawn(10, in_sizes([4, 4]))
    assert record(referee.night)["wishes"]["split_groups"] == []
    check_seating(record(referee.night), record(referee.night)["rounds"][0])


WITH_GHOSTS = [[5, 4], [5, 5, 4], [6, 4, 4], [4, 4, 5], [7, 2, 2]]
BETWEEN_OTHERS = [[7, 3, 2], [6, 3, 3], [7, 7, 3, 3], [7, 3, 3, 7, 4], [8, 6, 4, 3, 3]]


@pytest.mark.parametrize("sizes", WITH_GHOSTS + BETWEEN_OTHERS, ids=str)
def test_a_larger_group_makes_do_with_the_chairs_that_are_left(sizes):
    for seed in range(8):
        night = record(drawn(sum(sizes), in_sizes(sizes), seed).night)
        assert night["wishes"]["split_groups"] == []
        check_seating(night, night["rounds"][0])


@pytest.mark.parametrize("seed", range(5))
def test_a_ghost_sits_where_the_wishes_leave_room(seed):
    groups = [Group((1, 2, 3), 1), Group((4, 5, 6, 7), 2), Group((8, 9, 10, 11), 3)]
    at = starts(drawn(11, groups, seed))
    assert all(at[player] == group.table for group in groups for player in group.players)
    at = starts(drawn(11, [[1, 2, 3, 4]], seed, stay={1: 3}))
    assert [at[player] for player in (1, 2, 3, 4)] == [3] * 4


def test_a_group_that_cannot_have_its_table_does_not_take_one_that_another_asked_for():
    groups = [Group((1, 2, 3, 4), 1), Group((5, 6, 7, 8), 1), Group((9, 10), 2), Group((11, 12), 3)]
    for seed in range(8):
        at = starts(drawn(16, groups, seed))
        assert [at[player] for player in (1, 5, 9, 11)] == [1, 4, 2, 3]


def test_a_group_that_cannot_be_whole_is_named():
    referee = drawn(12, groups := in_sizes([3, 3, 3, 3]))
    at = starts(referee)
    split = [group for group in groups if len({at[player] for player in group}) > 1]
    assert len(split) == 1
    assert record(referee.night)["wishes"]["split_groups"] == split


@pytest.mark.parametrize("seed", range(20))
def test_groups_hold_through_no_shows_and_late_arrivals(seed):
    referee, chance = drawn(24, groups := in_sizes([4, 4, 4, 2]), seed), Random(seed)
    away = chance.sample(range(1, 25), 4)
    for command in (*map(c.RemovePlayer, away), *map(c.ReturnPlayer, away)):
        referee.play(command)
        at = starts(referee)
        assert all(len({at[p] for p in group if p in at}) <= 1 for group in groups)


@pytest.mark.parametrize("sizes", [[7, 3, 3, 7, 4] * 2, [5] * 8, [6, 3, 3] * 3], ids=str)
def test_one_no_show_in_a_tightly_packed_room_moves_nobody(sizes):
    referee = drawn(sum(sizes), in_sizes(sizes))
    before = starts(referee)
    for away in range(1, sum(sizes) + 1):
        for command in (c.RemovePlayer(away), c.ReturnPlayer(away)):
            referee.play(command)
            at = starts(referee)
            assert all(at[player] == before[player] for player in referee.night.present)
            assert record(referee.night)["wishes"]["split_groups"] == []


@pytest.mark.parametrize("layout", ["tables", "individual"])
@pytest.mark.parametrize("seed", range(10))
def test_one_who_is_late_takes_the_chair_beside_her_group(layout, seed):
    referee = drawn(35, in_sizes([4] * 8 + [3]), seed, layout=layout)
    referee.play(c.RemovePlayer(1))
    referee.play(DrawSeats())
    before = starts(referee)
    referee.play(c.ReturnPlayer(1))
    assert all(starts(referee)[p] == before.get(p, before[2]) for p in referee.night.present)


@pytest.mark.parametrize("seed", range(10))
def test_a_group_that_had_to_be_split_is_whole_once_there_is_room(seed):
    referee = drawn(12, in_sizes([3, 3, 3, 3]), seed)
    referee.play(c.AddPlayer("Late"))
    at = starts(referee)
    assert all(len({at[player] for player in group}) == 1 for group in in_sizes([3, 3, 3, 3]))


def test_a_group_that_the_host_split_herself_stays_so():
    play = Play(12)
    play.do(c.StartTogether(5, 1))
    assert starts(play.referee)[5] == starts(play.referee)[1]
    play.do(c.SwapSeats(1, 5, 12))
    play.do(c.AddPlayer("Late"))
    assert starts(play.referee)[5] != starts(play.referee)[1]


def test_the_order_of_the_list_holds_after_check_in():
    referee = Referee(Random(0))
    referee.open([f"P{n}" for n in range(9)], at_the_door=True, as_listed=True)
    for player in (9, 1, 2, 3, 8, 7, 5, 6):
        referee.play(c.ReturnPlayer(player))
    referee.play(DrawSeats())
    assert referee.night.round.seating == ((1, 2, 3, 5), (6, 7, 8, 9))


def play_on(referee, chance):
    round = referee.night.round
    for table in round.tables:
        referee.play(SetResult(round.number, table.number, chance.choice(table.sides)))


def random_room(seed):
    chance = Random(seed)
    players = chance.randint(8, 40)
    places = chance.sample([*range(1, players // 4 + 1)] * 2, chance.randint(1, 4))
    stay = dict(zip(chance.sample(range(1, players + 1), len(places)), places, strict=True))
    rotation = chance.choice(["winners-up", "ladder", "losers-move", "stay"])
    sections = chance.choice([0, 0, 2, 3])
    return chance, stay, drawn(players, [], seed, stay, rotation=rotation, section_tables=sections)


@pytest.mark.parametrize("seed", range(80))
def test_those_who_stay_never_move_and_no_more_are_sent_out_of_their_way_than_must_be(seed):
    chance, stay, referee = random_room(seed)
    while not referee.night.finished:
        play_on(referee, chance)
    played, runs = record(referee.night), referee.night.round.sections
    for round in played["rounds"]:
        check_seating(played, round)
        assert all(len(table["seats"]) == 4 for table in round["tables"])
        assert {player: tables_of(round)[player] for player in stay} == stay
    for earlier, later in pairwise(played["rounds"]):
        bound, at = bound_for(earlier, played["rules"]["rotation"], runs), tables_of(later)
        crowd = Counter((bound | stay).values())
        sent = [p for p in bound if p not in stay and at.get(p) != bound[p]]
        assert not partnerships(earlier) & partnerships(later)
        # Three ghosts at a table must be parted, which outranks the moving rule.
        if len(ghosts_of(played)) < 3:
            assert len(sent) == sum(max(count - 4, 0) for count in crowd.values())


@pytest.mark.parametrize("seed", range(40))
def test_staying_holds_and_partners_change_while_people_come_and_go(seed):
    chance, stay, referee = random_room(seed)
    while not referee.night.finished:
        others = [player for player in referee.night.present if player not in stay]
        referee.play(c.AddPlayer(f"Late {len(referee.night.players)}"))
        for player in chance.sample(others, chance.randint(0, 2)):
            referee.play(c.RemovePlayer(player))
        played = record(referee.night)
        check_seating(played, round := played["rounds"][-1])
        gone = [player for player, table in stay.items() if table > len(round["tables"])]
        assert played["wishes"]["cannot_stay"] == gone
        assert all(tables_of(round)[p] == table for p, table in stay.items() if p not in gone)
        assert not any(partnerships(round) & partnerships(last) for last in played["rounds"][-2:-1])
        play_on(referee, chance)


def test_detours_go_round():
    play, sent = Play(12, games=2), Counter()
    play.do(c.KeepAtTable(5, 2))
    while len(play.night.rounds) < 12:
        for table in (round := play.round).tables:
            winners = table.sides[table.side_of.get(5, 0)]
            play.do(SetResult(round.number, table.number, winners))
        before, after = play.record()["rounds"][-2:]
        bound, at = bound_for(before, "winners-up", [range(1, 4)]), tables_of(after)
        candidates = [player for player in bound if bound[player] == 2]
        [detour] = (player for player in candidates if at[player] != 2)
        assert sent[detour] == min(sent[player] for player in candidates)
        sent[detour] += 1


def test_wishes_that_make_no_sense_are_refused_and_one_can_be_taken_back():
    play = Play(12)
    for player in (1, 9):
        play.do(c.KeepAtTable(player, 2))
    assert {1, 9} <= set(play.seats()[1])
    for code, command in {
        "too-many-stay": c.KeepAtTable(2, 2),
        "unknown-table": c.KeepAtTable(2, 4),
        "stays-at-table": c.SwapSeats(1, 12, 1),
        "in-two-groups": c.SetGroups((Group((1, 2)), Group((2, 3)))),
    }.items():
        with refused(code):
            play.do(command)
    play.do(c.KeepAtTable(1))
    play.do(c.SwapSeats(1, 12, 1))
    assert 1 in play.seats()[2]
