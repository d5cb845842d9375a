"""The screens that show the whole room."""

from bunco.live.access.keys import Forbidden
from bunco.live.audience.screens import Reason
from bunco.live.room import Room
from bunco.web.screens.base import Region, Screen, region

TABLES_ON_A_PAGE = 12


def _lists(room: Room) -> Reason:
    """In a large room, what lists everyone does not follow each tap."""
    return "lists" if room.large else "overview"


class Join(Screen):
    name = "join"
    overview = True

    def regions(self) -> list[Region]:
        return [
            region("join/names", _lists(self.room)),
            region("join/lobby", _lists(self.room)),
        ]


class Board(Screen):
    name = "board"
    overview = hears_every_table = True
    # It is most likely the host's own TV, which proves nothing about the wifi.
    guest = False

    def regions(self) -> list[Region]:
        return [
            region("board/title", "overview", urgent=True),
            region("board/room", "overview", urgent=True, shown=self._shown()),
            region("traveller", "traveller"),
            region("board/standings", _lists(self.room)),
        ]

    def _shown(self) -> range:
        """The tables on the page that is up."""
        tables = self.room.night.tables
        if not self.room.large or not tables:
            return range(tables)
        first = self.page % -(-tables // TABLES_ON_A_PAGE) * TABLES_ON_A_PAGE
        return range(first, min(first + TABLES_ON_A_PAGE, tables))


class Desk(Screen):
    name = "desk"
    overview = True

    @property
    def hears_every_table(self) -> bool:
        """A large room has a Bunco every second, and the host has work to do."""
        return not self.room.large

    def check_admission(self) -> None:
        if not self.sender.host:
            raise Forbidden("host-only")

    def regions(self) -> list[Region]:
        return [
            region("desk/stage", "overview", urgent=True),
            region(
                "desk/tables", None if self.room.large and self.room.night.finished else "overview"
            ),
            region("desk/phones", "overview"),
            region("desk/evening"),
            region("desk/waits"),
            region("desk/finish"),
            region("desk/traveller"),
            region("traveller", "traveller"),
        ]


class Prizes(Desk):
    name = "prizes"
    hears_every_table = False

    def regions(self) -> list[Region]:
        return [
            region("prizes/awards", _lists(self.room)),
            region("prizes/paid", "overview"),
        ]


class Cards(Screen):
    """Where the paper cards are typed in."""

    name = "cards"
    overview = True

    def check_admission(self) -> None:
        if not self.sender.volunteer:
            raise Forbidden("host-only")
        if not self.room.night.caller_mode:
            raise Forbidden("not-caller-mode")

    def regions(self) -> list[Region]:
        finish = [region("cards/finish", "overview")] if self.sender.host else []
        return [region("cards/check", "overview"), region("cards/names", "overview"), *finish]


class Results(Screen):
    name = "results"
    overview = True

    def regions(self) -> list[Region]:
        return [region("results", _lists(self.room))]
