"""A browser's list of nights, clubs and saved rules on an open site.

Browsers that have opened one another's link have the same key, and so share one list.
"""

import re
import secrets
from contextlib import suppress
from datetime import datetime
from urllib.parse import quote

from starlette.responses import Response

from bunco.club.actions import Actions
from bunco.club.club import Settings
from bunco.game.refusal import Forbidden
from bunco.live.access.keys import CLUB_MEMBER, CLUB_ORGANIZER, HOST, KeyHolder, device_id
from bunco.live.clubs.live_club import LiveClub
from bunco.live.clubs.parts import read_part
from bunco.live.policy import DAY, QuotaExceeded
from bunco.live.room import NotFound, Room
from bunco.store.devices import OWNERS_LIST
from bunco.store.rows import NightRow
from bunco.web.client_address import address_of
from bunco.web.visit import Visit
from bunco.words.club import day

_COOKIE = "bunco-shelf"
_KEY = re.compile(r"shelf\.[\w-]{32}", re.ASCII)
MOST_LISTED = 200
CLUBS_LISTED = 20
# Replacing the link sets new cookies for this many nights. Older ones get theirs when opened.
KEYS_GIVEN_AGAIN = 8


def is_list_key(key: str) -> bool:
    return bool(_KEY.fullmatch(key))


def _new_key() -> str:
    return f"shelf.{secrets.token_hex(16)}"


