"""The host's page for a table: its name, its symbol and its link."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.game.refusal import Refusal
from bunco.live.access.keys import Holder
from bunco.live.nights import Missing
from bunco.web.bodies import read_form
from bunco.web.errors import status_of
from bunco.web.visit import Host, NightVisit

router = APIRouter(prefix="/n/{code}")


@router.get("/tables/{number}")
async def table(visit: Host, number: int) -> Response:
    return _table_page(visit, number, {})


@router.post("/tables/{number}")
async def change_table(visit: Host, number: int, request: Request) -> Response:
    form = await read_form(request)
    if refusal := await visit.send(form):
        return _table_page(visit, number, form, refusal)
    new_link = form["type"] == "renew-key"
    return visit.go(f"{visit.home}/tables/{number}" if new_link else f"{visit.home}/desk")


def _table_page(
    visit: NightVisit, number: int, form: Mapping[str, Any], refusal: Refusal | None = None
) -> Response:
    round = visit.room.night.round
    if not round or not round.table(number):
        raise Missing("unknown-table", table=number)
    link = visit.link(Holder("table", number))
    return visit.page(
        "host/table", status_of(refusal), number=number, link=link, form=form, refusal=refusal
    )
