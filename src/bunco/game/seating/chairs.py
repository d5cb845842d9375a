"""The first draw, and fitting a seating to the people who are here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from bunco.game.events import PlayerAdded, RoundSeated, Seating, Seats
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.rules.house import ghosts_for, tables_for
from bunco.game.seating.groups import People, Wishes, arrange, split_groups
from bunco.game.seating.individuals import are_playable, evened_out, joined
from bunco.game.seating.moving import faults_of
from bunco.game.seating.staying import kept_at
from bunco.game.wishes import Group

# A flat list of the room's chairs, four to a table. None is a chair for a ghost.
Chairs = list[int | None]
# The events for any new ghosts, and for the seating.
Seated = tuple[list[PlayerAdded], RoundSeated]


def seat_in_order(night: Night, number: int, order: list[int], teams: bool) -> Seated:
    """Seat the first four at table 1, and so on. Ghosts take seat 4 from the bottom table up."""
    wishes = Wishes(night.groups if number == 1 else ())
    if not teams:
        return _seat_individuals(night, number, [], order, wishes)
    chairs = _apply_wishes(night, chairs_in_order(order), wishes)
    return _with_ghosts(night, number, chairs, {})


def _seat_individuals(
    night: Night, number: int, tables: People, standing: list[int], wishes: Wishes
) -> Seated:
    sizes = night.rules.table_sizes(sum(map(len, tables)) + len(standing), teams=False)
    if _stay_put(night, number):
        tables, standing = joined(tables, standing), []
    if not (_stay_put(night, number) and are_playable(tables)):
        tables = evened_out(tables, standing, sizes)
    if len(tables) > 1 and (wishes.groups or night.stays):
        tables = arrange(night, tables, wishes)
    return [], RoundSeated(number, tuple(map(tuple, tables)), teams=False)


def _stay_put(night: Night, number: int) -> bool:
    """Whether players keep their tables. If so, uneven tables are better than moving someone."""
    return number > 1 and night.rules.rotation == "stay" and night.rules.layout == "individual"


def _in_teams(night: Night, number: int) -> bool:
    so_far = number > 1 and night.rounds[number - 2].teams
    return night.rules.in_teams(len(night.present), so_far)


def has_right_tables(night: Night, number: int, seating: Seating, teams: bool) -> bool:
    sizes = night.rules.table_sizes(len(night.present), teams)
    even = sorted(map(len, seating), reverse=True) == sizes
    uneven_will_do = _stay_put(night, number) and are_playable(seating)
    return teams == _in_teams(night, number) and (even or uneven_will_do)


def chairs_in_order(order: list[int]) -> Chairs:
    tables = tables_for(len(order))
    ghost_chairs = [4 * table + seat for seat in (3, 2) for table in reversed(range(tables))]
    ghost_chairs = ghost_chairs[: ghosts_for(len(order))]
    waiting = iter(order)
    return [None if chair in ghost_chairs else next(waiting) for chair in range(4 * tables)]


def fit(night: Night, number: int, planned: Seating, new: Sequence[Group] = ()) -> Seated:
    """Seat the present players as close to `planned` as possible, honoring the `new` groups."""
    plan = [player for seats in planned for player in seats]
    chairs = _after_departures(night, plan)
    sitting = set(chairs)
    standing = [player for player in night.present if player not in sitting]

    before = night.rounds[number - 2] if number > 1 else None
    wishes = Wishes(told=True) if before else _remaining_wishes(night, new)
    if not _in_teams(night, number):
        left = iter(chairs)
        tables = [[*filter(None, islice(left, len(seats)))] for seats in planned]
        standing = _join_their_groups(tables, standing, wishes.groups)
        return _seat_individuals(night, number, tables, standing, wishes)
    if not night.rounds[-1].teams:
        return seat_in_order(night, number, [*filter(None, chairs), *standing], teams=True)

    size, new_partners = 4 * tables_for(len(night.present)), night.rules.new_partners
    standing = [*filter(None, chairs[size:]), *standing]
    chairs = chairs[:size] + [None] * (size - len(chairs))
    for player in standing:
        was_at = before.table_of.get(player) if before else None
        last_partner = was_at.partner_of(player) if was_at else None
        chair = _best_chair(chairs, last_partner, new_partners)
        chairs[chair] = player
        if new_partners and last_partner and chairs[_opposite(chair)] == last_partner:
            chairs[chair], chairs[chair ^ 1] = chairs[chair ^ 1], player
    kept = kept_at(night, size // 4)
    if before:
        _bring_back(chairs, kept, before, new_partners)
    _split_ghost_teams(chairs, kept)
    if not before:
        chairs = _apply_wishes(night, chairs, wishes)
    ghosts = {chair: player for chair, player in enumerate(plan) if night.players[player].ghost}
    added, seated = _with_ghosts(night, number, chairs, ghosts)
    if before and new_partners:
        seated = replace(seated, seating=_with_new_partners(night, seated.seating, planned, before))
    return added, seated


def _remaining_wishes(night: Night, new: Sequence[Group]) -> Wishes:
    """Return the group wishes, without the groups that the host split by swapping seats."""
    split = {*split_groups(night)} - {*new}
    by_host = {group for group in split if not night.swapped.isdisjoint(group.players)}
    return Wishes([group for group in night.groups if group not in by_host], True, split)


def _join_their_groups(tables: People, standing: list[int], groups: Sequence[Group]) -> list[int]:
    """Seat standing players with their groups, and return those still standing.

    This runs before the tables are evened out, so that a group's table can be a larger one.
    """
    table_of = {player: table for table in tables for player in table}
    rest = {*standing}
    for group in groups:
        if table := next(filter(None, map(table_of.get, group.players)), None):
            table += filter(rest.__contains__, group.players)
            rest -= {*group.players}
    return [player for player in standing if player in rest]


def _opposite(chair: int) -> int:
    return chair ^ 2


def _after_departures(night: Night, plan: list[int]) -> Chairs:
    planned = set(plan)
    substitutes = {
        player.replaces: player.id for player in night.people if player.id not in planned
    }
    chairs: Chairs = []
    for planned_player in plan:
        player = None if night.players[planned_player].ghost else planned_player
        while player and not night.players[player].present:
            player = substitutes.get(player)
        chairs.append(player)
    return chairs


def _best_chair(chairs: Chairs, last_partner: int | None, new_partners: bool) -> int:
    """Pick an empty chair, avoiding the last partner, or joining them if partners are kept.

    After that, prefer one opposite another empty chair, which saves a swap.
    """

    def drawbacks(chair: int) -> tuple[bool, bool]:
        partner = chairs[_opposite(chair)]
        return (
            partner is not None and partner == last_partner
        ) == new_partners, partner is not None

    return min((chair for chair, player in enumerate(chairs) if player is None), key=drawbacks)


def _apply_wishes(night: Night, chairs: Chairs, wishes: Wishes) -> Chairs:
    if not wishes.groups and not night.stays:
        return chairs
    fours = [chairs[first : first + 4] for first in range(0, len(chairs), 4)]
    tables = [[*filter(None, four)] for four in fours]
    # Offer every chair to people. The ghosts get those that are left.
    others = [[4] * len(fours)]
    if (ghosts := chairs.count(None)) > 1 and len(fours) > 1:
        # Two ghosts can share a table as opponents, which leaves another for a group of four.
        others.append([*[4] * (len(fours) - 2), 4 - (ghosts - 2), 2])
    wished = arrange(night, tables, wishes, others)
    return [chair for table in map(_keeping_chairs, fours, wished) for chair in table]


def _keeping_chairs(four: Chairs, people: list[int]) -> Chairs:
    """Seat a table's people. Those already there keep their chairs, unless ghosts would pair."""
    chairs = [player if player in people else None for player in four]
    for player in (each for each in people if each not in four):
        chairs[_best_chair(chairs, None, new_partners=True)] = player
    pairs_ghosts = not any(chairs[::2]) or not any(chairs[1::2])
    return [*people, None, None][:4] if pairs_ghosts else chairs


