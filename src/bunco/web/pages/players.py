"""The host's pages for people: arrivals, leavers, names, seats and phones."""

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

router = APIRouter(prefix="/n/{code}/players")


@router.get("")
async def players(visit: Host) -> Response:
    return visit.page("host/players", form={}, refusal=None)


@router.post("")
async def add_player(visit: Host, request: Request) -> Response:
    form = await read_form(request)
    if refusal := await visit.send(form):
        return visit.page("host/players", status_of(refusal), form=form, refusal=refusal)
    return visit.go(f"{visit.home}/players")


@router.get("/{player}")
async def one_player(visit: Host, player: int) -> Response:
    return _player_page(visit, player, {})


@router.post("/{player}")
async def change_player(visit: Host, player: int, request: Request) -> Response:
    form = await read_form(request)
    if refusal := await visit.send(form):
        return _player_page(visit, player, form, refusal)
    return visit.go(f"{visit.home}/players")


def _player_page(
    visit: NightVisit, player: int, form: Mapping[str, Any], refusal: Refusal | None = None
) -> Response:
    found = visit.room.night.players.get(player)
    if not found or found.ghost:
        raise Missing("unknown-player", player=player)
    link = visit.link(Holder("player", player))
    return visit.page(
        "host/player", status_of(refusal), player=found, link=link, form=form, refusal=refusal
    )
