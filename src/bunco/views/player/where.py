"""The top of a player's card: where to go next, or the state of the player's round."""

from bunco.game.finals import place_of_table
from bunco.game.night import Stage
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.game.timing import moving_until
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Note, Switch, dotted
from bunco.views.widgets.rounds import (
    Target,
    after_the_bell,
    called,
    next_target,
    roll_for,
    round_timer,
)
from bunco.views.widgets.tables import seating, table_name


class Waiting(View):
    heading: str
    detail: str = ""


class GoToTable(View):
    symbol: str
    heading: str
    lead: str


class Rolling(View):
    target: int
    heading: str
    rung: bool
    detail: Content
    table: Content


def where(ctx: NightContext, player: int, name: str = "") -> Content:
    round = ctx.night.in_play
    eyebrow = dotted([name, ctx.names.round(round) if round else ""])
    return [Note(eyebrow, "eyebrow") if eyebrow else None, _news(ctx, player)]


def next_seats(ctx: NightContext, player: int) -> Content:
    round = ctx.night.in_play
    table = _coming_table(round, player) if round else None
    if not round or not table:
        return None
    target = Note([next_target(ctx, round.target), Target(round.target)], "with-die centred")
    wait = Note(ctx.say("Wait for the other tables before you start."), "aside centred")
    return [seating(ctx, table, player), wait if player in round.next_table else target]


def _coming_table(round: Round, player: int) -> Table | None:
    table = round.table_of.get(player)
    unplayed = table and not round.begun and not table.result
    return round.next_table.get(player, table if unplayed else None)


def _news(ctx: NightContext, player: int) -> Content:
    say, night = ctx.say, ctx.night
    match night.stage:
        case Stage.OVER:
            return Waiting(say("Thank you for playing!"))
        case Stage.GATHERING:
            if night.has_check_in and not night.players[player].present:
                why = say("Only guests who have checked in get a seat.")
                return Waiting(say("Check in at the door"), why)
            when = say("Your table will show here when the host assigns the seats.")
            return Waiting(say("You are in!"), when)
        case Stage.ROUNDS:
            return _in_round(ctx, night.rounds[-1], player)
        case Stage.FINALS:
            if player in night.rounds[-1].table_of:
                return _in_round(ctx, night.rounds[-1], player)
            return Waiting(
                say("The finals are on"), say("Cheer them on! The prizes come afterward.")
            )


def _in_round(ctx: NightContext, round: Round, player: int) -> Content:
    say, night, table = ctx.say, ctx.night, round.table_of.get(player)
    heading = say("The bell has rung") if round.bell else roll_for(ctx, round)
    if not table and not night.players[player].present:
        return Waiting(say("You are sitting out"), say("The host can bring you back in."))
    if round.begun and not night.takes_results():
        return [Waiting(heading), called(ctx, round)]
    if not table:
        return Waiting(say("You play from the next round"))
    if coming := _coming_table(round, player):
        last = round if player in round.next_table else night.round_before(round)
        if round.final:
            go = _to_the_finals(ctx, player, round, coming)
        else:
            go = _go_to(ctx, player, coming, last.table_of.get(player) if last else None)
        if not (until := moving_until(night, round)):
            return go
        place = ctx.names.table(place_of_table(night, round, coming.number))
        there = roll_for(ctx, round) if coming.on_points else place
        return Switch(until, go, GoToTable(go.symbol, there, go.lead))
    name = (
        Note(table_name(ctx, place_of_table(night, round, table.number)))
        if not table.on_points
        else None
    )
    if not table.result:
        still = after_the_bell(ctx, round, table)
        lead = Note(f"{still}.", "") if still else round_timer(ctx)
        return Rolling(round.target, heading, round.bell, lead, name)
    heading = say("You won!") if player in table.winners else say("Not this time")
    return Rolling(
        round.target, heading, False, Note(say("Waiting for the other tables."), ""), name
    )


def _to_the_finals(ctx: NightContext, player: int, round: Round, table: Table) -> GoToTable:
    say, names = ctx.say, ctx.names
    lead = say("You made the finals! The first to %(goal)s wins.", goal=round.rules.goal)
    place = place_of_table(ctx.night, round, table.number)
    heading = say("Go to %(table)s", table=names.to_table(place))
    if ctx.night.stays.get(player) == place:
        heading = say("Stay at %(table)s", table=names.to_table(place))
    return GoToTable(names.symbol_of(place), heading, lead)


def _go_to(ctx: NightContext, player: int, table: Table, before: Table | None) -> GoToTable:
    say, names = ctx.say, ctx.names
    symbol, place = names.symbol_of(table.number), names.to_table(table.number)
    partner = table.partner_of(player)
    if table.on_points:
        won = names.side(before.winners) if before and not before.teams else ""
        lead = say("%(names)s won the last round.", names=won) if won else ""
        return GoToTable(symbol, say("Get ready"), lead)
    lead = say("Your partner is %(name)s.", name=names.player(partner)) if partner else ""
    if partner and ctx.night.players[partner].ghost:
        lead = say("Your partner is a ghost, which is an empty seat. You roll for both of you.")
    if before and before.number == table.number:
        return GoToTable(symbol, say("Stay at %(table)s", table=place), lead)
    return GoToTable(symbol, say("Go to %(table)s", table=place), lead)
