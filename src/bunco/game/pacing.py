"""The commands that the app issues automatically, and when. Callers supply the clock."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.rules.turns import due
from bunco.game.table import Table

# Delays in seconds. Nobody can roll until the last roll has been shown for ROLL, which is when a
# computer rolls, so no person or script gets more rolls than a table of computers.
ROLL = 1.5
BUNCO_CHEER = 2.0
SCORE_SHOWN = 3.0
MOVING = 8.0
READING = 4.5


class Step(NamedTuple):
    at: float
    command: c.Command


class Turn(NamedTuple):
    """Whose turn it is. `roller` presses the button: the player, or a ghost's partner."""

    player: int
    roller: int
    calling: bool


def turn_at(night: Night, table: Table) -> Turn | None:
    """Return who a table with dice on screen is waiting for, to roll or to call a Bunco."""
    round = night.in_play
    if not round or not round.started or table.result:
        return None
    player = table.showing.player if table.showing else due(round, table)
    return Turn(player, roller_for(night, table, player), bool(table.showing)) if player else None


def roller_for(night: Night, table: Table, player: int) -> int:
    return (night.players[player].ghost and table.partner_of(player)) or player


def at_the_table(night: Night, roller: int) -> bool:
    """Whether the roller is a person who is present and can be expected to press the button."""
    player = night.players[roller]
    return player.present and not player.computer and not player.away


def dice_free_at(night: Night, table: Table) -> float:
    return table.last_throw.at + _wait(night, ROLL) if table.last_throw else 0.0


def bell_due_at(night: Night) -> float | None:
    """Return when a timed round's bell will ring, if nobody pauses."""
    round = night.round
    if not round or not round.rules.timed or round.started_at is None or round.bell:
        return None
    return round.started_at + round.paused_for + round.rules.round_seconds


def next_steps(night: Night, connected_until: Mapping[int, float] = {}) -> list[Step]:
    """`connected_until` says when each player's screen went away, or infinity if it has not."""
    round = night.in_play
    if not round or night.pause:
        return []
    bell_at = bell_due_at(night)
    steps = [] if bell_at is None else [Step(bell_at, c.TimeIsUp(round.number))]
    if night.way.rolls_dice and round.started:
        steps += filter(None, (step_at(night, table, connected_until) for table in round.tables))
    elif start := start_of(night, round):
        steps.append(start)
    return _delayed_for_practice(night, round, steps) if night.dice.practice else steps


def _delayed_for_practice(night: Night, round: Round, steps: list[Step]) -> list[Step]:
    """Hold every table during the learner's turn, and while they read about their last roll."""
    turns = filter(None, (turn_at(night, table) for table in round.tables))
    if any(at_the_table(night, turn.roller) for turn in turns):
        return []
    own = (roll.at for roll in round.rolls.values() if at_the_table(night, roll.player or 0))
    read_at = max(own, default=0.0) + _wait(night, READING if round.number == 1 else ROLL)
    return [step._replace(at=max(step.at, read_at)) for step in steps]


def start_of(night: Night, round: Round) -> Step | None:
    """Return the automatic start of a round. With dice on screen, all but the first have one."""
    if not night.way.rolls_dice or round.started or round.number == 1 or night.dice.practice:
        return None
    since = max(night.rounds[-2].over_at, night.unpaused_at)
    return Step(since + _wait(night, MOVING), c.StartRound(round.number))


def step_at(night: Night, table: Table, connected_until: Mapping[int, float] = {}) -> Step | None:
    """Return what will happen at this table unless a person acts first."""
    round, dice = night.rounds[-1], night.dice
    if table.result or round.started_at is None or night.pause:
        return None
    since = max(
        dice_free_at(night, table), round.started_at + _wait(night, ROLL), night.unpaused_at
    )
    if table.rolls and table.rolls[-1].kind is Kind.BUNCO and not table.showing:
        since += _wait(night, BUNCO_CHEER)
    turn = turn_at(night, table)
    if not turn:
        return Step(since + _wait(night, SCORE_SHOWN), c.Confirm(round.number, table.number))
    if turn.calling:
        return Step(since + dice.call_seconds, c.LoseBunco(round.number, turn.player))
    if at_the_table(night, turn.roller):
        rolled_for = c.RollFor(round.number, turn.player)
        if dice.only_if_disconnected:
            since = max(since, connected_until.get(turn.roller, 0))
        return Step(since + dice.countdown, rolled_for) if dice.countdown and since < inf else None
    is_new_turn = not table.last_throw or table.last_throw.player != turn.player
    if dice.only_if_disconnected and is_new_turn and connected_until.get(turn.roller) == inf:
        # Someone who is connected is rolled for one turn at a time.
        return Step(0, c.TakeOver(turn.roller))
    roll = c.Roll if night.players[turn.roller].computer else c.RollFor
    return Step(since, roll(round.number, turn.player))


def _wait(night: Night, seconds: float) -> float:
    return 0.0 if night.dice.pace == "instant" else seconds
