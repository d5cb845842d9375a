"""Around the dice: the time between rounds, the other tables, and the totals."""

from typing import NamedTuple

from bunco.game.night import Stage
from bunco.game.pacing import start_of
from bunco.game.round import Round
from bunco.live.access.rights import ANY_HOST
from bunco.views.parts.chances import fairness
from bunco.views.parts.controls import Box, Note
from bunco.views.parts.guests import gathered
from bunco.views.parts.outcome import leaders
from bunco.views.parts.rounds import Countdown, draw_button, pause_button, paused, start_button
from bunco.views.parts.score_card import score_card
from bunco.views.parts.tables import seating, table_name
from bunco.views.parts.where import Waiting, next_seats, where
from bunco.views.scene import Scene
from bunco.views.view import Content, View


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


def between(scene: Scene, player: int | None, host: bool) -> Between | None:
    night, round = scene.night, scene.night.in_play
    if round and round.started and (not player or player in round.table_of):
        return None
    own = [where(scene, player), next_seats(scene, player)] if player else None
    match night.stage:
        case Stage.OVER:
            return Between(own or Waiting(scene.say("Thank you for playing!")), None)
        case Stage.GATHERING:
            return Between(own, [gathered(scene), draw_button(scene) if host else None])
        case Stage.ROUNDS | Stage.FINALS:
            round = night.rounds[-1]
            return Between(own or _everyones_seats(scene, round), _start(scene, round, host))


def _everyones_seats(scene: Scene, round: Round) -> Content:
    night, names, last = scene.night, scene.names, scene.night.round_before(round)
    winners = [t.winners for t in (last.tables if last else ()) if night.has_a_person(t)]
    won = [scene.say("%(names)s won the last round.", names=names.side(each)) for each in winners]
    seats = [
        Seats(None if table.on_points else table_name(scene, table.number), seating(scene, table))
        for table in round.tables
        if night.has_a_person(table)
    ]
    return [[Note(line, "lead") for line in won], seats]


def _start(scene: Scene, round: Round, host: bool) -> Content:
    if scene.night.pause:
        return Note(paused(scene), "")
    if start := start_of(scene.night, round):
        return Note([scene.say("The next round starts in"), Countdown(start.at)], "lead")
    if host or round.started:
        return [_missing(scene), start_button(scene, ANY_HOST, round)]
    return Note(scene.say("Waiting for the host to start."), "")


def _missing(scene: Scene) -> Note | None:
    night, claims = scene.night, scene.room.access.claims
    missing = [guest.id for guest in night.guests if guest.present and guest.id not in claims]
    if night.begun or night.dice.one_device or not missing:
        return None
    return Note(scene.say("Not here yet: %(names)s.", names=scene.names.some_players(missing)), "")


def others(scene: Scene, number: int | None) -> Others | None:
    round, name = scene.night.in_play, scene.names.table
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


def host_pause(scene: Scene, host: bool) -> Content:
    night = scene.night
    return (
        pause_button(scene)
        if host and night.in_play and night.begun and not night.dice.practice
        else None
    )


def totals(scene: Scene, player: int | None) -> Content:
    night = scene.night
    luck = fairness(scene, is_open=False) if night.finished and len(night.players) <= 60 else None
    if player:
        return [score_card(scene, player), luck]
    return [Box("panel", leaders(scene, 24)) if night.round else None, luck]
