"""The host's page for breaks and announcements."""

from collections.abc import Mapping
from typing import Any

from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View


class AnnouncePage(View):
    problem: Content
    text: str
    minutes: str


class Announce(FormScreen):
    paths = ("/break",)

    async def page(self) -> Page:
        main = AnnouncePage(self.problem, self.typed["text"], self.typed["minutes"])
        return Page(self.say("A break or an announcement"), main)

    def command(self) -> Mapping[str, Any]:
        minutes = self.typed["minutes"].strip() or None
        return {"type": "announce", "text": self.typed["text"], "minutes": minutes}

    def next_page(self) -> str:
        return "desk"
