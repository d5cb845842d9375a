"""A live screen's WebSocket: commands in; answers, regions and cues out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from bunco.game.refusal import Refusal
from bunco.web.connection import DISCONNECTED, ScreenConnection, closing_code

router = APIRouter()


@router.websocket("/n/{code}/socket/{screen}")
@router.websocket("/c/{code}/socket/{screen}")
async def socket(websocket: WebSocket) -> None:
    await websocket.accept()
    try:
        connection = await ScreenConnection.open(websocket)
    except Refusal as refusal:
        await websocket.close(closing_code(refusal))
        return
    tasks = [asyncio.create_task(each(websocket, connection)) for each in (_send, _receive)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        connection.close()
        for task in tasks:
            task.cancel()


async def _send(websocket: WebSocket, connection: ScreenConnection) -> None:
    # Starlette raises RuntimeError for a send after the other side has closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await connection.screen.updates.next_message()) is not None:
            await websocket.send_text(to_json(message).decode())
            # Otherwise each phone's last message stays in memory while it waits.
            del message
        await websocket.close(DISCONNECTED)


async def _receive(websocket: WebSocket, connection: ScreenConnection) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        connection.receive(frame.get("text") or "")
        # Frames that have already arrived would otherwise be handled without a pause.
        await asyncio.sleep(0)
