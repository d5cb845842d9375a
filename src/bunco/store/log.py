"""The log of every night, as the rest of Bunco sees it. What the events mean is not known here."""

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
    """The database said no, or nothing. The same request may work later, and is safe to repeat."""


class DatabaseSize(NamedTuple):
    """`size` is the database's, in bytes."""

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
        """About what it takes on the disk."""
        return 100 + len(self.events)


NewNight = tuple[NightRow, Iterable[Sequence[Entry]]]


class PackedEntries(list[bytes]):
    """Entries on their way to or from another process: few objects, and so quick to hand over."""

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
    """What writes returns once its change is on the disk. Anything may raise `NotSaved`."""

    @property
    def clubs(self) -> ClubStore: ...

    @property
    def devices(self) -> DeviceStore: ...

    @property
    def failing(self) -> bool:
        """The last write did not work."""

    async def check(self) -> None:
        """Returns if the database answers, and could be written to."""

    async def append(self, entries: Sequence[Entry], changed: NightRow | None = None) -> None:
        """All or nothing. After `NotSaved` it may be either; a later read tells which."""

    async def create(
        self, new: Sequence[NewNight], club: ClubUpdate | None = None
    ) -> list[NightRow]:
        """Store new nights and the change to their club, all or nothing. Their ids are replaced."""

    async def hide(self, code: str) -> None:
        """The night is gone at once, and its entries with the next `sweep`."""

    async def sweep(self) -> None: ...

    async def night(self, code: str) -> NightRow | None: ...

    async def nights(self, visitors_too: bool = True) -> list[NightRow]:
        """Newest first."""

    async def note_use(self, rows: Sequence[NightRow]) -> None:
        """Store their `used_at` and `entries`."""

    async def unused(self, since: float, owners_too: bool, most: int) -> list[NightRow]:
        """A club's nights are kept for as long as the club is."""

    async def largest(self, most: int) -> list[NightRow]: ...

    async def size(self) -> DatabaseSize: ...

    def forwards(self, night: int, last: int | None = None) -> AsyncIterator[list[Entry]]:
        """A page at a time, up to the sequence `last` if that is given."""

    def backwards(self, night: int, last: int, without: str) -> AsyncIterator[list[Entry]]:
        """The same from the other end, and without one type of command."""

    async def setting(self, name: str) -> str | None: ...

    async def save_setting(self, name: str, value: str) -> None: ...
