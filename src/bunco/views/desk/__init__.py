"""The host's desk."""

from bunco.live.access.commands import SetJoining
from bunco.live.access.rights import ANY_HOST
from bunco.live.terms import DAY
from bunco.views.desk.cautions import cautions
from bunco.views.desk.evening import evening, finish, not_started, waits
from bunco.views.desk.headline import headline
from bunco.views.desk.tables import room
from bunco.views.frame import Page
from bunco.views.frame.menu import has_dice, host_pages
from bunco.views.live_screen import LiveScreen, Region, region
from bunco.views.parts.alerts import alerts
from bunco.views.parts.controls import Link, Note
from bunco.views.parts.guests import Invitation, QrCode, invitation, make_a_club, qr_code
from bunco.views.parts.rounds import traveller
from bunco.views.scene import Scene
from bunco.views.view import Content, View


class DeskPage(View):
    home: str
    regions: dict[str, Content]
    other_addresses: dict[str, QrCode]
    invitation: Invitation
    link_to_send: str
    join: Link | None
    pages: list[Link]
    one_device: bool
    on_open_site: bool
    kept: Content
    choose_address: Link | None = None


class Phones(View):
    joined: str
    unreached: bool
    optional: bool


class Desk(LiveScreen):
    paths = ("/desk",)
    open_to = "host"
    overview = keeps_taps = runs_the_room = True

    @property
    def hears_every_table(self) -> bool:
        """A large room has a Bunco every second, and the host has work to do."""
        return not self.room.large

    def regions(self) -> dict[str, Region]:
        settled = self.room.large and self.night.finished
        return {
            "alerts": region(alerts, wakes_on="overview"),
            "desk/stage": region(headline, wakes_on="overview", urgent=True),
            "desk/tables": region(room, wakes_on=None if settled else "overview", shared=False),
            "desk/club": region(_club, self.keeps_it),
            "desk/phones": region(_phones, wakes_on="overview", shared=False),
            "desk/joining": region(_joining),
            "desk/draws": region(_draws),
            "desk/not-started": region(not_started, wakes_on="overview"),
            "desk/evening": region(evening),
            "desk/waits": region(waits),
            "desk/finish": region(finish, wakes_on="forecast", shared=False),
            "desk/cautions": region(cautions, wakes_on="overview", shared=False),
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
        own = self.link("card", say("My card")) if self.sender.player else None
        if has_dice(night, self.sender):
            own = self.link("card", say("To the dice"), "button primary")
        join = None if own else self.link("", say("I am playing too"))
        pages, one_device = host_pages(self), night.dice.one_device
        main = DeskPage(
            self.home,
            self.placed(),
            others,
            invitation(self),
            self.address(),
            join,
            pages,
            one_device,
            self.room.terms.open,
            self._kept(),
        )
        if others and self.sender.owner:
            main.choose_address = self.link("hosts#network", say("Choose the address for guests"))
        needs = ["scripts/copy.js", "scripts/headline.js", "scripts/times.js"]
        return Page(say("Host desk"), main, needs, "desk", shortcut=own)

    def _kept(self) -> Content:
        say, heading, terms = self.say, self.room.heading, self.room.terms
        expires = terms.expires(heading.by_visitor) and not heading.club
        until = self.room.last_used + terms.keep_days * DAY if expires else None
        date = until and say(
            "Unless it is opened again, it is deleted on %(date)s.", date=self.words.date(until)
        )
        delete = self.link("delete", say("Delete this night")) if self.may_delete else None
        return [Note(date) if date else None, delete]


def _draws(scene: Scene) -> Link | None:
    return scene.link("draws", scene.say("Hold a draw")) if scene.night.present else None


def _phones(scene: Scene) -> Phones | None:
    night, access, say, number = scene.night, scene.room.access, scene.say, scene.words.number
    here = {guest.id for guest in night.guests if guest.present}
    joined = len(here & access.claims.keys())
    reached = scene.room.audience.guest_has_come or access.claims
    if not here:
        return None
    return Phones(
        say("Joined: %(joined)s of %(all)s.", joined=number(joined), all=number(len(here))),
        not scene.room.terms.open
        and night.way.has_pads
        and not reached
        and len(night.rounds) < 2
        and not night.finished,
        not night.way.rolls_dice,
    )


def _club(scene: Scene, may: bool) -> Content:
    return make_a_club(scene) if may else None


def _joining(scene: Scene) -> Content:
    is_open, say = scene.room.access.open, scene.say
    label = say("Close joining") if is_open else say("Joining is closed. Open it")
    return scene.button(ANY_HOST, SetJoining(not is_open), label)
