"""Printing, results to take away, and nights saved to a file."""

import json
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from bunco.files import saved_night
from bunco.files.paper.contents import PARTS, Contents, Invitation, contents_of
from bunco.files.results import chat_summary
from bunco.game.record import record
from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.keys import Holder
from bunco.web.bodies import read_form, uploaded
from bunco.web.downloads import csv_of, download, xlsx_of
from bunco.web.errors import status_of
from bunco.web.forms.setup import SetupForm
from bunco.web.pages.setup import setup_page
from bunco.web.visit import Host, NightVisit, Owner

router = APIRouter()


@router.get("/n/{code}/files")
async def files(visit: Host) -> Response:
    return await _files_page(visit)


@router.get("/n/{code}/files/kit.pdf")
async def kit(
    visit: Host,
    part: Annotated[list[str], Query(default_factory=list)],
    paper: Literal["a4", "letter"] = "a4",
    blank: bool = False,
) -> Response:
    room, night = visit.room, visit.room.night
    if not set(part) & set(PARTS) or not (night.expected or "poster" in part):
        return await _files_page(visit, Malformed("nothing-to-print"))
    # Looked up once, not for each of hundreds of tables.
    join, has_pads = visit.link(), not night.virtual and not night.caller_mode
    contents = contents_of(
        visit.words,
        night,
        room.heading.title,
        named=not blank,
        invitation=Invitation(join, visit.addresses()[0].removeprefix("http://"), room.code),
        table_link=lambda table: (
            f"{join}/enter#{room.key(Holder('table', table))}" if has_pads else ""
        ),
    )
    pdf = await visit.site.worker.run(_make_pdf, contents, part, paper)
    return download(pdf, f"bunco-{room.code}.pdf", "application/pdf")


@router.get("/n/{code}/files/{sheet}.csv")
async def csv(visit: Host, sheet: Literal["results", "rounds", "prizes"]) -> Response:
    return csv_of(visit.words, visit.room, sheet)


@router.get("/n/{code}/files/results.xlsx")
async def xlsx(visit: Host) -> Response:
    return await xlsx_of(visit.words, visit.room, visit.site.worker)


@router.get("/n/{code}/files/record.json")
async def night_record(visit: Host) -> Response:
    text = json.dumps(record(visit.room.night), ensure_ascii=False)
    return download(text, f"bunco-{visit.room.code}.json", "application/json")


@router.get("/n/{code}/files/night.bunco")
async def save(visit: Host) -> Response:
    heading = visit.room.heading
    entries = list(visit.site.nights.log.entries(heading.id))
    content = await visit.site.worker.run(saved_night.save_night, heading, entries)
    return download(content, f"{heading.title or heading.code}.bunco", "application/gzip")


@router.post("/open")
async def open_saved(visit: Owner, request: Request) -> Response:
    try:
        form = await read_form(request, saved_night.LARGEST_FILE + 10_000)
        opened = await visit.site.worker.run(saved_night.open_night, await uploaded(form, "night"))
        room = visit.site.nights.adopt(*opened)
    except Refusal as refusal:
        return setup_page(visit, SetupForm(), refusal)
    return visit.go(f"/n/{room.code}/desk")


# ReportLab takes a while to load, so it is never loaded on the event loop.
def _make_pdf(contents: Contents, parts: list[str], paper: str) -> bytes:
    from bunco.files.paper.kit import make_pdf

    return make_pdf(contents, parts, paper)


def _unprintable(texts: list[str]) -> list[str]:
    from bunco.files.paper.pen import unprintable

    return unprintable(texts)


async def _files_page(visit: NightVisit, refusal: Refusal | None = None) -> Response:
    heading, words, night = visit.room.heading, visit.words, visit.room.night
    title = heading.title or words.say("Bunco night")
    texts = [*(p.name for p in night.people), *(t.name for t in night.table_names.values()), title]
    lacking = await run_in_threadpool(_unprintable, texts)
    region = visit.connection.headers.get("accept-language", "")[3:5].upper()
    return visit.page(
        "host/files",
        status_of(refusal),
        refusal=refusal,
        summary=chat_summary(words, night, f"{title}, {words.date(heading.created_at)}"),
        lacking=lacking,
        usual_paper="letter" if region in ("US", "CA") else "a4",
    )
