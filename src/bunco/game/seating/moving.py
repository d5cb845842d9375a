"""Where everyone goes after a round, and with whom."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import chain, pairwise
from random import Random

from bunco.game.events import Seating, Seats
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.seating import individuals
from bunco.game.seating.sections import sections
from bunco.game.seating.staying import keep_in_place, kept_at


def destinations(rotation: str, table: int, section: range) -> tuple[int, int]:
    """Return the tables that this table's winners and losers go to."""
    head, bottom = section[0], section[-1]
    up, down = max(table - 1, head), min(table + 1, bottom)
    return {
        "winners-up": (up, bottom if table == head else table),
        "ladder": (up, down),
        "winners-move": (bottom if table == head else up, table),
        "losers-move": (table, bottom if table == head else up),
        "stay": (table, table),
    }[rotation]


def outdated_signs(night: Night) -> list[int]:
    """Return the tables that are new, or whose destinations differ from any printed signs."""

    def signs(tables: int) -> dict[int, tuple[int, int]]:
        runs = sections(tables, night.rules.section_tables, night.tables_planned)
        return {
            table: destinations(night.rules.rotation, table, run) for run in runs for table in run
        }

    printed = [signs(night.tables_planned), signs(night.tables_before or night.tables_planned)]
    now = signs(night.tables_to_print)
    return [table for table in now if any(now[table] != each.get(table) for each in printed)]


def move(night: Night, moving: Iterable[range], chance: Random) -> Seating:
    """Return the next seating for these sections, before any arrivals or departures."""
    played = night.rounds[-1]
    if played.one_table:
        table = played.tables[0]
        first = table.seats.index(table.winners[0]) + 1
        return (table.seats[first:] + table.seats[:first],)

    arriving: dict[int, list[Seats]] = {}
    homes = kept_at(night, len(played.tables))
    for section in moving:
        bound = _bound_for(night, played, section, chance)
        if any(table in section for table in homes.values()):
            # Partners who stay together also make a detour together.
            new_partners = played.teams and night.rules.new_partners
            parties: dict[int, list[Seats]] = {
                number: [(player,) for player in chain(*arrivals)] if new_partners else arrivals
                for number, arrivals in bound.items()
            }
            changed = keep_in_place(parties, homes, partial(_detours, night), chance)
            bound |= {number: parties[number] for number in changed}
        arriving |= bound

    # A correction elsewhere must not reshuffle a table whose seats were already shown.
    already_shown = {
        frozenset(seats): seats for seats in (*played.announced, *played.withdrawn_tables)
    }
    assigner = SeatAssigner(night, chance)
    return tuple(
        already_shown.get(frozenset(chain(*parties))) or assigner.seat(number, parties)
        for number, parties in arriving.items()
    )


def _bound_for(
    night: Night, round: Round, section: range, chance: Random
) -> dict[int, list[Seats]]:
    tables = round.tables[section.start - 1 : section.stop - 1]
    if not round.teams and night.rules.rotation == "stay":
        return {table.number: list(table.sides) for table in tables}
    if not round.teams:
        return individuals.bound_for(round, section, chance)
    bound: dict[int, list[Seats]] = {number: [] for number in section}
    for table in tables:
        up, down = destinations(night.rules.rotation, table.number, section)
        bound[up].append(table.winners)
        bound[down].append(table.losers)
    return bound


def _detours(night: Night, party: Seats) -> tuple[int, bool]:
    """Sort key for who takes a detour: fewest past detours first, then ghosts before people."""
    player, detours = party[0], 0
    for round, following in pairwise(night.rounds):
        if (table := round.table_of.get(player)) and player in following.table_of:
            section = round.section_of(table.number)
            up, down = destinations(following.rules.rotation, table.number, section)
            lost = (down,) if round.teams else (down, table.number)
            ways = (up,) if player in table.winners else lost
            detours += following.table_of[player].number not in ways
    return detours, not night.players[player].ghost


def faults_of(
    teams: tuple[Seats, Seats], people: set[int], last: set[frozenset[int]]
) -> tuple[bool, bool]:
    """Return whether a team is two ghosts, and (less bad) whether one repeats a `last` pair."""
    return any(map(people.isdisjoint, teams)), not last.isdisjoint(map(frozenset, teams))


class SeatAssigner:
    """Chooses partners and seats for the players who arrive at a table."""

    def __init__(self, night: Night, chance: Random) -> None:
        rounds = night.rounds
        self._partnered = Counter(chain.from_iterable(round.partnerships for round in rounds))
        self._rolled_first = Counter([seats[0] for round in rounds for seats in round.seating])
        self._played, self._last = rounds[-1], set(rounds[-1].partnerships)
        self._people = {player.id for player in night.people}
        self._new_partners = night.rules.new_partners
        self._chance = chance

    def seat(self, table: int, parties: list[Seats]) -> Seats:
        arrived = tuple(chain(*parties))
        if not self._played.teams:
            return self._rotated(arrived)
        if self._new_partners:
            return self._split(parties)
        a, b, c, d = arrived
        chairs = self._played.seating[table - 1]
        return self._rotated(chairs if {*chairs} == {*arrived} else (a, c, b, d))

    def _first_of(self, players: Seats) -> int:
        # `min` returns the first of equals, so shuffle first to favor nobody.
        return min(self._chance.sample(players, len(players)), key=self._rolled_first.__getitem__)

    def _rotated(self, chairs: Seats) -> Seats:
        """Rotate the order to choose who rolls first, without anyone changing chairs."""
        first = chairs.index(self._first_of(chairs))
        return chairs[first:] + chairs[:first]

    def _split(self, parties: list[Seats]) -> Seats:
        a, b, c, d = four = tuple(chain(*parties))
        ways = [((a, c), (b, d)), ((a, d), (b, c))]
        # After a detour, the four may not have arrived as two pairs.
        ways += [((a, b), (c, d))] if len(parties) > 2 else []
        teams = min(self._chance.sample(ways, len(ways)), key=self._drawbacks)
        first = self._first_of(four)
        ours, theirs = teams if first in teams[0] else teams[::-1]
        second, fourth = self._chance.sample(theirs, 2)
        return (first, second, ours[0] if ours[1] == first else ours[1], fourth)

    def _drawbacks(self, teams: tuple[Seats, Seats]) -> tuple[bool, bool, int]:
        times_together = sum(self._partnered[frozenset(team)] for team in teams)
        return *faults_of(teams, self._people, self._last), times_together
