"""The page for saying who has the traveler, when the roll for it was not tapped."""

from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.lists import NameButtons, name_buttons, name_filter


class TravellerPage(View):
    above: Content
    names: NameButtons


class Traveller(FormScreen):
    paths = ("/traveller",)

    async def page(self) -> Page:
        main = TravellerPage(
            [self.problem, name_filter(self)], name_buttons(self, self.night.present)
        )
        return Page(self.say("Who has the traveler now?"), main)

    def next_page(self) -> str:
        return "desk"
