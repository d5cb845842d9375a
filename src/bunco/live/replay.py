"""Rebuilding a night in memory from its stored entries."""

from collections.abc import AsyncIterator, Callable
from typing import Any, TypeVar

from bunco.game.details import Details
from bunco.game.night import Night
from bunco.live.access.events import AccessEvent
from bunco.live.access.state import Access
from bunco.live.background import in_slices
from bunco.live.facts import read_facts
from bunco.store.log import Entry, PackedEntries

Result = TypeVar("Result")


class Replay:
    """A night's state after the entries added so far. `accepted` has their command ids."""

    def __init__(self, title: str = "") -> None:
        self.night, self.access, self.version = Night(), Access(), 0
        self.accepted: set[str] = set()
        # Earlier releases kept the title only in the night's row.
        self.night.details = Details(title)

    def add(self, entry: Entry) -> None:
        for fact in read_facts(entry.events):
            if isinstance(fact, AccessEvent):
                self.access.apply(fact)
            else:
                self.night.apply(fact)
        self.accepted.add(entry.command_id)
        self.version = entry.sequence

    async def read(self, pages: AsyncIterator[list[Entry]]) -> None:
        async for page in pages:
            async for entry in in_slices(page):
                self.add(entry)


def replay_and_run(
    packed: PackedEntries, title: str, job: Callable[..., Result], arguments: tuple[Any, ...]
) -> Result:
    """Rebuild a night and call `job` with it. This runs in a worker process."""
    replay = Replay(title)
    for entry in packed.entries():
        replay.add(entry)
    return job(replay.night, *arguments)
