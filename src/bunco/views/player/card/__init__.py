"""The card: a player's own screen at a night played with real dice."""

from bunco.views.core.frame import Page
from bunco.views.core.frame.menu import NotMe, has_dice
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import Content, View
from bunco.views.player.card.dock import dock, table_news, traveller_taken
from bunco.views.player.dice import Play
from bunco.views.player.reports import last_result
from bunco.views.player.score_card import card_header, score_card
from bunco.views.player.where import next_seats, where
from bunco.views.widgets.outcome import latest_winners
from bunco.views.widgets.rounds import traveller


class CardPage(View):
    regions: dict[str, Content]
    ways_on: Content


class Card(LiveScreen):
    paths = ("/card",)
    socket_name = "card"
    open_to = "player"
    keeps_taps = True

    def instead(self) -> str | NightScreen | None:
        if has_dice(self.night, self.sender):
            return Play(self.room, self.visitor, self.params)
        return None if self.sender.player else self.home

    def table(self) -> int | None:
        return self.own_table(self.night.round)

    def tapped(self) -> dict[str, Region]:
        return {"card/score": region(table_news, self.table())}

    def regions(self) -> dict[str, Region]:
        player = self.sender.player or 0
        return {
            "card/header": region(card_header, player),
            "card/last": region(last_result, self.own_table(self.night.reopenable), False),
            "card/taken": region(traveller_taken, self.table()),
            "card/where": region(where, player),
            "card/seating": region(next_seats, player),
            **self.tapped(),
            "card/prizes": region(latest_winners),
            "traveller": region(traveller, refresh_on="traveller"),
            "card/grid": region(score_card, player),
            "card/dock": region(dock, player),
        }

    async def page(self) -> Page:
        learn = self.link("learn", self.say("Learn to play"))
        main = CardPage(self.placed_regions(), [learn, NotMe(self.home, "centred")])
        pad = self.link("pad", self.say("Keep score"), icon="pencil")
        shortcut = pad if self.night.way.has_pads else None
        return Page(
            self.say("My card"),
            main,
            kind="card",
            shortcut=shortcut,
        )
