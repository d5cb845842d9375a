"""The host's page for a table: its name, its symbol and its link."""

from collections.abc import Mapping
from typing import Any

from bunco.game.table import SYMBOLS
from bunco.live.access.keys import KeyHolder
from bunco.live.room import NotFound
from bunco.views.core.fields import as_shown
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Choice, Link, buttons
from bunco.views.widgets.guests import PrivateLink, private_link
from bunco.views.widgets.tables import TableName, table_name


class TablePage(View):
    number: int
    heading: TableName
    problem: Content
    name: str
    has_symbol: bool
    symbols: list[Choice]
    link: PrivateLink | None
    sign: Link
    was: str


class Table(FormScreen):
    paths = ("/tables/{number}",)

    async def page(self) -> Page:
        night, names, number = self.night, self.names, self.params.number("number")
        if not 1 <= number <= night.tables:
            raise NotFound("unknown-table", table=number)
        named, chosen = (
            night.table_names.get(number),
            self.typed.get("symbol", names.symbol_of(number)),
        )
        label = self.say("QR code for the table's score pad")
        main = TablePage(
            number,
            table_name(self, number),
            self.problem,
            self.typed.get("name", named.name if named else ""),
            bool(chosen),
            [Choice(symbol, names.symbol(symbol), symbol == chosen) for symbol in SYMBOLS],
            private_link(self, KeyHolder("table", number), label) if night.way.has_pads else None,
            self.link(f"files/kit.pdf?part=signs&tables={number}", self.say("Print this sign")),
            self.typed["was"] or as_shown(self._stored()),
        )
        others = [n for n in (number - 1, number + 1) if 1 <= n <= night.tables]
        links = buttons(*(self.link(f"tables/{n}", names.table(n), "button grows") for n in others))
        return Page(names.table(number), [main, links])

    def _stored(self) -> dict[str, str]:
        named = self.night.table_names.get(self.params.number("number"))
        return {"name": named.name if named else "", "symbol": named.symbol if named else ""}

    def command(self) -> Mapping[str, Any]:
        if self.typed["type"] != "name-table":
            return self.typed
        edited = self.typed.over(self._stored())
        return {"type": "name-table", "table": self.typed["table"], **edited}

    def next_page(self) -> str:
        return (
            f"tables/{self.params.number('number')}"
            if self.typed["type"] == "renew-key"
            else "desk"
        )
