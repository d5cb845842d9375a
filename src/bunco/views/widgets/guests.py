"""Invitations, private links, and the list of guests who have arrived."""

from functools import lru_cache

import segno
from markupsafe import Markup

from bunco.club.people import MOST_PEOPLE
from bunco.game.commands import ChooseLayout
from bunco.live.access.keys import VOLUNTEER, KeyHolder
from bunco.live.access.rights import ANY_HOST
from bunco.views.core.context import NightContext
from bunco.views.core.night_screen import NightScreen
from bunco.views.core.view import View
from bunco.views.widgets.controls import Link
from bunco.words.names import layout_name, spaced_code


class QrCode(View):
    svg: Markup
    label: str


class Invitation(View):
    qr: QrCode
    address: str
    code: str


class PrivateLink(View):
    qr: QrCode
    address: str


class Volunteers(View):
    home: str
    link: PrivateLink


class Gathered(View):
    names: dict[int, str]


@lru_cache(maxsize=256)
def qr_code(link: str, label: str) -> QrCode:
    svg = segno.make_qr(link).svg_inline(light="#fff", border=3, omitsize=True, svgclass=None)
    return QrCode(Markup(svg), label)


def invitation(screen: NightScreen) -> Invitation:
    link = screen.address()
    typed = link.removesuffix(screen.home).partition("://")[2]
    code = spaced_code(screen.room.code)
    return Invitation(qr_code(link, screen.say("QR code for joining")), typed, code)


def invitation_if_needed(screen: NightScreen) -> Invitation | None:
    """Return the code for joining, unless the night is on paper cards and uses no phones."""
    return invitation(screen) if screen.night.way.knows_seats else None


def private_link(screen: NightScreen, holder: KeyHolder, label: str) -> PrivateLink:
    link = screen.address(holder)
    return PrivateLink(qr_code(link, label), link)


def volunteers(screen: NightScreen) -> Volunteers | None:
    if not screen.sender.host:
        return None
    return Volunteers(
        screen.home, private_link(screen, VOLUNTEER, screen.say("Let volunteers help"))
    )


def gathered(ctx: NightContext) -> Gathered:
    return Gathered({player: ctx.names.player(player) for player in ctx.night.present[-100:]})


def other_layout(ctx: NightContext) -> tuple[ChooseLayout, str] | None:
    """Return the command and label for the other seating layout, if there is one before play."""
    night, here = ctx.night, len(ctx.night.present)
    layout = night.rules.other_layout(here)
    if not night.round or not layout or not ctx.room.may(ANY_HOST, ChooseLayout(layout)):
        return None
    return ChooseLayout(layout), layout_name(ctx.words, layout, here)


def make_a_club(ctx: NightContext) -> Link | None:
    night = ctx.night
    fits = night.finished and not night.way.rolls_dice and len(night.people) <= MOST_PEOPLE
    link = Link(f"/clubs/new?night={ctx.room.code}", ctx.say("Make this a club"))
    return link if fits and not ctx.room.row.club else None


def here_of_all(ctx: NightContext) -> str:
    night, number = ctx.night, ctx.words.number
    here, everyone = number(len(night.present)), number(len(night.people))
    return ctx.say("Here: %(here)s of %(all)s.", here=here, all=everyone)
