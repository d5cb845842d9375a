"""Seating for individual play: who moves, and keeping the tables similar in size."""

from collections.abc import Iterable, Sequence, Sized
from random import Random

from bunco.game.events import Seats
from bunco.game.round import Round
from bunco.game.seating.groups import People


def bound_for(round: Round, section: range, chance: Random) -> dict[int, list[Seats]]:
    """Return each table's next players. Winners go up; the head table's lowest to the bottom."""
    tables = round.tables[section.start - 1 : section.stop - 1]
    head = tables[0]
    # The tally may be incomplete, but it is better than a random choice.
    scores = head.scores or head.tally
    losers = chance.sample(head.losers, len(head.losers))
    lowest = min(losers, key=lambda player: scores[head.side_of[player]])
    leavers = [lowest, *(table.winners[0] for table in tables[1:])]
    replacement = dict(zip(leavers, [*leavers[1:], lowest], strict=True))
    return {t.number: [(replacement.get(player, player),) for player in t.seats] for t in tables}


def moves_lowest_down(round: Round, table: int) -> bool:
    """Whether the table's lowest scorer moves down, so that the next round needs its scores."""
    if round.teams or round.final or round.rules.rotation == "stay":
        return False
    section = round.section_of(table)
    return len(section) > 1 and table == section[0] and round.number < round.rules.rounds


def are_playable(tables: Sequence[Sized]) -> bool:
    return len(tables) > 1 and all(3 <= len(table) <= 5 for table in tables)


def joined(tables: People, standing: Iterable[int]) -> People:
    """Return the tables with each standing player added to the emptiest one."""
    tables = [[*table] for table in tables] or [[]]
    for player in standing:
        min(tables, key=len).append(player)
    return tables


def evened_out(tables: People, standing: Iterable[int], sizes: list[int]) -> People:
    """Resize the tables to `sizes`. The fullest stay the fullest, so that the fewest move."""
    waiting = [*(player for table in tables[len(sizes) :] for player in table), *standing]
    tables = [*tables, *([] for _ in sizes)][: len(sizes)]
    fullest = sorted(range(len(sizes)), key=lambda at: -len(tables[at]))
    size_of = dict(zip(fullest, sizes, strict=True))
    waiting += [player for at, table in enumerate(tables) for player in table[size_of[at] :]]
    queue = iter(waiting)
    return [
        [*table[: size_of[at]], *(next(queue) for _ in range(size_of[at] - len(table)))]
        for at, table in enumerate(tables)
    ]
