"""Commands for adding, removing, renaming and seating players, and for naming tables."""

from dataclasses import replace
from random import Random

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import current_round, person, real_dice_only, table_of
from bunco.game.night import Night
from bunco.game.players import (
    FEWEST_PLAYERS,
    LONGEST_NAME,
    MOST_NAMES,
    MOST_PLAYERS,
    checked_names,
    tidy,
)
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.house import tables_for
from bunco.game.seating.chairs import seat_in_order
from bunco.game.seating.computers import balance_computers
from bunco.game.table import SYMBOLS


def draw_seats(night: Night, command: c.DrawSeats, chance: Random) -> list[e.Event]:
    if night.ended_early:
        raise Untimely("night-over")
    if night.begun:
        raise Untimely("round-begun")
    computers = balance_computers(night)
    night = night.with_players(computers)
    order = night.present
    if len(order) < FEWEST_PLAYERS:
        raise Untimely("too-few-players")
    if not (command.as_listed or (night.as_listed and not night.rounds)):
        chance.shuffle(order)
    ghosts, seated = seat_in_order(night, 1, order, night.rules.in_teams(len(order)))
    return [*computers, *ghosts, replace(seated, drawn=True)]


def choose_layout(night: Night, command: c.ChooseLayout) -> list[e.Event]:
    real_dice_only(night)
    if night.begun or night.ended_early:
        raise Untimely("round-begun")
    changed = e.RulesChanged(night.rules.changed({"layout": command.layout}))
    teams = changed.rules.in_teams(len(night.present))
    if not night.round or teams == night.round.teams:
        return [changed]
    order = [player for player in night.round.table_of if not night.players[player].ghost]
    ghosts, seated = seat_in_order(night.with_players([changed]), 1, order, teams)
    return [changed, *ghosts, replace(seated, drawn=True)]


def swap_seats(night: Night, command: c.SwapSeats) -> list[e.Event]:
    round = current_round(night, command.round)
    if round.begun or round.final:
        raise Untimely("round-begun")
    for mover, stayer in ((command.player, command.other), (command.other, command.player)):
        here, there = table_of(night, round, mover), table_of(night, round, stayer)
        if night.stays.get(mover) == here.number != there.number:
            raise Untimely("stays-at-table", name=night.players[mover].name)
        partner = there.partner_of(stayer)
        if partner and partner != mover and all(night.players[p].ghost for p in (mover, partner)):
            raise Untimely("pairs-ghosts")
    return [e.SeatsSwapped(round.number, command.player, command.other)]


def add_player(night: Night, command: c.AddPlayer) -> list[e.Event]:
    taken = (player.name for player in night.people)
    [name] = checked_names([command.name], taken, MOST_NAMES)
    added = e.PlayerAdded(night.next_id, name, replaces=command.replaces)
    if command.replaces is None:
        _must_have_room(night)
        return [added]
    leaver = person(night, command.replaces)
    if not leaver.present:
        raise Untimely("not-playing", name=leaver.name)
    return [e.PlayerLeft(leaver.id), added]


def remove_player(night: Night, command: c.RemovePlayer) -> list[e.Event]:
    leaver = person(night, command.player)
    if not leaver.present:
        raise AlreadyDone("not-playing", name=leaver.name)
    if leaver.computer:
        raise Untimely("computer-stays", name=leaver.name)
    if night.rounds and len(night.present) <= FEWEST_PLAYERS:
        raise Untimely("too-few-players")
    refund = [e.PaidSet((leaver.id,), False)] if command.unpaid else []
    return [e.PlayerLeft(leaver.id), *refund]


def return_player(night: Night, command: c.ReturnPlayer) -> list[e.Event]:
    player = person(night, command.player)
    if player.present:
        raise AlreadyDone("already-here", name=player.name)
    if player.computer:
        raise Untimely("computer-stays", name=player.name)
    _must_have_room(night)
    return [e.PlayerReturned(player.id)]


def _must_have_room(night: Night) -> None:
    if len(night.players) >= MOST_PLAYERS and len(night.present) >= MOST_PLAYERS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)


def rename_player(night: Night, command: c.RenamePlayer) -> list[e.Event]:
    player = person(night, command.player)
    others = (other.name for other in night.people if other is not player)
    [name] = checked_names([command.name], others, MOST_NAMES)
    return [e.PlayerRenamed(player.id, name, was=player.name)]


def name_table(command: c.NameTable) -> list[e.Event]:
    if not 1 <= command.table <= tables_for(MOST_PLAYERS):
        raise Malformed("unknown-table", table=command.table)
    if command.symbol and command.symbol not in SYMBOLS:
        raise Malformed("unknown-symbol", value=command.symbol, choices=list(SYMBOLS))
    return [e.TableNamed(command.table, tidy(command.name, LONGEST_NAME), command.symbol)]
