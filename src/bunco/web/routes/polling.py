"""What a socket does, over plain HTTP.

Only opening a line passes the room's gate, so "try again" gets through while the database hangs.
"""

import asyncio

from fastapi import APIRouter, Request
from pydantic_core import to_json
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from bunco.game.refusal import Refusal
from bunco.web.bodies import read_body
from bunco.web.connection import HUNG_UP, LARGEST_MESSAGE, ScreenConnection, closing_code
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

    async def notice_leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        polls.close(token)

    watching = asyncio.create_task(notice_leaving())
    try:
        message = await polls.message(token, number)
    finally:
        watching.cancel()
    return _hung_up() if message is None else _json(message)


@router.post("/line/say")
async def say(visit: Anyone, request: Request) -> Response:
    """The answer comes as a message, so that it travels with what it changed."""
    try:
        text = (await read_body(request, LARGEST_MESSAGE)).decode(errors="replace")
    except ClientDisconnect:
        return _hung_up()
    if not (connection := _polls(request).connection(_token(request))):
        return _hung_up()
    connection.receive(text)
    return _json({})


def _polls(request: Request) -> Polls:
    polls: Polls = request.app.state.polls
    return polls


def _token(request: Request) -> str:
    # Not in the address, which a proxy would log.
    return request.headers.get("bunco-line", "")


def _hung_up() -> Response:
    return _json({"closed": HUNG_UP}, 410)


def _json(content: object, status: int = 200) -> Response:
    return Response(to_json(content), status, media_type="application/json")
