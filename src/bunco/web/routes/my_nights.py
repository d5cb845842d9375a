"""What a visitor to an open site has: her nights, carrying them elsewhere, and what is stored."""

from typing import Literal

from fastapi import APIRouter
from starlette.responses import Response

from bunco.live.access.keys import HOST
from bunco.views.site import about
from bunco.web.device_nights import DeviceNights
from bunco.web.visit import Anyone, MayHost

router = APIRouter(include_in_schema=False)


@router.get("/mine/{code}/{page}")
async def open_mine(
    visit: MayHost, code: str, page: Literal["desk", "results", "delete"]
) -> Response:
    """On another device, the shelf is all that she has."""
    room = await DeviceNights(visit).room(code)
    response = visit.go(f"/n/{room.code}/{page}")
    return response if visit.owner else visit.give_key_to(room, response, HOST)


@router.get("/carry")
async def carry(visit: MayHost, stopped: bool = False) -> Response:
    if not visit.site.policy.open:
        return visit.go("/")
    shelf = DeviceNights(visit)
    link = None if await shelf.is_empty() else shelf.link
    page = about.carry(visit.words, link, stopped, (await shelf.clubs()).values())
    return shelf.kept_by(visit.page(page))


@router.post("/carry")
async def stop_the_old_link(visit: MayHost) -> Response:
    if not visit.site.policy.open:
        return visit.go("/")
    return await DeviceNights(visit).replace_link(visit.go("/carry?stopped=1"))


@router.get("/privacy")
async def privacy(visit: Anyone) -> Response:
    return visit.page(about.privacy(visit.words, visit.site.policy))
