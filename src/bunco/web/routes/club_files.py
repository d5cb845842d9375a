"""A club's downloads."""

from typing import Literal

from fastapi import APIRouter
from starlette.responses import Response

from bunco.files.club_calendar import one_date
from bunco.files.club_totals import totals_sheet
from bunco.files.saved_club import save_club
from bunco.files.spreadsheets import XLSX, as_csv, as_xlsx
from bunco.live.room import Missing
from bunco.store.log import Packed
from bunco.views.club.money import span
from bunco.web.club_visit import Member, Organizer
from bunco.web.downloads import OPAQUE, download
from bunco.web.visit import Anyone

router = APIRouter(include_in_schema=False)


@router.get("/c/{code}/files/totals.{kind}")
async def totals(visit: Anyone, at: Member, kind: Literal["csv", "xlsx"]) -> Response:
    sheet, name = totals_sheet(at.words, at.club, *span(at)), f"{at.club.settings.name}.{kind}"
    if kind == "csv":
        return download(as_csv(at.words, sheet), name, "text/csv")
    return download(await visit.site.nights.worker.run(as_xlsx, [sheet]), name, XLSX)


@router.get("/c/{code}/files/meeting-{meeting}.ics")
async def meeting_file(visit: Anyone, at: Member, meeting: int) -> Response:
    if meeting not in at.club.meetings:
        raise Missing("not-found")
    content = await visit.site.nights.worker.run(one_date, at.club, at.house.code, at.now, meeting)
    return download(content, f"{at.club.settings.name}.ics", "text/calendar")


@router.get("/c/{code}/files/club.bunco")
async def save(visit: Anyone, at: Organizer) -> Response:
    club, log, worker, nights = at.club, visit.site.nights.log, visit.site.nights.worker, {}
    async with worker.long_job(at.house.code) as run:
        for meeting in club.meetings.values():
            if meeting.night and (heading := await log.heading(meeting.night)):
                packed = Packed()
                async for page in log.forwards(heading.id):
                    packed += Packed.of(page)
                nights[meeting.id] = (heading, packed)
        content = await run(save_club, club, nights)
    return download(content, f"{club.settings.name}.bunco-club", OPAQUE)