def _bring_back(chairs: Chairs, kept: dict[int, int], before: Round, new_partners: bool) -> None:
    """Swap each player who stays back to their table, avoiding last round's pairs if possible."""

    def pairs_again(chair: int, player: int | None) -> bool:
        table, partner = before.table_of.get(player or 0), chairs[_opposite(chair)]
        return bool(
            new_partners and player and table and partner and table.partner_of(player) == partner
        )

    def drawbacks(player: int, here: int, there: int) -> int:
        return pairs_again(there, player) + pairs_again(here, chairs[there])

    for player, table in kept.items():
        if (here := chairs.index(player)) // 4 == table - 1:
            continue
        free = (c for c in range(4 * table - 4, 4 * table) if kept.get(chairs[c] or 0) != table)
        there = min(free, key=lambda c: (drawbacks(player, here, c), chairs[_opposite(c)] in kept))
        chairs[here], chairs[there] = chairs[there], player
        old, new = _opposite(here), _opposite(there)
        if not new_partners and chairs[old] not in kept and chairs[new] not in kept:
            chairs[old], chairs[new] = chairs[new], chairs[old]
        for chair in (here, there):
            if pairs_again(chair, chairs[chair]):
                chairs[chair], chairs[chair ^ 1] = chairs[chair ^ 1], chairs[chair]


