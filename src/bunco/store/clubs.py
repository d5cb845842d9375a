"""Clubs on the disk, as the rest of Bunco sees them. What their parts mean is not known here."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Part(NamedTuple):
    """A person, a meeting, a payment and so on. Without `json`, it is to be removed."""

    kind: str
    id: str
    json: str | None


class ClubRow(NamedTuple):
    """`last_date` is the latest meeting that was listed when a person last used the club."""

    code: str
    secret: str
    used_at: float
    by_visitor: bool
    last_date: float


class StoredClub(NamedTuple):
    """`nights` has the version of each of its nights, and whether it is finished."""

    row: ClubRow
    parts: list[Part]
    nights: dict[str, tuple[int, bool]]


class ClubUpdate(NamedTuple):
    """With `stops_hosts`, the host keys of all the club's nights stop working."""

    row: ClubRow
    parts: Sequence[Part] = ()
    is_new: bool = False
    stops_hosts: bool = False


class ClubStore(Protocol):
    """Each is all or nothing. Anything may raise `NotSaved`."""

    async def load(self, code: str) -> StoredClub | None: ...

    async def save(self, update: ClubUpdate) -> None: ...

    async def delete(self, code: str) -> None:
        """Its nights are hidden with it, and go with the next sweep."""

    async def unused(self, since: float, dated: float, owners_too: bool, most: int) -> list[str]:
        """The clubs that nobody has used `since` then, and whose last date is before `dated`."""

    async def settings(self, most: int, visitors_too: bool) -> dict[str, str]:
        """By code, for those used last."""

    async def count(self) -> int: ...
