"""Score cards to print without a night, and the pictures of links and of finished nights."""

from fastapi import APIRouter
from starlette.responses import Response

from bunco.files import exports
from bunco.files.paper.contents import KIT
from bunco.files.recap import Recap, meeting_recap, night_recap
from bunco.game.refusal import Refusal, Untimely
from bunco.live.room import NotFound
from bunco.views.core.context import NightContext
from bunco.views.site.printing import blank_night, print_page
from bunco.views.widgets.paper import style_in
from bunco.web.club_visit import Member
from bunco.web.downloads import download
from bunco.web.statuses import status_of
from bunco.web.visit import Anyone, Guest, Visit

router = APIRouter(include_in_schema=False)


def _png(picture: bytes) -> Response:
    return Response(
        picture, headers={"Cache-Control": "private, max-age=20"}, media_type="image/png"
    )


@router.get("/print")
async def print_cards(visit: Anyone) -> Response:
    return visit.page(print_page(visit.visitor(), visit.params, visit.site.nights.clock.now()))


@router.get("/print/kit.pdf")
async def blank_kit(visit: Anyone) -> Response:
    asked, words = visit.params, visit.words
    try:
        night = blank_night(words, asked)
        order = exports.Order(KIT, style_in(asked, night.details.theme), named=False)
        async with visit.site.nights.worker.long_job() as run:
            pdf = await run(exports.kit, night, words, order)
    except Refusal as refusal:
        page = print_page(visit.visitor(), asked, visit.site.nights.clock.now(), refusal)
        return visit.page(page, status_of(refusal))
    return download(pdf, f"{night.details.title or 'Bunco'}.pdf", "application/pdf")


@router.get("/print/preview.png")
async def preview(visit: Anyone) -> Response:
    night = blank_night(visit.words, visit.params)
    style = style_in(visit.params, night.details.theme)
    key = (visit.words, style.ink_saver, night.details, night.rules, len(night.players))
    return _png(await visit.site.pictures.get(key, exports.kit_preview, night, visit.words, style))


@router.get("/n/{code}/link.png")
@router.get("/c/{code}/link.png")
async def link_picture(visit: Anyone, code: str) -> Response:
    details = await visit.site.details_for_a_preview(visit.connection, visit.path[1], code)
    about = (details.theme, details.title)
    return _png(await visit.site.pictures.get(about, exports.link_picture, *about))


@router.get("/n/{code}/picture.png")
async def night_picture(visit: Guest) -> Response:
    ctx = NightContext(visit.room, visit.words)
    if not ctx.night.finished:
        raise Untimely("night-not-over")
    return await _recap(visit, night_recap(ctx.words, ctx.night, ctx.title, ctx.date))


@router.get("/c/{code}/meetings/{meeting}/picture.png")
async def meeting_picture(visit: Member, meeting: int) -> Response:
    club = visit.live_club.club
    if not (found := club.meetings.get(meeting)) or not found.summary:
        raise NotFound("not-found")
    return await _recap(visit, meeting_recap(visit.words, club, found, found.summary))


async def _recap(visit: Visit, recap: Recap) -> Response:
    return _png(await visit.site.pictures.get(recap, exports.recap_picture, visit.words, recap))
