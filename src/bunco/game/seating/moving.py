"""Where everyone goes after a round, and with whom."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from random import Random

from bunco.game.events import Seating, Seats
from bunco.game.night import Night
from bunco.game.seating.sections import sections


def destinations(rotation: str, table: int, section: range) -> tuple[int, int]:
    """The tables that this table's winners and losers go to."""
    head, bottom = section[0], section[-1]
    up, down = max(table - 1, head), min(table + 1, bottom)
    return {
        "winners-up": (up, bottom if table == head else table),
        "ladder": (up, down),
        "losers-move": (table, bottom if table == head else up),
        "stay": (table, table),
    }[rotation]


def outdated_signs(night: Night) -> list[int]:
    """The tables that now send their players elsewhere than was planned, or are new."""

    def signs(tables: int) -> dict[int, tuple[int, int]]:
        runs = sections(tables, night.rules.section_tables, night.tables_planned)
        return {
            table: destinations(night.rules.rotation, table, run) for run in runs for table in run
        }

    planned = signs(night.tables_planned)
    return [table for table, ways in signs(night.tables).items() if ways != planned.get(table)]


def move(night: Night, moving: Iterable[range], chance: Random) -> Seating:
    """The seating that follows the latest round in these sections, before anyone comes or goes."""
    played = night.rounds[-1]
    if not played.teams:
        table = played.tables[0]
        first = table.seats.index(table.winners[0]) + 1
        return (table.seats[first:] + table.seats[:first],)

    arriving: dict[int, list[Seats]] = {}
    for section in moving:
        arriving |= {number: [] for number in section}
        for table in played.tables[section.start - 1 : section.stop - 1]:
            up, down = destinations(night.rules.rotation, table.number, section)
            arriving[up].append(table.winners)
            arriving[down].append(table.losers)

    # Four who were already told how to sit are not shuffled again by a correction elsewhere.
    withdrawn = night.withdrawn.seating if night.withdrawn else ()
    told = {frozenset(seats): seats for seats in (*played.announced, *withdrawn)}
    splitter = _Splitter(night, chance)
    return tuple(
        told.get(frozenset(one + other)) or splitter.split(one, other)
        for one, other in arriving.values()
    )


class _Splitter:
    """Makes new teams of two arriving pairs."""

    def __init__(self, night: Night, chance: Random) -> None:
        rounds = night.rounds
        self._partnered = Counter(chain.from_iterable(round.partnerships for round in rounds))
        self._rolled_first = Counter([seats[0] for round in rounds for seats in round.seating])
        self._players = night.players
        self._chance = chance

    def split(self, one: Seats, other: Seats) -> Seats:
        (a, b), (c, d) = one, other
        # `min` takes the first of equals, so shuffling first favours nobody.
        ways = self._chance.sample([((a, c), (b, d)), ((a, d), (b, c))], 2)
        teams = min(ways, key=self._drawbacks)
        first = min(self._chance.sample(one + other, 4), key=self._rolled_first.__getitem__)
        ours, theirs = teams if first in teams[0] else teams[::-1]
        second, fourth = self._chance.sample(theirs, 2)
        return (first, second, ours[0] if ours[1] == first else ours[1], fourth)

    def _drawbacks(self, teams: tuple[Seats, Seats]) -> tuple[bool, int]:
        pairs_ghosts = any(all(self._players[player].ghost for player in team) for team in teams)
        return pairs_ghosts, sum(self._partnered[frozenset(team)] for team in teams)
