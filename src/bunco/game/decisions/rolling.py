"""Commands for a round in play: its start, its rolls and its bell."""

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import (
    correctable_round,
    credited,
    current_round,
    real_dice_only,
    started_round,
    table_in,
    table_of,
)
from bunco.game.decisions.results import reopen
from bunco.game.night import Night
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.round import Round
from bunco.game.rules.dice import Dice, checked_dice
from bunco.game.rules.scoring import (
    HIGHEST_TURN,
    Kind,
    Score,
    score,
    score_hits,
    score_mini,
    score_turn,
)
from bunco.game.table import Table


def start_round(night: Night, command: c.StartRound, now: float) -> list[e.Event]:
    if current_round(night, command.round).started:
        raise AlreadyDone("already-started", round=command.round)
    return [e.RoundStarted(command.round, now)]


def take_back_start(night: Night, command: c.TakeBackStart) -> list[e.Event]:
    real_dice_only(night)
    round = current_round(night, command.round)
    if not round.begun:
        raise AlreadyDone("not-started", round=round.number)
    if not round.tables or not round.untouched or night.has_new_rules:
        raise Untimely("round-begun")
    # If the seats were kept through a correction, withdraw them so that they can reflect it.
    last = night.round_before(round)
    outdated = last and not round.final and last.winners != round.follows
    return [
        e.SlipForgotten(round.number),
        *([e.SeatingWithdrawn(round.number)] if outdated else []),
    ]


def tap(night: Night, command: c.Roll, now: float) -> list[e.Event]:
    tapped = roll(night, command, now)
    round = night.rounds[tapped.round - 1]
    starts = not round.started and not round.tables[tapped.table - 1].result
    return [e.RoundStarted(round.number, now, by_tap=True), tapped] if starts else [tapped]


def roll(night: Night, command: c.Roll, now: float) -> e.Rolled:
    can_start = command.starts and night.way.has_pads
    round = (correctable_round if can_start else started_round)(night, command.round)
    tapped = as_rolled(night, round, command, now)
    table = round.tables[tapped.table - 1]
    (check_takes_late_rolls if can_start else _must_be_open)(table)
    # Only a timed round needs an explicit start, because that starts the clock.
    if round.rules.timed and not (round.bell or table.result):
        started_round(night, command.round)
    if command.id in round.rolls:
        raise AlreadyDone("already-counted")
    _check_not_duplicate(night, table, tapped, command.another, shouted=False)
    return tapped


def checked_roll(night: Night, round: Round, command: c.Roll, now: float) -> e.Rolled:
    """Build and check a roll, without checking that its round and table are still open."""
    tapped = as_rolled(night, round, command, now)
    _check_not_duplicate(
        night, round.tables[tapped.table - 1], tapped, command.another, shouted=False
    )
    return tapped


def as_rolled(night: Night, round: Round, command: c.Roll, now: float) -> e.Rolled:
    worth, dice = _score_of(round, command), tuple(command.dice) if command.dice else None
    table, side = _table_and_side(night, round, command)
    return rolled(night, round, table, side, command.player, dice, worth, command.id, now)


def shout_bunco(night: Night, command: c.ShoutBunco, now: float) -> list[e.Event]:
    real_dice_only(night)
    round = correctable_round(night, command.round)
    table = table_of(night, round, command.player)
    # A confirmed score lacks the Bunco's points, so that table must confirm again.
    confirmed = table.source == "pad"
    if not confirmed:
        check_takes_late_rolls(table)
    if command.id in round.rolls:
        raise AlreadyDone("already-counted")
    roll = checked_shout(night, round, command, now)
    reopened = reopen(night, c.Reopen(round.number, table.number)) if confirmed else []
    return [*reopened, e.BuncoShouted(roll)]


def checked_shout(night: Night, round: Round, command: c.ShoutBunco, now: float) -> e.Rolled:
    roll = shouted(night, round, command.player, command.id, now)
    _check_not_duplicate(night, round.tables[roll.table - 1], roll, command.another, shouted=True)
    return roll


