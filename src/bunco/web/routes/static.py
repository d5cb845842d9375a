"""Scripts and styles."""

from pathlib import PurePosixPath

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.live.room import Missing
from bunco.views.assets import ASSETS, PREFIX, TYPES

router = APIRouter()


@router.api_route(PREFIX + "/{name:path}", methods=["GET", "HEAD"])
async def asset(request: Request) -> Response:
    if (name := request.path_params["name"]) not in ASSETS:
        raise Missing("not-found")
    for_good = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(ASSETS[name], headers=for_good, media_type=TYPES[PurePosixPath(name).suffix])
