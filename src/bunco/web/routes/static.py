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

# Each file is compressed once, at a higher level than there is time for with pages.
_compressed = cache(gzip.compress)


@router.api_route(PREFIX + "/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request) -> Response:
    if (name := request.path_params["name"]) not in SOURCES:
        raise NotFound("not-found")
    response = await gzipped(request, _compressed(asset(name)), TYPES[PurePosixPath(name).suffix])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
