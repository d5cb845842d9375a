"""The host's page for raffle draws."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from bunco.game.events import DrawHeld
from bunco.game.prizes.takings import baskets_left
from bunco.game.refusal import AlreadyDone, Refusal
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.host.money import MoneyScreen
from bunco.views.widgets.controls import Choice, dotted
from bunco.words.draws import draw_name, read_tickets, winner_of, winners_half_text
from bunco.words.money import read_amount


class Held(NamedTuple):
    """A past draw. After a redraw, `before` is the previous winner and `was` is its name."""

    number: int
    winner: int
    name: str
    detail: str
    before: int
    was: str


class DrawsPage(View):
    problem: Content
    number: int
    typed: Fields
    among: list[Choice]
    currency: str
    held: list[Held]
    baskets: list[str]


class Draws(MoneyScreen):
    paths = ("/draws",)

    async def page(self) -> Page:
        say, night = self.say, self.night
        draws = [*night.draws.values()]
        # Default to the last draw's pool, which the next draw most likely shares.
        last = draws[-1].raffle if draws else None
        usual: dict[str, str] = {"among": last.among} if last else {}
        if last and last.among == "tickets":
            usual |= {"first": last.ticket(last.first), "last": last.ticket(last.last)}
        typed = Fields({"among": "everyone", **usual, **self.typed}.items())
        labels = {
            "everyone": say("Everyone who is here"),
            "no-prize": say("Everyone who has not won a prize yet"),
            "tickets": say("Raffle tickets"),
        }
        main = DrawsPage(
            self.problem,
            len(draws) + 1,
            typed,
            [Choice(value, label, value == typed["among"]) for value, label in labels.items()],
            "" if night.currency else typed["currency"] or say("USD"),
            [self._held(draw) for draw in reversed(draws)],
            baskets_left(night),
        )
        return Page(say("Hold a drawing"), main, ["host/setup/setup.css"])

    def _held(self, draw: DrawHeld) -> Held:
        words, before = self.words, draw.absent[-1] if draw.absent else 0
        was = winner_of(words, self.night, replace(draw, winner=before)) if draw.absent else ""
        detail = dotted([draw_name(words, draw), winners_half_text(words, draw)])
        return Held(
            draw.number, draw.winner, winner_of(words, self.night, draw), detail, before, was
        )

    def command(self) -> Mapping[str, Any]:
        typed = self.typed
        if "canceled" in typed:
            return {"type": "undo-draw", "number": typed["number"], "winner": typed["canceled"]}
        if "winner" in typed:
            return {"type": "undo-draw-again", "number": typed["number"], "winner": typed["winner"]}
        if "absent" in typed:
            return {"type": "draw-again", "number": typed["number"], "absent": typed["absent"]}
        raffle: dict[str, object] = {
            "label": typed["basket"] or typed["label"],
            "among": typed["among"],
        }
        if typed["among"] == "tickets":
            raffle |= read_tickets(typed["first"], typed["last"])
        if typed["takings"].strip() and not typed["basket"]:
            currency = self.currency
            raffle |= {"takings": read_amount(typed["takings"], currency), "currency": currency}
        return {"type": "hold-draw", "number": typed["number"], "raffle": raffle}

    def accepts(self, refusal: Refusal) -> bool:
        return isinstance(refusal, AlreadyDone)

    def next_page(self) -> str:
        return "desk"
