"""The host's pages for the night's private links and its public address."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.live.access.keys import HOST
from bunco.web.bodies import read_form
from bunco.web.errors import status_of
from bunco.web.visit import Host

router = APIRouter(prefix="/n/{code}")


@router.get("/hosts")
async def hosts(visit: Host) -> Response:
    return visit.page("host/hosts", link=visit.link(HOST), refusal=None, typed=None)


@router.post("/hosts")
async def renew_host_link(visit: Host) -> Response:
    if refusal := await visit.send({"type": "renew-key", "role": "host"}):
        raise refusal
    return visit.give_key(visit.go(f"{visit.home}/hosts"), HOST)


@router.post("/volunteers")
async def renew_volunteers_link(visit: Host) -> Response:
    if refusal := await visit.send({"type": "renew-key", "role": "volunteer"}):
        raise refusal
    return visit.go(f"{visit.home}/door")


@router.post("/address")
async def change_address(visit: Host, request: Request) -> Response:
    url = (await read_form(request)).get("url", "")
    if refusal := await visit.send({"type": "set-address", "url": url}):
        return visit.page(
            "host/hosts", status_of(refusal), link=visit.link(HOST), refusal=refusal, typed=url
        )
    return visit.go(f"{visit.home}/desk")
