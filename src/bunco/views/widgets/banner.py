"""The host's announcements, breaks, rule changes and draws, at the top of every live screen."""

from dataclasses import replace

from bunco.game import commands as c
from bunco.game.events import Announced, DrawHeld
from bunco.game.prizes.takings import baskets_left
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Switch, Time, time_of
from bunco.views.widgets.rounds import Countdown
from bunco.words.draws import draw_name, winner_of, winners_half_text
from bunco.words.rule_changes import rule_changes


class Notice(View):
    heading: str
    time_left: Content
    end: Content


class BackAt(View):
    time: Time
    countdown: Countdown


class Drawn(View):
    key: str
    name: str
    winner: str
    half: str
    buttons: Content


def banner(ctx: NightContext, for_host: bool, with_rules: bool) -> Content:
    notices = ctx.night.notices
    told = filter(None, (notices.on_break, notices.announcement))
    return [
        [_notice(ctx, each, for_host) for each in told],
        _new_rules(ctx) if with_rules else None,
        _drawn(ctx, notices.draw, for_host) if notices.draw else None,
    ]


def _new_rules(ctx: NightContext) -> Notice | None:
    """Announce changed rules until the first round that uses them is known to have begun."""
    if not (round := ctx.night.in_play):
        return None
    changes = rule_changes(ctx.words, ctx.night)
    text = changes.get(round.number + 1 if round.begun else round.number)
    return Notice(text, None, None) if text else None


def _notice(ctx: NightContext, told: Announced, for_host: bool) -> Notice:
    say, until = ctx.say, told.until
    label = say("End the break") if told.is_break else say("Take it down")
    end = c.EndBreak() if told.is_break else c.EndAnnouncement()
    return Notice(
        told.text or say("Time for a break"),
        Switch(
            until, BackAt(time_of(ctx.words, until), Countdown(until)), say("The break is over.")
        )
        if until
        else None,
        ctx.button(ANY_HOST, end, label, "settles") if for_host else None,
    )


def _drawn(ctx: NightContext, draw: DrawHeld, for_host: bool) -> Drawn:
    say, words = ctx.say, ctx.words
    commands: dict[str, c.Command] = {
        say("Undo"): c.UndoDrawAgain(draw.number, draw.absent[-1])
        if draw.absent
        else c.UndoDraw(draw.number, draw.winner)
    }
    commands[say("Not here: draw again")] = c.DrawAgain(draw.number, draw.winner)
    # A 50/50 has its own roll of tickets, so a basket cannot follow it in one tap.
    for basket in () if draw.raffle.takings else baskets_left(ctx.night)[:1]:
        raffle = replace(draw.raffle, label=basket)
        commands[say("Draw for %(prize)s", prize=basket)] = c.HoldDraw(
            len(ctx.night.draws) + 1, raffle
        )
    commands[say("Done")] = c.HideDraw()
    return Drawn(
        f"{draw.number}-{draw.winner}",
        draw_name(words, draw),
        winner_of(words, ctx.night, draw),
        winners_half_text(words, draw),
        [ctx.button(ANY_HOST, c, label, "settles") for label, c in commands.items() if for_host],
    )
