"""The host's desk."""

from bunco.live.access.commands import SetJoining
from bunco.live.access.rights import ANY_HOST
from bunco.views.desk.cautions import cautions
from bunco.views.desk.evening import evening, finish, waits
from bunco.views.desk.headline import headline
from bunco.views.desk.tables import room
from bunco.views.frame import Page
from bunco.views.frame.menu import has_dice
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.controls import Link
from bunco.views.parts.guests import Invitation, QrCode, invitation, qr_code
from bunco.views.parts.rounds import traveller
from bunco.views.scene import Scene
from bunco.views.view import Content, View


class DeskPage(View):
    home: str
    regions: dict[str, Content]
    other_addresses: dict[str, QrCode]
    invitation: Invitation
    link_to_send: str
    play: Link
    choose_address: Link | None = None


class OpenBoard(View):
    home: str


class Phones(View):
    joined: str
    unreached: bool
    optional: bool
    joining: Content


class Desk(LiveScreen):
    paths = ("/desk",)
    open_to = "host"
    overview = has_tabs = True

    @property
    def hears_every_table(self) -> bool:
        """A large room has a Bunco every second, and the host has work to do."""
        return not self.room.large

    def when_offline(self) -> str:
        return self.say("No connection. Taps are kept and sent when it is back.")

    def regions(self) -> dict[str, Region]:
        settled = self.room.large and self.night.finished
        return {
            "desk/stage": region(headline, wakes_on="overview", urgent=True),
            "desk/tables": region(room, wakes_on=None if settled else "overview", shared=False),
            "desk/phones": region(_phones, wakes_on="overview", shared=False),
            "desk/evening": region(evening),
            "desk/waits": region(waits),
            "desk/finish": region(finish, wakes_on="forecast", shared=False),
            "desk/cautions": region(cautions, wakes_on="overview"),
            "traveller": region(traveller, wakes_on="traveller"),
        }

    async def page(self) -> Page:
        say, night = self.say, self.night
        others = {
            address.removeprefix("http://"): qr_code(
                address + self.home, say("QR code for joining")
            )
            for address in self.visitor.addresses()[1:]
        }
        play = self.link("", say("My card") if self.sender.player else say("I am playing too"))
        if has_dice(night, self.sender):
            play = self.link("card", say("To the dice"), "button primary")
        link = self.address() if night.way.rolls_dice else ""
        main = DeskPage(self.home, self.placed(), others, invitation(self), link, play)
        if others and self.sender.owner:
            main.choose_address = self.link("hosts#network", say("Choose the address for guests"))
        needs = ["styles/chances.css", "scripts/copy.js", "scripts/times.js"]
        return Page(say("Host desk"), main, needs, "desk", shortcut=OpenBoard(self.home))


def _phones(scene: Scene) -> Phones:
    night, access, say, number = scene.night, scene.room.access, scene.say, scene.words.number
    here = {guest.id for guest in night.guests if guest.present}
    joined = len(here & access.claims.keys())
    reached = scene.room.audience.guest_has_come or access.claims
    label = say("Close joining") if access.open else say("Joining is closed. Open it")
    return Phones(
        say("Joined: %(joined)s of %(all)s.", joined=number(joined), all=number(len(here))),
        night.way.has_pads and not reached and len(night.rounds) < 2 and not night.finished,
        not night.way.rolls_dice,
        scene.button(ANY_HOST, SetJoining(not access.open), label, "quiet"),
    )
