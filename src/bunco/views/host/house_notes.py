"""The host's page for the group's own rules, as free text."""

from collections.abc import Mapping
from typing import Any

from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.host.setup.sections import house_notes_field
from bunco.views.widgets.controls import Form, Heading, submit


class HouseNotes(FormScreen):
    paths = ("/rules/own",)

    async def page(self) -> Page:
        heading, text = (
            self.say("Our own rules"),
            self.typed.get("house-notes", self.night.house_notes),
        )
        fields = [
            house_notes_field(self.words, text),
            submit(self.say("Save"), style="primary large"),
        ]
        return Page(heading, [Heading(heading), self.problem, Form(fields, {})])

    def command(self) -> Mapping[str, Any]:
        return {"type": "set-house-notes", "text": self.typed["house-notes"]}

    def next_page(self) -> str:
        return "rules"
