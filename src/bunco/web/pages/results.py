"""The host's pages for results: every round, entering and correcting, and the history."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.game.commands import SetResult
from bunco.game.night import Night
from bunco.game.refusal import AlreadyDone, Refusal
from bunco.game.round import Round
from bunco.game.table import Table
from bunco.live.access.rights import check_rights
from bunco.live.nights import Missing
from bunco.web.bodies import read_form
from bunco.web.errors import status_of
from bunco.web.forms.result import result_in
from bunco.web.history import History
from bunco.web.visit import Guest, Host, NightVisit, Volunteer

LINES_A_PAGE = 200

router = APIRouter(prefix="/n/{code}")


@router.get("/rounds")
async def latest_round(visit: Guest, table: int | None = None, saved: int = 0) -> Response:
    night, entering = visit.room.night, visit.sender.volunteer and not visit.sender.host
    shown = _to_be_entered(night) if entering else night.reopenable or night.round
    if shown and table is not None:
        return visit.go(f"{visit.home}/rounds/{shown.number}/{table}")
    # The last result of a round has seated the next.
    just_saved = night.reopenable and night.reopenable.table(saved)
    return visit.page("rounds", shown=shown, entering=entering, saved=just_saved)


@router.get("/rounds/{number}")
async def one_round(visit: Guest, number: int, table: int | None = None) -> Response:
    if table is not None:
        return visit.go(f"{visit.home}/rounds/{number}/{table}")
    return visit.page("rounds", shown=_find(visit, number, 1)[0], entering=False, saved=None)


@router.get("/rounds/{number}/{table}")
async def result_form(visit: Volunteer, number: int, table: int) -> Response:
    check_rights(visit.room.night, visit.sender, SetResult(number, table, ()))
    return _result_page(visit, number, table, {})


@router.post("/rounds/{number}/{table}")
async def set_result(visit: Volunteer, number: int, table: int, request: Request) -> Response:
    form = await read_form(request)
    round, found = _find(visit, number, table)
    current = round is visit.room.night.round
    try:
        changes = result_in(form, found)
    except Refusal as unreadable:
        return _result_page(visit, number, table, form, unreadable)
    if refusal := await visit.send(
        {"type": "set-result", "round": number, "table": table} | changes
    ):
        return _result_page(visit, number, table, form, refusal)
    if not visit.sender.host:
        return visit.go(f"{visit.home}/rounds?saved={table}")
    return visit.go(f"{visit.home}/desk" if current else f"{visit.home}/rounds/{number}")


@router.post("/rounds/{number}/{table}/reopen")
async def reopen(visit: Host, number: int, table: int) -> Response:
    refusal = await visit.send({"type": "reopen", "round": number, "table": table})
    if refusal and not isinstance(refusal, AlreadyDone):
        raise refusal
    return visit.go(f"{visit.home}/desk")


@router.get("/traveller")
async def traveller(visit: Host) -> Response:
    return visit.page("host/traveller", refusal=None)


@router.post("/traveller")
async def give_traveller(visit: Host, request: Request) -> Response:
    if refusal := await visit.send(await read_form(request)):
        return visit.page("host/traveller", status_of(refusal), refusal=refusal)
    return visit.go(f"{visit.home}/desk")


@router.post("/playing")
async def mark_as_playing(visit: Host, request: Request) -> Response:
    """The round is being played although nobody pressed Start, so it must not be seated anew."""
    form = await read_form(request)
    await visit.send({"type": "start-round", "round": form.get("round")})
    back = str(form.get("back"))
    return visit.go(back if re.fullmatch(rf"{visit.home}[\w/]*", back) else f"{visit.home}/desk")


@router.get("/history")
async def history(visit: Host, page: int = 1) -> Response:
    lines = list(History(visit.words, visit.room).lines(visit.site.nights.log))[::-1]
    end = max(page, 1) * LINES_A_PAGE
    older = page + 1 if len(lines) > end else None
    return visit.page("host/history", lines=lines[end - LINES_A_PAGE : end], older=older)


def _to_be_entered(night: Night) -> Round | None:
    """Where rounds are started, results belong to the last until the next has been."""
    last = night.reopenable
    return last if last and last.started else night.round


def _find(visit: NightVisit, number: int, table: int) -> tuple[Round, Table]:
    rounds = visit.room.night.rounds
    if not 1 <= number <= len(rounds):
        raise Missing("round-not-seated", round=number)
    found = rounds[number - 1].table(table)
    if not found:
        raise Missing("unknown-table", table=table)
    return rounds[number - 1], found


def _result_page(
    visit: NightVisit,
    number: int,
    table: int,
    form: Mapping[str, Any],
    refusal: Refusal | None = None,
) -> Response:
    shown, found = _find(visit, number, table)
    return visit.page(
        "host/result", status_of(refusal), shown=shown, table=found, form=form, refusal=refusal
    )
