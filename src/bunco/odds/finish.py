"""When a night that is under way will be over, going by its pace so far."""

from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from bunco.game.night import Night
from bunco.odds.pace import ON_SCREEN, Pace, usual_pace
from bunco.odds.planner import Duration, Plan


class Finish(NamedTuple):
    """The night ends `remaining` after the moment `since`. `rounds` is how many set the pace."""

    since: float
    remaining: Duration
    rounds: int


def finish(night: Night) -> Finish | None:
    if not night.in_play or not night.begun:
        return None
    rules = replace(night.rules, layout="tables") if night.teams else night.rules
    players = len(night.rounds[-1].table_of or night.rounds[0].table_of)
    usual = ON_SCREEN if night.way.rolls_dice else usual_pace(night.teams)
    ends = [round.over_at for round in night.rounds if round.complete]
    if not night.way.knows_seats:
        ends = [(round.started_at or 0) - usual.move for round in night.rounds[1:]]
    started_at = night.rounds[0].started_at
    marks = ends if started_at is None else [started_at - usual.move, *ends]
    laps = [later - earlier for earlier, later in pairwise(marks)]
    pace = _adjusted(Plan(rules, players, usual), laps)

    current = night.rounds[-1]
    since = current.started_at
    if since is None:
        if not ends:
            return None
        since = ends[-1] + pace.move
    remaining = Plan(rules, players, pace).duration(range(current.number, rules.rounds + 1))
    return Finish(since + current.paused_for, remaining, len(laps))


def _adjusted(plan: Plan, laps: list[float]) -> Pace:
    """The usual pace counts as one more lap, and a break for cake as no more than a slow one."""
    rolling = plan.duration([1]).mean
    expected = rolling + plan.pace.move
    longest = 2 * median([*laps, expected])
    lap = (sum(min(max(each, 0), longest) for each in laps) + expected) / (len(laps) + 1)
    if plan.rules.ends_on == "timer":
        return Pace(plan.pace.roll, max(lap - rolling, 0))
    return Pace(plan.pace.roll * lap / expected, plan.pace.move * lap / expected)
