"""Commands for a table's result: confirming it on the pad, entering it and reopening it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import (
    correctable_round,
    credited,
    real_dice_only,
    started_round,
    table_in,
)
from bunco.game.events import Seats
from bunco.game.night import Night
from bunco.game.pacing import turn_at
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.table import HEAD_TABLE, Table, leader

HIGHEST_SCORE = 9999
MOST_BUNCOS = 99


def confirm(night: Night, command: c.Confirm, now: float) -> list[e.Event]:
    # Several players may confirm at once, and the first of them may complete the round.
    if any(r.number == command.round and command.table in r.decided for r in night.rounds[-2:]):
        raise AlreadyDone("already-confirmed", table=command.table)
    round = started_round(night, command.round)
    table = table_in(round, command.table)
    if not round.is_over_at(table):
        raise Untimely("before-bell")
    if command.scores is not None and list(command.scores) != table.tally:
        raise Untimely("score-changed")
    if table.shouts and not table.tapped:
        raise Untimely("nothing-tapped")
    if table.leading_side is None:
        raise Untimely("level", points=max(table.tally))
    if night.way.rolls_dice and turn_at(night, table):
        raise Untimely("dice-rolling")
    winners = table.sides[table.leading_side]
    return [e.TableConfirmed(round.number, table.number, winners, tuple(table.tally), now)]


def reopen(night: Night, command: c.Reopen) -> list[e.Event]:
    real_dice_only(night)
    round = correctable_round(night, command.round)
    table = table_in(round, command.table)
    if not table.result:
        raise AlreadyDone("already-open", table=table.number)
    # Once another table has confirmed, the round is over whatever rang the bell.
    rang_it = round.rung and round.rung.by_table == table.number and not round.decided_by("pad")
    return [
        *_withdraw_after(night, round.number),
        e.TableReopened(round.number, table.number, command.keep_written),
        *([e.BellWithdrawn(round.number)] if rang_it else []),
    ]


def set_result(night: Night, command: c.SetResult, now: float) -> list[e.Event]:
    if not 1 <= command.round <= len(night.rounds):
        raise Untimely("round-not-seated", round=command.round)
    round = night.rounds[command.round - 1]
    table = table_in(round, command.table)
    played = _as_played(night, table, command.winners) if command.other_partners else table
    sides = [sorted(side) for side in played.sides]
    if sorted(command.winners) not in sides:
        raise Malformed("bad-winners", table=table.number, sides=sides)
    side = sides.index(sorted(command.winners))
    winners = played.sides[side]
    if command.only_if_open and table.result:
        kind = AlreadyDone if winners == table.winners else Untimely
        raise kind("already-decided", table=table.number, round=round.number)
    unknown = command.forget_scores or (played is not table and command.scores is None)
    scores = None if unknown else _scores(played, side, command.scores)
    buncos, minis, wipeouts = (
        _counts(night, played, given or {})
        for given in (command.buncos, command.minis, command.wipeouts)
    )
    where = (round.number, table.number)
    # In individual play at several tables, the lowest scorer moves too, so scores matter.
    matters = winners != table.winners or not (table.teams or table.race or scores == table.scores)
    reseats = matters and not night.rounds[-1].begun
    # A result at a table that can ring the bell means the round is over, so the rest must stop.
    can_ring = table.goal and round.started and not round.final
    rings = command.ring_bell and can_ring and not (round.bell or table.result)
    return [
        *(_withdraw_after(night, round.number) if reseats else ()),
        *([e.BellRung(round.number, by_table=table.number)] if rings else []),
        *([e.PartnersChanged(*where, played.seats)] if played is not table else []),
        e.ResultSet(*where, winners, scores, buncos, now, minis, wipeouts),
    ]


def report_win(night: Night, command: c.ReportWin, now: float) -> list[e.Event]:
    real_dice_only(night)
    round = correctable_round(night, command.round)
    table, scores = table_in(round, command.table), command.scores
    winners = command.winners or _ahead(table, scores)
    # Tapping may have stopped partway, so the tally is not a score until someone confirms it.
    unknown = scores is None and not (
        table.source == "pad" or (table.reopened and table.reopened.scores)
    )
    result = c.SetResult(round.number, table.number, winners, scores, None, unknown)
    *before, written = set_result(night, replace(result, only_if_open=command.only_if_open), now)
    assert isinstance(written, e.ResultSet)
    if table.source == "host":
        raise Untimely("host-wrote-result", table=table.number)
    ends_the_round = table.goal or (table.number == HEAD_TABLE and not round.started)
    rings = ends_the_round and not (table.result or round.rung or round.final)
    bell = [e.BellRung(round.number, by_table=table.number)] if rings else []
    return [*before, *bell, replace(written, reported=True)]


def _ahead(table: Table, scores: tuple[int, ...] | None) -> Seats:
    if not scores or (side := leader(scores)) is None:
        raise Malformed("scores-tied" if scores else "no-winner")
    return table.sides[side % len(table.sides)]


def _as_played(night: Night, table: Table, pair: Seats) -> Table:
    """Return the table with `pair` as partners, if both sit there. Seat 1 does not move."""
    if not table.teams or len({*pair} & {*table.seats}) != 2 or len(pair) != 2:
        return table
    first, *others = table.seats
    [partner] = (player for player in others if (player in pair) == (first in pair))
    second, fourth = (player for player in others if player != partner)
    if partner == table.partner_of(first):
        return table
    played = Table(table.number, (first, second, partner, fourth), True, table.rules)
    if any(all(night.players[player].ghost for player in side) for side in played.sides):
        raise Untimely("pairs-ghosts")
    return played


def _withdraw_after(night: Night, number: int) -> list[e.Event]:
    """Withdraw the upcoming seating, if it follows from this round."""
    return [e.SeatingWithdrawn(number + 1)] if len(night.rounds) == number + 1 else []


def _scores(table: Table, side: int, given: tuple[int, ...] | None) -> tuple[int, ...] | None:
    def agree(scores: tuple[int, ...]) -> bool:
        # In a race, the first to the goal wins even if a late tap passed them.
        as_rolled = scores == tuple(table.tally) and table.leading_side == side
        return as_rolled or leader(scores) == side

    if given is None:
        if table.result or table.last_entered_scores:
            known = table.last_entered_scores
        else:
            # Shouted Buncos alone are only a part of the score.
            known = table.scores if table.tapped or not table.shouts else None
        return known if known and agree(known) else None
    if len(given) != len(table.sides) or not all(0 <= each <= HIGHEST_SCORE for each in given):
        raise Malformed("bad-scores", sides=len(table.sides), highest=HIGHEST_SCORE)
    if not agree(tuple(given)):
        raise Malformed("scores-contradict-winners")
    return tuple(given)


def _counts(night: Night, table: Table, given: Mapping[int, int]) -> dict[int, int]:
    counts: Counter[int] = Counter()
    for player, count in given.items():
        if player not in table.seats:
            raise Malformed("not-at-table", player=player, table=table.number)
        if not 0 <= count <= MOST_BUNCOS:
            raise Malformed("bad-bunco-count", most=MOST_BUNCOS)
        card = credited(night, table, player)
        if card and (card == player or count):
            counts[card] += count
    return dict(counts)
