"""Warnings on the desk, each shown for as long as its cause lasts."""

from bunco.game import commands as c
from bunco.game.prizes.cards import unlikely_results
from bunco.game.prizes.highlights import traveller_holder
from bunco.live.access.decisions import pad_is_offline
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.words.wishes import unmet_wishes

MOST_OF_A_KIND = 5


class Caution(View):
    text: str
    remedy: Content


def cautions(ctx: NightContext) -> Content:
    return [
        _wishes(ctx),
        _traveller(ctx),
        _offline_pads(ctx)[:MOST_OF_A_KIND],
        _unscored(ctx),
        _unlikely(ctx),
    ]


def _wishes(ctx: NightContext) -> Caution | None:
    unmet = [] if ctx.night.finished else unmet_wishes(ctx.words, ctx.night)
    if len(unmet) > MOST_OF_A_KIND:
        unmet = [ctx.say("%(number)s seating wishes could not be met.", number=len(unmet))]
    return Caution(" ".join(unmet), ctx.link("seats", ctx.say("Seats"))) if unmet else None


def _traveller(ctx: NightContext) -> Content:
    night, say = ctx.night, ctx.say
    if not ctx.room.may(ANY_HOST, c.GiveTraveller(0)):
        return None
    question = say("Who has the traveler now?")
    if (holder := traveller_holder(night)) and night.left_early(holder):
        gone = say("%(name)s had the traveler, and has left.", name=ctx.names.player(holder))
        return Caution(gone, ctx.link("traveller", question, "button primary"))
    return None


def _offline_pads(ctx: NightContext) -> list[Caution]:
    """Warn of tables in the last two rounds that got a result while their pad was offline."""
    names, access, screens = ctx.names, ctx.room.access, ctx.room.screens
    text = ctx.say(
        "The score pad is offline. Any Buncos tapped on it will count when it reconnects."
    )
    return [
        Caution(f"{names.round(round)}, {names.to_table(table.number)}: {text}", None)
        for round in ctx.night.rounds[-2:]
        for table in round.decided_by("table", "host")
        if not table.scores and pad_is_offline(round, table, access, screens)
    ]


def _unscored(ctx: NightContext) -> list[Caution]:
    say, rounds = ctx.say, (round for round in ctx.night.rounds if round.one_table)
    why = say("At one table the game is won on points, so give everyone's score.")
    return [
        Caution(
            f"{ctx.names.round(round)}: {why}",
            ctx.link(f"rounds/{round.number}/1", say("Enter the scores")),
        )
        for round in rounds
        if round.complete and not round.tables[0].scores
    ][-MOST_OF_A_KIND:]


def _unlikely(ctx: NightContext) -> list[Caution]:
    say, names = ctx.say, ctx.names
    return [
        Caution(
            f"{names.round(round)}, {names.to_table(table.number)}: "
            + say("A number is unusually high."),
            ctx.link(f"rounds/{round.number}/{table.number}", say("Change")),
        )
        for round, table in unlikely_results(ctx.night)[-MOST_OF_A_KIND:]
    ]
