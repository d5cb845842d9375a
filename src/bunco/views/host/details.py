"""The host's page for changing the night's title and theme."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from bunco.themes import checked_theme
from bunco.views.core.fields import as_shown
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.widgets import themes
from bunco.views.widgets.controls import Field, Form, submit


class TitleAndTheme(FormScreen):
    paths = ("/theme",)

    @property
    def _stored(self) -> dict[str, str]:
        return {"title": self.night.details.title, "theme": self.night.details.theme or "classic"}

    async def page(self) -> Page:
        say, shown, today = (
            self.say,
            self._stored | self.typed,
            date.fromtimestamp(self.room.clock.now()),
        )
        fields = [
            Field(say("A title, if you like"), "title", shown["title"]),
            themes.theme_picker(self.words, shown["theme"], today),
            submit(say("Save"), style="primary large"),
        ]
        heading, was = say("Title and theme"), self.typed["was"] or as_shown(self._stored)
        return Page(
            heading,
            [themes.Banner(heading), self.problem, Form(fields, {"was": was})],
            themes.STYLES,
        )

    def command(self) -> Mapping[str, Any]:
        self.typed["theme"] = themes.typed_theme(self.typed)
        new = self.typed.over(self._stored)
        details = replace(self.night.details, title=new["title"], theme=checked_theme(new["theme"]))
        return {"type": "set-details", "details": asdict(details)}

    def next_page(self) -> str:
        return "desk"
