"""Asking before a night is deleted."""

from bunco.live.access.keys import Forbidden
from bunco.views.frame import Page
from bunco.views.screen import Screen
from bunco.views.view import View


class DeletePage(View):
    title: str
    date: str


class Delete(Screen):
    paths = ("/delete",)
    open_to = "host"

    def check_admission(self) -> None:
        if not self.keeps_it:
            raise Forbidden("host-only" if self.room.terms.open else "owner-only")

    async def page(self) -> Page:
        main = DeletePage(self.title, self.words.date(self.room.heading.created_at))
        return Page(self.say("Delete this night?"), main)
