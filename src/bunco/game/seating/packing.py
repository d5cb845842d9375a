"""Finding chairs for groups. Tables count from 0 here."""

from collections.abc import Iterable, Sequence
from itertools import chain, compress
from typing import Literal, NamedTuple

# The packing strategy. "near" keeps groups close to where they sit. "tight" fills from the first
# table, each group at as few tables as possible. "shared" allows a large group one more table.
Way = Literal["near", "tight", "shared"]
# What a packing fails at, worst first: whether a table would have one person (so two ghosts as
# partners), the number of split groups, and the number not at their requested table.
Unmet = tuple[bool, int, int]


class Party(NamedTuple):
    """A group's present members. Those who stay at a table are seated; the rest are `standing`.

    `settled` has the current table of each standing member, if they may keep it.
    """

    standing: list[int]
    size: int
    anchor: int | None
    near: int
    is_spread: bool
    settled: list[int]
    was_split: bool


class Packing:
    """One attempt to seat the groups. `ends[table]` is the first table past its section."""

    def __init__(self, sizes: Sequence[int], ends: Sequence[int], way: Way) -> None:
        self.free, self._sizes, self._ends, self._way = [*sizes], sizes, ends, way
        self.seated: list[tuple[int, list[int]]] = []
        self.split: list[Party] = []
        self.still_split: list[Party] = []
        self._displaced = 0

    def pack(self, parties: Sequence[Party]) -> None:
        self.split, self._displaced = self._seat(p for p in parties if not p.was_split)
        self.still_split, _ = self._seat(party for party in parties if party.was_split)

    def _seat(self, parties: Iterable[Party]) -> tuple[list[Party], int]:
        """Seat the parties. Return those that did not fit, and how many missed their table."""
        anywhere: list[Party] = []
        split: list[Party] = []
        displaced = 0
        for party in parties:
            if party.anchor is None:
                anywhere.append(party)
            elif not self._seat_at(party, party.anchor):
                displaced += 1
                (anywhere if len(party.standing) == party.size else split).append(party)
        if anywhere:
            split += self._seat_near(anywhere) if self._way == "near" else self._line_up(anywhere)
        return split, displaced

    def unmet(self, people: int) -> Unmet:
        taken = [size - free for size, free in zip(self._sizes, self.free, strict=True)]
        return sum(max(each, 2) for each in taken) > people, len(self.split), self._displaced

    def put(self, players: list[int], first: int) -> None:
        """Seat the players at table `first`, overflowing to the tables after it."""
        while players:
            room = min(self.free[first], len(players))
            self.seated.append((first, players[:room]))
            self.free[first] -= room
            players, first = players[room:], first + 1

    def _most_tables(self, size: int) -> int:
        return (size + 3) // 4 + (size > 4 and self._way == "shared")

    def _left_over(self, people: int, first: int, tables: int) -> int:
        """Return the chairs left free at their last table, or a negative if they do not fit."""
        for at in range(first, min(first + tables, self._ends[first])):
            people -= self.free[at]
            if people <= 0 or not self.free[at]:
                break
        return -people

    def _leave_seated(self, party: Party) -> bool:
        tables = party.settled
        if not tables or any(self.free[at] < tables.count(at) for at in {*tables}):
            return False
        for player, at in zip(party.standing, tables, strict=True):
            self.put([player], at)
        return True

    def _seat_at(self, party: Party, anchor: int) -> bool:
        if self._way == "near" and anchor in party.settled and self._leave_seated(party):
            return True
        most = self._most_tables(party.size)
        for first in range(anchor, max(anchor - most, -1), -1):
            if self._left_over(len(party.standing), first, most) >= 0:
                self.put(party.standing, first)
                return True
        return False

    def _seat_near(self, parties: list[Party]) -> list[Party]:
        """Seat parties near their tables, those already together first. Return any left out."""
        parties = [party for party in parties if not self._leave_seated(party)]
        # Tables only get fuller, so one that was too full for a size is not tried again.
        candidates = {size: bytearray(map(bool, self.free)) for size in {p.size for p in parties}}
        split = []
        for party in sorted(parties, key=lambda party: (party.is_spread, -party.size)):
            firsts, most = candidates[party.size], self._most_tables(party.size)
            while (first := firsts.find(1, party.near)) >= 0 or (first := firsts.find(1)) >= 0:
                if self._left_over(party.size, first, most) >= 0:
                    self.put(party.standing, first)
                    break
                firsts[first] = 0
            else:
                split.append(party)
        return split

    def _line_up(self, parties: list[Party]) -> list[Party]:
        """Fill the tables in order. Return the parties that did not fit."""
        waiting: dict[int, list[Party]] = {}
        # With "shared", save the large parties for filling leftover chairs.
        saved = self._way == "shared"
        for party in sorted(parties, key=lambda party: (saved and party.size > 4, -party.size)):
            waiting.setdefault(party.size, []).append(party)
        for at in compress(range(len(self.free)), self.free):
            while self.free[at] and (size := self._next_size(waiting, at)):
                self.put(waiting[size].pop().standing, at)
                if not waiting[size]:
                    del waiting[size]
        return [*chain(*waiting.values())]

    def _next_size(self, waiting: dict[int, list[Party]], at: int) -> int:
        """Return the first party size that wastes no chair at this table, or 0 if none fits.

        Failing that, prefer a small party, since only a large one can start in a last chair.
        """
        small = large = 0
        for size in waiting:
            left = self._left_over(size, at, self._most_tables(size))
            is_taken = left in waiting and (self._way == "tight" or 3 in (left, size))
            if left == 0 or is_taken:
                return size
            if left > 0:
                small, large = (small or size, large) if size <= 4 else (small, large or size)
        return small or large
