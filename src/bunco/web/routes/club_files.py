"""A club's downloads."""

from collections.abc import Callable
from datetime import date
from typing import Literal

from fastapi import APIRouter
from starlette.responses import Response

from bunco.files import exports
from bunco.files.club_calendar import one_date
from bunco.files.club_sheets import ledger_sheet, sheets_file, totals_sheet, winners_sheet
from bunco.files.paper.contents import KIT
from bunco.files.paper.style import Style, usual_paper
from bunco.files.results import Sheet
from bunco.files.saved_club import save_club
from bunco.files.spreadsheets import XLSX
from bunco.game.refusal import Untimely
from bunco.live.room import NotFound
from bunco.store.log import PackedEntries
from bunco.views.club.kit import Kit, planned
from bunco.views.club.winners import Winners, span
from bunco.views.widgets.paper import style_in
from bunco.web.club_visit import ClubVisit, Member, Organizer
from bunco.web.downloads import OCTET_STREAM, download
from bunco.words.club import when

router = APIRouter(include_in_schema=False)


@router.get("/c/{code}/files/totals.{kind}")
async def totals(visit: Member, kind: Literal["csv", "xlsx"]) -> Response:
    dates = span(visit.screen(Winners))
    return await _sheets(visit, kind, [totals_sheet, winners_sheet], dates)


@router.get("/c/{code}/files/kitty.{kind}")
async def kitty(visit: Member, kind: Literal["csv", "xlsx"]) -> Response:
    return await _sheets(visit, kind, [ledger_sheet], ())


async def _sheets(
    visit: ClubVisit, kind: str, makers: list[Callable[..., Sheet]], dates: tuple[date, ...]
) -> Response:
    """Send the sheets as a workbook, or the first of them as CSV."""
    club, run = visit.live_club.club, visit.site.nights.worker.run
    content = await run(sheets_file, visit.words, club, kind, makers, dates)
    return download(content, f"{club.settings.name}.{kind}", XLSX if kind == "xlsx" else "text/csv")


@router.get("/c/{code}/files/meeting-{meeting}.ics")
async def meeting_file(visit: Member, meeting: int) -> Response:
    club, code, nights = visit.live_club.club, visit.live_club.code, visit.site.nights
    if meeting not in club.meetings:
        raise NotFound("not-found")
    content = await nights.worker.run(one_date, club, code, nights.clock.now(), meeting)
    return download(content, f"{club.settings.name}.ics", "text/calendar")


@router.get("/c/{code}/files/club.bunco")
async def save(visit: Organizer) -> Response:
    club, log, nights = visit.live_club.club, visit.site.nights.log, {}
    async with visit.site.nights.worker.long_job() as run:
        for meeting in club.meetings.values():
            if meeting.night and (row := await log.night(meeting.night)):
                packed = PackedEntries()
                async for page in log.read_pages(row.id):
                    packed += PackedEntries.of(page)
                nights[meeting.id] = (row, packed)
        content = await run(save_club, club, nights)
    return download(content, f"{club.settings.name}.bunco-club", OCTET_STREAM)


@router.get("/c/{code}/meetings/{meeting}/kit.pdf")
async def kit(visit: Member) -> Response:
    screen, asked = visit.screen(Kit), visit.params
    try:
        night = planned(screen.club, screen.meeting)
    except Untimely as refusal:
        return await visit.show(screen, refusal)
    order = exports.Order(KIT, style_in(asked, night.details.theme), named="blank" not in asked)
    async with visit.site.nights.worker.long_job() as run:
        pdf = await run(exports.kit, night, visit.words, order)
    return download(pdf, f"{night.details.title}.pdf", "application/pdf")


@router.get("/c/{code}/meetings/{meeting}/invitation.pdf")
async def invitation(visit: Member) -> Response:
    screen = visit.screen(Kit)
    details, visitor = screen.club.details_of(screen.meeting), screen.visitor
    about = (
        details,
        when(visit.words, screen.meeting.held),
        "" if visitor.local_only else screen.link(),
    )
    style = Style(details.theme, usual_paper(visitor.country))
    async with visit.site.nights.worker.long_job() as run:
        pdf = await run(exports.invitation, visit.words, *about, style)
    return download(pdf, f"{details.title}.pdf", "application/pdf")
