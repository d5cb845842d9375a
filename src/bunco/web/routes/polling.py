"""The plain HTTP fallback for a live screen's WebSocket.

Only opening a connection waits for the commit lock, so "try again" arrives even if the database
hangs.
"""

import asyncio

from fastapi import APIRouter, Request
from pydantic_core import to_json
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from bunco.game.refusal import Refusal
from bunco.web.bodies import read_body
from bunco.web.connection import DISCONNECTED, LARGEST_MESSAGE, ScreenConnection, closing_code
from bunco.web.polls import Polls
from bunco.web.statuses import status_of
from bunco.web.visit import Anyone

router = APIRouter(include_in_schema=False)


@router.post("/n/{code}/line/{screen}")
@router.post("/c/{code}/line/{screen}")
async def open_connection(request: Request) -> Response:
    try:
        connection = await ScreenConnection.open(request)
    except Refusal as refusal:
        return _json({"closed": closing_code(refusal)}, status_of(refusal))
    return _json({"token": _polls(request).add(connection)})


@router.post("/line/messages/{number}")
async def next_message(visit: Anyone, request: Request, number: int) -> Response:
    polls, token = _polls(request), _token(request)

    async def close_on_disconnect() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        polls.close(token)

    watching = asyncio.create_task(close_on_disconnect())
    try:
        message = await polls.message(token, number)
    finally:
        watching.cancel()
    return _disconnected() if message is None else _json(message)


@router.post("/line/say")
async def receive_text(visit: Anyone, request: Request) -> Response:
    """Take a command or a ping. The answer goes out as a message, along with what it changed."""
    try:
        text = (await read_body(request, LARGEST_MESSAGE)).decode(errors="replace")
    except ClientDisconnect:
        return _disconnected()
    if not (connection := _polls(request).connection(_token(request))):
        return _disconnected()
    connection.receive(text)
    return _json({})


def _polls(request: Request) -> Polls:
    polls: Polls = request.app.state.polls
    return polls


def _token(request: Request) -> str:
    # The token is not in the URL, which a proxy would log.
    return request.headers.get("bunco-line", "")


def _disconnected() -> Response:
    return _json({"closed": DISCONNECTED}, 410)


def _json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")
