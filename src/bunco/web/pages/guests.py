"""The live screens, joining, and the rules."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.game.refusal import AlreadyDone
from bunco.live.access.keys import VOLUNTEER, Holder
from bunco.web.bodies import read_form
from bunco.web.errors import status_of
from bunco.web.visit import Guest

router = APIRouter(prefix="/n/{code}")


@router.get("")
async def join(visit: Guest, code: str) -> Response:
    if code != visit.room.code:
        # The cookies belong to the path in capitals.
        return visit.go(visit.home)
    if visit.sender.player:
        return visit.go(f"{visit.home}/card")
    return visit.live_page("join", refusal=None, typed="")


@router.post("")
async def say_who(visit: Guest, request: Request) -> Response:
    form = await read_form(request)
    if "player" in form:
        refusal = await visit.send({"type": "claim-name", "player": form["player"]})
    else:
        refusal = await visit.send({"type": "join-lobby", "name": form.get("name", "")})
    player = visit.room.access.name_on(visit.sender.device)
    if not player or (refusal and not isinstance(refusal, AlreadyDone)):
        typed = form.get("name", "")
        return visit.live_page("join", status_of(refusal), refusal=refusal, typed=typed)
    return visit.give_key(visit.go(f"{visit.home}/card"), Holder("player", player))


@router.get("/card")
async def card(visit: Guest) -> Response:
    virtual = visit.room.night.virtual
    if virtual and (visit.sender.player or (virtual.one_device and visit.sender.host)):
        return visit.live_page("play")
    return visit.live_page("card") if visit.sender.player else visit.go(visit.home)


@router.post("/not-me")
async def give_up_name(visit: Guest) -> Response:
    renew = {"type": "renew-key", "role": "player", "subject": visit.sender.player}
    if visit.sender.player and (refusal := await visit.send(renew)):
        raise refusal
    return visit.go(visit.home)


@router.get("/pad")
async def own_pad(visit: Guest) -> Response:
    if visit.room.night.virtual or visit.room.night.caller_mode:
        return visit.go(f"{visit.home}/card")
    return visit.live_page("pad") if visit.sender.player else visit.go(visit.home)


@router.get("/table/{table}")
async def table_pad(visit: Guest, table: int) -> Response:
    return visit.live_page("pad", table=table)


@router.get("/board")
async def board(visit: Guest) -> Response:
    return visit.live_page("board")


@router.get("/desk")
async def desk(visit: Guest) -> Response:
    return visit.live_page("desk")


@router.get("/results")
async def results(visit: Guest) -> Response:
    return visit.live_page("results")


@router.get("/cards")
async def cards(visit: Guest) -> Response:
    return visit.live_page("cards", link=visit.link(VOLUNTEER))


@router.get("/rules")
async def rules(visit: Guest) -> Response:
    return visit.page("rules")
