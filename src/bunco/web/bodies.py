"""Reading a request's body, up to a limit."""

from collections.abc import AsyncGenerator, Iterable
from urllib.parse import parse_qsl

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from bunco.game.refusal import Malformed, Refusal
from bunco.live.worker import Worker
from bunco.views.typed import Typed

LARGEST_BODY = 1_000_000
# Undoing the percent signs of more than this takes over a few milliseconds.
LARGEST_QUICK_FORM = 30_000
MOST_FIELDS = 10_000


class TooLarge(Refusal):
    """Refused as soon as the limit was passed."""


class Posted(Typed):
    def __init__(self, pairs: Iterable[tuple[str, str | UploadFile]]) -> None:
        pairs = list(pairs)
        super().__init__((name, value) for name, value in pairs if isinstance(value, str))
        self._files = {name: value for name, value in pairs if isinstance(value, UploadFile)}

    async def file(self, name: str) -> bytes:
        if name not in self._files or not self._files[name].filename:
            raise Malformed("no-file")
        return await self._files[name].read()


async def _chunks(request: Request, largest: int) -> AsyncGenerator[bytes]:
    declared, size = request.headers.get("content-length", ""), 0
    if not (declared.isdecimal() and int(declared) > largest):
        async for chunk in request.stream():
            if (size := size + len(chunk)) > largest:
                break
            yield chunk
        else:
            return
    raise TooLarge("too-large", kilobytes=largest // 1000)


async def read_body(request: Request, largest: int = LARGEST_BODY) -> bytes:
    return b"".join([chunk async for chunk in _chunks(request, largest)])


async def read_form(request: Request, worker: Worker, largest: int) -> Posted:
    try:
        if request.headers.get("content-type", "").startswith("multipart/form-data"):
            parser = MultiPartParser(
                request.headers, _chunks(request, largest), max_fields=MOST_FIELDS
            )
            return Posted((await parser.parse()).multi_items())
        body = await read_body(request, largest)
        return Posted(
            _fields(body) if len(body) <= LARGEST_QUICK_FORM else await worker.run(_fields, body)
        )
    except (MultiPartException, ValueError):
        raise Malformed("bad-request") from None


def _fields(body: bytes) -> list[tuple[str, str]]:
    return parse_qsl(
        body.decode(errors="replace"), keep_blank_values=True, max_num_fields=MOST_FIELDS
    )
