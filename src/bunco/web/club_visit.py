"""A browser at a club's pages. The club's code opens nothing: every one of them takes a key."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.responses import Response

from bunco.live.access.keys import Forbidden
from bunco.live.clubs.clubhouse import Clubhouse, Standing
from bunco.views.club import ClubVisit
from bunco.views.frame import Page
from bunco.views.typed import Typed
from bunco.web.shelf import Shelf
from bunco.web.visit import Anyone, Visit

_KEY_COOKIE, PERSON_COOKIE = "bunco-club-", "bunco-person"


async def _member(visit: Anyone, request: Request, code: str) -> ClubVisit:
    cookies = request.cookies
    keys = [unquote(key) for name, key in cookies.items() if name.startswith(_KEY_COOKIE)]
    # An open page asks for its version all the time, and has been given its key already.
    if not visit.path.endswith("/version") and (shelved := await Shelf(visit).club_key(code)):
        keys.append(shelved)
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


async def let_in(visit: Visit, house: Clubhouse, standing: Standing, page: str = "") -> Response:
    return await _with_key(visit, house, standing, visit.go(f"/c/{house.code}{page}"))


async def club_page(visit: Visit, at: ClubVisit, page: Page) -> Response:
    """Cookies last a year, so each visit renews them."""
    response = visit.page(page)
    if at.person:
        visit.set_cookie(response, PERSON_COOKIE, str(at.person), at.home)
    if visit.owner:
        return response
    return await _with_key(visit, at.house, "organizer" if at.organizer else "member", response)


async def _with_key(
    visit: Visit, house: Clubhouse, standing: Standing, response: Response
) -> Response:
    shelf = Shelf(visit)
    visit.set_cookie(response, _KEY_COOKIE + standing, house.key(standing), f"/c/{house.code}")
    await shelf.add_club(house, standing)
    return shelf.kept_by(visit.remember_club(response, house.code, house.club.settings.name))
