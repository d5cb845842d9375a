"""Responses that are files."""

import gzip
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response

# The type for a compressed file that must stay compressed. Safari may unpack application/gzip.
OCTET_STREAM = "application/octet-stream"


def download(content: bytes | str, name: str, media_type: str) -> Response:
    return named(Response(content, media_type=media_type), name)


def named(response: Response, name: str) -> Response:
    response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return response


async def gzipped(connection: HTTPConnection, content: bytes, media_type: str) -> Response:
    """Send content that is already gzipped, decompressing it only for clients that need that."""
    if "gzip" not in connection.headers.get("accept-encoding", ""):
        return Response(await run_in_threadpool(gzip.decompress, content), media_type=media_type)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(content, headers=headers, media_type=media_type)
