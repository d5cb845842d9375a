"""A browser's shelf: its nights, clubs and saved rules on an open site.

Browsers that have opened one another's link have the same key, and so share one shelf.
"""

import re
import secrets
from contextlib import suppress
from urllib.parse import quote

from starlette.responses import Response

from bunco.club.actions import Actions
from bunco.game.refusal import Forbidden
from bunco.live.access.keys import CLUB_MEMBER, CLUB_ORGANIZER, HOST, KeyHolder, device_id
from bunco.live.clubs.live_club import LiveClub
from bunco.live.clubs.parts import read_part
from bunco.live.policy import QuotaExceeded
from bunco.live.room import NotFound, Room
from bunco.store.devices import OWNERS_LIST
from bunco.store.rows import NightRow
from bunco.web.client_address import address_of
from bunco.web.visit import Visit

_COOKIE = "bunco-shelf"
_KEY = re.compile(r"shelf\.[\w-]{32}", re.ASCII)
MOST_LISTED = 200
CLUBS_LISTED = 20
# After the link is replaced. The keys of older nights come from the list, when they are opened.
KEYS_GIVEN_AGAIN = 8


def is_list_key(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def _new_key() -> str:
    return f"shelf.{secrets.token_hex(16)}"


class DeviceNights:
    """The database has only a hash of its key. On a laptop there is one shelf, the owner's."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._open = visit, visit.site.policy.open
        self._nights, self._store = visit.site.nights, visit.site.nights.log.devices
        key = visit.connection.cookies.get(_COOKIE, "")
        self.key = key if is_list_key(key) else _new_key()
        self._known_name = None if self._open else OWNERS_LIST

    async def _name(self) -> str:
        """A browser that was locked out starts anew: other such browsers have its key too."""
        if self._known_name is None:
            if not (name := await self._store.current(device_id(self.key))):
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
        return await self._store.is_empty(await self._name())

    async def nights(self) -> list[NightRow]:
        if not self._open:
            return await self._nights.log.nights()
        found = await self._store.nights(await self._name(), MOST_LISTED)
        if self._visit.owner:
            found += await self._nights.log.nights(visitors_too=False)
        return sorted(set(found), reverse=True)[:MOST_LISTED]

    async def add(self, room: Room, response: Response, alone: bool = False) -> Response:
        """The browser gets the night's host key. With `alone`, it leaves every other shelf."""
        if not self._open:
            return response
        now = self._nights.clock.now()
        await self._store.add(await self._name(), room.row.id, room.generation(HOST), now, alone)
        await room.lock.wait()
        return self.kept_by(self._visit.give_key_to(room, response, HOST))

    async def room(self, code: str) -> Room:
        """One of its nights, unless the host key has been replaced since it was put here."""
        return await (self._nights.find(code) if self._visit.owner else self._hosted(code))

    async def _hosted(self, code: str) -> Room:
        if (generation := await self._store.generation(await self._name(), code)) is not None:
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
        for club in await self._store.clubs(await self._name()):
            settings = read_part("settings", club.settings)
            if club.generation == settings.generations.get(club.standing, 0):
                found[club.code] = (settings.name, club.standing == "organizer")
        return found

    async def club_key(self, code: str) -> str | None:
        """Unless the club's link has been replaced since it was put here."""
        for club in await self._store.clubs(await self._name()) if self._open else ():
            if club.code == code:
                live_club = await self._visit.site.clubs.find(code)
                holder = CLUB_ORGANIZER if club.standing == "organizer" else CLUB_MEMBER
                if club.generation == live_club.generation(holder):
                    return live_club.key(holder)
        return None

    async def add_club(self, live_club: LiveClub, holder: KeyHolder) -> None:
        """A members' link does not replace the organizer's."""
        if not self._open:
            return
        good_enough = (live_club.key(holder), live_club.key(CLUB_ORGANIZER))
        if await self.club_key(live_club.code) not in good_enough:
            # The club opens whether or not the quota has room to note it.
            with suppress(QuotaExceeded):
                self._count()
                generation = live_club.generation(holder)
                await self._store.add_club(
                    await self._name(), live_club.code, holder.role, generation
                )

    async def rules(self) -> dict[str, str]:
        rules = await self._store.rules(await self._name())
        if self._open and self._visit.owner:
            rules |= await self._store.rules(OWNERS_LIST)
        return rules

    async def save_rules(self, name: str, toml: str | None) -> None:
        self._count()
        own, now = await self._name(), self._nights.clock.now()
        shelf = OWNERS_LIST if self._visit.owner else own
        await self._store.save_rules(shelf, name, toml, now)
        if shelf != own:
            await self._store.save_rules(own, name, None, now)

    async def can_join(self, key: str) -> bool:
        name = self._open and is_list_key(key) and await self._store.current(device_id(key))
        return bool(name) and not await self._store.is_empty(str(name))

    async def would_share_more(self, key: str) -> bool:
        """Joining that shelf would open something of this one's to its browsers."""
        is_same = await self._name() == await self._store.current(device_id(key))
        return not is_same and not await self.is_empty()

    async def join(self, key: str) -> None:
        """Share the shelf with this key from now on, and bring along what is on this one."""
        self._count()
        theirs = await self._store.current(device_id(key))
        if theirs and await self.would_share_more(key):
            await self._store.merge(await self._name(), theirs)
        self.key, self._known_name = key, theirs

    async def replace_link(self, response: Response) -> Response:
        """Lock every other browser out of this shelf, and out of what it hosts and organizes."""
        self._count()
        await self._replace_organizers_links()
        hosted: list[Room] = []
        for night in await self._store.nights(await self._name()):
            with suppress(Forbidden, NotFound):
                hosted.append(await self._hosted(night.code))
        was, self.key = await self._name(), _new_key()
        self._known_name = device_id(self.key)
        await self._store.stop(was, self._known_name, [room.row.id for room in hosted])
        await self._nights.reread_host_keys({room.code for room in hosted})
        for room in reversed(hosted[:KEYS_GIVEN_AGAIN]):
            self._visit.give_key_to(room, response, HOST)
        return self.kept_by(response)

    async def _replace_organizers_links(self) -> None:
        for code, (_, organizes) in (await self.clubs()).items():
            if organizes:
                live_club = await self._visit.site.clubs.find(code)
                async with live_club.changing() as draft:
                    Actions(draft, self._nights.clock.now(), organizer=True).replace_link(True)
                generation = live_club.generation(CLUB_ORGANIZER)
                await self._store.add_club(await self._name(), code, "organizer", generation)

    def _count(self) -> None:
        if self._open:
            self._visit.site.quotas.list_changes.count(address_of(self._visit.connection))
