"""The prizes and everyone's place."""

from bunco.game.prizes.standings import ranked
from bunco.views.frame import Page
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.chances import fairness
from bunco.views.parts.controls import Box, Link, Note, Panel, buttons, dotted
from bunco.views.parts.finals import stages
from bunco.views.parts.guests import make_a_club
from bunco.views.parts.lists import Search, matches, paged
from bunco.views.parts.outcome import games_won, prize_list, standings
from bunco.views.scene import Scene
from bunco.views.view import Content, View
from bunco.words.draws import draw_name, half_of, winner_of

PLACES_ON_A_PAGE = 100


class Heading(View):
    night: str
    final: bool


class Results(LiveScreen):
    paths = ("/results",)
    overview = has_tabs = True

    def regions(self) -> dict[str, Region]:
        # The page is part of what a drawing is kept by, so there must not be endlessly many.
        page = min(
            max(self.given.number("page"), 1), len(self.night.players) // PLACES_ON_A_PAGE + 1
        )
        return {
            "results/prizes": region(_prizes, page == 1, wakes_on=self.lists),
            "results": region(_places, page, wakes_on=self.lists),
        }

    async def page(self) -> Page:
        say, night, (prizes, places) = self.say, self.night, self.placed().values()
        club = self.room.heading.club
        again = Link(f"/?again={self.room.code}", say("Play again with this group"))
        ways_on = buttons(
            self.link("rounds", say("Round by round"))
            if night.round and night.way.knows_seats
            else None,
            self.link("files", say("Print and save")) if self.sender.host else None,
            again if self.keeps_it and not club else None,
            make_a_club(self) if self.keeps_it else None,
        )
        return Page(
            say("Standings"), [prizes, self._search(), places, ways_on], ["styles/chances.css"]
        )

    def _search(self) -> Content:
        """Where there are several pages, nobody should have to leaf through them for her name."""
        name, everyone = self.given["name"].strip(), ranked(self.night)
        if len(everyone) <= PLACES_ON_A_PAGE:
            return None
        wanted = set(matches(self, name)[:PLACES_ON_A_PAGE] if name else ())
        found = [each for each in everyone if each[1].player in wanted] if wanted else []
        search = Search(f"{self.home}/results", name, bool(name and not found), focused=False)
        return [search, Box("panel", standings(self, found)) if found else None]


def _prizes(scene: Scene, shown: bool) -> Content:
    night, date = scene.night, scene.words.date(scene.room.heading.created_at)
    prizes = prize_list(scene, most=len(night.players)) if night.finished and shown else None
    heading = Heading(dotted([scene.title, date]), night.finished)
    return [heading, prizes, [games_won(scene), _draws(scene), stages(scene)] if shown else None]


def _draws(scene: Scene) -> Panel | None:
    words, night = scene.words, scene.night
    lines = [
        Note(dotted([draw_name(words, d), winner_of(words, night, d), half_of(words, d)]), "")
        for d in night.draws.values()
    ]
    return Panel(scene.say("Draws"), lines) if lines else None


def _places(scene: Scene, page: int) -> Content:
    night = scene.night
    places, pager = paged(scene, f"{scene.home}/results", ranked(night), page, PLACES_ON_A_PAGE)
    unknown = Note(scene.say("? and + mean that some rounds have no score written down."))
    some_known = night.has_unknown_scores and any(card.has_points for _, card in places)
    table = Box("panel", [standings(scene, places), unknown if some_known else None])
    return [table, pager, fairness(scene) if night.way.rolls_dice else None]
