"""A night's downloads: the printed kit, spreadsheets, the record and the saved night."""

import re
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from starlette.responses import Response

from bunco.files import exports, saved_night
from bunco.files.paper.contents import PARTS
from bunco.files.spreadsheets import XLSX
from bunco.game.refusal import Malformed
from bunco.live.access.keys import KeyHolder
from bunco.live.background import in_slices
from bunco.live.room import Room
from bunco.views.host.files import Files
from bunco.views.widgets.paper import style_in
from bunco.web.downloads import OCTET_STREAM, download, gzipped, named
from bunco.web.visit import Host
from bunco.words.language import Words

router = APIRouter(prefix="/n/{code}/files", include_in_schema=False)


async def csv_of(words: Words, room: Room, sheet: str) -> Response:
    content = await room.make_file(exports.csv, words, sheet)
    return download(content, f"bunco-{room.code}-{sheet}.csv", "text/csv")


async def xlsx_of(words: Words, room: Room) -> Response:
    return download(
        await room.make_file(exports.xlsx, words, slow=True), f"bunco-{room.code}.xlsx", XLSX
    )


@router.get("/kit.pdf")
async def kit(
    visit: Host,
    part: Annotated[list[str], Query(default_factory=list)],
    blank: bool = False,
    walk_ins: bool = False,
    tables: str = "",
    player: int | None = None,
) -> Response:
    room, night, screen = visit.room, visit.room.night, visit.screen(Files)
    if not set(part) & set(PARTS) or not (night.expected or "poster" in part):
        return await visit.show(screen, Malformed("nothing-to-print"))
    numbers = range(1, night.tables_to_print + 1)
    only_tables = (
        {int(each) for each in re.findall(r"[0-9]{1,6}", tables)} if tables.strip() else None
    )
    if only_tables is not None and (not only_tables or not only_tables <= set(numbers)):
        return await visit.show(screen, Malformed("unknown-table", table=tables[:50]))
    few = [each.id for each in night.walk_ins] if walk_ins else [player] if player else None
    only_players = None if few is None else set(few) & set(night.present)
    if only_players == set():
        return await visit.show(screen, Malformed("nothing-to-print"))
    pads = numbers if night.way.has_pads else ()
    keys = {n: room.key(KeyHolder("table", n)) async for n in in_slices(pads)}
    await room.lock.wait()
    style = style_in(visit.params, night.details.theme)
    order = exports.Order(part, style, not blank, screen.address(), keys, only_tables, only_players)
    pdf = await room.make_file(exports.kit, visit.words, order, slow=True)
    return download(pdf, f"bunco-{room.code}.pdf", "application/pdf")


@router.get("/{sheet}.csv")
async def csv(visit: Host, sheet: Literal["results", "rounds", "finals", "prizes"]) -> Response:
    return await csv_of(visit.words, visit.room, sheet)


@router.get("/results.xlsx")
async def xlsx(visit: Host) -> Response:
    return await xlsx_of(visit.words, visit.room)


@router.get("/record.json")
async def night_record(visit: Host) -> Response:
    content = await visit.room.make_file(exports.night_record)
    response = await gzipped(visit.connection, content, "application/json")
    return named(response, f"bunco-{visit.room.code}.json")


@router.get("/night.bunco")
async def save(visit: Host) -> Response:
    row = visit.room.row
    content = await visit.room.make_file_from_log(saved_night.save_night, row)
    return download(content, f"{row.title or row.code}.bunco", OCTET_STREAM)
