"""The screen for on-screen dice, on a player's own device or on one that is passed around."""

from bunco.game.pacing import ROLL
from bunco.game.refusal import Forbidden
from bunco.views.core.frame import Page
from bunco.views.core.frame.menu import has_dice
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.player.dice.between import between, host_pause, others, totals
from bunco.views.player.dice.coach import coach
from bunco.views.player.dice.focus import table_in_focus, table_with_the_dice
from bunco.views.player.dice.turn import action, dice, sides
from bunco.views.widgets.controls import Box
from bunco.views.widgets.outcome import latest_winners
from bunco.views.widgets.rounds import table_title, traveller


class PlayPage(View):
    regions: dict[str, Content]
    roll_seconds: float


class Play(LiveScreen):
    """The dice screen. It has no path of its own: `Card` shows it at the card's address."""

    socket_name = "play"
    overview = playing = True

    def check_admission(self) -> None:
        if not has_dice(self.night, self.sender):
            raise Forbidden("wrong-key")

    def table(self) -> int | None:
        if self._is_shared_device and self.night.round:
            return table_in_focus(self.night).number
        return self.own_table(self.night.round)

    def when_offline(self) -> str:
        if self.night.dice.countdown:
            return self.say("No connection. We roll for you until it is back.")
        return super().when_offline()

    def tapped(self) -> dict[str, Region]:
        number, passed = self.table(), self._is_shared_device
        dice_at = table_with_the_dice(self.night, number) if passed and number else number
        return {
            "play/sides": region(sides, number),
            "play/dice": region(dice, dice_at),
            "play/coach": region(coach, self.sender.player),
            "play/action": region(action, number, None if passed else self.sender.player),
        }

    def regions(self) -> dict[str, Region]:
        number, host = self.table(), self.sender.host
        player = None if self._is_shared_device else self.sender.player
        return {
            "pad/title": region(table_title, number),
            **self.tapped(),
            "play/between": region(between, player, host, refresh_on="overview"),
            "play/others": region(others, number, refresh_on="overview"),
            "play/pause": region(host_pause, host),
            "traveller": region(traveller, refresh_on="traveller"),
            "card/prizes": region(latest_winners),
            "play/totals": region(totals, player),
        }

    async def page(self) -> Page:
        regions, seconds = self.placed_regions(), ROLL if self.night.dice.pace == "human" else 0
        main = [PlayPage(regions, seconds), self.link("learn", self.say("Learn to play"))]
        styles = ["player/card/card.css"]
        return Page(
            self.say("Dice on screen"), main, styles, "play", Box("grows", regions["pad/title"])
        )

    @property
    def _is_shared_device(self) -> bool:
        return self.night.dice.one_device and self.sender.host
