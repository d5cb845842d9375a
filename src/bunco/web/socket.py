"""A page's socket: commands in; answers, regions and cues out."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.keys import Forbidden
from bunco.live.envelopes import read_envelope, read_object
from bunco.live.nights import Missing
from bunco.live.scribe import Scribe
from bunco.web.guesses import TooMany
from bunco.web.viewer import Viewer
from bunco.web.visit import NightVisit

# Tells the page to load itself again, and so be told why.
NOT_WELCOME = 4403
TRY_LATER = 1013

router = APIRouter()


@router.websocket("/n/{code}/socket/{name}")
async def socket(websocket: WebSocket, code: str, name: str, table: int | None = None) -> None:
    await websocket.accept()
    try:
        visit = NightVisit(websocket, code)
        visit.check_origin()
        viewer = Viewer(visit.screen(name, table), visit.site.nights.clock)
        if not visit.room.audience.has_room_for(viewer):
            raise TooMany("too-many-screens")
    except Refusal as refusal:
        # The page itself loads from any origin, so loading it again would never end.
        explained = isinstance(refusal, Forbidden | Missing) and refusal.code != "other-site"
        await websocket.close(NOT_WELCOME if explained else TRY_LATER)
        return

    room, site = visit.room, visit.site
    viewer.redraw({})
    room.audience.add(viewer)
    site.dealers.plan(room)
    tasks = [
        asyncio.create_task(_send(websocket, viewer)),
        asyncio.create_task(_receive(websocket, viewer, site.scribe)),
    ]
    try:
        if (player := visit.sender.player) and viewer.playing and room.night.players[player].away:
            await visit.send({"type": "take-over", "player": player})
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        room.audience.remove(viewer)
        room.last_used = site.nights.clock.now()
        site.dealers.plan(room)
        for task in tasks:
            task.cancel()


async def _send(websocket: WebSocket, viewer: Viewer) -> None:
    # Starlette raises RuntimeError for a send that follows the other side's goodbye.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await viewer.next_message()) is not None:
            await websocket.send_text(to_json(message).decode())
        await websocket.close(1012)


async def _receive(websocket: WebSocket, viewer: Viewer, scribe: Scribe) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        text = frame.get("text") or ""
        if text == "ping":
            viewer.pong()
            continue
        if text == "turn":
            viewer.turn_page()
            continue
        body = {}
        try:
            body = read_object(text)
            anyway = body.pop("anyway", False) is True
            request = read_envelope(body)._replace(anyway=anyway)
        except Malformed as refusal:
            viewer.answer(body.get("id"), refusal)
        else:
            screen = viewer.screen
            scribe.submit(screen.room, screen.sender, request, partial(viewer.answer, request.id))
