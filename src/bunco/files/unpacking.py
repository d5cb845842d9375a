"""Decompresses a saved night or club, with one size budget for the file and all nested files."""

import gzip
import io
import zlib

from bunco.game.refusal import Malformed, TooLarge
from bunco.live.json_size import count_items
from bunco.live.policy import LARGEST_SAVED_NIGHT, LARGEST_UNPACKED_NIGHT, SitePolicy

LARGEST_FILE = 25_000_000
LARGEST_UNPACKED = 200_000_000
# A real night has about 150 bytes per line and 6 bytes per value.
BYTES_PER_LINE, BYTES_PER_ITEM = 60, 4
_CHUNK, _NEWLINE = 1 << 20, b"\n"


def largest_file(policy: SitePolicy) -> int:
    return LARGEST_SAVED_NIGHT if policy.open else LARGEST_FILE


class Budget:
    """A running limit on the bytes, lines and JSON values unpacked from one file."""

    def __init__(self, policy: SitePolicy) -> None:
        self.policy = policy
        self._largest = LARGEST_UNPACKED_NIGHT if policy.open else LARGEST_UNPACKED
        self._bytes = self._lines = self._items = 0

    def unpack(self, content: bytes) -> bytes:
        """Decompress `content`, raising as soon as the budget is exceeded."""
        if len(content) > largest_file(self.policy):
            raise TooLarge("too-large", kilobytes=largest_file(self.policy) // 1000)
        # Safari decompresses downloads, so the file may not be gzipped.
        if not content.startswith(b"\x1f\x8b"):
            return self._spend(content)
        try:
            with gzip.open(io.BytesIO(content)) as file:
                return b"".join(map(self._spend, iter(lambda: file.read(_CHUNK), b"")))
        except (OSError, EOFError, zlib.error):
            raise Malformed("cannot-be-unpacked") from None

    def _spend(self, chunk: bytes) -> bytes:
        self._bytes += len(chunk)
        self._lines += chunk.count(_NEWLINE)
        self._items += count_items(chunk)
        if (
            max(self._bytes, self._lines * BYTES_PER_LINE, self._items * BYTES_PER_ITEM)
            > self._largest
        ):
            raise TooLarge("unpacks-too-large", megabytes=self._largest // 1_000_000)
        return chunk
