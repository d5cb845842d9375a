"""Seating groups together for round 1, while moving as few people as possible."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from itertools import product
from operator import itemgetter
from statistics import mode
from typing import NamedTuple, get_args

from bunco.game.night import Night
from bunco.game.seating.packing import Packing, Party, Unmet, Way
from bunco.game.seating.sections import sections
from bunco.game.seating.staying import kept_at
from bunco.game.wishes import Group

# Each table's people, without ghosts.
People = list[list[int]]
Sizes = Iterable[list[int]]


class Wishes(NamedTuple):
    """The groups to seat. Once people were `told` their tables, as few as possible may move.

    Groups that were already `split` are then reunited only if no other group has to move.
    """

    groups: Sequence[Group] = ()
    told: bool = False
    split: Container[Group] = ()


def is_whole(group: Group, table_of: Mapping[int, int], runs: Sequence[range]) -> bool:
    """Whether a group's seated members are together. A large one need not fill absentees' seats."""
    tables = sorted({table_of[player] for player in group.players if player in table_of})
    if len(group.players) <= 4 or len(tables) <= 1:
        return len(tables) <= 1
    adjacent = tables[-1] - tables[0] == len(tables) - 1 <= -(-len(group.players) // 4)
    return adjacent and any(tables[0] in run and tables[-1] in run for run in runs)


def split_groups(night: Night) -> list[Group]:
    if not night.rounds or not night.groups:
        return []
    first = night.rounds[0]
    table_of = {player: table.number for player, table in first.table_of.items()}
    return [group for group in night.groups if not is_whole(group, table_of, first.sections)]


def displaced_groups(night: Night) -> list[Group]:
    """Return the groups that do not start at the table they asked for."""
    at = night.rounds[0].table_of if night.rounds else {}
    return [
        group
        for group in night.groups
        if group.table and any(at[p].number != group.table for p in group.players if p in at)
    ]


def arrange(night: Night, tables: People, wishes: Wishes, other_sizes: Sizes = ()) -> People:
    """Rearrange the tables to meet the wishes, trying `other_sizes` if their sizes do not work."""
    was_at = {player: at for at, people in enumerate(tables) for player in people}
    kept = {player: table - 1 for player, table in kept_at(night, len(tables)).items()}
    runs = sections(len(tables), night.rules.section_tables, night.tables_planned)
    ends = [run.stop - 1 for run in runs for _ in run]
    parties = sorted(_parties(wishes, was_at, kept, runs), key=_priority)

    def packed(sizes: Sequence[int], way: Way) -> tuple[Unmet, Packing]:
        packing = Packing(sizes, ends, way)
        for player, at in kept.items():
            packing.put([player], at)
        packing.pack(parties)
        return packing.unmet(len(was_at)), packing

    def moved(seated: People) -> int:
        return sum(was_at[player] != at for at, people in enumerate(seated) for player in people)

    fillings = dict.fromkeys(map(tuple, (map(len, tables), *other_sizes)))
    best = _best_packings(packed, fillings, wishes.told)
    return min((_seat_everyone(packing, was_at) for packing in best), key=moved)


def _best_packings(
    packed: Callable[[Sequence[int], Way], tuple[Unmet, Packing]],
    fillings: Collection[Sequence[int]],
    told: bool,
) -> list[Packing]:
    """Try each strategy on each set of table sizes until one meets every wish. Return the best."""
    near = [packed(sizes, "near") for sizes in fillings] if told else []
    tried = [*near]
    for sizes, way in product(fillings, get_args(Way)):
        if any(not any(unmet) for unmet, _ in tried):
            break
        tried += [] if near and way == "near" else [packed(sizes, way)]
    least, best = min(tried, key=itemgetter(0))
    # Reseat the whole room only if that meets more wishes. Otherwise move as few as possible.
    as_good = [packing for unmet, packing in near if unmet == least] or [best]
    fewest = min(len(packing.still_split) for packing in as_good)
    return [packing for packing in as_good if len(packing.still_split) == fewest]


def _parties(
    wishes: Wishes, was_at: Mapping[int, int], kept: Mapping[int, int], runs: Sequence[range]
) -> Iterator[Party]:
    table_of = {player: at + 1 for player, at in was_at.items()}
    for group in wishes.groups:
        if not (here := [player for player in group.players if player in was_at]):
            continue
        wished = group.table - 1 if group.table and group.table < runs[-1].stop else None
        anchor = next((kept[player] for player in here if player in kept), wished)
        standing = [player for player in here if player not in kept]
        sitting = [was_at[player] for player in here]
        is_spread = len({*sitting}) > -(-len(here) // 4)
        near = mode(sitting) if is_spread else min(sitting)
        may_stay = wishes.told and is_whole(group, table_of, runs)
        settled = [was_at[player] for player in standing] if may_stay else []
        yield Party(standing, len(here), anchor, near, is_spread, settled, group in wishes.split)


def _priority(party: Party) -> tuple[bool, bool, bool, int]:
    """Sort key: groups with a member who stays, then those already at their requested table."""
    is_free = len(party.standing) == party.size
    return party.was_split, is_free, party.anchor not in party.settled, -party.size


def _seat_everyone(packing: Packing, was_at: Mapping[int, int]) -> People:
    """Finish a packing. Unseated split groups get the emptiest tables; others stay if they can."""
    free, placed = packing.free, len(packing.seated)
    for standing in (party.standing for party in packing.split if not party.settled):
        while standing:
            at = free.index(room := max(free))
            packing.put(standing[:room], at)
            standing = standing[room:]
    now_at = {player: at for at, players in packing.seated for player in players}
    movable = [player for _, players in packing.seated[placed:] for player in players]
    rest = [player for player in was_at if player not in now_at]
    for player in rest:
        if free[at := was_at[player]]:
            now_at[player], free[at] = at, free[at] - 1
    chairs = (at for at, room in enumerate(free) for _ in range(room))
    now_at |= zip([player for player in rest if player not in now_at], chairs, strict=False)

    tables: People = [[] for _ in free]
    for player in was_at:
        tables[now_at[player]].append(player)
    spare = (player for player in reversed([*movable, *rest]) if len(tables[now_at[player]]) > 2)
    for table in tables:
        while len(table) < 2:
            tables[now_at[player := next(spare)]].remove(player)
            table.append(player)
    return tables
