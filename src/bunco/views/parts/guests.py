"""Inviting people, and who has come."""

from functools import lru_cache

import segno
from markupsafe import Markup

from bunco.club.people import MOST_PEOPLE
from bunco.game.commands import ChooseLayout
from bunco.live.access.keys import VOLUNTEER, Holder
from bunco.live.access.rights import ANY_HOST
from bunco.views.parts.controls import Link
from bunco.views.scene import Scene
from bunco.views.screen import Screen
from bunco.views.view import View
from bunco.words.names import in_halves, layout_name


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


def invitation(screen: Screen) -> Invitation:
    link = screen.address()
    typed = link.removesuffix(screen.home).partition("://")[2]
    code = in_halves(screen.room.code)
    return Invitation(qr_code(link, screen.say("QR code for joining")), typed, code)


def private_link(screen: Screen, holder: Holder, label: str) -> PrivateLink:
    link = screen.address(holder)
    return PrivateLink(qr_code(link, label), link)


def volunteers(screen: Screen) -> Volunteers | None:
    if not screen.sender.host:
        return None
    return Volunteers(
        screen.home, private_link(screen, VOLUNTEER, screen.say("Let volunteers help"))
    )


def gathered(scene: Scene) -> Gathered:
    return Gathered({player: scene.names.player(player) for player in scene.night.present[-100:]})


def other_layout(scene: Scene) -> tuple[ChooseLayout, str] | None:
    """Before play, where those who are here could sit either way."""
    night, here = scene.night, len(scene.night.present)
    layout = night.rules.other_layout(here)
    if not night.round or not layout or not scene.room.may(ANY_HOST, ChooseLayout(layout)):
        return None
    return ChooseLayout(layout), layout_name(scene.words, layout, here)


def make_a_club(scene: Scene) -> Link | None:
    night = scene.night
    fits = night.finished and not night.way.rolls_dice and len(night.people) <= MOST_PEOPLE
    link = Link(f"/clubs/new?night={scene.room.code}", scene.say("Make this a club"))
    return link if fits and not scene.room.heading.club else None


def here_of_all(scene: Scene) -> str:
    night, number = scene.night, scene.words.number
    here, everyone = number(len(night.present)), number(len(night.people))
    return scene.say("Here: %(here)s of %(all)s.", here=here, all=everyone)
