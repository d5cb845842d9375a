"""Finding one's seat by name."""

from bunco.views.frame import Page
from bunco.views.parts.lists import Search, matches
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
        places = {self.names.player(player): place_of(self, player) for player in found}
        return Page(self.say("Find my seat"), SeatPage(search, places))
