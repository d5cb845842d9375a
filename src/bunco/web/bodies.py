"""Reading a request's body, up to a limit."""

from collections.abc import AsyncGenerator, Iterable
from urllib.parse import parse_qsl

from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import Request

from bunco.game.refusal import Malformed, TooLarge
from bunco.live.worker import Worker
from bunco.views.typed import Typed

LARGEST_BODY = 1_000_000
# Undoing the percent signs of more than this takes over a few milliseconds.
LARGEST_QUICK_FORM = 30_000
MOST_FIELDS = 10_000
# So much of a file that is too large is read past, to get at the fields that follow it.
MOST_SKIPPED = 100_000_000


class Posted(Typed):
    def __init__(self, pairs: Iterable[tuple[str, str | UploadFile]]) -> None:
        pairs = list(pairs)
        super().__init__((name, value) for name, value in pairs if isinstance(value, str))
        self._files = {name: value for name, value in pairs if isinstance(value, UploadFile)}

    async def file(self, name: str) -> bytes:
        if name not in self._files or not self._files[name].filename:
            raise Malformed("no-file")
        return await self._files[name].read()


class _Parts(MultiPartParser):
    """Cuts a file off just past the limit. Its reader refuses it, and the form is not lost."""

    def __init__(self, request: Request, largest: int) -> None:
        # Only a form that takes a file has a limit above the usual.
        chunks = _chunks(request, largest, MOST_SKIPPED if largest > LARGEST_BODY else 0)
        super().__init__(request.headers, chunks, max_fields=MOST_FIELDS, max_part_size=largest)
        # All stays in memory, since the disk may be full.
        self.spool_max_size = self._room = largest + 1

    def on_part_begin(self) -> None:
        super().on_part_begin()
        self._room = self.max_part_size + 1

    def on_part_data(self, data: bytes, start: int, end: int) -> None:
        kept = min(end - start, self._room)
        self._room -= kept
        try:
            super().on_part_data(data, start, start + kept)
        except MultiPartException:
            raise TooLarge("too-large", kilobytes=self.max_part_size // 1000) from None


async def _chunks(request: Request, largest: int, spare: int = 0) -> AsyncGenerator[bytes]:
    declared, size = request.headers.get("content-length", ""), 0
    if not (declared.isdecimal() and int(declared) > largest + spare):
        async for chunk in request.stream():
            if (size := size + len(chunk)) > largest + spare:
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
            return Posted((await _Parts(request, largest).parse()).multi_items())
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
