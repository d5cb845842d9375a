"""Routes for forms that hand out a key, or that belong to no single screen."""

from contextlib import suppress

from fastapi import APIRouter
from starlette.responses import Response

from bunco.game.decisions.checks import person
from bunco.game.refusal import AlreadyDone, Forbidden, Refusal, Untimely
from bunco.live.access.keys import HOST, ORGANIZERS_HOST, KeyHolder
from bunco.live.questions import Question
from bunco.views.core.context import NightContext
from bunco.views.host.delete import Delete
from bunco.views.host.host_link import Hosts
from bunco.views.player.join import Join
from bunco.web.device_nights import DeviceNights
from bunco.web.visit import Guest, Host

router = APIRouter(prefix="/n/{code}", include_in_schema=False)


@router.post("")
async def choose_name(visit: Guest) -> Response:
    screen = visit.screen(Join)
    screen.typed = typed = await visit.form()
    if visit.room.guests_are_locked_out and visit.room.access.open and "player" in typed:
        # The night is closed and a player's key only shows a card, so nobody is signed out.
        looking_at = person(visit.room.night, typed.number("player"))
        return visit.give_key(
            visit.redirect(f"{visit.home}/card"), KeyHolder("player", looking_at.id)
        )
    claim = {"type": "claim-name", "player": typed["player"], "move": "move" in typed}
    try:
        with suppress(AlreadyDone):
            await visit.send_command(
                claim if "player" in typed else {"type": "join-lobby", "name": typed["name"]}
            )
    except Refusal as refusal:
        return await visit.show(screen, refusal)
    if not (player := visit.room.access.player_on_device(visit.sender.device)):
        return await visit.show(screen)
    return visit.give_key(visit.redirect(f"{visit.home}/card"), KeyHolder("player", player))


@router.post("/not-me")
async def give_up_name(visit: Guest) -> Response:
    if (player := visit.sender.player) and not visit.room.guests_are_locked_out:
        await visit.send_command({"type": "renew-key", "role": "player", "subject": player})
    return visit.forget_name(visit.redirect(visit.home), visit.room.code, visit.room.row.club)


@router.post("/hosts")
async def renew_host_link(visit: Host) -> Response:
    await visit.send_command({"type": "renew-key", "role": "host"})
    response = visit.give_key(visit.redirect(f"{visit.home}/hosts"), HOST)
    if ORGANIZERS_HOST in visit.sender.keys:
        visit.give_key(response, ORGANIZERS_HOST)
    return await DeviceNights(visit).add(visit.room, response, alone=True)


@router.post("/network")
async def choose_network(visit: Host) -> Response:
    """Choose the guests' address. It applies to every night here, so only the owner may."""
    if not visit.sender.owner:
        raise Forbidden("owner-only")
    address = (await visit.form())["address"]
    if address not in visit.addresses():
        return await visit.show(visit.screen(Hosts), Untimely("address-gone"))
    await visit.site.send_guests_to(address)
    return visit.redirect(f"{visit.home}/desk")


@router.post("/volunteers")
async def renew_volunteers_link(visit: Host) -> Response:
    await visit.send_command({"type": "renew-key", "role": "volunteer"})
    return visit.redirect(f"{visit.home}/door")


@router.post("/rounds/{number}/{table}/reopen")
async def reopen(visit: Host, number: int, table: int) -> Response:
    typed = await visit.form()
    try:
        with suppress(AlreadyDone):
            await visit.send_command({"type": "reopen", "round": number, "table": table})
    except Question as question:
        return visit.ask(NightContext(visit.room, visit.words), question, typed)
    return visit.redirect(f"{visit.home}/desk")


@router.post("/delete")
async def delete(visit: Guest) -> Response:
    visit.screen(Delete).check_admission()
    await visit.site.delete_night(visit.room, visit.sender)
    club = visit.room.row.club
    return visit.redirect(f"/c/{club}" if club and (visit.owner or club in visit.clubs) else "/")
