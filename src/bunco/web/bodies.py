"""Reading a request's body, up to a limit."""

from collections.abc import AsyncIterator
from math import inf
from urllib.parse import parse_qsl

from python_multipart import create_form_parser
from python_multipart.multipart import Field, File
from starlette.requests import Request

from bunco.files.sheets import LARGEST_FILE
from bunco.game.refusal import Malformed, TooLarge
from bunco.views.core.fields import Fields
from bunco.web.client_address import address_of
from bunco.web.site import site_of

LARGEST_BODY = 1_000_000
# A form carries its list's file as text, which is a third longer, beside the rows that were read.
LARGEST_LIST_FORM = LARGEST_FILE * 4 // 3 + 2 * LARGEST_BODY
# A longer URL-encoded form takes more than a few milliseconds to decode, so the worker does it.
LARGEST_QUICK_FORM = 30_000
MOST_FIELDS = 10_000
# A file this far over its limit is still read, so that its form can be shown again as typed.
MOST_BYTES_OVER = 20_000_000
# A larger body counts against an open site's quota of uploads. A form with 2,000 names is smaller.
SMALLEST_UPLOAD = 200_000


async def read_body(request: Request, largest: int = LARGEST_BODY) -> bytes:
    return b"".join([chunk async for chunk in _chunks(request, largest)])


async def read_form(request: Request, largest: int) -> Fields:
    try:
        if request.headers.get("content-type", "").startswith("multipart/form-data"):
            return await _read_multipart(request, largest)
        if len(body := await read_body(request, largest)) <= LARGEST_QUICK_FORM:
            return Fields(_fields(body))
        return Fields(await site_of(request).nights.worker.run(_fields, body))
    except ValueError:
        raise Malformed("bad-request") from None


async def _read_multipart(request: Request, largest: int) -> Fields:
    """Read a multipart form into memory, since the disk may be full. Callers check file sizes."""
    pairs: list[tuple[str, str]] = []
    files: dict[str, bytes] = {}

    def add_field(field: Field) -> None:
        if len(field.value or b"") > largest:
            raise TooLarge("too-large", kilobytes=largest // 1000)
        if len(pairs) + len(files) >= MOST_FIELDS:
            raise Malformed("bad-request")
        pairs.append((_text(field.field_name), _text(field.value)))

    def add_file(file: File) -> None:
        if file.file_name:
            file.file_object.seek(0)
            files[_text(file.field_name)] = file.file_object.read()

    headers = {"Content-Type": request.headers["content-type"].encode("latin-1")}
    parser = create_form_parser(headers, add_field, add_file, config={"MAX_MEMORY_FILE_SIZE": inf})
    # Only a form that takes a file has a limit above the usual.
    async for chunk in _chunks(request, largest, MOST_BYTES_OVER if largest > LARGEST_BODY else 0):
        parser.write(chunk)
    parser.finalize()
    return Fields(pairs, files)


async def _chunks(request: Request, largest: int, over: int = 0) -> AsyncIterator[bytes]:
    too_large, size = TooLarge("too-large", kilobytes=largest // 1000), 0
    declared, site = request.headers.get("content-length", ""), site_of(request)
    if declared.isdecimal() and int(declared) > largest + over:
        raise too_large
    async for chunk in request.stream():
        if site.policy.open and size < SMALLEST_UPLOAD <= size + len(chunk):
            site.quotas.uploads.count(address_of(request))
        if (size := size + len(chunk)) > largest + over:
            raise too_large
        yield chunk


def _text(value: bytes | None) -> str:
    return (value or b"").decode(errors="replace")


def _fields(body: bytes) -> list[tuple[str, str]]:
    return parse_qsl(_text(body), keep_blank_values=True, max_num_fields=MOST_FIELDS)
