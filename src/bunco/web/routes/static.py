"""Scripts and styles."""

import gzip
from functools import cache
from pathlib import PurePosixPath

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.live.room import NotFound
from bunco.views.core.assets import PREFIX, SOURCES, TYPES, asset
from bunco.web.downloads import gzipped

router = APIRouter(include_in_schema=False)

# Once, and tighter than there is time for with a page.
_packed = cache(gzip.compress)


@router.api_route(PREFIX + "/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request) -> Response:
    if (name := request.path_params["name"]) not in SOURCES:
        raise NotFound("not-found")
    response = await gzipped(request, _packed(asset(name)), TYPES[PurePosixPath(name).suffix])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