def _split_ghost_teams(chairs: Chairs, kept: dict[int, int]) -> None:
    """Split each all-ghost team by swapping with the nearest person whose partner is a person."""
    for chair in range(len(chairs)):
        if chairs[chair] is None and chairs[_opposite(chair)] is None:
            _, other = min(
                (abs(other // 4 - chair // 4), other)
                for other, player in enumerate(chairs)
                if player and chairs[_opposite(other)]
                if player not in kept or other // 4 == chair // 4
            )
            chairs[chair], chairs[other] = chairs[other], None


def _with_ghosts(night: Night, number: int, chairs: Chairs, ghosts: dict[int, int]) -> Seated:
    """Fill the empty chairs, leaving each of `ghosts` where it is if its chair is still empty."""
    empty = [chair for chair, player in enumerate(chairs) if player is None]
    staying = {chair: ghosts[chair] for chair in empty if chair in ghosts}
    spare = (ghost for ghost in _ghost_ids(night) if ghost not in staying.values())
    filled = [player or staying.get(chair) or next(spare) for chair, player in enumerate(chairs)]
    new = sorted(player for player in filled if player not in night.players)
    seating = tuple(tuple(filled[chair : chair + 4]) for chair in range(0, len(filled), 4))
    added = [PlayerAdded(ghost, f"Ghost {ghost - len(night.people)}", ghost=True) for ghost in new]
    return added, RoundSeated(number, seating, teams=True)


def _with_new_partners(night: Night, seating: Seating, planned: Seating, before: Round) -> Seating:
    """Redo the pairs at changed tables, since a ghost may have landed with its last partner."""
    people, last, as_planned = {*night.present}, {*before.partnerships}, {*planned}

    def split(a: int, b: int, c: int, d: int) -> Seats:
        ways = (a, b, c, d), (a, b, d, c), (a, c, b, d)
        return min(ways, key=lambda seats: faults_of((seats[::2], seats[1::2]), people, last))

    return tuple(seats if seats in as_planned else split(*seats) for seats in seating)


def _ghost_ids(night: Night) -> Iterator[int]:
    yield from (player.id for player in night.players.values() if player.ghost)
    yield from count(night.next_id)
