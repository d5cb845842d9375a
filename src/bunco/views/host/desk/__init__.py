"""The host's desk."""

from bunco.live.access.commands import SetJoining
from bunco.live.access.rights import ANY_HOST
from bunco.live.policy import DAY
from bunco.views.core.context import NightContext
from bunco.views.core.frame import Page
from bunco.views.core.frame.menu import has_dice, host_pages
from bunco.views.core.live_screen import LiveScreen, Region, region
from bunco.views.core.view import Content, View
from bunco.views.host.alerts import alerts
from bunco.views.host.desk.cautions import cautions
from bunco.views.host.desk.evening import evening, finish, not_started, waits
from bunco.views.host.desk.headline import headline
from bunco.views.host.desk.tables import room
from bunco.views.widgets.controls import Link, Note
from bunco.views.widgets.guests import Invitation, QrCode, invitation, make_a_club, qr_code
from bunco.views.widgets.rounds import traveller


class DeskPage(View):
    home: str
    regions: dict[str, Content]
    other_addresses: dict[str, QrCode]
    invitation: Invitation
    link_to_send: str
    join: Link | None
    pages: list[Link]
    uses_phones: bool
    on_open_site: bool
    kept: Content
    # A large room's tables would bury the rest of the page, so they come last.
    tables_last: bool
    choose_address: Link | None = None


class Phones(View):
    joined: str
    unreached: bool
    optional: bool


class Desk(LiveScreen):
    paths = ("/desk",)
    socket_name = "desk"
    open_to = "host"
    overview = keeps_taps = runs_the_room = True

    @property
    def hears_every_table(self) -> bool:
        """Whether the desk gets every table's cues. In a large room they would be constant."""
        return not self.room.large

    def regions(self) -> dict[str, Region]:
        settled = self.room.large and self.night.finished
        return {
            "alerts": region(alerts, refresh_on="overview"),
            "desk/stage": region(headline, refresh_on="overview"),
            "desk/tables": region(room, refresh_on=None if settled else "overview", cached=False),
            "desk/club": region(_club, self.owns_night),
            "desk/names": region(_table_names),
            "desk/phones": region(_phones, refresh_on="overview", cached=False),
            "desk/joining": region(_joining),
            "desk/draws": region(_draws),
            "desk/not-started": region(not_started, refresh_on="overview"),
            "desk/evening": region(evening),
            "desk/waits": region(waits),
            "desk/finish": region(finish, refresh_on="forecast", cached=False),
            "desk/cautions": region(cautions, refresh_on="overview", cached=False),
            "traveller": region(traveller, refresh_on="traveller"),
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
        pages = [
            *host_pages(self),
            self.link("results", say("Standings"), ""),
            self.link("history", say("History"), ""),
        ]
        main = DeskPage(
            self.home,
            self.placed_regions(),
            others,
            invitation(self),
            self.address(),
            join,
            pages,
            night.way.knows_seats and not night.dice.one_device,
            self.room.policy.open,
            self._expiry_and_delete(),
            self.room.large,
        )
        if others and self.sender.owner:
            main.choose_address = self.link("hosts#network", say("Choose the address for guests"))
        return Page(say("Host screen"), main, kind="desk", shortcut=own)

    def _expiry_and_delete(self) -> Content:
        say, row, policy = self.say, self.room.row, self.room.policy
        expires = policy.expires(row.by_visitor) and not row.club
        until = self.room.last_used + policy.keep_days * DAY if expires else None
        date = until and say(
            "Unless it is opened again, it is deleted on %(date)s.", date=self.words.date(until)
        )
        delete = self.link("delete", say("Delete this night")) if self.may_delete else None
        return [Note(date) if date else None, delete]


def _table_names(ctx: NightContext) -> Content:
    return ctx.link("tables/1", ctx.say("Name the tables")) if ctx.night.tables > 1 else None


def _draws(ctx: NightContext) -> Link | None:
    return ctx.link("draws", ctx.say("Hold a drawing")) if ctx.night.present else None


def _phones(ctx: NightContext) -> Phones | None:
    night, access, say, number = ctx.night, ctx.room.access, ctx.say, ctx.words.number
    here = {guest.id for guest in night.guests if guest.present}
    joined = len(here & access.claims.keys())
    reached = ctx.room.screens.guest_has_come or access.claims
    if not here:
        return None
    return Phones(
        say("%(joined)s of %(all)s have joined.", joined=number(joined), all=number(len(here))),
        not ctx.room.policy.open
        and night.way.has_pads
        and not reached
        and len(night.rounds) < 2
        and not night.finished,
        not night.way.rolls_dice,
    )


def _club(ctx: NightContext, may: bool) -> Content:
    return make_a_club(ctx) if may else None


def _joining(ctx: NightContext) -> Content:
    is_open, say = ctx.room.access.open, ctx.say
    label = say("Close joining") if is_open else say("Joining is closed. Open it")
    return ctx.button(ANY_HOST, SetJoining(not is_open), label)
