"""Reports the players whom a form's command moved to another table."""

import re
from collections.abc import Mapping
from typing import Any

from bunco.views.core.night_screen import FormScreen, NightScreen
from bunco.views.widgets.controls import Note
from bunco.views.widgets.tables import place_of

MOST_NAMED = 12


class ReseatingScreen(FormScreen):
    """A screen whose form can move players other than those it names."""

    def command(self) -> Mapping[str, Any]:
        self._round, self._was_at = len(self.night.rounds), self._tables()
        return self.typed

    def moved(self) -> str:
        """Return a query string of the players that the command moved, for the redirect."""
        now = self._tables() if len(self.night.rounds) == self._round else {}
        moved = [p for p, table in now.items() if self._was_at.get(p, table) != table]
        return "&".join(f"moved={player}" for player in moved[:MOST_NAMED])

    def _tables(self) -> dict[int, int]:
        night, seats = self.night, self.night.round.table_of if self.night.round else {}
        return {p: table.number for p, table in seats.items() if not night.players[p].ghost}


def who_was_moved(screen: NightScreen) -> Note | None:
    given = screen.params.every("moved")[:MOST_NAMED]
    numbers = (int(each) for each in given if re.fullmatch(r"[0-9]{1,9}", each))
    moved = [player for player in numbers if player in screen.night.players]
    lines = [
        screen.say(
            "Tell %(name)s: %(place)s.", name=screen.names.player(p), place=place_of(screen, p)
        )
        for p in moved
    ]
    return (
        Note([screen.say("This changed someone's table."), *lines], "panel caution")
        if moved
        else None
    )
