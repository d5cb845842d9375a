"""Clubs on the disk, as the rest of Bunco sees them. What their parts mean is not known here."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Part(NamedTuple):
    """A person, a meeting, a payment and so on. Without `json`, it is to be removed."""

    kind: str
    id: str
    json: str | None


class StoredClub(NamedTuple):
    """`nights` has the version of each of its nights, and whether it is finished."""

    secret: str
    used_at: float
    parts: list[Part]
    nights: dict[str, tuple[int, bool]]


class ClubStore(Protocol):
    """Each is all or nothing. Anything may raise `NotSaved`."""

    async def create(self, code: str, secret: str, now: float, parts: Sequence[Part]) -> None: ...

    async def load(self, code: str) -> StoredClub | None: ...

    async def save(self, code: str, now: float, parts: Sequence[Part]) -> None: ...

    async def delete(self, code: str) -> None:
        """Its nights are hidden with it, and go with the next sweep."""

    async def unused(self, since: float, most: int) -> list[str]: ...

    async def settings(self, most: int) -> dict[str, str]:
        """By code, for those used last."""

    async def count(self) -> int: ...
