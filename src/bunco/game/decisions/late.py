"""Commands that arrive after the room has moved on: taps queued on a phone, and corrections."""

from collections.abc import Callable

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions import rolling
from bunco.game.decisions.checks import correctable_round, table_in
from bunco.game.night import Night
from bunco.game.refusal import AlreadyDone, Untimely
from bunco.game.round import Round
from bunco.game.table import TRIPLES, Table

Tap = c.Roll | c.ShoutBunco | c.Undo


def is_late(night: Night, round: Round, table: Table) -> bool:
    """Whether the table no longer takes ordinary taps, so that a tap must be a `LateTap`."""
    takes_more = table.source == "table" and round is night.reopenable
    return night.way.has_pads and (night.ended_early or bool(table.result and not takes_more))


def late_tap(night: Night, tap: Tap, now: float) -> list[e.Event]:
    """Add or undo a late roll. Plain points are refused, because the result stands."""
    round = night.rounds[tap.round - 1]
    if isinstance(tap, c.Undo):
        return [_undo(round, tap)]
    if tap.id in round.rolls:
        raise AlreadyDone("already-counted")
    event: e.Event
    if isinstance(tap, c.ShoutBunco):
        event = e.BuncoShouted(roll := rolling.checked_shout(night, round, tap, now))
    else:
        event = roll = rolling.checked_roll(night, round, tap, now)
    table, where = table_in(round, roll.table), (round.number, roll.table)
    if roll.kind not in TRIPLES and not roll.takes_traveller:
        correctable_round(night, round.number)
        raise Untimely("table-confirmed", table=table.number)
    if table.source != "pad":
        return [event] if round.begun else [e.RoundBegun(round.number), event]
    # A confirmed score must equal the rolls, so turn it into a reported one, which need not.
    return [e.ResultSet(*where, table.winners, table.scores, {}, now, reported=True), event]


def _undo(round: Round, tap: c.Undo) -> e.Event:
    if not (undone := round.rolls.get(tap.command)):
        raise Untimely("no-such-roll")
    if table_in(round, undone.table).source == "pad":
        raise Untimely("table-confirmed", table=undone.table)
    return e.RollUndone(undone)


def keeping_seats(
    night: Night, command: c.Command, decide: Callable[[Night, c.Command], list[e.Event]]
) -> list[e.Event]:
    """Decide `command` without changing the latest seats. `decide` runs a referee on any night."""
    round = night.rounds[-1]
    if isinstance(command, c.SetResult | c.ReportWin) and command.round == round.number:
        # The round is unfinished, but this table's section already has its next seats.
        section = round.section_of(command.table)
        seating = round.next_seating(section)
        return [*decide(night, command), e.SectionSeated(round.number, section.start, seating)]
    if isinstance(command, c.ReportWin):
        # Decide this first, because a report is refused once the next round has begun.
        events = [each for each in decide(night, command) if isinstance(each, e.ResultSet)]
        return [e.RoundBegun(round.number), *events]
    command = c.LateTap(command) if isinstance(command, Tap) else command
    return [e.RoundBegun(round.number), *decide(night.with_round_begun(), command)]
