"""The standings page: the prizes and every player's place."""

from bunco.game.prizes.standings import ranked
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.widgets.chances import fairness
from bunco.views.widgets.controls import Box, Link, Note, Panel, buttons, dotted
from bunco.views.widgets.finals import stages
from bunco.views.widgets.guests import make_a_club
from bunco.views.widgets.lists import Search, matches, paged
from bunco.views.widgets.outcome import games_won, prize_list, standings
from bunco.words.draws import draw_name, winner_of, winners_half_text

PLACES_ON_A_PAGE = 100


class StandingsHeading(View):
    night: str
    final: bool


class Results(LiveScreen):
    paths = ("/results",)
    socket_name = "results"
    overview = has_tabs = True

    def regions(self) -> dict[str, Region]:
        # Regions are cached by their arguments, so clamp the page number to bound the cache.
        page = min(
            max(self.params.number("page"), 1), len(self.night.players) // PLACES_ON_A_PAGE + 1
        )
        return {
            "results/prizes": region(_prizes, page == 1, refresh_on=self.lists),
            "results": region(_places, page, refresh_on=self.lists),
        }

    async def page(self) -> Page:
        say, night, (prizes, places) = self.say, self.night, self.placed_regions().values()
        club = self.room.row.club
        again = Link(f"/?again={self.room.code}", say("Play again with this group"))
        ways_on = buttons(
            self.link("rounds", say("Round by round"))
            if night.round and night.way.knows_seats
            else None,
            self.link("files", say("Print and save")) if self.sender.host else None,
            again if self.owns_night and not club else None,
            make_a_club(self) if self.owns_night else None,
        )
        return Page(say("Standings"), [prizes, self._search(), places, ways_on])

    def _search(self) -> Content:
        """Return a name search if the standings span several pages, to save paging through them."""
        name, everyone = self.params["name"].strip(), ranked(self.night)
        if len(everyone) <= PLACES_ON_A_PAGE:
            return None
        wanted = set(matches(self, name)[:PLACES_ON_A_PAGE] if name else ())
        found = [each for each in everyone if each[1].player in wanted] if wanted else []
        search = Search(f"{self.home}/results", name, bool(name and not found), focused=False)
        return [search, Box("panel", standings(self, found)) if found else None]


def _prizes(ctx: NightContext, shown: bool) -> Content:
    night, date = ctx.night, ctx.date
    prizes = prize_list(ctx, most=len(night.players)) if night.finished and shown else None
    heading = StandingsHeading(dotted([ctx.title, date]), night.finished)
    return [heading, prizes, [games_won(ctx), _draws(ctx), stages(ctx)] if shown else None]


def _draws(ctx: NightContext) -> Panel | None:
    words, night = ctx.words, ctx.night
    lines = [
        Note(
            dotted([draw_name(words, d), winner_of(words, night, d), winners_half_text(words, d)]),
            "",
        )
        for d in night.draws.values()
    ]
    return Panel(ctx.say("Drawings"), lines) if lines else None


def _places(ctx: NightContext, page: int) -> Content:
    night = ctx.night
    places, pager = paged(ctx.words, f"{ctx.home}/results", ranked(night), page, PLACES_ON_A_PAGE)
    unknown = Note(ctx.say("? and + mean that some rounds have no score written down."))
    some_known = night.has_unknown_scores and any(card.has_points for _, card in places)
    table = Box("panel", [standings(ctx, places), unknown if some_known else None])
    return [table, pager, fairness(ctx) if night.way.rolls_dice else None]
