"""Scripts, styles, and the files that themes are made of."""

import gzip
from functools import cache
from pathlib import PurePosixPath
from typing import Literal

from fastapi import APIRouter, Request
from starlette.responses import Response

from bunco.live.room import NotFound
from bunco.themes.emoji import picture_of
from bunco.views.core.assets import PREFIX, SOURCES, TYPES, asset
from bunco.views.core.theme import THEME_TILES, pattern_svg, stylesheet, tiles_stylesheet
from bunco.web.downloads import gzipped

router = APIRouter(include_in_schema=False)

# Each file is compressed once, at a higher level than there is time for with pages.
_compressed = cache(gzip.compress)


@router.get(PREFIX + "/theme/{name}/{part}")
async def theme_file(
    request: Request, name: str, part: Literal["theme.css", "pattern.svg"]
) -> Response:
    content = stylesheet(name) if part == "theme.css" else pattern_svg(name)
    return await _cached(request, gzip.compress(content.encode()), part)


@router.get(PREFIX + "/emoji/{emoji}.svg")
async def emoji_file(request: Request, emoji: str) -> Response:
    if len(emoji) > 20 or not (picture := picture_of(emoji)):
        raise NotFound("not-found")
    return await _cached(request, gzip.compress(picture.read_bytes()), picture.name)


@router.api_route(PREFIX + "/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request) -> Response:
    if (name := request.path_params["name"]) == THEME_TILES:
        return await _cached(request, _compressed(tiles_stylesheet().encode()), name)
    if name not in SOURCES:
        raise NotFound("not-found")
    return await _cached(request, _compressed(asset(name)), name)


async def _cached(request: Request, compressed: bytes, name: str) -> Response:
    response = await gzipped(request, compressed, TYPES[PurePosixPath(name).suffix])
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
