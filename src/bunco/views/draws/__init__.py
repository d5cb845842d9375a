"""The host's page for draws."""

from collections.abc import Mapping
from typing import Any

from bunco.game.refusal import AlreadyDone, Malformed, Refusal
from bunco.views.frame import Page
from bunco.views.parts.controls import Choice, dotted
from bunco.views.screen import FormScreen
from bunco.views.typed import Typed
from bunco.views.view import Content, View
from bunco.words.draws import draw_name, half_of, winner_of
from bunco.words.money import checked_currency, read_amount


class DrawsPage(View):
    problem: Content
    number: int
    typed: Typed
    among: list[Choice]
    currency: str
    held: list[tuple[int, int, str, str]]


class Draws(FormScreen):
    paths = ("/draws",)

    async def page(self) -> Page:
        say, night, words = self.say, self.night, self.words
        draws = [*night.draws.values()]
        # The next draw is most likely from the same drum.
        last = draws[-1].raffle if draws else None
        usual = (
            {"among": last.among, "first": last.first or "", "last": last.last or ""}
            if last
            else {}
        )
        typed = Typed({"among": "everyone", **usual, **self.typed}.items())
        labels = {
            "everyone": say("Everyone who is here"),
            "no-prize": say("Those who have no prize yet"),
            "tickets": say("Raffle tickets"),
        }
        pot = night.stakes.pot
        main = DrawsPage(
            self.problem,
            len(draws) + 1,
            typed,
            [Choice(value, label, value == typed["among"]) for value, label in labels.items()],
            typed["currency"] or (pot.currency if pot else say("USD")),
            [
                (
                    d.number,
                    d.winner,
                    winner_of(words, night, d),
                    dotted([draw_name(words, d), half_of(words, d)]),
                )
                for d in reversed(draws)
            ],
        )
        return Page(say("Hold a draw"), main, ["scripts/depends.js", "setup/setup.css"])

    def command(self) -> Mapping[str, Any]:
        typed = self.typed
        if "absent" in typed:
            return {"type": "draw-again", "number": typed["number"], "absent": typed["absent"]}
        raffle: dict[str, object] = {"label": typed["label"], "among": typed["among"]}
        if typed["among"] == "tickets":
            if not (typed["first"].strip().isdecimal() and typed["last"].strip().isdecimal()):
                raise Malformed("bad-tickets")
            raffle |= {"first": typed["first"], "last": typed["last"]}
        if typed["takings"].strip():
            currency = checked_currency(typed["currency"].strip().upper())
            raffle |= {"takings": read_amount(typed["takings"], currency), "currency": currency}
        return {"type": "hold-draw", "number": typed["number"], "raffle": raffle}

    def accepts(self, refusal: Refusal) -> bool:
        return isinstance(refusal, AlreadyDone)

    def afterwards(self) -> str:
        return "desk"
