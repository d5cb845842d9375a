"""The page where guests look up their seats by name."""

from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import View
from bunco.views.widgets.lists import NAMES_ON_A_PAGE, Search, matches, paged
from bunco.views.widgets.tables import place_of


class SeatPage(View):
    search: Search
    places: dict[str, str]


class Seat(NightScreen):
    paths = ("/seat",)

    async def page(self) -> Page:
        name = self.params["name"]
        found = matches(self, name) if name.strip() else []
        search = Search(f"{self.home}/seat", name, bool(name and not found), not name)
        page = self.params.number("page")
        shown, pager = paged(self.words, search.path, found, page, NAMES_ON_A_PAGE, name=name)
        places = {self.names.player(player): place_of(self, player) for player in shown}
        return Page(self.say("Find my seat"), [SeatPage(search, places), pager])
