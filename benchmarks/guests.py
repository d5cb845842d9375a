"""Seating wishes beside a plain draw, and a long guest list beside one a tenth as long."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from random import Random
from timeit import repeat

from bunco.files.guest_list import read_guests
from bunco.game.wishes import Group
from bunco.live.opening import Setup, opening

PLAYERS, GROUPS = 2000, 400
# How many players there are, the sizes of their groups, and whether each asks for a table.
MIXES = {
    "fours": (PLAYERS, [4], False),
    "2 to 8": (PLAYERS, [2, 2, 3, 4, 4, 6, 8], False),
    "fives, which fill every seat": (PLAYERS, [5], False),
    "3, 4 and 7, which must share tables, with three ghosts": (PLAYERS - 3, [7, 3, 3, 7, 4], False),
    "2 to 8, asking for tables that clash, with three ghosts": (PLAYERS - 3, [2, 3, 4, 6, 8], True),
}


def run() -> None:
    names = [f"Guest {number}" for number in range(PLAYERS)]
    plain = _best(partial(opening, Setup(names), 0))
    print("| 400 groups of | Takes | A plain draw | Ratio |\n" + "|---" * 4 + "|")
    for label, (players, sizes, ask) in MIXES.items():
        chance = Random(1)
        ids = iter(chance.sample(range(1, players + 1), players))
        groups = [
            Group(tuple(islice(ids, size)), chance.randint(1, players // 4) if ask else None)
            for size in islice(cycle(sizes), GROUPS)
        ]
        took = _best(partial(opening, Setup(names[:players], groups=groups), 0))
        print(f"| {label} | {took * 1000:.0f} ms | {plain * 1000:.0f} ms | {took / plain:.1f} |")
    print("\n| A list of | Takes | Peak memory |\n" + "|---" * 3 + "|")
    for rows in (PLAYERS // 10, PLAYERS):
        lines = (f"Guest {n} 202-555-{n:04},g{n}@example.org,Yes,{n // 4}" for n in range(rows))
        read = partial(read_guests, "\n".join(["Name,Email,Coming?,Table", *lines]).encode())
        took = _best(read)
        tracemalloc.start()
        read()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"| {rows:,} rows | {took * 1000:.0f} ms | {peak / 1e6:.1f} MB |")


def _best(work: Callable[[], object]) -> float:
    return min(repeat(work, number=1, repeat=5))
