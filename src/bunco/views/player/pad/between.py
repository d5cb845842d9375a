"""The pad between rounds: where its players go, who sits down next, and the result buttons."""

from typing import NamedTuple

from bunco.game.finals import played_at
from bunco.game.night import Stage
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.rights import table_sender
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.player.pad.keeper import open_for_scoring
from bunco.views.player.reports import result_question, who_won
from bunco.views.widgets.controls import Box, Note, Panel
from bunco.views.widgets.outcome import between_games, prize_list
from bunco.views.widgets.rounds import start_button
from bunco.views.widgets.tables import seating


class Move(NamedTuple):
    name: str
    symbol: str
    place: str
    partner: str


class Moves(View):
    moves: list[Move]


class Thanks(View):
    pass


def moves(ctx: NightContext, number: int | None, came_from: int | None) -> Moves | None:
    """Return where each player goes next, once their section or the whole room is reseated."""
    night, names, say = ctx.night, ctx.names, ctx.say
    if not (round := night.in_play) or round.final or night.rules.keeps_chairs:
        return None
    played, seats, last = round.table(number or 0), round.next_table, night.reopenable
    if not played or not round.has_moved(played):
        moved = last and last is not round and not last.one_table and len(round.tables) > 1
        played, seats = last.table(came_from or 0) if last and moved else None, round.table_of
    if not played:
        return None

    def move(player: int, to: Table) -> Move:
        place, partner = names.to_table(to.number), to.partner_of(player)
        stays, company = to.number == played.number, ""
        if partner and night.players[partner].ghost:
            company = say("rolls for a ghost")
        elif partner:
            company = say("with %(name)s", name=names.player(partner))
        return Move(
            names.player(player),
            names.symbol_of(to.number),
            say("stays at %(table)s", table=place) if stays else say("to %(table)s", table=place),
            company,
        )

    people = (p for p in played.seats if p in seats and not night.players[p].ghost)
    return Moves([move(player, seats[player]) for player in people])


def pause(ctx: NightContext, number: int | None, fixed: int | None) -> Box | None:
    """Return what the pad shows while there is nothing to score.

    `fixed` is the table that the pad stays at, even if that table is not in use this round.
    """
    night, say = ctx.night, ctx.say
    match night.stage:
        case Stage.OVER:
            standings = ctx.link("results", say("All the standings"))
            return Box("pause", [Thanks(), prize_list(ctx), standings])
        case Stage.GATHERING:
            return Box("pause", Note(say("The seats have not been assigned yet."), "panel"))
        case Stage.ROUNDS | Stage.FINALS:
            if open_for_scoring(night, number):
                return None
            return Box("pause", _upcoming_round(ctx, night.rounds[-1], number, fixed))


def _why_idle(ctx: NightContext, round: Round, fixed: int | None) -> str:
    if fixed is None:
        return ctx.say("You are not at a table this round.")
    places = played_at(ctx.night, round) if round.final else {}
    if number := next((number for number, place in places.items() if place == fixed), None):
        return ctx.say(
            "%(table)s plays here this round. Use its pad, or your own phones.",
            table=ctx.names.table(number),
        )
    return ctx.say("This table is not in use this round.")


def _upcoming_round(
    ctx: NightContext, round: Round, number: int | None, fixed: int | None
) -> Content:
    say = ctx.say
    if not (table := round.table(number or 0)):
        return Note(_why_idle(ctx, round, fixed), "panel")
    start = start_button(ctx, table_sender(table.number), round)
    rollers = (table.partner_of(p) or p for p in table.seats if ctx.night.players[p].ghost)
    ghosts = [
        Note(say("%(name)s rolls for the ghost.", name=ctx.names.player(roller)), icon="ghost")
        for roller in rollers
    ]
    won = None if ctx.room.large else between_games(ctx)
    heading = "" if start else say("The clock has not been started.")
    winners = Box("action", who_won(ctx, round, table, None))
    return [
        Panel(heading, [start, seating(ctx, table), ghosts, won]),
        winners,
        result_question(ctx, round, table),
    ]
