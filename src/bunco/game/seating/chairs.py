"""The first draw, and fitting a seating to the people who are here."""

from collections.abc import Iterator
from itertools import count

from bunco.game.events import PlayerAdded, RoundSeated, Seating
from bunco.game.night import Night
from bunco.game.rules.house import ghosts_for, tables_for

# A flat list of the room's chairs, four to a table. None is a chair for a ghost.
Chairs = list[int | None]
# The ghosts that are new, and the seating.
Seated = tuple[list[PlayerAdded], RoundSeated]


def seat_in_order(night: Night, number: int, order: list[int], teams: bool) -> Seated:
    """The first four sit at table 1, and so on; ghosts take seat 4 from the bottom table up."""
    if not teams:
        return [], RoundSeated(number, (tuple(order),), teams)
    return _with_ghosts(night, number, chairs_in_order(order), {})


def chairs_in_order(order: list[int]) -> Chairs:
    tables = tables_for(len(order))
    haunted = [4 * table + seat for seat in (3, 2) for table in reversed(range(tables))]
    haunted = haunted[: ghosts_for(len(order))]
    waiting = iter(order)
    return [None if chair in haunted else next(waiting) for chair in range(4 * tables)]


def fit(night: Night, number: int, planned: Seating) -> Seated:
    """Seat those who are present as near to the plan as can be."""
    plan = [player for seats in planned for player in seats]
    chairs = _after_departures(night, plan)
    seated = set(chairs)
    standing = [player for player in night.present if player not in seated]

    before = night.rounds[number - 2] if number > 1 else None
    # Once there are teams they stay, however few remain: the cards would not compare otherwise.
    teams = night.rules.in_teams(len(night.present)) or bool(before and before.teams)
    if not teams or not night.rounds[-1].teams:
        return seat_in_order(night, number, [*filter(None, chairs), *standing], teams)

    size = 4 * tables_for(len(night.present))
    standing = [*filter(None, chairs[size:]), *standing]
    chairs = chairs[:size] + [None] * (size - len(chairs))
    for player in standing:
        was_at = before.table_of.get(player) if before else None
        last_partner = was_at.partner_of(player) if was_at else None
        chair = _best_chair(chairs, last_partner)
        chairs[chair] = player
        if last_partner and chairs[_opposite(chair)] == last_partner:
            chairs[chair], chairs[chair ^ 1] = chairs[chair ^ 1], player
    _part_ghosts(chairs)
    ghosts = {chair: player for chair, player in enumerate(plan) if night.players[player].ghost}
    return _with_ghosts(night, number, chairs, ghosts)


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


def _best_chair(chairs: Chairs, last_partner: int | None) -> int:
    """Best is opposite another empty chair, which saves a swap; worst is the same partner again."""

    def drawbacks(chair: int) -> tuple[bool, bool]:
        partner = chairs[_opposite(chair)]
        return partner is not None, partner is not None and partner == last_partner

    return min((chair for chair, player in enumerate(chairs) if player is None), key=drawbacks)


def _part_ghosts(chairs: Chairs) -> None:
    """Each team of two ghosts swaps one of them with the nearest person who has a live partner."""
    for chair in range(len(chairs)):
        if chairs[chair] is None and chairs[_opposite(chair)] is None:
            _, other = min(
                (abs(other // 4 - chair // 4), other)
                for other, player in enumerate(chairs)
                if player and chairs[_opposite(other)]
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


def _ghost_ids(night: Night) -> Iterator[int]:
    yield from (player.id for player in night.players.values() if player.ghost)
    yield from count(night.next_id)
