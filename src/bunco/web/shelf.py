"""A browser's shelf: its nights, clubs and saved rules on an open site.

Browsers that have opened one another's link have the same key, and so share one shelf.
"""

import re
import secrets
from contextlib import suppress
from urllib.parse import quote

from starlette.responses import Response

from bunco.club import changes
from bunco.club.club import ORGANIZER
from bunco.live.access.keys import HOST, Forbidden, device_id
from bunco.live.clubs.clubhouse import STANDINGS, Clubhouse, Standing
from bunco.live.clubs.parts import read_part
from bunco.live.room import Missing, Room
from bunco.live.terms import TooMany
from bunco.store.log import Heading
from bunco.store.shelves import OWNERS_SHELF
from bunco.web.quotas import network_of
from bunco.web.visit import Visit

_COOKIE = "bunco-shelf"
_KEY = re.compile(r"shelf\.[\w-]{32}", re.ASCII)
MOST_LISTED = 200
CLUBS_LISTED = 20
# After the link is replaced. The keys of older nights come from the list, when they are opened.
KEYS_GIVEN_AGAIN = 8


def is_shelf_key(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def _new_key() -> str:
    return f"shelf.{secrets.token_hex(16)}"


class Shelf:
    """The database has only a hash of its key. On a laptop there is one shelf, the owner's."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._open = visit, visit.site.terms.open
        self._nights, self._shelves = visit.site.nights, visit.site.nights.log.shelves
        key = visit.connection.cookies.get(_COOKIE, "")
        self.key = key if is_shelf_key(key) else _new_key()
        self._known_name = None if self._open else OWNERS_SHELF

    async def _name(self) -> str:
        """A browser that was locked out starts anew: other such browsers have its key too."""
        if self._known_name is None:
            if not (name := await self._shelves.current(device_id(self.key))):
                self.key = _new_key()
            self._known_name = name or device_id(self.key)
        return self._known_name

    @property
    def link(self) -> str:
        """An older key can end in a mark that chat apps drop, so that is percent-encoded."""
        key = re.sub(r"[-_]$", lambda mark: f"%{ord(mark[0]):X}", quote(self.key))
        return f"{self._visit.addresses()[0]}/enter#{key}"

    def kept_by(self, response: Response) -> Response:
        return self._visit.set_cookie(response, _COOKIE, self.key) if self._open else response

    async def is_empty(self) -> bool:
        return await self._shelves.is_empty(await self._name())

    async def nights(self) -> list[Heading]:
        if not self._open:
            return await self._nights.log.headings()
        found = await self._shelves.nights(await self._name(), MOST_LISTED)
        if self._visit.owner:
            found += await self._nights.log.headings(visitors_too=False)
        return sorted(set(found), reverse=True)[:MOST_LISTED]

    async def add(self, room: Room, response: Response, alone: bool = False) -> Response:
        """The browser gets the night's host key. With `alone`, it leaves every other shelf."""
        if not self._open:
            return response
        now = self._nights.clock.now()
        await self._shelves.add(
            await self._name(), room.heading.id, room.generation(HOST), now, alone
        )
        await room.gate.wait()
        return self.kept_by(self._visit.give_key_to(room, response, HOST))

    async def room(self, code: str) -> Room:
        """One of its nights, unless the host key has been replaced since it was put here."""
        return await (self._nights.find(code) if self._visit.owner else self._hosted(code))

    async def _hosted(self, code: str) -> Room:
        if (generation := await self._shelves.generation(await self._name(), code)) is not None:
            room = await self._nights.find(code)
            if generation == room.generation(HOST):
                return room
        raise Forbidden("not-on-shelf")

    async def club_names(self) -> dict[str, str]:
        """By code. Those that the browser opened last come first."""
        owners = await self._visit.site.clubs.names(CLUBS_LISTED) if self._visit.owner else {}
        if not self._open:
            return owners
        names = {code: name for code, (name, _) in (await self.clubs()).items()}
        return self._visit.clubs | names | owners

    async def clubs(self) -> dict[str, tuple[str, bool]]:
        """By code, each club's name and whether the shelf has the organizer's link."""
        found = {}
        for club in await self._shelves.clubs(await self._name()):
            settings = read_part("settings", club.settings)
            if club.generation == settings.generations.get(club.standing, 0):
                found[club.code] = (settings.name, club.standing == "organizer")
        return found

    async def club_key(self, code: str) -> str | None:
        """Unless the club's link has been replaced since it was put here."""
        for club in await self._shelves.clubs(await self._name()) if self._open else ():
            if club.code == code:
                house = await self._visit.site.clubs.find(code)
                standing = next(each for each in STANDINGS if each == club.standing)
                if club.generation == house.generation(standing):
                    return house.key(standing)
        return None

    async def add_club(self, house: Clubhouse, standing: Standing) -> None:
        """A members' link does not replace the organizer's."""
        if not self._open:
            return
        if await self.club_key(house.code) not in (house.key(standing), house.key("organizer")):
            # The club opens whether or not the quota has room to note it.
            with suppress(TooMany):
                self._count()
                generation = house.generation(standing)
                await self._shelves.add_club(await self._name(), house.code, standing, generation)

    async def rules(self) -> dict[str, str]:
        rules = await self._shelves.rules(await self._name())
        if self._open and self._visit.owner:
            rules |= await self._shelves.rules(OWNERS_SHELF)
        return rules

    async def save_rules(self, name: str, toml: str | None) -> None:
        self._count()
        own, now = await self._name(), self._nights.clock.now()
        shelf = OWNERS_SHELF if self._visit.owner else own
        await self._shelves.save_rules(shelf, name, toml, now)
        if shelf != own:
            await self._shelves.save_rules(own, name, None, now)

    async def can_join(self, key: str) -> bool:
        name = self._open and is_shelf_key(key) and await self._shelves.current(device_id(key))
        return bool(name) and not await self._shelves.is_empty(str(name))

    async def would_share_more(self, key: str) -> bool:
        """Joining that shelf would open something of this one's to its browsers."""
        is_same = await self._name() == await self._shelves.current(device_id(key))
        return not is_same and not await self.is_empty()

    async def join(self, key: str) -> None:
        """Share the shelf with this key from now on, and bring along what is on this one."""
        self._count()
        theirs = await self._shelves.current(device_id(key))
        if theirs and await self.would_share_more(key):
            await self._shelves.merge(await self._name(), theirs)
        self.key, self._known_name = key, theirs

    async def replace_link(self, response: Response) -> Response:
        """Lock every other browser out of this shelf, and out of what it hosts and organizes."""
        self._count()
        await self._replace_organizers_links()
        hosted: list[Room] = []
        for night in await self._shelves.nights(await self._name()):
            with suppress(Forbidden, Missing):
                hosted.append(await self._hosted(night.code))
        was, self.key = await self._name(), _new_key()
        self._known_name = device_id(self.key)
        await self._shelves.stop(was, self._known_name, [room.heading.id for room in hosted])
        await self._nights.reread_host_keys({room.code for room in hosted})
        for room in reversed(hosted[:KEYS_GIVEN_AGAIN]):
            self._visit.give_key_to(room, response, HOST)
        return self.kept_by(response)

    async def _replace_organizers_links(self) -> None:
        for code, (_, organizes) in (await self.clubs()).items():
            if organizes:
                house = await self._visit.site.clubs.find(code)
                async with house.changing() as draft:
                    changes.replace_link(draft, self._nights.clock.now(), ORGANIZER, True)
                generation = house.generation("organizer")
                await self._shelves.add_club(await self._name(), code, "organizer", generation)

    def _count(self) -> None:
        if self._open:
            self._visit.site.quotas.shelving.count(network_of(self._visit.connection))
