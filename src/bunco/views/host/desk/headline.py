"""The top of the desk: the state of the night, and the host's next action."""

from bunco.game import commands as c
from bunco.game.night import Stage
from bunco.game.round import Round
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets import rounds
from bunco.views.widgets.guests import here_of_all, other_layout


class Headline(View):
    heading: str
    status: str
    actions: Content
    target: int | None = None
    style: str = ""


def headline(ctx: NightContext) -> Headline:
    night, say = ctx.night, ctx.say
    match night.stage:
        case Stage.GATHERING:
            players = ctx.count("%(num)s player", "%(num)s players", len(night.present))
            status = here_of_all(ctx) if night.has_check_in else players
            return Headline(
                say("Guests are arriving"), status, rounds.draw_button(ctx), style="inviting"
            )
        case Stage.ROUNDS | Stage.FINALS:
            round = night.rounds[-1]
            back, label = c.WithdrawBell(round.number), say("Take back the bell")
            by_a_result = round.rung and round.rung.by_table
            withdraw = None if by_a_result else ctx.button(ANY_HOST, back, label, "settles", "undo")
            actions = [rounds.round_timer(ctx), _next_step(ctx, round), withdraw]
            status = rounds.paused(ctx) or _status(ctx, round)
            if night.begun:
                heading, style = ctx.names.round(round), "rung" * round.bell
                return Headline(heading, status, actions, round.target, style)
            if other := other_layout(ctx):
                actions.append(ctx.button(ANY_HOST, *other, "settles"))
            return Headline(ctx.names.round(round), status, actions, round.target, "inviting")
        case Stage.OVER:
            status = say("The prizes are on the board and on every phone.")
            results = ctx.link("results", say("Results"), "button primary large")
            return Headline(say("The night is over"), status, results, style="over")


def _status(ctx: NightContext, round: Round) -> str:
    say, way = ctx.say, ctx.night.way
    if round.bell or round.decided_by("table", "host"):
        waiting = rounds.waiting_for(ctx, round) if ctx.night.takes_results() else ""
        return " ".join(filter(None, [say("The bell has rung.") if round.bell else "", waiting]))
    if round.begun and not round.started and round.rules.timed:
        return say("The clock has not been started.")
    if round.begun:
        return say("The dice are rolling.")
    if round.final and not way.rolls_dice:
        return rounds.how_a_final_is_won(ctx, round)
    if way.has_pads and not round.rules.timed:
        return say("Start it here, or just start rolling.")
    if not way.rolls_dice:
        return say("Start when everyone is seated.")
    if round.number == 1:
        return say("Start when everyone has joined.")
    return say("Get ready") if round.rules.keeps_chairs else say("Everyone is moving.")


def _next_step(ctx: NightContext, round: Round) -> Content:
    night, say = ctx.night, ctx.say
    if night.way.rolls_dice and night.begun:
        return rounds.pause_button(ctx)
    ring, go_on = c.RingBell(round.number), c.StartRound(round.number + 1)
    cards = ctx.link("cards", say("Type in the cards"), "button primary large")
    return (
        rounds.start_button(ctx, ANY_HOST, round)
        or ctx.button(ANY_HOST, ring, say("Ring the bell by hand"), "large settles", "bell")
        or ctx.button(ANY_HOST, go_on, say("Start the next round"), "primary large settles", "bell")
        or (None if night.takes_results() else cards)
    )
