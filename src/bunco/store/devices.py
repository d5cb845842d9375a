"""The interface for storing each browser's list of nights, clubs and saved rules."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bunco.store.rows import NightRow

OWNERS_LIST = ""
MOST_RULE_SETS = 100


class DeviceClub(NamedTuple):
    """A club on a list, with the role and generation of the key, and its settings as JSON."""

    code: str
    standing: str
    generation: int
    settings: str


class DeviceStore(Protocol):
    """Storage for device lists, by `list_id`. Every method may raise `NotSaved`."""

    async def nights(self, list_id: str, most: int | None = None) -> list[NightRow]:
        """Return the list's nights, newest first."""

    async def generation(self, list_id: str, code: str) -> int | None:
        """Return the generation that the night's host key had when listed. None if unlisted."""

    async def add(self, list_id: str, night: int, generation: int, now: float, alone: bool) -> None:
        """List a night. With `alone`, it leaves all other lists, and this one becomes its maker."""

    async def clubs(self, list_id: str) -> list[DeviceClub]: ...

    async def add_club(self, list_id: str, code: str, standing: str, generation: int) -> None: ...

    async def is_empty(self, list_id: str) -> bool: ...

    async def current(self, list_id: str) -> str | None:
        """Return this id, or the id of the list it was merged into. None if it was revoked."""

    async def merge(self, source: str, list_id: str) -> None:
        """Move everything from `source` to `list_id`, where `source`'s browsers then find it."""

    async def revoke(self, list_id: str, successor: str, hosted: Sequence[int]) -> None:
        """Move everything to `successor`, and revoke the host keys of the `hosted` nights.

        Those nights stay open to `successor`, and to the list of whoever made them.
        """

    async def rules(self, list_id: str) -> dict[str, str]: ...

    async def save_rules(self, list_id: str, name: str, toml: str | None, now: float) -> None:
        """Save rules, replacing any with that name. If `toml` is None, only remove them."""

    async def forget_rules(self, unused_since: float) -> None:
        """Delete saved rules unused since then, except the owner's."""
