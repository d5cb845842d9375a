"""The host's page for a fundraiser's goal, sponsors, raffle baskets and payment link."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from bunco.game.fundraiser import Fundraiser, Sponsor
from bunco.views.core.fields import as_shown
from bunco.views.core.frame import Page
from bunco.views.host.money import MoneyScreen
from bunco.views.widgets.controls import Field, Form, Heading, submit
from bunco.words.money import read_amount, typed_amount

# A name, a comma, and a table's number with or without a word before it.
_WITH_TABLE = re.compile(r"(.+), *[^\W\d]* ?([0-9]{1,3})")
# The start of a link as people type it, such as venmo.com/u/pta.
_WITHOUT_SCHEME = re.compile(r"^(?=[\w-]+\.[\w.-]+(/|$))")


class FundraiserSettings(MoneyScreen):
    paths = ("/fundraiser",)

    @property
    def _stored(self) -> dict[str, str]:
        stored = self.night.fundraiser
        sponsors = (
            f"{each.name}, " + self.say("table %(number)s", number=each.table)
            if each.table
            else each.name
            for each in stored.sponsors
        )
        return {
            "goal": typed_amount(stored.goal, self.night.currency) if stored.goal else "",
            "sponsors": "\r\n".join(sponsors),
            "baskets": "\r\n".join(stored.baskets),
            "link": stored.payment_link,
        }

    async def page(self) -> Page:
        say, shown, heading = (
            self.say,
            self._stored | self.typed,
            self.say("Goal, sponsors and raffle"),
        )
        on_signs = say(
            "To name one on a table's sign, write it like this: Main Street Bakery, table 3"
        )
        at_the_door = say("It becomes a QR code at check-in. Bunco takes no payments itself.")
        currency = Field(say("Currency"), "currency", self.typed["currency"] or say("USD"))
        fields = [
            Field(say("A goal to show on the board"), "goal", shown["goal"], inputmode="decimal"),
            None if self.night.currency else currency,
            Field(say("Sponsors, one per line"), "sponsors", shown["sponsors"], on_signs, rows=4),
            Field(say("Raffle baskets, one per line"), "baskets", shown["baskets"], rows=4),
            Field(say("A link for paying"), "link", shown["link"], at_the_door, inputmode="url"),
            submit(say("Save"), style="primary large"),
        ]
        form = Form(fields, {"was": self.typed["was"] or as_shown(self._stored)})
        return Page(heading, [Heading(heading), self.problem, form])

    def command(self) -> Mapping[str, Any]:
        new = self.typed.over(self._stored)
        fundraiser = Fundraiser(
            read_amount(new["goal"].strip() or "0", self.currency),
            tuple(map(_sponsor, new["sponsors"].splitlines())),
            tuple(new["baskets"].splitlines()),
            _WITHOUT_SCHEME.sub("https://", new["link"].strip()),
        )
        return {
            "type": "set-fundraiser",
            "fundraiser": asdict(fundraiser),
            "currency": self.currency,
        }

    def next_page(self) -> str:
        return "money"


def _sponsor(line: str) -> Sponsor:
    found = _WITH_TABLE.fullmatch(line.strip()[:1000])
    return Sponsor(found[1], int(found[2])) if found else Sponsor(line)
