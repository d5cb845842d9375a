"""Players who stay at one table, and the detours that others take to make room for them."""

from collections import Counter
from collections.abc import Callable
from random import Random

from bunco.game.events import Seats
from bunco.game.night import Night
from bunco.game.wishes import MOST_STAYING


def kept_at(night: Night, tables: int) -> dict[int, int]:
    """Map each player who stays to their table, for the wishes that this many tables can meet."""
    kept: dict[int, int] = {}
    staying: Counter[int] = Counter()
    for player, table in night.stays.items():
        if table <= tables and night.players[player].present and staying[table] < MOST_STAYING:
            kept[player] = table
            staying[table] += 1
    return kept


def cannot_stay(night: Night) -> list[int]:
    """Return the players whose table no longer exists or already has two who stay."""
    kept = kept_at(night, night.tables_to_print)
    return [p for p in night.stays if night.rounds and night.players[p].present and p not in kept]


def keep_in_place(
    arriving: dict[int, list[Seats]],
    homes: dict[int, int],
    detours: Callable[[Seats], tuple[int, bool]],
    chance: Random,
) -> set[int]:
    """Edit one section's `arriving` to keep players at their `homes`. Return the changed tables.

    All who stay are brought back first, so two who would have traded tables cause no detour.
    """
    sizes = {table: len(parties) for table, parties in arriving.items()}

    def home_of(party: Seats) -> int | None:
        return next((homes[player] for player in party if homes.get(player) in sizes), None)

    changed = set()
    for table, party in [(at, each) for at, parties in arriving.items() for each in parties]:
        if (home := home_of(party)) and home != table:
            arriving[table].remove(party)
            arriving[home].append(party)
            changed |= {table, home}
    short = [table for table in sorted(changed) for _ in range(sizes[table] - len(arriving[table]))]
    for table in sorted(changed):
        while len(arriving[table]) > sizes[table]:
            free = [party for party in arriving[table] if not home_of(party)] or arriving[table]
            sent = min(chance.sample(free, len(free)), key=detours)
            nearest = min(short, key=lambda other: abs(other - table))
            short.remove(nearest)
            arriving[table].remove(sent)
            arriving[nearest].append(sent)
    return changed
