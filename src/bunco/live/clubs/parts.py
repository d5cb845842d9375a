"""The stored form of a club. Kind names and fields are on users' disks: never change one.

It is not an event log, since a club is always read whole and a removed phone number must be erased.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter

from bunco.club.club import Change, Club, Meeting, Person, Settings
from bunco.game.ledger import Line
from bunco.live.background import in_slices
from bunco.store.clubs import Part

_ADAPTERS: dict[str, TypeAdapter[Any]] = {
    "settings": TypeAdapter(Settings),
    "people": TypeAdapter(Person),
    "meetings": TypeAdapter(Meeting),
    "payments": TypeAdapter(Line),
    "changes": TypeAdapter(Change),
}


def _of_kind(club: Club | None, kind: str) -> Mapping[Any, object]:
    if not club:
        return {}
    return {0: club.settings} if kind == "settings" else getattr(club, kind)


def changed_parts(previous: Club | None, club: Club) -> Iterator[Part]:
    for kind, adapter in _ADAPTERS.items():
        old, new = _of_kind(previous, kind), _of_kind(club, kind)
        yield from (Part(kind, str(id), None) for id in old.keys() - new.keys())
        for id, part in new.items():
            if part is not old.get(id) and part != old.get(id):
                yield Part(kind, str(id), adapter.dump_json(part).decode())


def read_part(kind: str, json: str) -> Any:
    return _ADAPTERS[kind].validate_json(json)


def club_from(parts: Iterable[tuple[str, Any]]) -> Club:
    """Build a club from (kind, parsed part) pairs."""
    read: dict[str, list[Any]] = {kind: [] for kind in _ADAPTERS}
    for kind, part in parts:
        read[kind].append(part)
    [settings] = read.pop("settings")
    by_id = {
        kind: {p.id: p for p in sorted(of_kind, key=lambda p: p.id)}
        for kind, of_kind in read.items()
    }
    return Club(settings, **by_id)


async def parts_to_store(previous: Club | None, club: Club) -> list[Part]:
    """Return the parts that differ between the two versions."""
    return [part async for part in in_slices(changed_parts(previous, club))]
