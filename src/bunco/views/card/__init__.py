"""A player's own phone, with real dice."""

from bunco.views.card.dock import dock, table_news, traveller_taken
from bunco.views.frame import Page
from bunco.views.frame.menu import NotMe, has_dice
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.outcome import latest_winners
from bunco.views.parts.reports import last_result
from bunco.views.parts.rounds import traveller
from bunco.views.parts.score_card import score_card
from bunco.views.parts.where import next_seats, where
from bunco.views.play import Play
from bunco.views.screen import Screen
from bunco.views.view import Content, View


class CardPage(View):
    regions: dict[str, Content]
    ways_on: Content


class Card(LiveScreen):
    paths = ("/card",)
    open_to = "player"
    keeps_taps = True

    def instead(self) -> str | Screen | None:
        if has_dice(self.night, self.sender):
            return Play(self.room, self.visitor, self.given)
        return None if self.sender.player else self.home

    def table(self) -> int | None:
        return self.own_table(self.night.round)

    def tapped(self) -> dict[str, Region]:
        return {"card/score": region(table_news, self.table())}

    def regions(self) -> dict[str, Region]:
        player = self.sender.player or 0
        return {
            "card/last": region(last_result, self.own_table(self.night.reopenable), False),
            "card/taken": region(traveller_taken, self.table()),
            "card/where": region(where, player, urgent=True),
            "card/seating": region(next_seats, player),
            **self.tapped(),
            "card/prizes": region(latest_winners),
            "traveller": region(traveller, wakes_on="traveller"),
            "card/grid": region(score_card, player),
            "card/dock": region(dock, player),
        }

    async def page(self) -> Page:
        learn = self.link("learn", self.say("Learn to play"))
        main = CardPage(self.placed(), [learn, NotMe(self.home, "centred")])
        pad = self.link("pad", self.say("Keep score"), icon="pencil")
        shortcut = pad if self.night.way.has_pads else None
        return Page(
            self.say("My card"),
            main,
            ["scripts/headline.js", "scripts/keep.js", "scripts/unveil.js"],
            "card",
            shortcut=shortcut,
        )
