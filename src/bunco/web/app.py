"""The application, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from bunco.game.refusal import Refusal
from bunco.live.upkeep import Upkeep
from bunco.web.errors import answer_error
from bunco.web.headers import SafeHeaders
from bunco.web.routes import actions, api, entrance, files, health, screens, setup, socket, static
from bunco.web.site import Site
from bunco.web.turns import TakingTurns

# The first route to match is taken, so a screen's own form gives way to those before it.
PAGES = (setup, entrance, actions, files, screens)


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        upkeep = asyncio.create_task(Upkeep(site.nights).run())
        yield
        upkeep.cancel()
        with suppress(asyncio.CancelledError):
            await upkeep

    # The documentation pages would load their scripts from another site.
    app = FastAPI(
        title="Bunco", version=version("bunco"), docs_url=None, redoc_url=None, lifespan=lifespan
    )
    app.state.site = site
    for routes in (api, socket, health):
        app.include_router(routes.router)
    for routes in (static, *PAGES):
        app.include_router(routes.router, include_in_schema=False)
    for error in (Refusal, HTTPException, RequestValidationError):
        app.add_exception_handler(error, answer_error)
    app.add_middleware(GZipMiddleware, minimum_size=300, compresslevel=6)
    app.add_middleware(SafeHeaders)
    app.add_middleware(TakingTurns)
    return app
