"""Alerts for the host: taps that came late, and changes after the prizes were shown."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.rolling import as_rolled
from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.prizes.payouts import accounts
from bunco.game.refusal import AlreadyDone, Refusal
from bunco.game.table import TRIPLES, Table
from bunco.live.access.events import ChangedAfterPrizes, TapCameLate
from bunco.live.access.rights import table_for
from bunco.live.facts import Fact
from bunco.live.requests import CommandRequest

_TOO_LATE = ("table-confirmed", "other-round", "night-over", "already-decided", "host-wrote-result")
# These refusals mean that an offline phone still showed seats that have since changed.
_OLD_SEATS = ("seats-changed", "other-table", "sits-elsewhere")

# By prize key: the winners, and the amount that each is paid.
Outcome = dict[str, tuple[list[int], int]]


def prize_outcome(night: Night) -> Outcome:
    pot_accounts = accounts(night)
    paid = {payout.prize: payout.amount for payout in pot_accounts.payouts} if pot_accounts else {}
    return {each.prize.key: (each.winners, paid.get(each.prize.key, 0)) for each in awards(night)}


def changed_after_prizes(
    night: Night, shown: Outcome, facts: Iterable[Fact], sender: str
) -> Iterator[ChangedAfterPrizes]:
    """Yield one alert if these facts change a result or a card."""
    if where := next(filter(None, map(_changed_place, facts)), None):
        now = prize_outcome(night) if night.finished else shown
        changed_prizes = tuple(prize for prize in now if now[prize] != shown.get(prize))
        yield ChangedAfterPrizes(sender, *where, changed_prizes)


def _changed_place(fact: Fact) -> tuple[int, int, int | None] | None:
    """Return the (round, table, player) that the fact changes. A card has round and table 0."""
    match fact:
        case e.ResultSet() | e.TableReopened():
            return fact.round, fact.table, None
        case (e.Rolled() as roll) | e.BuncoShouted(roll=roll) | e.RollUndone(roll=roll):
            counts = roll.kind in TRIPLES or roll.takes_traveller
            return (roll.round, roll.table, None) if counts else None
        case e.CardEntered() | e.CardRemoved() | e.TravellerGiven():
            return 0, 0, fact.player
        case _:
            return None


def is_late_tap(command: object) -> bool:
    inner = command.command if isinstance(command, c.KeepingSeats) else command
    return isinstance(inner, c.LateTap)


def late_tap_alerts(night: Night, facts: Iterable[Fact]) -> Iterator[TapCameLate]:
    """Yield an alert for each roll that a `LateTap` stored or undid."""
    for fact in facts:
        match fact:
            case (e.Rolled() as roll) | e.BuncoShouted(roll=roll):
                yield TapCameLate(roll.id, *_roll_details(night, roll), "stored")
            case e.RollUndone(roll=roll):
                yield TapCameLate(roll.id, *_roll_details(night, roll), "undone")
            case _:
                pass


def refused_tap_alert(
    night: Night, request: CommandRequest, refusal: Refusal
) -> TapCameLate | None:
    """Return an alert if a table's tap was refused because the night had moved on."""
    command, found = request.command, table_for(night, request.command)
    if not found or refusal.code not in _TOO_LATE + _OLD_SEATS or isinstance(refusal, AlreadyDone):
        return None
    round, table = found
    where = (request.id, round.number, table.number)
    match command:
        case c.Roll() if night.way.has_pads:
            with suppress(Refusal):
                seated = replace(command, table=None, team=None) if command.player else command
                roll = as_rolled(night, round, seated, 0.0)
                return TapCameLate(request.id, *_roll_details(night, roll), "refused")
        case c.ShoutBunco():
            return TapCameLate(*where, "bunco", 0, (command.player,), "refused")
        case c.ReportWin(winners=winners) if _are_other_winners(night, table, winners):
            return TapCameLate(*where, "won", 0, command.winners, "refused")
        case c.GiveTraveller():
            return TapCameLate(*where, "traveller", 0, (command.player,), "refused")
        case _:
            pass
    return None


def _are_other_winners(night: Night, table: Table, winners: tuple[int, ...]) -> bool:
    is_a_side = 0 < len(winners) <= 2 and all(player in night.players for player in winners)
    return is_a_side and winners != table.winners


def _roll_details(night: Night, roll: e.Rolled) -> tuple[int, int, str, int, tuple[int, ...]]:
    table = night.rounds[roll.round - 1].tables[roll.table - 1]
    players = (roll.player,) if roll.player else table.sides[roll.side]
    return roll.round, roll.table, roll.kind.value, roll.points, players
