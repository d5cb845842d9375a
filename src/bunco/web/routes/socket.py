"""A screen's socket: commands in; answers, regions and cues out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from bunco.game.refusal import Refusal
from bunco.live.shares import charged, rest
from bunco.web.line import HUNG_UP, Line, closing_code

router = APIRouter()


@router.websocket("/n/{code}/socket/{screen}")
async def socket(websocket: WebSocket, code: str, screen: str) -> None:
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


async def _send(websocket: WebSocket, line: Line) -> None:
    # Starlette raises RuntimeError for a send that follows the other side's goodbye.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await line.screen.next_message()) is not None:
            await websocket.send_text(to_json(message).decode())
        await websocket.close(HUNG_UP)


async def _receive(websocket: WebSocket, line: Line) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        line.hear(frame.get("text") or "")
        await rest()
