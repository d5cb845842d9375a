"""The page that asks for confirmation before a night is deleted."""

from bunco.views.core.frame import Page
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import View
from bunco.words.club import deletion_effects


class DeletePage(View):
    title: str
    date: str
    club_loses: str
    keeps_answers: bool
    way_back: str


class Delete(NightScreen):
    paths = ("/delete",)
    open_to = "host"
    loads_club = True

    def check_admission(self) -> None:
        self.check_may_delete()

    async def page(self) -> Page:
        club_loses = deletion_effects(self.words, *self.meeting) if self.meeting else ""
        way_back = f"{self.home}/desk" if self.meeting else "/"
        main = DeletePage(self.title, self.date, club_loses, bool(self.meeting), way_back)
        return Page(self.say("Delete this night?"), main)
