"""Whose nights and saved rules are whose, as the rest of Bunco sees it."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from bunco.store.log import Heading

OWNERS_SHELF = ""
MOST_RULE_SETS = 100


class Shelves(Protocol):
    """Anything may raise `NotSaved`."""

    async def nights(self, shelf: str, most: int) -> "list[Heading]":
        """Newest first."""

    async def generation(self, shelf: str, code: str) -> int | None:
        """Of the host key that the night had when it was put there, if it was."""

    async def add(
        self, shelf: str, night: int, generation: int, now: float, alone: bool
    ) -> None: ...

    async def copy(self, source: str, shelf: str) -> bool:
        """Nothing on `shelf` is lost. False if there was nothing to copy."""

    async def rename(self, shelf: str, to: str) -> None: ...

    async def rules(self, shelf: str) -> dict[str, str]: ...

    async def save_rules(self, shelf: str, name: str, toml: str | None, now: float) -> None:
        """Replaces any of that name. None only removes them."""

    async def forget_rules(self, unused_since: float) -> None:
        """Never the owner's."""
