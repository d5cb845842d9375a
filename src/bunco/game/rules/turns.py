"""Whose roll it is, at a table where every roll is entered, misses included."""

from bunco.game.events import Rolled
from bunco.game.round import Round
from bunco.game.table import Table


def due(round: Round, table: Table) -> int | None:
    """The player who rolls next, or None when the table has nothing more to roll."""
    if not round.bell:
        if table.reached_goal:
            return None
        return table.player_after(table.rolls[-1]) if table.rolls else table.seats[0]
    if table.result:
        return None

    ordinary, extra = after_the_last_turn(table)
    if player := _plays_on(table, ordinary):
        return player
    first = table.seats.index(table.player_after(ordinary[-1])) if ordinary else 0
    order = table.seats[first:] + table.seats[:first]
    if table.teams or table.race:
        return _next_of_everyone(table, order, extra)
    return _next_of_the_level(table, order, ordinary, extra)


def in_a_tie_break(round: Round, table: Table) -> bool:
    """Also while one side leads only because the other has yet to roll."""
    if not round.bell or not due(round, table):
        return False
    ordinary, extra = after_the_last_turn(table)
    return bool(extra) or not _plays_on(table, ordinary)


def after_the_last_turn(table: Table) -> tuple[list[Rolled], list[Rolled]]:
    """The rolls of ordinary play so far, and the tie-break's."""
    in_time = len(table.rolls)
    while in_time and table.rolls[in_time - 1].after_bell:
        in_time -= 1
    ordinary, extra = table.rolls[:in_time], table.rolls[in_time:]
    while extra and _plays_on(table, ordinary):
        ordinary.append(extra.pop(0))
    return ordinary, extra


def _plays_on(table: Table, rolls: list[Rolled]) -> int | None:
    """Who still has an ordinary roll, now that the bell has rung."""
    at_bell = table.rules.at_bell
    if at_bell == "stop" or (table.rang and not table.rang.after_bell):
        return None
    if rolls and rolls[-1].rolls_again:
        return rolls[-1].player
    following = table.player_after(rolls[-1]) if rolls else table.seats[0]
    waits = at_bell == "everyone-rolls" and all(roll.player != following for roll in rolls)
    return following if waits else None


def _ends_a_go(table: Table, roll: Rolled) -> bool:
    return not (roll.rolls_again and table.rules.tie_break == "turn-each-player")


def _next_of_everyone(table: Table, order: tuple[int, ...], extra: list[Rolled]) -> int | None:
    each = {"roll-each-team": len(table.sides), "turn-each-player": len(order), "sudden-death": 1}
    goes = sum(_ends_a_go(table, roll) for roll in extra)
    mid_turn = bool(extra) and not _ends_a_go(table, extra[-1])
    everyone_has_gone = goes % each[table.rules.tie_break] == 0 and not mid_turn
    return (
        None if everyone_has_gone and table.leading_side is not None else order[goes % len(order)]
    )


def _next_of_the_level(
    table: Table, order: tuple[int, ...], ordinary: list[Rolled], extra: list[Rolled]
) -> int | None:
    """Each for herself: only those who share the lead go, and then those who still do."""
    so_far = Table(table.number, table.seats, table.teams, table.rules)
    for roll in ordinary:
        so_far.add(roll)

    def level() -> list[int]:
        best = max(so_far.tally)
        return [player for player in order if so_far.tally[so_far.side_of[player]] == best]

    waiting: list[int] = []
    for roll in extra:
        waiting = (waiting or level())[_ends_a_go(table, roll) :]
        so_far.add(roll)
    decided = len(level()) == 1 and (not waiting or table.rules.tie_break == "sudden-death")
    return None if decided else (waiting or level())[0]
