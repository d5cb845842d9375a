"""Trading a link's key for a cookie, and choosing a language."""

import re
from contextlib import suppress

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco.game.night import Night
from bunco.game.refusal import Malformed, Untimely
from bunco.live.access.keys import HOST, VOLUNTEER, Forbidden, Holder
from bunco.live.terms import TooMany
from bunco.views.front import signing_in
from bunco.web.quotas import network_of
from bunco.web.shelf import Shelf, is_shelf_key
from bunco.web.visit import LANGUAGE_COOKIE, OWNER_COOKIE, Anyone, Guest, NightVisit, Visit
from bunco.words.language import best_language

router = APIRouter(include_in_schema=False)


@router.get("/enter")
@router.get("/n/{code}/enter")
async def enter(visit: Anyone) -> Response:
    return visit.page(signing_in(visit.words, visit.path, visit.site.terms))


@router.post("/enter")
async def enter_site(visit: Anyone) -> Response:
    key, shelf = (await visit.form())["key"].strip(), Shelf(visit)
    if visit.site.is_owner(key):
        home = "/operator" if visit.site.terms.open else "/"
        return visit.set_cookie(visit.go(home), OWNER_COOKIE, key)
    # A home-screen app opens no links, so the whole of one may be pasted.
    key = key.rpartition("#")[2]
    if visit.site.terms.open and is_shelf_key(key) and await shelf.copy_from(key):
        return shelf.kept_by(visit.go("/"))
    return _wrong_key(visit)


@router.post("/n/{code}/enter")
async def enter_night(request: Request, code: str) -> Response:
    key = (await Visit(request).form())["key"].strip()
    visit = await NightVisit.to(request, code, link=key)
    visit.check_origin()
    if not (holder := visit.room.holder_of(key)):
        return _wrong_key(visit)
    page = _first_page(visit.room.night, holder)
    if holder.role == "player":
        # The link proves who they are, so it stands even if another phone has the name too.
        with suppress(Malformed, Untimely):
            await visit.send({"type": "claim-name", "player": holder.subject})
    response = visit.give_key(visit.go(f"{visit.home}/{page}"), holder)
    if holder != HOST or not visit.site.terms.open:
        return response
    # She is let in whether or not there is room to note it.
    with suppress(TooMany):
        visit.site.quotas.shelving.count(network_of(request))
        await Shelf(visit).add(visit.room, response)
    return response


@router.get("/n/{code}/back")
async def back_to_the_night(visit: Guest) -> Response:
    sender, night = visit.sender, visit.room.night
    holder = (
        HOST if sender.host else VOLUNTEER if sender.volunteer else next(iter(sender.keys), None)
    )
    return visit.go(f"{visit.home}/{_first_page(night, holder)}" if holder else visit.home)


def _first_page(night: Night, holder: Holder) -> str:
    return {
        "host": "desk",
        "volunteer": "cards" if night.rounds and not night.way.knows_seats else "door",
        "table": f"table/{holder.subject}" if night.way.has_pads else "board",
        "player": "card",
    }[holder.role]


@router.get("/language/{language}")
async def choose_language(visit: Anyone, language: str, back: str = "/") -> Response:
    ours = re.fullmatch(r"/(?!/)[\w/?=&-]*", back, re.ASCII)
    response = visit.go(back if ours else "/")
    return visit.set_cookie(response, LANGUAGE_COOKIE, best_language([language]))


def _wrong_key(visit: Visit) -> Response:
    visit.site.note_wrong_key(visit.connection)
    return visit.page(
        signing_in(visit.words, visit.path, visit.site.terms, Forbidden("wrong-key")), 403
    )
