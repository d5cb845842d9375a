"""The kitty: its balance, and every line in it."""

from bunco.club import money
from bunco.club.actions import Actions
from bunco.game.ledger import Line
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Link, Panel, buttons
from bunco.views.widgets.ledger import Ledger, LedgerRow, add_line_form, typed_line
from bunco.views.widgets.lists import paged
from bunco.words import club as club_words

LINES_ON_A_PAGE = 100


class Money(ClubScreen):
    paths = ("/money",)
    tab = "money"

    def content(self) -> Content:
        say, club = self.say, self.club
        lines, page = money.ledger(club)[::-1], self.params.number("page")
        shown, pager = paged(self.words, f"{self.home}/money", lines, page, LINES_ON_A_PAGE)
        heading = say("The kitty: %(amount)s", amount=self.money(money.balance(club)))
        export = self.button("files/kitty.xlsx", say("For Excel"), "quiet")
        return [
            self._dues(),
            Panel(
                heading,
                [
                    add_line_form(self.typed) if self.organizer else None,
                    [Ledger([*map(self._row, shown)]), pager, buttons(export)] if lines else None,
                ],
            ),
        ]

    def _dues(self) -> Link | None:
        if self.club.settings.dues:
            return self.button("dues", self.say("Dues: who has paid"), "gold large")
        return self.button("settings?money=1", self.say("Collect dues")) if self.organizer else None

    def _row(self, line: Line) -> LedgerRow:
        return LedgerRow(
            club_words.line_label(self.words, self.club, line),
            club_words.date(self.words, self.club.wall_time(line.at)),
            self.money(line.amount),
            line.voided,
            line.id if self.organizer and not line.voided else "",
        )

    def submit(self, act: Actions) -> None:
        if self.typed["action"] == "void":
            act.void(self.typed["line"])
        else:
            act.pay(*typed_line(self.typed, act.club.settings.currency))
