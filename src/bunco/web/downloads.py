"""Answers that are files."""

import gzip
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.responses import Response

# For a packed file that must stay packed: Safari may unpack what is called application/gzip.
OPAQUE = "application/octet-stream"


def download(content: bytes | str, name: str, media_type: str) -> Response:
    return named(Response(content, media_type=media_type), name)


def named(response: Response, name: str) -> Response:
    response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return response


async def gzipped(connection: HTTPConnection, content: bytes, media_type: str) -> Response:
    """What is packed already is sent so, to whoever can take it."""
    if "gzip" not in connection.headers.get("accept-encoding", ""):
        return Response(await run_in_threadpool(gzip.decompress, content), media_type=media_type)
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(content, headers=headers, media_type=media_type)
