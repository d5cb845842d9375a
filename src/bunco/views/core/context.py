"""The inputs to a night's views: the night and a language, but not the viewer."""

from bunco.game.night import Night
from bunco.live.access.rights import Sender
from bunco.live.requests import AnyCommand
from bunco.live.room import Room
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Button, Link, button_for
from bunco.words.language import Words
from bunco.words.names import Names


class NightContext:
    def __init__(self, room: Room, words: Words) -> None:
        self.room, self.words = room, words
        self.say, self.count = words.say, words.count
        self.home = f"/n/{room.code}"

    @property
    def night(self) -> Night:
        return self.room.night

    @property
    def names(self) -> Names:
        return Names(self.words, self.room.night)

    @property
    def title(self) -> str:
        return self.night.details.title or self.say("Bunco night")

    @property
    def date(self) -> str:
        details = self.night.details
        return self.words.date(details.starts or self.room.row.created_at, details.timezone)

    def button(
        self,
        sender: Sender,
        command: AnyCommand,
        label: Content,
        style: str = "",
        icon: str = "",
        **attributes: object,
    ) -> Button | None:
        """Return a button for the command, or None if it would be refused from this sender."""
        allowed = self.room.may(sender, command)
        return button_for(command, label, style, icon, **attributes) if allowed else None

    def link(self, page: str, label: str, style: str = "button", icon: str = "") -> Link:
        return Link(f"{self.home}/{page}".rstrip("/"), label, style, icon)
