"""Estimating when a night in progress will end, from its pace so far."""

from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.rules.house import Rules
from bunco.odds.pace import ON_SCREEN, Likely, Pace, usual_pace


class Progress(NamedTuple):
    """The inputs to an estimate. `since` is the round's start if `started`, else the last's end."""

    rules: Rules
    players: int
    usual: Pace
    laps: list[float]
    round: int
    since: float
    started: bool


class Finish(NamedTuple):
    """An estimate: the night ends `remaining` after `since`, at the pace of `rounds` rounds."""

    since: float
    remaining: Likely
    rounds: int


def progress_of(night: Night) -> Progress | None:
    if not night.in_play or not night.begun or night.finals:
        return None
    rules = replace(night.rules, layout="tables") if night.teams else night.rules
    moving = not (night.one_table or rules.keeps_chairs)
    players = len(night.rounds[-1].table_of or night.rounds[0].table_of)
    usual = ON_SCREEN if night.way.rolls_dice else usual_pace(moving)
    ends = [round.over_at for round in night.rounds if round.complete]
    if not night.way.knows_seats:
        ends = [(round.started_at or 0) - usual.move for round in night.rounds[1:]]
    started_at = night.rounds[0].started_at
    marks = ends if started_at is None else [started_at - usual.move, *ends]
    laps = [later - earlier for earlier, later in pairwise(marks)]
    current = night.rounds[-1]
    if not current.started and not ends:
        return None
    since = (ends[-1] if current.started_at is None else current.started_at) + current.paused_for
    if (current_break := night.notices.on_break) and current_break.until:
        since = (
            since + current_break.until - current_break.at
            if current.started
            else max(since, current_break.until - usual.move)
        )
    return Progress(rules, players, usual, laps, current.number, since, current.started)


def finish(progress: Progress) -> Finish:
    """Estimate the end. The usual pace counts as one more lap, and a long break is capped."""
    # Imported here because it needs NumPy, which the server does not otherwise load.
    from bunco.odds.planner import Plan

    rules, players, usual, laps, round, since, started = progress
    rolling = Plan(rules, players, usual).duration([1]).mean
    expected = rolling + usual.move
    longest = 2 * median([*laps, expected])
    lap = (sum(min(max(each, 0), longest) for each in laps) + expected) / (len(laps) + 1)
    pace = Pace(usual.roll * lap / expected, usual.move * lap / expected)
    if rules.fixed_length:
        pace = Pace(usual.roll, max(lap - rolling, 0))
    remaining = Plan(rules, players, pace).duration(range(round, rules.rounds + 1), finals=True)
    return Finish(since if started else since + pace.move, remaining.likely, len(laps))
