"""The top of the desk: how the night stands, and what the host does next."""

from bunco.game import commands as c
from bunco.game.night import Stage
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.rights import ANY_HOST
from bunco.views.parts import rounds
from bunco.views.parts.guests import here_of_all, other_layout
from bunco.views.scene import Scene
from bunco.views.view import Content, View

MOST_LISTED = 4


class Headline(View):
    heading: str
    news: str
    actions: Content
    target: int | None = None
    style: str = ""
    seats: Content = None


class Seats(View):
    tables: list[tuple[str, list[str]]]


def headline(scene: Scene) -> Headline:
    night, say = scene.night, scene.say
    match night.stage:
        case Stage.GATHERING:
            players = scene.count("%(num)s player", "%(num)s players", len(night.present))
            news = here_of_all(scene) if night.has_check_in else players
            return Headline(
                say("Guests are arriving"), news, rounds.draw_button(scene), style="inviting"
            )
        case Stage.ROUNDS | Stage.FINALS:
            round = night.rounds[-1]
            back, label = c.WithdrawBell(round.number), say("Take back the bell")
            by_a_result = round.rung and round.rung.by_table
            withdraw = (
                None if by_a_result else scene.button(ANY_HOST, back, label, "settles", "undo")
            )
            actions = [rounds.round_timer(scene), _next_step(scene, round), withdraw]
            news = rounds.paused(scene) or _news(scene, round)
            if night.begun:
                heading, style = scene.names.round(round), "rung" * round.bell
                return Headline(heading, news, actions, round.target, style)
            if other := other_layout(scene):
                actions.append(scene.button(ANY_HOST, *other, "settles"))
            style = "inviting" + " seated" * (night.way.has_pads and not round.one_table)
            return Headline(
                scene.names.round(round), news, actions, round.target, style, _seats(scene, round)
            )
        case Stage.OVER:
            news = say("The prizes are on the board and on every phone.")
            results = scene.link("results", say("Results"), "button primary large")
            return Headline(say("The night is over"), news, results, style="over")


def _seats(scene: Scene, round: Round) -> Seats | None:
    if len(round.tables) > MOST_LISTED or round.one_table or not scene.night.way.has_pads:
        return None
    names = scene.names

    def sides(table: Table) -> list[str]:
        return [*map(names.side, table.sides)] if table.teams else [names.players(table.seats)]

    return Seats([(names.table(table.number), sides(table)) for table in round.tables])


def _news(scene: Scene, round: Round) -> str:
    say, way = scene.say, scene.night.way
    if round.bell or round.written:
        waiting = rounds.waiting_for(scene, round) if scene.night.takes_results() else ""
        return " ".join(filter(None, [say("The bell has rung.") if round.bell else "", waiting]))
    if round.begun and not round.started and round.rules.timed:
        return say("The clock has not been started.")
    if round.begun:
        return say("The dice are rolling.")
    if round.final and not way.rolls_dice:
        return say("The first at each table to reach %(goal)s wins.", goal=round.rules.goal)
    if way.has_pads and not round.rules.timed:
        return say("Start it here, or just start rolling.")
    if not way.rolls_dice:
        return say("Start when everyone is seated.")
    if round.number == 1:
        return say("Start when everyone has joined.")
    return say("Get ready") if round.rules.keeps_chairs else say("Everyone is moving.")


def _next_step(scene: Scene, round: Round) -> Content:
    night, say = scene.night, scene.say
    if night.way.rolls_dice and night.begun:
        return rounds.pause_button(scene)
    ring, go_on = c.RingBell(round.number), c.StartRound(round.number + 1)
    cards = scene.link("cards", say("Type in the cards"), "button primary large")
    return (
        rounds.start_button(scene, ANY_HOST, round)
        or scene.button(ANY_HOST, ring, say("Ring the bell by hand"), "large settles", "bell")
        or scene.button(
            ANY_HOST, go_on, say("Start the next round"), "primary large settles", "bell"
        )
        or (None if night.takes_results() else cards)
    )
