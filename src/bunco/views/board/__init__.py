"""The board, which shows the whole room on a TV."""

from bunco.game.night import Stage
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.views.board import controls
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.player.reports import bunco_button
from bunco.views.widgets import rounds
from bunco.views.widgets.controls import Announced, Box, dotted
from bunco.views.widgets.finals import by_lot
from bunco.views.widgets.fundraising import raised_so_far, sponsors
from bunco.views.widgets.guests import Invitation, gathered, invitation_if_needed
from bunco.views.widgets.outcome import Standings, between_games, games_won, leaders, prize_list
from bunco.views.widgets.tables import Tile, seating, status, tally, tile

TABLES_ON_A_PAGE = 12


class BoardPage(View):
    regions: dict[str, Content]
    invitation: Invitation | None


class WakeSound(View):
    pass


class Welcome(View):
    heading: str


class Finale(View):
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
    """Content that is paged if it does not fit. If `large`, the server has more pages."""

    style: str
    content: Content
    large: bool = False


class SeatsByName(View):
    seats: list[tuple[str, str]]


class Leaders(View):
    final: bool
    standings: Standings


class Board(LiveScreen):
    paths = ("/board",)
    socket_name = "board"
    overview = hears_every_table = True
    # The board is probably the host's own TV, so it does not show that guests can connect.
    guest = False

    @property
    def sends(self) -> bool:
        """Whether the viewer can run the night here. A board without the host's key only shows."""
        return self.sender.host

    def regions(self) -> dict[str, Region]:
        tables = range(self.night.tables)
        if self.room.large and tables and not self.night.finals:
            firsts = tables[::TABLES_ON_A_PAGE]
            tables = tables[firsts[self.pages_turned % len(firsts)] :][:TABLES_ON_A_PAGE]
        runs = self.sends and self.night.way.has_pads and self.night.tables <= controls.MOST_TABLES
        return {
            "board/title": region(_title, refresh_on="overview"),
            "board/room": region(_room, tables, runs, refresh_on="overview"),
            "board/undo": region(_undo, runs, refresh_on="overview"),
            "board/cause": region(_cause, refresh_on="overview"),
            "traveller": region(rounds.traveller, refresh_on="traveller"),
            "board/standings": region(_leaders, refresh_on=self.lists),
        }

    async def page(self) -> Page:
        regions = self.placed_regions()
        main, bar = (
            BoardPage(regions, invitation_if_needed(self)),
            Announced(regions["board/title"]),
        )
        return Page(self.say("Board"), main, kind="board", bar=bar, shortcut=WakeSound())


def _title(ctx: NightContext) -> Welcome | RoundTitle | Finale:
    match ctx.night.stage:
        case Stage.GATHERING:
            return Welcome(ctx.room.row.title or ctx.say("Welcome to Bunco"))
        case Stage.ROUNDS | Stage.FINALS:
            return _round_title(ctx, ctx.night.rounds[-1])
        case Stage.OVER:
            heading, title = ctx.say("And the prizes go to…"), ctx.room.row.title
            if champion := ctx.night.champion:
                name = ctx.names.player(champion)
                return Finale(ctx.say("%(name)s is the champion!", name=name), heading)
            return Finale(heading, title)


def _round_title(ctx: NightContext, round: Round) -> RoundTitle:
    say, night = ctx.say, ctx.night
    stays = round.one_table or round.rules.keeps_chairs
    heading = say("Get ready") if stays else say("Find your seat")
    if round.begun:
        heading = say("The bell has rung") if round.bell else rounds.roll_for(ctx, round)
    waits = round.bell and len(round.tables) > 4 and night.way.knows_seats
    detail = rounds.waiting_for(ctx, round) if waits else ctx.room.row.title
    if not round.begun and night.way.has_pads:
        # Show the target already, since tables with pads can begin without anyone pressing Start.
        detail = rounds.roll_for(ctx, round)
    name = ctx.names.round(round)
    if round.final:
        heading, name = name, rounds.roll_for(ctx, round)
        detail = rounds.how_a_final_is_won(ctx, round)
    return RoundTitle(
        round.target,
        round.begun or round.final,
        round.bell,
        round.bell and not night.pause,
        rounds.paused(ctx) or heading,
        dotted([name, detail]),
        rounds.round_timer(ctx) if night.way.knows_seats else None,
    )


def _undo(ctx: NightContext, runs: bool) -> Content:
    return controls.undo_latest(ctx) if runs else None


def _cause(ctx: NightContext) -> Content:
    """Return a fundraiser's total, and its sponsors while nobody is playing."""
    night = ctx.night
    is_waiting = not night.begun or night.notices.on_break
    return [None if night.finished else raised_so_far(ctx), sponsors(ctx) if is_waiting else None]


def _room(ctx: NightContext, shown: range, runs: bool) -> Content:
    match ctx.night.stage:
        case Stage.GATHERING:
            count = len(ctx.night.present)
            return Paged("lobby" + " crowd" * (count > 24), gathered(ctx))
        case Stage.ROUNDS | Stage.FINALS:
            return _tables(ctx, ctx.night.rounds[-1], shown, runs)
        case Stage.OVER:
            return [Paged("reveal", prize_list(ctx)), Box("after-reveal", games_won(ctx))]


def _by_name(ctx: NightContext, round: Round, shown: range) -> SeatsByName:
    """Return as many names, from A to Z, as the shown tables seat."""
    people = ctx.names.in_order(p for p in round.table_of if not ctx.night.players[p].ghost)
    part = people[
        len(people) * shown.start // len(round.tables) : len(people)
        * shown.stop
        // len(round.tables)
    ]
    return SeatsByName(
        [(ctx.names.player(p), ctx.names.table(round.table_of[p].number)) for p in part]
    )


def _tables(ctx: NightContext, round: Round, shown: range, runs: bool) -> Content:
    way, count, large = ctx.night.way, len(round.tables), ctx.room.large and not round.final
    if round.begun and not ctx.night.takes_results():
        return Box("caller", rounds.called(ctx, round))

    if count > controls.MOST_TABLES and not round.begun:
        return Paged("by-name", _by_name(ctx, round, shown), large)

    def one(table: Table) -> Tile:
        if runs and not table.on_points:
            return tile(
                ctx, table, bunco_button(ctx, round, table), controls.pairs(ctx, round, table), None
            )
        dice = rounds.Dice(table.rolls[-1].dice or ()) if way.rolls_dice and table.rolls else None
        drawn = not round.begun and count <= 4 and (round.teams or round.one_table)
        content = seating(ctx, table) if drawn else tally(ctx, round, table)
        corner = status(ctx, round, table) if round.is_over_at(table) or table.result else dice
        buttons = (
            [bunco_button(ctx, round, table), controls.enter_scores(ctx, round, table)]
            if runs
            else None
        )
        return tile(ctx, table, buttons or corner, content, key=None)

    # Without teams, a table's tile has twice as many lines.
    three, four = ("few three", "few") if round.teams else ("abreast", "abreast")
    size = {1: "one", 2: "few", 3: three, 4: four}.get(count, "many")
    tiles = [one(round.tables[at]) for at in shown]
    note = by_lot(ctx) if len(ctx.night.finals) == 1 else between_games(ctx)
    return [Paged(f"tables {size}", tiles, large), None if large else note]


def _leaders(ctx: NightContext) -> Leaders | None:
    night = ctx.night
    under_way = len(night.rounds) > 1 and night.way.knows_seats and not night.finals
    return Leaders(night.finished, leaders(ctx, 48)) if under_way or night.finished else None
