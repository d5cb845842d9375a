"""The pad's rows of keys: whose points each row adds to, and the command each key sends."""

from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.rules.taps import Tap
from bunco.game.table import Table
from bunco.live.access.commands import OwnRoll
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Button, button_for
from bunco.words.language import Words
from bunco.words.names import roll_name, side_name


class KeyRow(NamedTuple):
    """The keys for one team or one player."""

    round: int
    table: int
    side: int
    player: int | None
    who: str
    own: bool

    def total(self, points: int, label: Content, style: str = "key") -> Button:
        team = None if self.player else self.side + 1
        roll = self._kind(
            self.round, self.player, table=self.table, team=team, points=points, starts=True
        )
        attrs = self._preview_data(points, f"+{points}") | {"aria_label": f"+{points} {self.who}"}
        return button_for(roll, label, f"{style} hits-{points}", "", **attrs)

    def named(self, words: Words, tap: Tap, label: Content, style: str) -> Button:
        roll = self._kind(
            self.round, self.player, tap.dice, mini=not tap.dice, called=tap.called, starts=True
        )
        attrs = self._preview_data(tap.score.points, roll_name(words, tap.name))
        return button_for(roll, label, style, "", **attrs)

    @property
    def _kind(self) -> type[c.Roll]:
        return OwnRoll if self.own else c.Roll

    def _preview_data(self, points: int, roll: str) -> dict[str, object]:
        """Return the attributes that let the page show a tap before the server answers."""
        return {
            "data_side": self.side,
            "data_points": points,
            "data_roll": roll,
            "data_who": self.who,
        }


def key_rows(round: int, table: Table, names: dict[int, str], own: tuple[int, ...]) -> list[KeyRow]:
    if own or table.own_points_count:
        players = ((player, table.side_of[player]) for player in own or table.seats)
        return [KeyRow(round, table.number, side, p, names[p], bool(own)) for p, side in players]
    teams = (side_name(names[player] for player in side) for side in table.sides)
    return [KeyRow(round, table.number, at, None, who, False) for at, who in enumerate(teams)]
