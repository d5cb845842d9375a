"""The prizes and the pot: the page for changing them, and the same fields for a new night."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from bunco.game.prizes.categories import CATEGORIES
from bunco.views.core.fields import as_shown
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.host.stakes.form import Row, StakesForm
from bunco.views.widgets.controls import Options, options
from bunco.words.language import Words

STYLES = ("host/setup/setup.css",)


class PrizeRow(View):
    counted: Options
    others: Options
    places: Options
    row: Row


class StakesFields(View):
    form: StakesForm
    rows: list[PrizeRow]
    blank_row: PrizeRow
    pot: list[tuple[str, str, str]]


class StakesPage(View):
    problem: Content
    fields: StakesFields
    was: str


def prize_row(words: Words, row: Row) -> PrizeRow:
    def kinds(counted: bool) -> Options:
        chosen = {name: each for name, each in CATEGORIES.items() if bool(each.counts) == counted}
        return options({name: words.say(each.label) for name, each in chosen.items()}, row.kind)

    places = {1: words.say("First"), 2: words.say("Second"), 3: words.say("Third")}
    return PrizeRow(kinds(counted=True), kinds(counted=False), options(places, row.place), row)


def stakes_fields(words: Words, form: StakesForm, with_currency: bool = True) -> StakesFields:
    say, pot = words.say, form.pot
    fields = [
        (say("Buy-in, if any"), "buy_in", pot["buy_in"]),
        # Translators: the code of the currency that most of your readers use.
        (say("Currency"), "currency", pot["currency"] or say("USD")),
        (say("For charity"), "charity", pot["charity"]),
        (say("Round payouts to"), "coin", pot["coin"]),
    ]
    fields = [each for each in fields if with_currency or each[1] != "currency"]
    rows = [prize_row(words, row) for row in form.rows]
    return StakesFields(form, rows, prize_row(words, Row()), fields)


class Stakes(FormScreen):
    paths = ("/prizes/agree",)

    async def page(self) -> Page:
        form = StakesForm.posted(self.typed) if self.refusal else StakesForm.like(self.night)
        form.pot["currency"] = form.pot["currency"] or self.say("USD")
        was = self.typed["was"] or as_shown(form.parts())
        main = StakesPage(self.problem, stakes_fields(self.words, form), was)
        return Page(self.say("Change the prizes or the pot"), main, STYLES)

    def command(self) -> Mapping[str, Any]:
        current = StakesForm.like(self.night)
        current.pot["currency"] = current.pot["currency"] or self.typed["currency"]
        form = StakesForm.posted(self.typed).over(current, self.typed.was)
        return {"type": "set-stakes", "stakes": asdict(form.stakes())}

    def next_page(self) -> str:
        return "prizes"
