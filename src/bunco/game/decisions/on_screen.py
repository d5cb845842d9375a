"""Commands for dice on screen, where the app rolls and so can enforce turns."""

from dataclasses import replace
from random import Random

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions import rolling
from bunco.game.decisions.checks import person, started_round, table_of
from bunco.game.night import Night
from bunco.game.pacing import Turn, at_the_table, dice_free_at, turn_at
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.dice import roll_dice
from bunco.game.rules.scoring import Kind, score
from bunco.game.table import Table
from bunco.game.ways import VirtualDice


def roll(night: Night, command: c.Roll, chance: Random, now: float) -> list[e.Event]:
    given = (command.dice, command.hits, command.points)
    if given != (None, None, None) or command.mini or not command.called:
        raise Malformed("own-dice")
    if command.player is None:
        raise Malformed("roll-needs-player")
    turn = _turn_to_roll(night, command.round, command.player, now)
    rolled = rolling.roll(night, replace(command, dice=roll_dice(chance)), now)
    roller = night.players[turn.roller]
    must_call = (
        night.rounds[-1].rules.must_call and rolled.kind is Kind.BUNCO and not roller.computer
    )
    back = [e.PlayerBack(roller.id)] if roller.away else []
    return [*back, e.BuncoShowing(rolled) if must_call else rolled]


def roll_for(night: Night, command: c.RollFor, chance: Random, now: float) -> list[e.Event]:
    """Roll for an absent player. A Bunco counts as called, so bad Wi-Fi costs the team nothing."""
    turn = _turn_to_roll(night, command.round, command.player, now)
    rolled = rolling.roll(night, c.Roll(command.round, command.player, roll_dice(chance)), now)
    return [*([e.PlayerAway(turn.roller)] if at_the_table(night, turn.roller) else []), rolled]


def settle_bunco(night: Night, command: c.CallBunco | c.LoseBunco, now: float) -> list[e.Event]:
    showing = _table_in_play(night, command.round, command.player).showing
    if not showing or not showing.dice or showing.player != command.player:
        raise AlreadyDone("no-bunco-to-call")
    called = isinstance(command, c.CallBunco)
    worth = score(showing.dice, night.rounds[-1].target, night.rounds[-1].rules, called=called)
    return [showing._replace(at=now, **({} if called else worth._asdict()))]


def take_over(night: Night, command: c.TakeOver) -> list[e.Event]:
    player = person(night, command.player)
    if not player.away:
        raise AlreadyDone("already-here", name=player.name)
    return [e.PlayerBack(player.id)]


def pause(night: Night, command: c.Pause, now: float) -> list[e.Event]:
    _dice_on_screen(night)
    if night.finished:
        raise Untimely("night-over")
    if night.pause and (command.until_someone_returns or not night.pause.until_someone_returns):
        raise AlreadyDone("paused")
    if command.until_someone_returns and night.round:
        # Nobody has played since the last roll. After a restart, that can be long ago.
        throws = (table.last_throw.at for table in night.round.tables if table.last_throw)
        now = max(night.round.started_at or now, night.unpaused_at, *throws)
    return [e.Paused(night.pause.at if night.pause else now, command.until_someone_returns)]


def unpause(night: Night, now: float) -> list[e.Event]:
    if not night.pause:
        raise AlreadyDone("not-paused")
    return [e.Unpaused(now)]


def set_waits(night: Night, command: c.SetWaits) -> list[e.Event]:
    given = {"countdown": command.countdown, "call_seconds": command.call_seconds}
    dice = _dice_on_screen(night)
    countdown, call_seconds = (
        getattr(dice, name) if wait is None else wait for name, wait in given.items()
    )
    if command.countdown is not None:
        dice = replace(dice, only_if_disconnected=command.only_if_disconnected)
    return [e.VirtualDiceSet(replace(dice, countdown=countdown, call_seconds=call_seconds))]


def _dice_on_screen(night: Night) -> VirtualDice:
    if not night.way.rolls_dice:
        raise Untimely("real-dice")
    return night.dice


def _table_in_play(night: Night, round: int, player: int) -> Table:
    _dice_on_screen(night)
    table = table_of(night, started_round(night, round), player)
    if night.pause and not night.pause.until_someone_returns:
        # A tap that arrives just after a pause loses nothing, so the player needs no message.
        raise AlreadyDone("paused")
    return table


def _turn_to_roll(night: Night, round: int, player: int, now: float) -> Turn:
    table = _table_in_play(night, round, player)
    turn = turn_at(night, table)
    # After a double tap, or a tap just after the countdown, the roll has already been made.
    if not turn or turn.player != player:
        raise AlreadyDone("out-of-turn", name=night.players[player].name)
    if turn.calling or now < dice_free_at(night, table):
        raise AlreadyDone("dice-rolling")
    return turn
