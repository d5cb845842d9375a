"""A screen's socket: commands in; answers, regions and cues out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from bunco.game.refusal import Refusal
from bunco.live.shares import charged, rest
from bunco.web.line import HUNG_UP, Line, closing_code

router = APIRouter()


async def socket(websocket: WebSocket) -> None:
    code, screen = websocket.path_params["code"], websocket.path_params["screen"]
    await websocket.accept()
    try:
        line = await Line.open(websocket, code, screen)
    except Refusal as refusal:
        await websocket.close(closing_code(refusal))
        return

    tasks = [asyncio.create_task(charged(carry(websocket, line))) for carry in (_send, _receive)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        line.close()
        for task in tasks:
            task.cancel()


# Starlette's kind of route: FastAPI's would hold 5 kB more for each phone.
router.add_websocket_route("/n/{code}/socket/{screen}", socket)


async def _send(websocket: WebSocket, line: Line) -> None:
    # Starlette raises RuntimeError for a send that follows the other side's goodbye.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await line.next_message()) is not None:
            await websocket.send_text(to_json(message).decode())
            # Or each phone would hold its last one while it waits.
            del message
        await websocket.close(HUNG_UP)


async def _receive(websocket: WebSocket, line: Line) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        line.hear(frame.get("text") or "")
        await rest()
