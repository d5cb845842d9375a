"""Trading a link's key for a cookie, and choosing a language."""

import re

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.live.access.keys import Forbidden
from bunco.web.bodies import read_form
from bunco.web.visit import LANGUAGE_COOKIE, OWNER_COOKIE, Anyone, Guest
from bunco.words.language import best_language

router = APIRouter()


@router.get("/enter")
@router.get("/n/{code}/enter")
async def enter(visit: Anyone) -> Response:
    """The key is in the fragment, which only the browser sees. This page posts it."""
    return visit.page("enter", refusal=None)


@router.post("/enter")
async def enter_as_owner(visit: Anyone, request: Request) -> Response:
    key = await _posted_key(request)
    if not visit.site.is_owner(key):
        visit.site.note_wrong_key(visit.connection)
        return visit.page("enter", 403, refusal=Forbidden("wrong-key"))
    return visit.set_cookie(visit.go("/"), OWNER_COOKIE, key)


@router.post("/n/{code}/enter")
async def enter_night(visit: Guest, request: Request) -> Response:
    holder = visit.room.holder_of(await _posted_key(request))
    if not holder:
        visit.site.note_wrong_key(visit.connection)
        return visit.page("enter", 403, refusal=Forbidden("wrong-key"))
    night = visit.room.night
    page = {
        "host": "desk",
        "volunteer": "cards" if night.caller_mode and night.rounds else "door",
        "table": f"table/{holder.subject}",
        "player": "card",
    }[holder.role]
    if holder.role == "player":
        # The link proves who they are, so it stands even if another phone has the name too.
        await visit.send({"type": "claim-name", "player": holder.subject})
    return visit.give_key(visit.go(f"{visit.home}/{page}"), holder)


@router.get("/language/{language}")
async def choose_language(visit: Anyone, language: str, back: str = "/") -> Response:
    ours = re.fullmatch(r"/(?!/)[\w/?=&-]*", back, re.ASCII)
    response = visit.go(back if ours else "/")
    return visit.set_cookie(response, LANGUAGE_COOKIE, best_language([language]))


async def _posted_key(request: Request) -> str:
    return str((await read_form(request)).get("key", "")).strip()
