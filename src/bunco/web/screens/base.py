"""What every live screen has: who may see it, and the regions it is made of."""

from typing import ClassVar, NamedTuple

from markupsafe import Markup

from bunco.game.round import Round
from bunco.live.access.rights import Sender
from bunco.live.audience.screens import Drawn, Reason
from bunco.live.room import Room
from bunco.web.templating import render
from bunco.words.language import Words


class Region(NamedTuple):
    """A template under `regions/`. It sees the night and its arguments, never the viewer."""

    name: str
    arguments: tuple[tuple[str, object], ...]
    wakes_on: Reason | None
    urgent: bool


def region(
    name: str, wakes_on: Reason | None = None, *, urgent: bool = False, **arguments: object
) -> Region:
    """In a large room, `urgent` regions reach every screen before the others reach any."""
    return Region(name, tuple(arguments.items()), wakes_on, urgent)


class Screen:
    name: ClassVar[str]
    overview: ClassVar[bool] = False
    playing: ClassVar[bool] = False

    def __init__(self, room: Room, sender: Sender, words: Words, table: int | None = None) -> None:
        self.room = room
        self.sender = sender
        self.words = words
        self.fixed_table = table
        self.page = 0

    @property
    def hears_every_table(self) -> bool:
        return False

    @property
    def guest(self) -> bool:
        return not self.sender.host

    def check_admission(self) -> None:
        """The join code is enough, unless a screen says otherwise."""

    def table(self) -> int | None:
        return None

    def regions(self) -> list[Region]:
        raise NotImplementedError

    def draw(self, drawn: Drawn, only: Reason | None = None) -> dict[str, str]:
        html = {}
        for each in self.regions():
            if only in (None, each.wakes_on) or (only == "urgent" and each.urgent):
                key = (each.name, each.arguments, self.words.language)
                if key not in drawn:
                    template, arguments = f"regions/{each.name}", dict(each.arguments)
                    drawn[key] = render(template, self.words, self.room, **arguments).strip()
                html[each.name] = drawn[key]
        return html

    def placed(self) -> dict[str, Markup]:
        """Each region in the element that the socket will find it by."""
        frame = Markup('<div data-region="{}">{}</div>')
        return {name: frame.format(name, Markup(html)) for name, html in self.draw({}).items()}

    def _players_table(self, round: Round | None) -> int | None:
        table = round.table_of.get(self.sender.player or 0) if round else None
        return table.number if table else None
