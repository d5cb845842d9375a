"""The manifest and service worker, for adding Bunco to a home screen and opening a card offline."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from bunco.views.core.assets import PREFIX, SOURCES
from bunco.web.visit import words_for

router = APIRouter(include_in_schema=False)


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    icons = [
        {
            "src": f"{PREFIX}/static/icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    about = {"name": "Bunco", "short_name": "Bunco", "lang": words_for(request).language}
    look = {"display": "standalone", "background_color": "#fdf4e7", "theme_color": "#b0224f"}
    content = {**about, "id": "/", "start_url": "/", "scope": "/", **look, "icons": icons}
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """Serve the script from the root, since a service worker controls only paths below it."""
    return Response(SOURCES["static/scripts/service-worker.js"], media_type="text/javascript")