class DeviceNights:
    """One browser's list. Only its key's hash is stored. A private server has only the owner's."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self._open = visit, visit.site.policy.open
        self._nights, self._store = visit.site.nights, visit.site.nights.log.devices
        key = visit.connection.cookies.get(_COOKIE, "")
        self.key = key if is_list_key(key) else _new_key()
        self._known_id = None if self._open else OWNERS_LIST

    async def _list_id(self) -> str:
        """Return the list's id. A revoked key is replaced, since other browsers have it too."""
        if self._known_id is None:
            if not (name := await self._store.current(device_id(self.key))):
                self.key = _new_key()
            self._known_id = name or device_id(self.key)
        return self._known_id

    @property
    def link(self) -> str:
        """The link that shares this list. Chat apps drop a final - or _, so that is encoded."""
        key = re.sub(r"[-_]$", lambda mark: f"%{ord(mark[0]):X}", quote(self.key))
        return f"{self._visit.addresses()[0]}/enter#{key}"

    def with_cookie(self, response: Response) -> Response:
        return self._visit.set_cookie(response, _COOKIE, self.key) if self._open else response

    async def is_empty(self) -> bool:
        return await self._store.is_empty(await self._list_id())

    async def nights(self) -> list[NightRow]:
        if not self._open:
            return await self._nights.log.nights()
        found = await self._store.nights(await self._list_id(), MOST_LISTED)
        if self._visit.owner:
            found += await self._nights.log.nights(visitors_too=False)
        return sorted(set(found), reverse=True)[:MOST_LISTED]

    async def add(self, room: Room, response: Response, alone: bool = False) -> Response:
        """List the night and give the browser its host key. With `alone`, unlist it elsewhere."""
        if not self._open:
            return response
        now = self._nights.clock.now()
        await self._store.add(await self._list_id(), room.row.id, room.generation(HOST), now, alone)
        await room.lock.wait()
        return self.with_cookie(self._visit.give_key_to(room, response, HOST))

    async def room(self, code: str) -> Room:
        """Return a listed night's room. Raises if its host key was replaced after it was listed."""
        return await (self._nights.find(code) if self._visit.owner else self._hosted(code))

    async def hosts(self, code: str) -> bool:
        try:
            await self.room(code)
        except Forbidden:
            return False
        return True

    async def _hosted(self, code: str) -> Room:
        if (generation := await self._store.generation(await self._list_id(), code)) is not None:
            room = await self._nights.find(code)
            if generation == room.generation(HOST):
                return room
        raise Forbidden("not-on-shelf")

    async def club_names(self) -> dict[str, str]:
        """Return labels by code: coming parties by date, then clubs, then parties that are over."""
        found = {code: settings for code, (settings, _) in (await self.clubs()).items()}
        found |= await self._visit.site.clubs.owners(CLUBS_LISTED) if self._visit.owner else {}
        recent = self._visit.clubs if self._open else {}
        yesterday = datetime.fromtimestamp(self._nights.clock.now() - DAY)
        parties = sorted((its.first, code) for code, its in found.items() if its.party)
        labels = {
            code: f"{found[code].name} · {day(self._visit.words, at)}" for at, code in parties
        }
        coming = {code: labels[code] for at, code in parties if at > yesterday}
        others = recent | {code: its.name for code, its in found.items()}
        return coming | {code: name for code, name in others.items() if code not in labels} | labels

    async def clubs(self) -> dict[str, tuple[Settings, bool]]:
        """Return each club's settings, and whether this list has its organizer's link, by code."""
        found = {}
        for club in await self._store.clubs(await self._list_id()) if self._open else ():
            settings = read_part("settings", club.settings)
            if club.generation == settings.generations.get(club.standing, 0):
                found[club.code] = (settings, club.standing == "organizer")
        return found

    async def club_key(self, code: str) -> str | None:
        """Return a listed club's key, unless its link was replaced after it was listed."""
        for club in await self._store.clubs(await self._list_id()) if self._open else ():
            if club.code == code:
                live_club = await self._visit.site.clubs.find(code)
                holder = CLUB_ORGANIZER if club.standing == "organizer" else CLUB_MEMBER
                if club.generation == live_club.generation(holder):
                    return live_club.key(holder)
        return None

    async def add_club(self, live_club: LiveClub, holder: KeyHolder) -> None:
        """List the club. A members' link does not replace the organizer's."""
        if not self._open:
            return
        good_enough = (live_club.key(holder), live_club.key(CLUB_ORGANIZER))
        if await self.club_key(live_club.code) not in good_enough:
            # The club still opens if the quota is too full to list it.
            with suppress(QuotaExceeded):
                self._count_change()
                generation = live_club.generation(holder)
                await self._store.add_club(
                    await self._list_id(), live_club.code, holder.role, generation
                )

    async def rules(self) -> dict[str, str]:
        rules = await self._store.rules(await self._list_id())
        if self._open and self._visit.owner:
            rules |= await self._store.rules(OWNERS_LIST)
        return rules

    async def save_rules(self, name: str, toml: str | None) -> None:
        self._count_change()
        own_id, now = await self._list_id(), self._nights.clock.now()
        list_id = OWNERS_LIST if self._visit.owner else own_id
        await self._store.save_rules(list_id, name, toml, now)
        if list_id != own_id:
            await self._store.save_rules(own_id, name, None, now)

    async def can_join(self, key: str) -> bool:
        name = self._open and is_list_key(key) and await self._store.current(device_id(key))
        return bool(name) and not await self._store.is_empty(str(name))

    async def would_share_more(self, key: str) -> bool:
        """Whether joining the list with this key would give its browsers anything from this one."""
        is_same = await self._list_id() == await self._store.current(device_id(key))
        return not is_same and not await self.is_empty()

    async def join(self, key: str) -> None:
        """Switch to the list with this key, and merge this list into it."""
        self._count_change()
        other_id = await self._store.current(device_id(key))
        if other_id and await self.would_share_more(key):
            await self._store.merge(await self._list_id(), other_id)
        self.key, self._known_id = key, other_id

    async def replace_link(self, response: Response) -> Response:
        """Lock every other browser out of this list, and out of what it hosts and organizes."""
        self._count_change()
        await self._replace_organizers_links()
        hosted: list[Room] = []
        for night in await self._store.nights(await self._list_id()):
            with suppress(Forbidden, NotFound):
                hosted.append(await self._hosted(night.code))
        old_id, self.key = await self._list_id(), _new_key()
        self._known_id = device_id(self.key)
        await self._store.revoke(old_id, self._known_id, [room.row.id for room in hosted])
        await self._nights.reread_rows({room.code for room in hosted})
        for room in reversed(hosted[:KEYS_GIVEN_AGAIN]):
            self._visit.give_key_to(room, response, HOST)
        return self.with_cookie(response)

    async def _replace_organizers_links(self) -> None:
        for code, (_, organizes) in (await self.clubs()).items():
            if organizes:
                live_club = await self._visit.site.clubs.find(code)
                async with live_club.changing() as draft:
                    Actions(draft, self._nights.clock.now(), organizer=True).replace_link(True)
                generation = live_club.generation(CLUB_ORGANIZER)
                await self._store.add_club(await self._list_id(), code, "organizer", generation)

    def _count_change(self) -> None:
        if self._open:
            self._visit.site.quotas.list_changes.count(address_of(self._visit.connection))
