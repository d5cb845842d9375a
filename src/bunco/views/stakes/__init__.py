"""The prizes and the pot: the page for changing them, and the same fields for a new night."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from bunco.views.frame import Page
from bunco.views.parts.controls import Options, options
from bunco.views.screen import FormScreen
from bunco.views.stakes.form import KINDS, Row, StakesForm
from bunco.views.view import Content, View
from bunco.words.language import Words
from bunco.words.names import prize_name

NEEDS = ("setup/setup.css", "scripts/depends.js")


class PrizeRow(View):
    kinds: Options
    row: Row


class StakesFields(View):
    form: StakesForm
    rows: list[PrizeRow]
    blank_row: PrizeRow
    pot: list[tuple[str, str, str]]


class StakesPage(View):
    problem: Content
    fields: StakesFields


def prize_row(words: Words, row: Row) -> PrizeRow:
    labels = {kind: prize_name(words, prize) for kind, prize in KINDS.items()}
    return PrizeRow(options(labels, row.kind), row)


def stakes_fields(words: Words, form: StakesForm) -> StakesFields:
    say, pot = words.say, form.pot
    fields = [
        (say("Buy-in, if any"), "buy_in", pot["buy_in"]),
        # Translators: the code of the currency that most of your readers use.
        (say("Currency"), "currency", pot["currency"] or say("USD")),
        (say("For charity"), "charity", pot["charity"]),
        (say("Smallest coin"), "coin", pot["coin"]),
    ]
    rows = [prize_row(words, row) for row in form.rows]
    return StakesFields(form, rows, prize_row(words, Row()), fields)


class Stakes(FormScreen):
    paths = ("/prizes/agree",)

    async def page(self) -> Page:
        form = StakesForm.posted(self.typed) if self.refusal else StakesForm.like(self.night)
        main = StakesPage(self.problem, stakes_fields(self.words, form))
        return Page(self.say("Change the prizes or the pot"), main, NEEDS)

    def command(self) -> Mapping[str, Any]:
        return {"type": "set-stakes", "stakes": asdict(StakesForm.posted(self.typed).stakes())}

    def afterwards(self) -> str:
        return "prizes"
