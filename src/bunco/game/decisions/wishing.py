"""Commands for seating wishes: who starts together, and who stays at one table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import person
from bunco.game.night import Night
from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.house import tables_for
from bunco.game.seating.chairs import fit
from bunco.game.wishes import MOST_STAYING, Group


def check_groups(night: Night, groups: Iterable[Group]) -> None:
    for player, times in Counter(p for group in groups for p in group.players).items():
        name = person(night, player).name
        if times > 1:
            raise Malformed("in-two-groups", name=name)
    for group in groups:
        if group.table is not None:
            _check_table(group.table, tables_for(MOST_PLAYERS))


def set_groups(night: Night, command: c.SetGroups) -> list[e.Event]:
    check_groups(night, command.groups)
    if night.begun or night.finished:
        raise Untimely("round-begun")
    wished = e.GroupsSet(command.groups)
    if not night.round:
        return [wished]
    new = [group for group in command.groups if group not in night.groups]
    ghosts, seated = fit(night.with_players([wished]), 1, night.round.seating, new)
    return [wished, *ghosts, seated]


def start_together(night: Night, command: c.StartTogether) -> list[e.Event]:
    player, other = person(night, command.player).id, command.other
    left = [
        replace(group, players=tuple(each for each in group.players if each != player))
        if player in group.players
        else group
        for group in night.groups
    ]
    if other is not None and other != player:
        joined = next((group for group in left if other in group.players), Group((other,)))
        left = [group for group in left if group is not joined]
        left.append(replace(joined, players=(*joined.players, player)))
    groups = (group for group in left if len(group.players) > (0 if group.table else 1))
    return set_groups(night, c.SetGroups(tuple(groups)))


def keep_at_table(night: Night, command: c.KeepAtTable) -> list[e.Event]:
    player, table = person(night, command.player), command.table
    if table is not None:
        _check_table(table, night.tables_to_print if night.rounds else tables_for(MOST_PLAYERS))
        others = [p for p, kept in night.stays.items() if kept == table and p != player.id]
        # A player who left keeps their wish in case they return, but is not counted here.
        if len([*filter({*night.expected}.__contains__, others)]) >= MOST_STAYING:
            raise Untimely("too-many-stay", table=table, most=MOST_STAYING)
    if night.finished:
        raise AlreadyDone("night-over")
    return [e.KeptAtTable(player.id, table)]


def _check_table(table: int, tables: int) -> None:
    if not 1 <= table <= tables:
        raise Malformed("unknown-table", table=table)
