"""The page where the host picks the winners of one prize."""

from collections.abc import Mapping
from typing import Any

from bunco.game.prizes.awards import awards
from bunco.live.room import NotFound
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Choice
from bunco.views.widgets.lists import name_filter


class AwardPage(View):
    prize: str
    problem: Content
    search: Content
    people: list[Choice]
    can_go_by_the_cards: bool
    winners: list[int]
    can_be_dropped: bool


class Award(FormScreen):
    paths = ("/prizes/award",)

    async def page(self) -> Page:
        night, names = self.night, self.names
        award = next(
            (each for each in awards(night) if each.prize.key == self.params["prize"]), None
        )
        if not award:
            raise NotFound("not-found")
        winners, name = set(award.winners), names.prize(award.prize)
        listed = names.in_order(player.id for player in night.people)
        people = [Choice(player, names.player(player), player in winners) for player in listed]
        by_the_cards = award.overruled and award.prize.category != "by-hand"
        return Page(
            name,
            AwardPage(
                name,
                self.problem,
                name_filter(self),
                people,
                by_the_cards,
                award.winners,
                award.unawarded,
            ),
        )

    def command(self) -> Mapping[str, Any] | None:
        if "drop" in self.typed:
            return {"type": "award-prize", "prize": self.params["prize"], "winners": []}
        winners = None if "by-the-cards" in self.typed else self.typed.every("winner")
        # Saving an unchanged form must not make the current leaders the permanent winners.
        if winners is not None and sorted(winners) == sorted(self.typed.get("was", "?").split()):
            return None
        # With no name checked, a by-hand prize becomes undecided. Dropping it has its own button.
        if not winners and self.params["prize"].startswith("by-hand/"):
            winners = None
        return {"type": "award-prize", "prize": self.params["prize"], "winners": winners}

    def next_page(self) -> str:
        return "prizes"
