"""The dice screen's other regions: the wait between rounds, the other tables, and the totals."""

from typing import NamedTuple

from bunco.game.night import Stage
from bunco.game.pacing import start_of
from bunco.game.round import Round
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.view import Content, View
from bunco.views.player.score_card import card_header, score_card
from bunco.views.player.where import Waiting, next_seats, where
from bunco.views.widgets.chances import fairness
from bunco.views.widgets.controls import Box, Note
from bunco.views.widgets.guests import gathered
from bunco.views.widgets.outcome import leaders
from bunco.views.widgets.rounds import Countdown, draw_button, pause_button, paused, start_button
from bunco.views.widgets.tables import seating, table_name


class Between(View):
    news: Content
    next: Content


class Seats(View):
    name: Content
    seating: Content


class Other(NamedTuple):
    rings: bool
    name: str
    scores: str


class Others(View):
    tables: list[Other]


def between(ctx: NightContext, player: int | None, host: bool) -> Between | None:
    night, round = ctx.night, ctx.night.in_play
    if round and round.started and (not player or player in round.table_of):
        return None
    own = (
        [where(ctx, player, ctx.names.player(player)), next_seats(ctx, player)] if player else None
    )
    match night.stage:
        case Stage.OVER:
            return Between(own or Waiting(ctx.say("Thank you for playing!")), None)
        case Stage.GATHERING:
            return Between(own, [gathered(ctx), draw_button(ctx) if host else None])
        case Stage.ROUNDS | Stage.FINALS:
            round = night.rounds[-1]
            return Between(own or _everyones_seats(ctx, round), _start(ctx, round, host))


def _everyones_seats(ctx: NightContext, round: Round) -> Content:
    night, names, last = ctx.night, ctx.names, ctx.night.round_before(round)
    winners = [t.winners for t in (last.tables if last else ()) if night.has_a_person(t)]
    won = [ctx.say("%(names)s won the last round.", names=names.side(each)) for each in winners]
    seats = [
        Seats(None if table.on_points else table_name(ctx, table.number), seating(ctx, table))
        for table in round.tables
        if night.has_a_person(table)
    ]
    return [[Note(line, "lead") for line in won], seats]


def _start(ctx: NightContext, round: Round, host: bool) -> Content:
    if ctx.night.pause:
        return Note(paused(ctx), "")
    if start := start_of(ctx.night, round):
        return Note([ctx.say("The next round starts in"), Countdown(start.at)], "lead")
    if host or round.started:
        return [_missing(ctx), start_button(ctx, ANY_HOST, round)]
    return Note(ctx.say("Waiting for the host to start."), "")


def _missing(ctx: NightContext) -> Note | None:
    night, claims = ctx.night, ctx.room.access.claims
    missing = [guest.id for guest in night.guests if guest.present and guest.id not in claims]
    if night.begun or night.dice.one_device or not missing:
        return None
    return Note(ctx.say("Not here yet: %(names)s.", names=ctx.names.some_players(missing)), "")


def others(ctx: NightContext, number: int | None) -> Others | None:
    round, name = ctx.night.in_play, ctx.names.table
    if not round or not round.started or len(round.tables) < 2:
        return None
    shown = [table for table in round.tables[:4] if table.number != number][:3]
    return Others(
        [
            Other(
                bool(t.goal) and not round.final,
                name(t.number),
                "–".join(map(str, t.scores or "?")),
            )
            for t in shown
        ]
    )


def host_pause(ctx: NightContext, host: bool) -> Content:
    night = ctx.night
    return (
        pause_button(ctx)
        if host and night.in_play and night.begun and not night.dice.practice
        else None
    )


def totals(ctx: NightContext, player: int | None) -> Content:
    night = ctx.night
    luck = fairness(ctx, is_open=False) if night.finished and len(night.players) <= 60 else None
    if player:
        return [card_header(ctx, player), score_card(ctx, player), luck]
    return [Box("panel", leaders(ctx, 24)) if night.round else None, luck]
