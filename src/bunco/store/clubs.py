"""The interface for storing clubs. The store does not interpret a club's parts."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Part(NamedTuple):
    """One piece of a club, such as a person or a meeting. Saving it without `json` removes it."""

    kind: str
    id: str
    json: str | None


class ClubRow(NamedTuple):
    """A club's row. `last_date` is its latest listed meeting when a person last used it."""

    code: str
    secret: str
    used_at: float
    by_visitor: bool
    last_date: float


class StoredClub(NamedTuple):
    """A club as loaded. `nights` has each night's version and finished flag, by code."""

    row: ClubRow
    parts: list[Part]
    nights: dict[str, tuple[int, bool]]


class ClubUpdate(NamedTuple):
    """A change to save.

    With `revokes_hosts`, the host keys of the club's nights stop working. `adopts` is the code of
    a stored night that becomes the club's.
    """

    row: ClubRow
    parts: Sequence[Part] = ()
    is_new: bool = False
    revokes_hosts: bool = False
    adopts: str | None = None


class ClubStore(Protocol):
    """Storage for clubs. Each method is all or nothing, and may raise `NotSaved`."""

    async def load(self, code: str) -> StoredClub | None: ...

    async def save(self, update: ClubUpdate) -> None: ...

    async def delete(self, code: str) -> None:
        """Delete the club and hide its nights, which the next `Log.purge_hidden` deletes."""

    async def unused(self, since: float, dated: float, owners_too: bool, most: int) -> list[str]:
        """Return the codes of clubs unused `since` then, whose last date is before `dated`."""

    async def settings(self, most: int, visitors_too: bool) -> dict[str, str]:
        """Return the settings JSON of the most recently used clubs, by code."""

    async def count(self) -> int: ...
