"""The card's regions for the player's table: its score, who keeps it, and the buttons."""

from bunco.game import commands as c
from bunco.game.prizes.highlights import traveller_holder
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.game.timing import moving_until
from bunco.live.access.events import EVERYONE
from bunco.live.access.rights import table_sender
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.player import reports
from bunco.views.widgets.controls import Box, Dialog, Note, Switch, asks
from bunco.views.widgets.tables import tally


class Dock(View):
    """The player's buttons, which stick to the bottom of the screen."""

    shout: Content
    question: Content
    answers: Content
    dialogs: Content


def _round_with_pads(ctx: NightContext) -> Round | None:
    return ctx.night.in_play if ctx.night.way.has_pads else None


def table_news(ctx: NightContext, number: int | None) -> Content:
    round = _round_with_pads(ctx)
    table = round.table(number or 0) if round else None
    if not round or not table or round.has_moved(table):
        return None
    return [
        tally(ctx, round, table) if round.begun else None,
        reports.shouts(ctx, round, table) if table.shouts else None,
        None if table.result else _scorekeeper(ctx, round, table),
    ]


def traveller_taken(ctx: NightContext, number: int | None) -> Content:
    round = _round_with_pads(ctx)
    table = round.table(number or 0) if round else None
    if not round or not table or not any(each.handovers for each in ctx.night.rounds[-2:]):
        return None
    if (holder := traveller_holder(ctx.night)) is None or holder not in table.seats:
        return None
    take_back = c.TakeBackTraveller(holder, round.number)
    undo = ctx.button(table_sender(table.number), take_back, ctx.say("Undo"), "quiet settles")
    took = ctx.say("%(name)s took the traveler.", name=ctx.names.player(holder))
    return Box("last", [Note(took, "grows"), undo]) if undo else None


def _scorekeeper(ctx: NightContext, round: Round, table: Table) -> Content:
    say, pencil = ctx.say, ctx.room.access.pencil(round.number, table.number)
    if pencil and pencil.device == EVERYONE:
        return ctx.link("pad?own=1", say("Tap my own turns"), icon="pencil")
    if pencil or table.tapped or round.number > 1:
        return None
    return Note(say("Nobody at this table is keeping score on a phone. Pencil and paper are fine."))


def dock(ctx: NightContext, player: int) -> Dock | None:
    round, say = _round_with_pads(ctx), ctx.say
    table = round.table_of.get(player) if round else None
    if not round or not table:
        return None
    seat = table.seats.index(player)
    starting_with_player = table.seats[seat:] + table.seats[:seat]
    who = reports.shout_choices(ctx, round, table, starting_with_player, "pick")
    bunco = who and Dialog("ask-bunco", say("%(roll)s: who rolled it?", roll=say("Bunco")), who)
    traveller = _traveler_dialog(ctx, round, table, starting_with_player)
    shout = [
        asks("ask-bunco", say("Bunco!"), "gold large grows") if bunco else None,
        asks("ask-traveller", say("Traveler"), "large", "bear") if traveller else None,
    ]
    dialogs: list[Content] = [bunco, traveller]
    if table.result or not table.teams:
        dialogs.append(reports.result_question(ctx, round, table))
    if not table.result:
        question: Content = say("%(round)s: who won?", round=ctx.names.round(round))
        if until := moving_until(ctx.night, round):
            question = Switch(until, say("After the round, say who won here."), question)
        return Dock(
            shout, question, reports.who_won(ctx, round, table, table.side_of[player]), dialogs
        )
    won = say("%(names)s won", names=ctx.names.side(table.winners))
    answers = reports.change_button(ctx, round, table)
    return Dock(shout, "", Box("last grows", [Note(f"{won}.", "grows"), answers]), dialogs)


def _traveler_dialog(
    ctx: NightContext, round: Round, table: Table, players: tuple[int, ...]
) -> Dialog | None:
    """Return a dialog asking who took the traveler, if a roll other than a Bunco can take it."""
    rules = round.rules
    if rules.traveller in ("none", "bunco") or rules.traveller_dice == (round.target,) * 3:
        return None
    us, names = table_sender(table.number), ctx.names
    choices = [
        ctx.button(
            us,
            c.GiveTraveller(p, round.number),
            name,
            data_roll=ctx.say("Traveler"),
            data_who=name,
        )
        for p in players
        if not ctx.night.players[p].ghost
        for name in [names.player(p)]
    ]
    return Dialog("ask-traveller", ctx.say("Who rolled for the traveler?"), Box("choices", choices))
