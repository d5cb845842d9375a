"""A round in play: its start, its rolls and its bell."""

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import (
    credited,
    current_round,
    real_dice_only,
    started_round,
    table_in,
    table_of,
)
from bunco.game.night import Night
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.round import Round
from bunco.game.rules.dice import Dice, checked_dice
from bunco.game.rules.scoring import Score, score, score_hits, score_mini
from bunco.game.table import Table


def start_round(night: Night, command: c.StartRound, now: float) -> list[e.Event]:
    if current_round(night, command.round).started:
        raise AlreadyDone("already-started", round=command.round)
    return [e.RoundStarted(command.round, now)]


def roll(night: Night, command: c.Roll, now: float) -> e.Rolled:
    round = started_round(night, command.round)
    worth = _worth(night, round, command)
    table, side = _table_and_side(night, round, command)
    _must_be_open(table)
    if command.id in round.rolls:
        raise AlreadyDone("already-counted")
    dice = tuple(command.dice) if command.dice else None
    return rolled(night, table, side, command.player, dice, worth, command.id, now)


def rolled(
    night: Night,
    table: Table,
    side: int,
    player: int | None,
    dice: Dice | None,
    worth: Score,
    roll_id: str | None = None,
    now: float = 0.0,
) -> e.Rolled:
    """The fact of a roll that is known to be in order."""
    round = night.rounds[-1]
    kind, points, rolls_again, travels = worth
    credit = credited(night, table, player) if player else None
    # By position: keywords are slow, and a simulation does little else.
    return e.Rolled(
        roll_id or f"roll {night.rolls_made + 1}",
        round.number,
        table.number,
        side,
        player,
        credit,
        dice,
        kind,
        points,
        rolls_again,
        travels and credit is not None,
        round.bell,
        now,
    )


def undo(night: Night, command: c.Undo) -> list[e.Event]:
    round = current_round(night, command.round)
    real_dice_only(night)
    if command.command not in round.rolls:
        raise Untimely("no-such-roll")
    struck = round.rolls[command.command]
    _must_be_open(table_in(round, struck.table))
    return [e.RollUndone(struck)]


def ring_bell(night: Night, command: c.RingBell | c.TimeIsUp) -> list[e.Event]:
    if started_round(night, command.round).bell:
        raise AlreadyDone("already-rung")
    return [e.BellRung(command.round, by_timer=isinstance(command, c.TimeIsUp))]


def withdraw_bell(night: Night, command: c.WithdrawBell) -> list[e.Event]:
    real_dice_only(night)
    if not started_round(night, command.round).rung_by_hand:
        raise Untimely("not-rung-by-hand")
    return [e.BellWithdrawn(command.round)]


def _must_be_open(table: Table) -> None:
    if table.result:
        raise Untimely("table-confirmed", table=table.number)


def _worth(night: Night, round: Round, command: c.Roll) -> Score:
    if (command.dice is not None) + (command.hits is not None) + command.mini != 1:
        raise Malformed("roll-needs-one-of")
    if command.dice is not None:
        return score(checked_dice(command.dice), round.target, night.rules, called=command.called)
    if command.mini:
        return score_mini(night.rules)
    if command.hits not in (1, 2):
        raise Malformed("bad-hits")
    return score_hits(command.hits)


def _table_and_side(night: Night, round: Round, command: c.Roll) -> tuple[Table, int]:
    if command.player is not None:
        table = table_of(night, round, command.player)
        side = table.side_of[command.player]
        if command.table not in (None, table.number) or command.team not in (None, side + 1):
            raise Malformed("sits-elsewhere", name=night.players[command.player].name)
        return table, side
    if command.table is None or command.team is None or command.hits is None:
        raise Malformed("roll-needs-player")
    table = table_in(round, command.table)
    if table.own_points_count:
        raise Malformed("roll-needs-player")
    if command.team not in (1, 2):
        raise Malformed("bad-team")
    return table, command.team - 1
