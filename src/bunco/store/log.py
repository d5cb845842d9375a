"""The interface for storing every night's event log. The store does not interpret events."""

import pickle
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

from bunco.game.refusal import Refusal
from bunco.store.clubs import ClubStore, ClubUpdate
from bunco.store.devices import DeviceStore
from bunco.store.rows import NightRow

# Long reads and writes go this many entries at a time, with other nights' commits in between.
PAGE = 400


class NotSaved(Refusal):
    """The database failed or timed out. The request may work later, and is safe to repeat."""


class DatabaseSize(NamedTuple):
    """The number of stored nights, and the database's size in bytes."""

    nights: int
    size: int


class Entry(NamedTuple):
    """One accepted command, with all of its events."""

    night: int
    sequence: int
    command_id: str
    command: str
    sender: str
    at: float
    events: str

    @property
    def size(self) -> int:
        """The approximate size on disk, in bytes."""
        return 100 + len(self.events)


NewNight = tuple[NightRow, Iterable[Sequence[Entry]]]


class PackedEntries(list[bytes]):
    """Compressed pages of entries, which are quick to pass to or from another process."""

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "PackedEntries":
        packed, rest = cls(), iter(entries)
        while page := list(islice(rest, PAGE)):
            packed.append(zlib.compress(pickle.dumps(list(map(tuple, page))), 1))
        return packed

    def pages(self) -> Iterator[list[Entry]]:
        return (list(map(Entry._make, pickle.loads(zlib.decompress(page)))) for page in self)

    def entries(self) -> Iterator[Entry]:
        return (entry for page in self.pages() for entry in page)


class Log(Protocol):
    """Storage for nights. A write returns once it is on disk. Any method may raise `NotSaved`."""

    @property
    def clubs(self) -> ClubStore: ...

    @property
    def devices(self) -> DeviceStore: ...

    @property
    def failing(self) -> bool:
        """Whether the last `append` or `check` failed."""

    async def check(self) -> None:
        """Raise `NotSaved` unless the database answers and is writable."""

    async def append(self, entries: Sequence[Entry], changed: NightRow | None = None) -> None:
        """Save the entries and the `changed` row, all or nothing.

        After `NotSaved` they may or may not be saved. A later read tells which.
        """

    async def create(
        self, new: Sequence[NewNight], club: ClubUpdate | None = None
    ) -> list[NightRow]:
        """Store new nights and the change to their club, all or nothing. Their ids are replaced."""

    async def hide(self, code: str) -> None:
        """Make the night unreachable at once. The next `purge_hidden` deletes its data."""

    async def purge_hidden(self) -> None:
        """Delete the hidden nights and their entries, except nights still being created."""

    async def night(self, code: str) -> NightRow | None: ...

    async def nights(self, visitors_too: bool = True) -> list[NightRow]:
        """Return the nights, newest first."""

    async def record_use(self, rows: Sequence[NightRow]) -> None:
        """Save the `used_at` and `entries` of these rows."""

    async def unused(self, since: float, owners_too: bool, most: int) -> list[NightRow]:
        """Return the nights unused `since` then, except clubs' nights, which go with the club."""

    async def largest(self, most: int) -> list[NightRow]: ...

    async def size(self) -> DatabaseSize: ...

    def read_pages(self, night: int, last: int | None = None) -> AsyncIterator[list[Entry]]:
        """Yield a night's entries in order, a page at a time, up to sequence `last` if given."""

    def read_backward(self, night: int, last: int, without: str) -> AsyncIterator[list[Entry]]:
        """Yield pages of entries from `last` back to the first, skipping `without` commands."""

    async def setting(self, name: str) -> str | None: ...

    async def save_setting(self, name: str, value: str) -> None: ...
