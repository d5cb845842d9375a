"""Getting in with any link or code, and choosing a language."""

import re
from contextlib import suppress

from fastapi import APIRouter
from starlette.responses import Response

from bunco.game.night import Night
from bunco.game.refusal import Forbidden, Malformed, Refusal, Untimely
from bunco.live.access.keys import (
    CLUB_HANDOVER,
    CLUB_MEMBER,
    HOST,
    VOLUNTEER,
    KeyHolder,
    claimed_holder,
)
from bunco.live.policy import QuotaExceeded
from bunco.live.room import NotFound
from bunco.views.core.frame import link_preview
from bunco.views.site.about import share_list_page
from bunco.views.site.front import signing_in, welcome
from bunco.web.client_address import address_of
from bunco.web.club_visit import redirect_to_club, take_over_club
from bunco.web.device_nights import DeviceNights
from bunco.web.links import Pasted, read_pasted
from bunco.web.visit import LANGUAGE_COOKIE, OWNER_COOKIE, Anyone, Guest, NightVisit, Visit
from bunco.words.language import best_language

router = APIRouter(include_in_schema=False)


@router.get("/enter")
async def enter(visit: Anyone) -> Response:
    return visit.page(signing_in(visit.words, visit.path, visit.site.policy))


@router.get("/n/{code}/enter")
@router.get("/c/{code}/enter")
async def open_link(visit: Anyone, code: str) -> Response:
    """Show the page that posts the link's key. A chat app fetches it too, for its preview."""
    page = signing_in(visit.words, visit.path, visit.site.policy)
    with suppress(Refusal):
        details = await visit.site.details_for_a_preview(visit.connection, visit.path[1], code)
        home = visit.addresses()[0] + visit.path.removesuffix("/enter")
        page.preview, page.theme = link_preview(visit.words, home, details), details.theme
        page.title = page.preview.title
    return visit.page(page)


@router.post("/enter")
async def enter_site(visit: Anyone) -> Response:
    """Sign in with any link, key or code: the front page's `code`, or the sign-in page's `key`."""
    typed = await visit.form()
    text = (typed["code"] or typed["key"]).strip()
    pasted = read_pasted(text)
    if key := next(filter(visit.site.is_owner, (text, pasted.key)), None):
        home = "/operator" if visit.site.policy.open else "/"
        return visit.set_cookie(visit.redirect(home), OWNER_COOKIE, key)
    if await (device_nights := DeviceNights(visit)).can_join(pasted.key):
        # Ask first, so that a stranger's link cannot give the stranger this browser's nights.
        if not typed["share"] and await device_nights.would_share_more(pasted.key):
            return visit.page(share_list_page(visit.words, pasted.key))
        await device_nights.join(pasted.key)
        return device_nights.with_cookie(visit.redirect("/"))
    if pasted.kind:
        return await _follow(visit, pasted)
    if typed["code"] and pasted.key == text:
        return await join_with_code(visit, text)
    with suppress(NotFound):
        return visit.redirect((await NightVisit.to(visit.connection, text)).home)
    return _wrong_key(visit)


async def join_with_code(visit: Visit, code: str) -> Response:
    try:
        return visit.redirect((await NightVisit.to(visit.connection, code)).home)
    except NotFound as refusal:
        return visit.page(welcome(visit.words, code, refusal, may_host=visit.may_host), 404)


@router.post("/n/{code}/enter")
@router.post("/c/{code}/enter")
async def enter_with_key(visit: Anyone, code: str) -> Response:
    pasted = read_pasted((await visit.form())["key"])
    here = Pasted(visit.path[1], code, "/enter", pasted.key)
    return await _follow(visit, pasted if pasted.kind else here)


async def _follow(visit: Visit, link: Pasted) -> Response:
    if link.page != "/enter":
        return visit.redirect(f"/{link.kind}/{link.code}{link.page}")
    if link.kind == "n":
        return await _enter_night(visit, link.code, link.key)
    if claimed_holder(link.key) == CLUB_HANDOVER:
        return await take_over_club(visit, link.code, link.key)
    live_club, sender = await visit.site.admit_to_club(
        visit.connection, link.code, [link.key], False, CLUB_MEMBER
    )
    return await redirect_to_club(visit, live_club, sender.organizer)


async def _enter_night(anyone: Visit, code: str, key: str) -> Response:
    visit = await NightVisit.to(anyone.connection, code, link=key)
    if not (holder := visit.room.holder_of(key)):
        return _wrong_key(visit)
    page = _first_page(visit.room.night, holder)
    if holder.role == "player":
        # The link proves who they are, so it stands even if another phone has the name too.
        with suppress(Malformed, Untimely, Forbidden):
            await visit.send_command({"type": "claim-name", "player": holder.subject})
    response = visit.give_key(visit.redirect(f"{visit.home}/{page}"), holder)
    if holder != HOST or not visit.site.policy.open:
        return response
    # The host still gets in if the quota is too full to list the night.
    with suppress(QuotaExceeded):
        visit.site.quotas.list_changes.count(address_of(visit.connection))
        await DeviceNights(visit).add(visit.room, response)
    return response


@router.get("/n/{code}/back")
async def back_to_the_night(visit: Guest) -> Response:
    sender, night = visit.sender, visit.room.night
    holder = (
        HOST if sender.host else VOLUNTEER if sender.volunteer else next(iter(sender.keys), None)
    )
    return visit.redirect(f"{visit.home}/{_first_page(night, holder)}" if holder else visit.home)


def _first_page(night: Night, holder: KeyHolder) -> str:
    return {
        "host": "desk",
        "volunteer": "cards" if night.rounds and not night.way.knows_seats else "door",
        "table": f"table/{holder.subject}" if night.way.has_pads else "board",
        "player": "card",
    }[holder.role]


@router.get("/language/{language}")
async def choose_language(visit: Anyone, language: str, back: str = "/") -> Response:
    ours = re.fullmatch(r"/(?!/)[\w/?=&%+.,-]*", back, re.ASCII)
    response = visit.redirect(back if ours else "/")
    return visit.set_cookie(response, LANGUAGE_COOKIE, best_language([language]))


def _wrong_key(visit: Visit) -> Response:
    visit.site.count_wrong_key(visit.connection)
    return visit.page(
        signing_in(visit.words, visit.path, visit.site.policy, Forbidden("wrong-key")), 403
    )
