"""A player's own phone, with real dice."""

from bunco.views.frame import Page
from bunco.views.frame.menu import NotMe, has_dice
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.outcome import latest_winners
from bunco.views.parts.rounds import traveller
from bunco.views.parts.score_card import score_card
from bunco.views.parts.tables import tally
from bunco.views.parts.where import next_seats, where
from bunco.views.play import Play
from bunco.views.rules import Folded, rulebook
from bunco.views.scene import Scene
from bunco.views.screen import Screen
from bunco.views.view import Content, View


class CardPage(View):
    regions: dict[str, Content]


class Card(LiveScreen):
    paths = ("/card",)
    open_to = "player"

    def instead(self) -> str | Screen | None:
        if has_dice(self.night, self.sender):
            return Play(self.room, self.visitor, self.given)
        return None if self.sender.player else self.home

    def table(self) -> int | None:
        return self.own_table(self.night.round)

    def tapped(self) -> dict[str, Region]:
        return {"card/score": region(_score, self.table(), urgent=True)}

    def regions(self) -> dict[str, Region]:
        player = self.sender.player or 0
        return {
            "card/where": region(where, player, urgent=True),
            "card/seating": region(next_seats, player),
            **self.tapped(),
            "card/prizes": region(latest_winners),
            "traveller": region(traveller, wakes_on="traveller"),
            "card/grid": region(score_card, player),
            "rules": region(rulebook),
        }

    async def page(self) -> Page:
        regions = self.placed()
        main = [CardPage(regions), Folded(regions["rules"]), NotMe(self.home, "centred")]
        pad = self.link("pad", self.say("Keep score"), icon="pencil")
        shortcut = pad if self.night.way.has_pads else None
        return Page(self.say("My card"), main, ["scripts/unveil.js"], "card", shortcut=shortcut)


def _score(scene: Scene, number: int | None) -> Content:
    round = scene.night.in_play if scene.night.way.knows_seats else None
    table = round.scored(number) if round else None
    return tally(scene, round, table) if round and table and not round.has_moved(table) else None
