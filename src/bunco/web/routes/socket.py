"""A screen's socket: commands in; answers, regions and cues out."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.keys import Forbidden
from bunco.live.envelopes import read_envelope, read_object
from bunco.live.nights import Nights
from bunco.live.room import Missing
from bunco.views.live_screen import LiveScreen
from bunco.views.screen import every_screen
from bunco.web.guesses import TooMany
from bunco.web.visit import NightVisit

# Tells the page to load itself again, and so be told why.
NOT_WELCOME = 4403
TRY_LATER = 1013

SCREENS = {kind.name(): kind for kind in every_screen() if issubclass(kind, LiveScreen)}

router = APIRouter()


@router.websocket("/n/{code}/socket/{name}")
async def socket(websocket: WebSocket, code: str, name: str) -> None:
    await websocket.accept()
    try:
        visit = await NightVisit.to(websocket, code)
        visit.check_origin()
        if name not in SCREENS:
            raise Missing("not-found")
        screen, room, nights = visit.screen(SCREENS[name]), visit.room, visit.site.nights
        screen.check_admission()
        if not room.audience.has_room_for(screen):
            raise TooMany("too-many-screens")
        room.audience.add(screen)
    except Refusal as refusal:
        # The page itself loads from any origin, so loading it again would never end.
        explained = isinstance(refusal, Forbidden | Missing) and refusal.code != "other-site"
        await websocket.close(NOT_WELCOME if explained else TRY_LATER)
        return

    screen.pong(nights.clock.now())
    nights.plan(room)
    tasks = [
        asyncio.create_task(_send(websocket, screen)),
        asyncio.create_task(_receive(websocket, screen, nights)),
    ]
    try:
        if (player := visit.sender.player) and screen.playing and room.night.players[player].away:
            with suppress(Refusal):
                await visit.send({"type": "take-over", "player": player})
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        room.audience.remove(screen)
        room.last_used = nights.clock.now()
        nights.plan(room)
        for task in tasks:
            task.cancel()


async def _send(websocket: WebSocket, screen: LiveScreen) -> None:
    # Starlette raises RuntimeError for a send that follows the other side's goodbye.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await screen.next_message()) is not None:
            await websocket.send_text(to_json(message).decode())
        await websocket.close(1012)


async def _receive(websocket: WebSocket, screen: LiveScreen, nights: Nights) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        text = frame.get("text") or ""
        if text == "ping":
            screen.pong(nights.clock.now())
            continue
        if text == "turn":
            screen.turn_page()
            continue
        body = {}
        try:
            body = read_object(text)
            anyway = body.pop("anyway", False) is True
            envelope = read_envelope(body, anyway=anyway)
        except Malformed as refusal:
            screen.answer(body.get("id"), refusal)
        else:
            reply = partial(screen.answer, envelope.id)
            nights.scribe.submit(screen.room, screen.sender, envelope, reply)
