"""Starting together: moving as few as can be, so that each group has its table or tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, product
from typing import Literal, NamedTuple

from bunco.game.night import Night
from bunco.game.seating.sections import sections
from bunco.game.seating.staying import kept_at
from bunco.game.wishes import Group

# Each table's people, without ghosts.
People = list[list[int]]
# Near where they sit; failing that from table 1 on, without gaps; or even sharing tables.
Packing = Literal["near", "tight", "shared"]


class Arranged(NamedTuple):
    """`unmet` counts the groups that are split, and then those at another table than was wished."""

    unmet: tuple[int, int]
    tables: People


def is_whole(group: Group, table_of: Mapping[int, int], runs: Sequence[range]) -> bool:
    """Of those who are seated."""
    seated = [table_of[player] for player in group.players if player in table_of]
    tables = sorted({*seated})
    if len(seated) <= 4 or len(tables) == 1:
        return len(tables) <= 1
    neighbours = tables[-1] - tables[0] == len(tables) - 1 <= -(-len(seated) // 4)
    return neighbours and any(tables[0] in run and tables[-1] in run for run in runs)


def split_groups(night: Night) -> list[Group]:
    if not night.rounds or not night.groups:
        return []
    first = night.rounds[0]
    table_of = {player: table.number for player, table in first.table_of.items()}
    return [group for group in night.groups if not is_whole(group, table_of, first.sections)]


def displaced_groups(night: Night) -> list[Group]:
    """Those that start elsewhere than at the table they asked for."""
    at = night.rounds[0].table_of if night.rounds else {}
    return [
        group
        for group in night.groups
        if group.table and any(at[p].number != group.table for p in group.players if p in at)
    ]


def with_ghosts_where_there_is_room(
    night: Night, groups: Sequence[Group], tables: int
) -> list[int]:
    """The people at each table, if the ghosts make way for those who wished for it."""
    here, kept = set(night.present), kept_at(night, tables)
    wished = dict(kept)
    for group in groups:
        table = next((kept[player] for player in group.players if player in kept), group.table)
        wished |= {player: table for player in group.players if table and player in here}
    wanted, sizes = Counter(wished.values()), [4] * tables
    for _ in range(4 * tables - len(here)):
        able = (at for at in reversed(range(tables)) if sizes[at] > 2)
        sizes[max(able, key=lambda at: sizes[at] - wanted[at + 1])] -= 1
    return sizes


def arrange(
    night: Night, tables: People, groups: Sequence[Group], other_sizes: Iterable[list[int]] = ()
) -> People:
    """`other_sizes` are other ways to fill the tables, for when these leave a group split."""
    best, here = None, set(chain(*tables))
    fillings = dict.fromkeys(map(tuple, (map(len, tables), *other_sizes)))
    # The largest go first; but a four needs a full table, which a five can do without.
    has_fours = any(len(here.intersection(group.players)) % 4 == 0 for group in groups)
    for fours_first, sizes in product((False, True) if has_fours else (False,), fillings):
        for packing in ("near", "tight", "shared"):
            tried = _Room(night, tables, [*sizes], packing).seat(groups, fours_first)
            best = tried if not best or tried.unmet < best.unmet else best
            if not any(best.unmet):
                return best.tables
    return best.tables if best else tables


class _Room:
    """One attempt. Tables count from 0 here."""

    def __init__(self, night: Night, tables: People, sizes: list[int], packing: Packing) -> None:
        self._was_at = {player: at for at, people in enumerate(tables) for player in people}
        self._packing, self._free = packing, sizes.copy()
        self._tables: People = [[] for _ in tables]
        self._runs = sections(len(tables), night.rules.section_tables, night.tables_planned)
        self._ends = [run.stop - 1 for run in self._runs for _ in run]
        self._at: dict[int, int] = {}
        for player, table in kept_at(night, len(tables)).items():
            self._put([player], table - 1)

    def seat(self, groups: Sequence[Group], fours_first: bool) -> Arranged:
        here = [([p for p in each.players if p in self._was_at], each.table) for each in groups]
        wishes = [(players, self._anchor(players, table)) for players, table in here if players]
        wishes.sort(key=self._urgency)
        if fours_first:
            wishes.sort(key=lambda wish: (wish[1] is None, len(wish[0]) % 4 > 0))
        split = [players for players, at in wishes if not self._seat_whole(players, at)]
        for players in split:
            while standing := [player for player in players if player not in self._at]:
                self._put(standing, self._free.index(max(self._free)))
        self._seat_the_rest()
        order = {player: place for place, player in enumerate(self._was_at)}
        table_of = {player: at + 1 for player, at in self._at.items()}
        broken = sum(not is_whole(group, table_of, self._runs) for group in groups)
        if min(map(len, self._tables)) < 2:
            # Ghosts cannot partner each other, so this is worse than any other.
            broken = len(groups) + 1
        moved = sum(at is not None and all(self._at[p] != at for p in its) for its, at in wishes)
        return Arranged(
            (broken, moved), [sorted(people, key=order.__getitem__) for people in self._tables]
        )

    def _anchor(self, players: list[int], table: int | None) -> int | None:
        wished = table - 1 if table and table <= len(self._free) else None
        return next((self._at[player] for player in players if player in self._at), wished)

    def _urgency(self, wish: tuple[list[int], int | None]) -> tuple[bool, bool, int]:
        players, anchor = wish
        spread = len({self._was_at[player] for player in players}) > -(-len(players) // 4)
        return anchor is None, self._packing == "near" and spread, -len(players)

    def _seat_whole(self, players: list[int], anchor: int | None) -> bool:
        standing = [player for player in players if player not in self._at]
        most = -(-len(players) // 4) + (self._packing == "shared" and len(players) > 4)
        for first in self._firsts(players, anchor, most) if standing else ():
            seats = self._free[first : min(first + most, self._ends[first])]
            if sum(seats) >= len(standing):
                for at in range(first, first + len(seats)):
                    standing = self._put(standing, at)
                return True
        return not standing

    def _firsts(self, players: list[int], anchor: int | None, most: int) -> Iterable[int]:
        """The tables that it may begin at, best first."""
        tables, free = range(len(self._free)), self._free
        at_anchor = [] if anchor is None else range(anchor, max(anchor - most, -1), -1)
        if any(player in self._at for player in players):
            return at_anchor
        if self._packing == "near":
            sitting = Counter(self._was_at[player] for player in players)
            whole = len(sitting) <= most
            near = min(sitting) if whole else max(sitting, key=sitting.__getitem__)
            return chain(at_anchor, filter(free.__getitem__, chain(tables[near:], tables[:near])))
        if most == 1:
            return [*at_anchor, *(free.index(n) for n in range(len(players), 6) if n in free)]
        shares = self._packing == "shared"
        return chain(
            at_anchor, (at for at in tables if free[at] and (shares or not self._tables[at]))
        )

    def _seat_the_rest(self) -> None:
        for player, at in self._was_at.items():
            if player not in self._at:
                self._put([player], at)
        standing = [player for player in self._was_at if player not in self._at]
        for at, free in enumerate(self._free):
            standing = self._put(standing, at) if free else standing

    def _put(self, players: list[int], at: int) -> list[int]:
        """Returns those who found no room."""
        room = self._free[at]
        for player in players[:room]:
            self._tables[at].append(player)
            self._at[player] = at
            self._free[at] -= 1
        return players[room:]
