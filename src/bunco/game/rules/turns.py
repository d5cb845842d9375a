"""Whose roll it is, at a table where every roll is entered, misses included."""

from bunco.game.events import Rolled
from bunco.game.round import Round
from bunco.game.table import Table


def due(round: Round, table: Table) -> int | None:
    """Return the player who rolls next, or None when the table has nothing more to roll."""
    if not round.bell:
        if table.reached_goal:
            return None
        return table.player_after(table.rolls[-1]) if table.rolls else table.seats[0]
    if table.result:
        return None

    ordinary, extra = split_tie_break(table)
    if player := _plays_on(table, ordinary):
        return player
    first = table.seats.index(table.player_after(ordinary[-1])) if ordinary else 0
    order = table.seats[first:] + table.seats[:first]
    if table.teams or table.race:
        return _next_of_everyone(table, order, extra)
    return _next_among_leaders(table, order, ordinary, extra)


def in_a_tie_break(round: Round, table: Table) -> bool:
    """Whether a tie-break is on, even if one side leads while the other has yet to roll."""
    if not round.bell or not due(round, table):
        return False
    ordinary, extra = split_tie_break(table)
    return bool(extra) or not _plays_on(table, ordinary)


def split_tie_break(table: Table) -> tuple[list[Rolled], list[Rolled]]:
    """Split the table's rolls into those of ordinary play and those of the tie-break."""
    in_time = len(table.rolls)
    while in_time and table.rolls[in_time - 1].after_bell:
        in_time -= 1
    ordinary, extra = table.rolls[:in_time], table.rolls[in_time:]
    while extra and _plays_on(table, ordinary):
        ordinary.append(extra.pop(0))
    return ordinary, extra


def _plays_on(table: Table, rolls: list[Rolled]) -> int | None:
    """Return the player who still has an ordinary roll after the bell, if any."""
    at_bell = table.rules.at_bell
    if at_bell == "stop" or (table.rang and not table.rang.after_bell):
        return None
    if rolls and rolls[-1].rolls_again:
        return rolls[-1].player
    following = table.player_after(rolls[-1]) if rolls else table.seats[0]
    waits = at_bell == "everyone-rolls" and all(roll.player != following for roll in rolls)
    return following if waits else None


def _ends_attempt(table: Table, roll: Rolled) -> bool:
    return not (roll.rolls_again and table.rules.tie_break == "turn-each-player")


def _next_of_everyone(table: Table, order: tuple[int, ...], extra: list[Rolled]) -> int | None:
    each = {"roll-each-team": len(table.sides), "turn-each-player": len(order), "sudden-death": 1}
    attempts = sum(_ends_attempt(table, roll) for roll in extra)
    mid_turn = bool(extra) and not _ends_attempt(table, extra[-1])
    everyone_has_gone = attempts % each[table.rules.tie_break] == 0 and not mid_turn
    return (
        None
        if everyone_has_gone and table.leading_side is not None
        else order[attempts % len(order)]
    )


def _next_among_leaders(
    table: Table, order: tuple[int, ...], ordinary: list[Rolled], extra: list[Rolled]
) -> int | None:
    """Return who rolls next in an individual tie-break: only those still tied for the lead."""
    so_far = Table(table.number, table.seats, table.teams, table.rules)
    for roll in ordinary:
        so_far.add(roll)

    def leaders() -> list[int]:
        best = max(so_far.tally)
        return [player for player in order if so_far.tally[so_far.side_of[player]] == best]

    waiting: list[int] = []
    for roll in extra:
        waiting = (waiting or leaders())[_ends_attempt(table, roll) :]
        so_far.add(roll)
    decided = len(leaders()) == 1 and (not waiting or table.rules.tie_break == "sudden-death")
    return None if decided else (waiting or leaders())[0]
