"""The host's pages for prizes and the pot."""

from dataclasses import asdict

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.game.prizes.awards import awards
from bunco.game.refusal import Refusal
from bunco.live.nights import Missing
from bunco.web.bodies import read_form
from bunco.web.errors import status_of
from bunco.web.forms.stakes import StakesForm
from bunco.web.visit import Host

router = APIRouter(prefix="/n/{code}/prizes")


@router.get("")
async def prizes(visit: Host) -> Response:
    return visit.live_page("prizes")


@router.get("/agree")
async def stakes_form(visit: Host) -> Response:
    return visit.page("host/stakes", stakes=StakesForm.like(visit.room.night), refusal=None)


@router.post("/agree")
async def set_stakes(visit: Host, request: Request) -> Response:
    form = StakesForm.posted(await read_form(request))
    try:
        refusal = await visit.send({"type": "set-stakes", "stakes": asdict(form.stakes())})
    except Refusal as unreadable:
        refusal = unreadable
    if refusal:
        return visit.page("host/stakes", status_of(refusal), stakes=form, refusal=refusal)
    return visit.go(f"{visit.home}/prizes")


@router.get("/award")
async def award_form(visit: Host, prize: str) -> Response:
    award = next((each for each in awards(visit.room.night) if each.prize.key == prize), None)
    if not award:
        raise Missing("not-found")
    return visit.page("host/award", award=award)


@router.post("/award")
async def award(visit: Host, prize: str, request: Request) -> Response:
    form = await read_form(request)
    winners = None if "by-the-cards" in form else form.getlist("winner")
    if refusal := await visit.send({"type": "award-prize", "prize": prize, "winners": winners}):
        raise refusal
    return visit.go(f"{visit.home}/prizes")
