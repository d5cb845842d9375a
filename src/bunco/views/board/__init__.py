"""The room on a TV."""

from bunco.game.night import Stage
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts import rounds
from bunco.views.parts.controls import Announced, Box, dotted
from bunco.views.parts.finals import by_lot
from bunco.views.parts.guests import Invitation, gathered, invitation
from bunco.views.parts.outcome import Standings, between_games, games_won, leaders, prize_list
from bunco.views.parts.tables import Tile, seating, status, tally, tile
from bunco.views.scene import Scene
from bunco.views.view import Content, View

TABLES_ON_A_PAGE = 12


class BoardPage(View):
    regions: dict[str, Content]
    invitation: Invitation


class WakeSound(View):
    pass


class Welcome(View):
    heading: str


class Finale(View):
    icon: str
    heading: str
    title: str


class RoundTitle(View):
    target: int
    begun: bool
    rung: bool
    rings: bool
    heading: str
    detail: str
    timer: Content


class Paged(View):
    """What does not fit is shown in turn. If `large`, there is more to ask the server for."""

    style: str
    content: Content
    large: bool = False


class Leaders(View):
    final: bool
    standings: Standings


class Board(LiveScreen):
    paths = ("/board",)
    overview = hears_every_table = True
    # It is most likely the host's own TV, which proves nothing about the wifi.
    guest = sends = False

    def regions(self) -> dict[str, Region]:
        tables = range(self.night.tables)
        if self.room.large and tables and not self.night.finals:
            firsts = tables[::TABLES_ON_A_PAGE]
            tables = tables[firsts[self.turned % len(firsts)] :][:TABLES_ON_A_PAGE]
        return {
            "board/title": region(_title, wakes_on="overview", urgent=True),
            "board/room": region(_room, tables, wakes_on="overview", urgent=True),
            "traveller": region(rounds.traveller, wakes_on="traveller"),
            "board/standings": region(_leaders, wakes_on=self.lists),
        }

    async def page(self) -> Page:
        regions = self.placed()
        main, bar = BoardPage(regions, invitation(self)), Announced(regions["board/title"])
        return Page(self.say("Board"), main, kind="board", bar=bar, shortcut=WakeSound())


def _title(scene: Scene) -> Welcome | RoundTitle | Finale:
    match scene.night.stage:
        case Stage.GATHERING:
            return Welcome(scene.room.heading.title or scene.say("Welcome to Bunco"))
        case Stage.ROUNDS | Stage.FINALS:
            return _round_title(scene, scene.night.rounds[-1])
        case Stage.OVER:
            heading, title = scene.say("And the prizes go to…"), scene.room.heading.title
            if champion := scene.night.champion:
                name = scene.names.player(champion)
                return Finale("crown", scene.say("%(name)s is the champion!", name=name), heading)
            return Finale("prize", heading, title)


def _round_title(scene: Scene, round: Round) -> RoundTitle:
    say, night = scene.say, scene.night
    stays = round.one_table or round.rules.keeps_chairs
    heading = say("Get ready") if stays else say("Find your seat")
    if round.begun:
        heading = say("The bell has rung") if round.bell else rounds.roll_for(scene, round)
    waits = round.bell and len(round.tables) > 4 and night.way.knows_seats
    detail = rounds.waiting_for(scene, round) if waits else scene.room.heading.title
    if not round.begun and night.way.has_pads:
        # Nobody may ever press Start.
        detail = rounds.roll_for(scene, round)
    name = scene.names.round(round)
    if round.final:
        first = say("The first at each table to reach %(goal)s wins.", goal=round.rules.goal)
        heading, name, detail = name, rounds.roll_for(scene, round), first
    return RoundTitle(
        round.target,
        round.begun or round.final,
        round.bell,
        round.bell and not night.pause,
        rounds.paused(scene) or heading,
        dotted([name, detail]),
        rounds.round_timer(scene) if night.way.knows_seats else None,
    )


def _room(scene: Scene, shown: range) -> Content:
    match scene.night.stage:
        case Stage.GATHERING:
            return Paged("lobby", gathered(scene))
        case Stage.ROUNDS | Stage.FINALS:
            return _tables(scene, scene.night.rounds[-1], shown)
        case Stage.OVER:
            return [Paged("reveal", prize_list(scene)), Box("after-reveal", games_won(scene))]


def _tables(scene: Scene, round: Round, shown: range) -> Content:
    way, count, large = scene.night.way, len(round.tables), scene.room.large and not round.final
    if round.begun and not scene.night.takes_results():
        return Box("caller", rounds.called(scene, round))

    def one(table: Table) -> Tile:
        dice = rounds.Dice(table.rolls[-1].dice or ()) if way.rolls_dice and table.rolls else None
        drawn = not round.begun and count <= 4 and (round.teams or round.one_table)
        content = seating(scene, table) if drawn else tally(scene, round, table)
        corner = status(scene, round, table) if round.is_over_at(table) or table.result else dice
        return tile(scene, table, corner, content, key=None)

    # Where each plays for herself a table has twice the lines.
    three, four = ("few three", "few") if round.teams else ("abreast", "abreast")
    size = {1: "one", 2: "few", 3: three, 4: four}.get(count, "many")
    tiles = [one(round.tables[at]) for at in shown]
    note = by_lot(scene) if len(scene.night.finals) == 1 else between_games(scene)
    return [Paged(f"tables {size}", tiles, large), None if large else note]


def _leaders(scene: Scene) -> Leaders | None:
    night = scene.night
    under_way = len(night.rounds) > 1 and night.way.knows_seats and not night.finals
    return Leaders(night.finished, leaders(scene, 48)) if under_way or night.finished else None