def shouted(night: Night, round: Round, player: int, roll_id: str | None, now: float) -> e.Rolled:
    table, dice = table_of(night, round, player), (round.target,) * 3
    worth = score(dice, round.target, round.rules)
    return rolled(night, round, table, table.side_of[player], player, dice, worth, roll_id, now)


def check_takes_late_rolls(table: Table) -> None:
    """Refuse unless the table is open or has a reported result, which rolls do not affect."""
    if table.source != "table":
        _must_be_open(table)


def _check_not_duplicate(
    night: Night, table: Table, bunco: e.Rolled, another: bool | None, shouted: bool
) -> None:
    """Refuse a Bunco that is probably a second report of one already counted.

    If `another` is None, a shout and a tap for the same player are taken to be the same Bunco.
    """
    if bunco.kind is not Kind.BUNCO:
        return
    owner = bunco.credit or bunco.player or 0
    earlier = [r for r in table.triples if r.kind is Kind.BUNCO and (r.credit or r.player) == owner]
    reported_other_way = any((roll.id in table.shouts) != shouted for roll in earlier)
    if reported_other_way if another is None else earlier and not another:
        raise Untimely("bunco-counted", name=night.players[owner].name)


def rolled(
    night: Night,
    round: Round,
    table: Table,
    side: int,
    player: int | None,
    dice: Dice | None,
    worth: Score,
    roll_id: str | None = None,
    now: float = 0.0,
) -> e.Rolled:
    """Build the event for a roll that has already been checked."""
    kind, points, rolls_again, travels = worth
    credit = credited(night, table, player) if player else None
    # Keyword arguments are slow, and this is the hot path of a simulation.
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
    round = correctable_round(night, command.round)
    real_dice_only(night)
    undone = round.rolls.get(command.command)
    if undone and table_in(round, undone.table).source == "table":
        return [e.RollUndone(undone)]
    current_round(night, command.round)
    if not undone:
        raise Untimely("no-such-roll")
    _must_be_open(table_in(round, undone.table))
    return [e.RollUndone(undone)]


def ring_bell(night: Night, command: c.RingBell | c.TimeIsUp) -> list[e.Event]:
    round = current_round(night, command.round)
    if not (round.begun and night.way.has_pads and not round.rules.timed):
        started_round(night, command.round)
    if round.final:
        raise Untimely("no-bell-in-finals")
    if round.bell:
        raise AlreadyDone("already-rung")
    return [e.BellRung(command.round, by_timer=isinstance(command, c.TimeIsUp))]


def withdraw_bell(night: Night, command: c.WithdrawBell) -> list[e.Event]:
    real_dice_only(night)
    if not current_round(night, command.round).rung_by_hand:
        raise Untimely("not-rung-by-hand")
    return [e.BellWithdrawn(command.round)]


def _must_be_open(table: Table) -> None:
    if table.result:
        raise Untimely("table-confirmed", table=table.number)


def _score_of(round: Round, command: c.Roll) -> Score:
    if 3 - [command.dice, command.hits, command.points].count(None) + command.mini != 1:
        raise Malformed("roll-needs-one-of")
    if command.dice is not None:
        return score(checked_dice(command.dice), round.target, round.rules, called=command.called)
    if command.mini:
        return score_mini(round.rules)
    if command.points is not None:
        if not 1 <= command.points <= HIGHEST_TURN:
            raise Malformed("bad-points", highest=HIGHEST_TURN)
        return score_turn(command.points)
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
    if command.table is None or command.team is None or not (command.hits or command.points):
        raise Malformed("roll-needs-player")
    table = table_in(round, command.table)
    if table.own_points_count:
        raise Malformed("roll-needs-player")
    if command.team not in (1, 2):
        raise Malformed("bad-team")
    return table, command.team - 1
