"""The alerts that the host has not yet dismissed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bunco.game.prizes.awards import awards
from bunco.game.table import TRIPLES
from bunco.live.access.commands import DismissAlerts
from bunco.live.access.events import ChangedAfterPrizes, TapCameLate
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link

MOST_SHOWN = 20


class Alerts(View):
    lines: list[tuple[str, Link | None]]
    dismiss: Content


def alerts(ctx: NightContext) -> Alerts | None:
    access = ctx.room.access
    unread = access.alerts[access.alerts_read :]
    taps: defaultdict[tuple[int, int], list[TapCameLate]] = defaultdict(list)
    for each in unread:
        if isinstance(each, TapCameLate) and _still_matters(ctx, each, unread):
            taps[each.round, each.table].append(each)
    lines: list[tuple[str, Link | None]] = [
        _late_taps_alert(ctx, *at, late_taps) for at, late_taps in taps.items()
    ]
    changed = (
        _changed_after_prizes_alert(ctx, each)
        for each in unread
        if isinstance(each, ChangedAfterPrizes)
    )
    lines += [(text, None) for text in dict.fromkeys(changed)]
    if len(lines) > MOST_SHOWN:
        lines[MOST_SHOWN:] = [("", ctx.link("history", ctx.say("History"), ""))]
    dismiss = ctx.button(ANY_HOST, DismissAlerts(len(access.alerts)), ctx.say("OK"), "settles")
    return Alerts(lines, dismiss) if lines else None


def _still_matters(ctx: NightContext, tap: TapCameLate, others: Sequence[object]) -> bool:
    """Whether a late tap needs an alert: not once undone or resent, or if its winners stand."""
    rounds = ctx.night.rounds
    if tap.round > len(rounds) or not (table := rounds[tap.round - 1].table(tap.table)):
        return False
    match tap.outcome:
        case "stored":
            return tap.id in rounds[tap.round - 1].rolls
        case "undone":
            return tap.kind in TRIPLES and replace(tap, outcome="stored") not in others
        case "refused":
            has_won = tap.kind == "won" and tap.players == table.winners
            return not has_won and tap.id not in ctx.room.accepted


def _late_taps_alert(
    ctx: NightContext, round: int, table: int, taps: list[TapCameLate]
) -> tuple[str, Link]:
    say, names = ctx.say, ctx.names

    def listed(wanted: list[TapCameLate]) -> str:
        return ", ".join(late_tap(ctx, tap) for tap in wanted)

    on_cards = [tap for tap in taps if tap.outcome == "stored"]
    undone = [tap for tap in taps if tap.outcome == "undone"]
    lost = [tap for tap in taps if tap.outcome == "refused"]
    sentences = [
        f"{names.round_number(round)}, {names.to_table(table)}:",
        say("Some taps came late."),
        say("Added to the cards: %(taps)s.", taps=listed(on_cards)) if on_cards else "",
        say("Taken off the cards: %(taps)s.", taps=listed(undone)) if undone else "",
        say("Not counted in the result: %(taps)s.", taps=listed(lost)) if lost else "",
    ]
    link = ctx.link(f"rounds/{round}/{table}", say("Check the result"), "")
    return " ".join(filter(None, sentences)), link


def late_tap(ctx: NightContext, tap: TapCameLate) -> str:
    what = ctx.say("Won") if tap.kind == "won" else ctx.names.roll(tap.kind, tap.points)
    return f"{what} ({ctx.names.side(tap.players)})"


def _changed_after_prizes_alert(ctx: NightContext, alert: ChangedAfterPrizes) -> str:
    say, names, who = ctx.say, ctx.names, ctx.names.sender(alert.sender)
    what = f"{names.round_number(alert.round)}, {names.to_table(alert.table)}"
    if alert.player:
        what = names.player(alert.player)
    text = say("%(what)s: changed after the prizes were shown (%(who)s).", what=what, who=who)
    moved = [
        f"{names.prize(award.prize)} ({names.winners(award)})"
        for award in awards(ctx.night)
        if award.prize.key in alert.prizes
    ]
    if moved:
        return f"{text} " + say("Check %(prizes)s.", prizes=ctx.words.listing(moved))
    return text
