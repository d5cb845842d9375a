"""Each browser's list of nights, clubs and saved rules, as the rest of Bunco sees it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bunco.store.rows import NightRow

OWNERS_LIST = ""
MOST_RULE_SETS = 100


class DeviceClub(NamedTuple):
    """`generation` is of the key that the browser had. `settings` are the club's, as JSON."""

    code: str
    standing: str
    generation: int
    settings: str


class DeviceStore(Protocol):
    """Anything may raise `NotSaved`."""

    async def nights(self, shelf: str, most: int | None = None) -> list[NightRow]:
        """Newest first."""

    async def generation(self, shelf: str, code: str) -> int | None:
        """Of the host key that the night had when it was put there, if it was."""

    async def add(self, shelf: str, night: int, generation: int, now: float, alone: bool) -> None:
        """With `alone`, the night leaves every other shelf, and this one counts as its maker."""

    async def clubs(self, shelf: str) -> list[DeviceClub]: ...

    async def add_club(self, shelf: str, code: str, standing: str, generation: int) -> None: ...

    async def is_empty(self, shelf: str) -> bool: ...

    async def current(self, shelf: str) -> str | None:
        """Itself, or the shelf that it was merged into. None if its link has been stopped."""

    async def merge(self, source: str, shelf: str) -> None:
        """Move everything from `source` to `shelf`, where its browsers then find it."""

    async def stop(self, shelf: str, successor: str, hosted: Sequence[int]) -> None:
        """Move everything to `successor`, and stop the host keys of the nights `hosted`.

        They stay open to `successor`, and to the shelf of whoever made them.
        """

    async def rules(self, shelf: str) -> dict[str, str]: ...

    async def save_rules(self, shelf: str, name: str, toml: str | None, now: float) -> None:
        """Replaces any of that name. None only removes them."""

    async def forget_rules(self, unused_since: float) -> None:
        """Never the owner's."""
