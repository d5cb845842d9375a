"""A visitor's pages on an open site: their nights, the link for other devices, and privacy."""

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
    """Open a listed night and set its host cookie, which another device does not have yet."""
    room = await DeviceNights(visit).room(code)
    response = visit.redirect(f"/n/{room.code}/{page}")
    return response if visit.owner else visit.give_key_to(room, response, HOST)


@router.get("/carry")
async def show_link(visit: MayHost, stopped: bool = False) -> Response:
    if not visit.site.policy.open:
        return visit.redirect("/")
    device_nights = DeviceNights(visit)
    link = None if await device_nights.is_empty() else device_nights.link
    clubs = [(each.name, organizes) for each, organizes in (await device_nights.clubs()).values()]
    page = about.carry(visit.words, link, stopped, clubs)
    return device_nights.with_cookie(visit.page(page))


@router.post("/carry")
async def replace_link(visit: MayHost) -> Response:
    if not visit.site.policy.open:
        return visit.redirect("/")
    return await DeviceNights(visit).replace_link(visit.redirect("/carry?stopped=1"))


@router.get("/privacy")
async def privacy(visit: Anyone) -> Response:
    return visit.page(about.privacy(visit.words, visit.site.policy))
