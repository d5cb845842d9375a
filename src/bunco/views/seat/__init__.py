"""Finding one's seat by name."""

from bunco.views.frame import Page
from bunco.views.parts.lists import NAMES_ON_A_PAGE, Search, matches, paged
from bunco.views.parts.tables import place_of
from bunco.views.screen import Screen
from bunco.views.view import View


class SeatPage(View):
    search: Search
    places: dict[str, str]


class Seat(Screen):
    paths = ("/seat",)

    async def page(self) -> Page:
        name = self.given["name"]
        found = matches(self, name) if name.strip() else []
        search = Search(f"{self.home}/seat", name, bool(name and not found), not name)
        page = self.given.number("page")
        shown, pager = paged(self, search.path, found, page, NAMES_ON_A_PAGE, name=name)
        places = {self.names.player(player): place_of(self, player) for player in shown}
        return Page(self.say("Find my seat"), [SeatPage(search, places), pager])
