"""Builds the FastAPI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from bunco import __version__
from bunco.files.spreadsheets import XLSX
from bunco.game.refusal import Refusal
from bunco.live.background import in_background
from bunco.live.maintenance import Maintenance
from bunco.store.log import NotSaved
from bunco.views.core.view import compile_templates
from bunco.web.client_address import SetCurrentAddress
from bunco.web.downloads import OCTET_STREAM
from bunco.web.errors import error_response
from bunco.web.headers import SafeHeaders
from bunco.web.polls import Polls
from bunco.web.routes import (
    actions,
    api,
    club_api,
    club_files,
    club_pages,
    files,
    health,
    installing,
    my_nights,
    new_club,
    operator,
    pictures,
    polling,
    screens,
    setup,
    sign_in,
    socket,
    static,
)
from bunco.web.site import Site

# The first matching route wins, so `screens` goes last and the others can override its forms.
PAGES = (setup, my_nights, operator, installing, sign_in, actions, files, pictures, screens)
CLUB_PAGES = (new_club, club_files, club_pages)


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with suppress(NotSaved):
            await site.nights.expiry.record_uptime()
        maintenance = asyncio.create_task(Maintenance(site.nights, site.clubs).run())
        in_background(run_in_threadpool(compile_templates))
        yield
        maintenance.cancel()
        with suppress(asyncio.CancelledError):
            await maintenance

    # The documentation pages would load their scripts from another site.
    app = FastAPI(
        title="Bunco", version=__version__, docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.site, app.state.polls = site, Polls(site.nights.clock)
    # Not `include_router`, which builds every route again at its first request, on the event loop.
    for module in (socket, api, club_api, polling, health, static, *PAGES, *CLUB_PAGES):
        app.router.routes += module.router.routes
    for error in (Refusal, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(error, error_response)
    compressed = (OCTET_STREAM, XLSX, "image/png")
    app.add_middleware(
        GZipMiddleware, minimum_size=300, compresslevel=3, exclude_content_types=compressed
    )
    if site.policy.open:
        app.add_middleware(SetCurrentAddress)
    app.add_middleware(SafeHeaders)
    return app
