"""Waits for the old server to release PostgreSQL during an upgrade.

Hosting services stop the old server only once the new one is healthy. So the new one passes its
health check while it waits, and answers everything else with "try again".
"""

import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click
import sqlalchemy as sa
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from bunco.game.refusal import Refusal
from bunco.store.database import Unusable, open_database
from bunco.web.errors import error_json
from bunco.web.visit import words_for
from bunco.words.language import Words
from bunco.words.refusals import explain

RETRY_SECONDS = "3"


@contextmanager
def open_database_when_free(
    location: str, listener: socket.socket, words: Words
) -> Iterator[sa.Engine]:
    """Open the database once no other server has it. Each try waits a second for the lock."""
    with ExitStack() as stack:
        if not (engine := _try_to_open(stack, location)):
            click.echo(words.say("Another Bunco is using the database. Waiting for it to stop."))
            with _standing_by(listener):
                while not (engine := _try_to_open(stack, location)):
                    pass
        yield engine


def _try_to_open(stack: ExitStack, location: str) -> sa.Engine | None:
    try:
        return stack.enter_context(open_database(location))
    except Unusable as refusal:
        if refusal.code != "database-in-use":
            raise
        return None


@contextmanager
def _standing_by(listener: socket.socket) -> Iterator[None]:
    app = Starlette(
        routes=[Route("/{path:path}", _answer, methods=["GET", "POST", "PUT", "DELETE"])]
    )
    server = uvicorn.Server(uvicorn.Config(app, log_level="error", log_config=None, ws="none"))
    thread = threading.Thread(target=server.run, args=([listener.dup()],))
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()


async def _answer(request: Request) -> Response:
    words, refusal = words_for(request), Refusal("being-upgraded")
    headers = {"Retry-After": RETRY_SECONDS, "Cache-Control": "no-store"}
    if request.url.path == "/healthz":
        return JSONResponse({"ready": False} | error_json(words, refusal))
    if request.method == "GET" and not request.url.path.startswith("/api/"):
        return PlainTextResponse(explain(words, refusal), 503, headers | {"Refresh": RETRY_SECONDS})
    return JSONResponse(error_json(words, refusal), 503, headers)
