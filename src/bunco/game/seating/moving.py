"""Where everyone goes after a round, and with whom."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, pairwise
from random import Random

from bunco.game.events import Seating, Seats
from bunco.game.night import Night
from bunco.game.seating.sections import sections
from bunco.game.seating.staying import keep_in_place, kept_at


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
    homes = kept_at(night, len(played.tables))
    for section in moving:
        bound: dict[int, list[Seats]] = {number: [] for number in section}
        for table in played.tables[section.start - 1 : section.stop - 1]:
            up, down = destinations(night.rules.rotation, table.number, section)
            bound[up].append(table.winners)
            bound[down].append(table.losers)
        if any(table in section for table in homes.values()):
            alone: dict[int, list[Seats]] = {
                number: [(p,) for p in chain(*pairs)] for number, pairs in bound.items()
            }
            changed = keep_in_place(alone, homes, partial(_detours, night), chance)
            bound |= {number: alone[number] for number in changed}
        arriving |= bound

    # Four who were already told how to sit are not shuffled again by a correction elsewhere.
    withdrawn = night.withdrawn.seating if night.withdrawn else ()
    told = {frozenset(seats): seats for seats in (*played.announced, *withdrawn)}
    splitter = _Splitter(night, chance)
    return tuple(
        told.get(frozenset(chain(*parties))) or splitter.split(parties)
        for parties in arriving.values()
    )


def _detours(night: Night, party: Seats) -> tuple[int, bool]:
    """How often she was sent elsewhere than her result said. Among equals, a ghost minds least."""
    player, detours = party[0], 0
    for round, following in pairwise(night.rounds):
        if (table := round.table_of.get(player)) and player in following.table_of:
            ways = destinations(night.rules.rotation, table.number, round.section_of(table.number))
            detours += following.table_of[player].number != ways[player not in table.winners]
    return detours, not night.players[player].ghost


class _Splitter:
    """Makes new teams of the four who arrive."""

    def __init__(self, night: Night, chance: Random) -> None:
        rounds = night.rounds
        self._partnered = Counter(chain.from_iterable(round.partnerships for round in rounds))
        self._rolled_first = Counter([seats[0] for round in rounds for seats in round.seating])
        self._last = set(rounds[-1].partnerships)
        self._players = night.players
        self._chance = chance

    def split(self, parties: list[Seats]) -> Seats:
        a, b, c, d = four = tuple(chain(*parties))
        ways = [((a, c), (b, d)), ((a, d), (b, c))]
        # After a detour they did not all come in pairs.
        ways += [((a, b), (c, d))] if len(parties) > 2 else []
        # `min` takes the first of equals, so shuffling first favours nobody.
        teams = min(self._chance.sample(ways, len(ways)), key=self._drawbacks)
        first = min(self._chance.sample(four, 4), key=self._rolled_first.__getitem__)
        ours, theirs = teams if first in teams[0] else teams[::-1]
        second, fourth = self._chance.sample(theirs, 2)
        return (first, second, ours[0] if ours[1] == first else ours[1], fourth)

    def _drawbacks(self, teams: tuple[Seats, Seats]) -> tuple[bool, bool, int]:
        pairs_ghosts = any(all(self._players[player].ghost for player in team) for team in teams)
        again = any(frozenset(team) in self._last for team in teams)
        return pairs_ghosts, again, sum(self._partnered[frozenset(team)] for team in teams)
