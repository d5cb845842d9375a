"""A browser's shelf: the nights that it hosts on an open site, and its saved rules."""

import re
import secrets

from starlette.responses import Response

from bunco.live.access.keys import HOST, Forbidden, device_id
from bunco.live.room import Room
from bunco.store.log import Heading
from bunco.store.shelves import OWNERS_SHELF
from bunco.web.quotas import network_of
from bunco.web.visit import Visit

_COOKIE = "bunco-shelf"
_KEY = re.compile(r"shelf\.[\w-]{32}", re.ASCII)
MOST_LISTED = 200


def is_shelf_key(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def _new_key() -> str:
    return f"shelf.{secrets.token_urlsafe(24)}"


class Shelf:
    """The database has only a hash of its key. On a laptop there is one shelf, the owner's."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._open = visit, visit.site.terms.open
        self._shelves = visit.site.nights.log.shelves
        key = visit.connection.cookies.get(_COOKIE, "")
        self.key = key if is_shelf_key(key) else _new_key()

    @property
    def name(self) -> str:
        return device_id(self.key) if self._open else OWNERS_SHELF

    def kept_by(self, response: Response) -> Response:
        return self._visit.set_cookie(response, _COOKIE, self.key) if self._open else response

    async def nights(self) -> list[Heading]:
        if not self._open:
            return await self._visit.site.nights.log.headings()
        return await self._shelves.nights(self.name, MOST_LISTED)

    async def add(self, room: Room, response: Response, alone: bool = False) -> Response:
        """She gets the night's host key. With `alone`, it leaves every other shelf."""
        if not self._open:
            return response
        self._visit.give_key_to(room, response, HOST)
        generation, now = room.access.generations.get(HOST, 0), self._visit.site.nights.clock.now()
        await self._shelves.add(self.name, room.heading.id, generation, now, alone)
        return self.kept_by(response)

    async def room(self, code: str) -> Room:
        """One of her nights, unless its host key has been replaced since she put it here."""
        nights = self._visit.site.nights
        if self._visit.owner:
            return await nights.find(code)
        if (generation := await self._shelves.generation(self.name, code)) is not None:
            room = await nights.find(code)
            if generation == room.access.generations.get(HOST, 0):
                return room
        raise Forbidden("not-on-shelf")

    async def rules(self) -> dict[str, str]:
        return await self._shelves.rules(self.name)

    async def save_rules(self, name: str, toml: str | None) -> None:
        self._count()
        await self._shelves.save_rules(self.name, name, toml, self._visit.site.nights.clock.now())

    async def copy_from(self, key: str) -> bool:
        """Only this way round: a link from a stranger must not get him her nights."""
        self._count()
        return await self._shelves.copy(device_id(key), self.name)

    async def change_key(self) -> None:
        self._count()
        was, self.key = self.name, _new_key()
        await self._shelves.rename(was, self.name)

    def _count(self) -> None:
        if self._open:
            self._visit.site.quotas.shelving.count(network_of(self._visit.connection))
