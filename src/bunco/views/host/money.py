"""The host's page for all of a night's money."""

from collections.abc import Mapping
from typing import Any

from bunco.files.money_sheets import money_lines
from bunco.game.fundraiser import Sponsor
from bunco.game.prizes.takings import takings
from bunco.game.refusal import AlreadyDone, Malformed, Refusal
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content
from bunco.views.widgets import ledger
from bunco.views.widgets.controls import (
    Box,
    Field,
    Fold,
    Form,
    Heading,
    Note,
    Panel,
    submit,
)
from bunco.views.widgets.fundraising import Raised, raised_so_far
from bunco.views.widgets.lists import best_matches, matches
from bunco.views.widgets.outcome import amount_of
from bunco.words.draws import draw_name
from bunco.words.money import checked_currency, read_amount, typed_amount


class MoneyScreen(FormScreen):
    """A form with amounts. The first of them settles the night's currency."""

    @property
    def currency(self) -> str:
        typed = self.typed["currency"].strip().upper() or self.say("USD")
        return self.night.currency or checked_currency(typed)


class Money(MoneyScreen):
    paths = ("/money",)

    async def page(self) -> Page:
        say, night, found = self.say, self.night, takings(self.night)
        total = raised_so_far(self) or (
            Raised(amount_of(self, found.raised), "", 0) if found else None
        )
        parts = [
            ledger.LedgerRow(what, "", amount_of(self, amount))
            for what, amount in money_lines(self.words, night)
        ]
        owed = found and found.owed and amount_of(self, found.owed)
        add = ledger.add_line_form(self.typed)
        add.currency = "" if night.currency else self.typed["currency"] or say("USD")
        folds = [self._lines(), self._ticket(), *self._fifty_fifties()]
        main = [
            self.problem,
            total,
            Box("panel", ledger.Ledger(parts)) if parts else None,
            Note(say("Still owed, and not counted") + f": {owed}", "panel caution")
            if owed
            else None,
            self._sponsors_without_a_table(),
            Panel(say("Add a donation, a sale or an expense"), add),
            Box("panel folds", folds),
            self.link("prizes", say("Who has paid?")) if night.takes_money else None,
            self.link("fundraiser", say("Goal, sponsors and raffle")),
            self.link("files/kit.pdf?part=money", say("Treasurer's report")) if found else None,
        ]
        return Page(say("Fundraiser"), [Heading(say("Fundraiser")), main])

    def _sponsors_without_a_table(self) -> Content:
        def note(sponsor: Sponsor) -> Note:
            text = self.say(
                "%(name)s sponsors table %(table)s, but the room has no such table.",
                name=sponsor.name,
                table=sponsor.table,
            )
            return Note(text, "panel caution")

        tables = self.night.tables_to_print
        return [note(each) for each in self.night.fundraiser.sponsors if 0 < tables < each.table]

    def _lines(self) -> Fold | None:
        rows = [
            ledger.LedgerRow(
                line.note or self.say("Other"),
                "",
                amount_of(self, line.amount),
                line.voided,
                "" if line.voided else line.id,
            )
            for line in reversed(self.night.lines.values())
        ]
        return Fold(self.say("Correct a line"), ledger.Ledger(rows)) if rows else None

    def _ticket(self) -> Fold:
        say, typed, is_open = self.say, self.typed, self.typed["action"] == "ticket"
        fields = [
            Field(say("Name"), "guest", typed["guest"], required=True),
            Field(say("Amount paid"), "price", typed["price"], required=True, inputmode="decimal"),
            submit(say("Save"), "ticket"),
        ]
        return Fold(
            say("Someone paid a different amount"), Form(fields, {}, "stack"), is_open=is_open
        )

    def _fifty_fifties(self) -> list[Fold]:
        def form(number: int, amount: str) -> Content:
            field = Field(self.say("Total ticket sales"), "takings", amount, inputmode="decimal")
            return Form([field, submit(self.say("Save"), "takings")], {"number": number}, "stack")

        return [
            Fold(
                self.say("Correct %(name)s", name=draw_name(self.words, draw)),
                form(draw.number, typed_amount(draw.raffle.takings, draw.raffle.currency)),
            )
            for draw in self.night.draws.values()
            if draw.raffle.currency
        ]

    def command(self) -> Mapping[str, Any]:
        typed, currency = self.typed, self.currency
        match typed["action"]:
            case "void":
                return {"type": "void-money", "line": typed["line"]}
            case "takings":
                amount = read_amount(typed["takings"], currency)
                return {"type": "set-takings", "number": typed["number"], "takings": amount}
            case "ticket":
                prices = {self._guest_called(typed["guest"]): read_amount(typed["price"], currency)}
                return {"type": "set-prices", "prices": prices, "currency": currency, "paid": True}
            case _:
                line = ledger.typed_line(typed, currency)
                about = {"label": line.note, "amount": typed_amount(line.amount, currency)}
                return {"type": "add-money", "line": line.id, "currency": currency, **about}

    def _guest_called(self, name: str) -> int:
        if len(found := best_matches(self, matches(self, name), name)) != 1:
            raise Malformed("not-one-guest", name=name)
        return found[0]

    def accepts(self, refusal: Refusal) -> bool:
        return isinstance(refusal, AlreadyDone)

    def next_page(self) -> str:
        return "money"
