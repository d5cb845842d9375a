"""A browser at a club's pages. The club's code opens nothing: every one of them takes a key."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.responses import Response

from bunco.live.access.keys import Forbidden
from bunco.live.clubs.clubhouse import Clubhouse, Standing
from bunco.views.club import ClubVisit
from bunco.views.typed import Typed
from bunco.web.visit import Anyone, Visit

_KEY_COOKIE, PERSON_COOKIE = "bunco-club-", "bunco-person"


async def _member(visit: Anyone, request: Request, code: str) -> ClubVisit:
    cookies = request.cookies
    keys = [unquote(key) for name, key in cookies.items() if name.startswith(_KEY_COOKIE)]
    house, standing = await visit.site.admit_to_club(request, code, keys, visit.owner, "member")
    person = next(
        (p.id for p in house.club.active if str(p.id) == cookies.get(PERSON_COOKIE)), None
    )
    given = Typed([*request.query_params.multi_items(), *request.path_params.items()])
    now = visit.site.nights.clock.now()
    return ClubVisit(
        visit.words, house, standing == "organizer", person, visit.addresses()[0], now, given
    )


Member = Annotated[ClubVisit, Depends(_member)]


async def _organizer(at: Member) -> ClubVisit:
    if not at.organizer:
        raise Forbidden("organizer-only")
    return at


Organizer = Annotated[ClubVisit, Depends(_organizer)]


def let_in(visit: Visit, house: Clubhouse, standing: Standing, page: str = "") -> Response:
    home = f"/c/{house.code}"
    response = visit.set_cookie(
        visit.go(home + page), _KEY_COOKIE + standing, house.key(standing), home
    )
    return visit.remember_club(response, house.code, house.club.settings.name)
