"""Whose roll it is, at a table where every roll is entered, misses included."""

from bunco.game.events import Rolled
from bunco.game.round import Round
from bunco.game.rules.house import Rules
from bunco.game.table import Table


def due(rules: Rules, round: Round, table: Table) -> int | None:
    """The player who rolls next, or None when the table has nothing more to roll."""
    if not round.bell:
        return table.player_after(table.rolls[-1]) if table.rolls else table.seats[0]
    if table.result:
        return None

    last, extra = after_the_last_turn(rules, table)
    if last and _plays_on(rules, table, last):
        return last.player

    whole_turns = rules.tie_break == "turn-each-player"
    goes = sum(not (whole_turns and roll.rolls_again) for roll in extra)
    mid_turn = whole_turns and bool(extra) and extra[-1].rolls_again
    everyone_has_gone = goes % _goes_in_a_tie_break(rules, table) == 0 and not mid_turn
    if everyone_has_gone and table.leading_side is not None:
        return None
    first = table.seats.index(table.player_after(last) if last else table.seats[0])
    return table.seats[(first + goes) % len(table.seats)]


def in_a_tie_break(rules: Rules, round: Round, table: Table) -> bool:
    """Also while one side leads only because the other has yet to roll."""
    if not round.bell or not due(rules, round, table):
        return False
    last, extra = after_the_last_turn(rules, table)
    return bool(extra) or not (last and _plays_on(rules, table, last))


def after_the_last_turn(rules: Rules, table: Table) -> tuple[Rolled | None, list[Rolled]]:
    """The last roll of ordinary play so far, and the tie-break's rolls that came after it."""
    in_time = len(table.rolls)
    while in_time and table.rolls[in_time - 1].after_bell:
        in_time -= 1
    last, extra = (table.rolls[in_time - 1] if in_time else None), table.rolls[in_time:]
    while last and extra and _plays_on(rules, table, last):
        last = extra.pop(0)
    return last, extra


def _plays_on(rules: Rules, table: Table, last: Rolled) -> bool:
    rang_here = last is table.reached_goal and not last.after_bell
    return rules.at_bell == "finish-turn" and last.rolls_again and not rang_here


def _goes_in_a_tie_break(rules: Rules, table: Table) -> int:
    return {
        "roll-each-team": len(table.sides),
        "turn-each-player": len(table.seats),
        "sudden-death": 1,
    }[rules.tie_break]
