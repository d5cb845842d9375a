"""Tables at which each plays for herself: who moves, and keeping them of a size."""

from collections.abc import Iterable
from random import Random

from bunco.game.events import Seats
from bunco.game.round import Round
from bunco.game.seating.groups import People


def bound_for(round: Round, section: range, chance: Random) -> dict[int, list[Seats]]:
    """Each winner goes up one, and the head table's lowest goes to the bottom."""
    tables = round.tables[section.start - 1 : section.stop - 1]
    head, scores = tables[0], tables[0].scores
    losers = chance.sample(head.losers, len(head.losers))
    lowest = min(losers, key=lambda player: scores[head.side_of[player]] if scores else 0)
    leavers = [lowest, *(table.winners[0] for table in tables[1:])]
    comes = dict(zip(leavers, [*leavers[1:], lowest], strict=True))
    return {t.number: [(comes.get(player, player),) for player in t.seats] for t in tables}


def evened_out(tables: People, standing: Iterable[int], sizes: list[int]) -> People:
    """The fullest tables stay the fullest, so that the fewest must move."""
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
