"""The state that all requests share, and admission to nights and clubs."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from bunco.club.dates import next_meeting
from bunco.game.details import Details
from bunco.game.refusal import Forbidden
from bunco.live.access.keys import (
    CLUB_ORGANIZER,
    ORGANIZERS_HOST,
    KeyHolder,
    Unauthorized,
    claimed_holder,
    same_key,
)
from bunco.live.access.rights import Sender
from bunco.live.clubs.live_club import LiveClub
from bunco.live.clubs.registry import Clubs
from bunco.live.nights import Nights
from bunco.live.opening import Setup
from bunco.live.pictures import Pictures
from bunco.live.policy import QuotaExceeded
from bunco.live.room import NotFound, Room
from bunco.web.addresses import CHOSEN_ADDRESS, Addresses
from bunco.web.client_address import address_of

MOST_KNOWN_ADDRESSES = 5000


class Site:
    def __init__(self, nights: Nights, owner_key: str, addresses: Addresses) -> None:
        self.nights, self.policy = nights, nights.policy
        self.addresses = addresses
        self.quotas, self.clubs = nights.quotas, Clubs(nights)
        self.pictures = Pictures(nights.worker, nights.quotas)
        self._owner_key = owner_key
        self._lookup_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def is_owner(self, key: str) -> bool:
        return same_key(key, self._owner_key)

    async def send_guests_to(self, address: str) -> None:
        await self.nights.log.save_setting(CHOSEN_ADDRESS, address)
        self.addresses.chosen = address

    async def create(self, connection: HTTPConnection, setup: Setup, owner: bool) -> Room:
        """Create a night. On an open site, quotas apply to everyone but the owner."""
        if not owner and self.policy.open:
            self.policy.check_dice(setup.dice, len(setup.players))
            if setup.dice and setup.dice.pace == "instant":
                self.quotas.instant_nights.count(address_of(connection))
            self.quotas.nights.count(address_of(connection))
        return await self.nights.create(setup, by_visitor=not owner)

    async def delete_night(self, room: Room, sender: Sender) -> None:
        room.check_may_delete(sender)
        if room.row.club:
            live_club = await self.clubs.find(room.row.club)
            await live_club.delete_night(room, sender.organizer)
        else:
            await self.nights.delete(room)

    async def admit(
        self,
        connection: HTTPConnection,
        code: str,
        keys: Collection[str],
        device: str | None,
        link: str = "",
    ) -> tuple[Room, Sender]:
        """Return the night's room, and the `Sender` that these keys make there.

        `link` is a key that is not yet a cookie. If it is right, the code was not a guess.
        """
        address, owner = address_of(connection), any(map(self.is_owner, keys))
        if not owner and not self.nights.has_in_memory(code):
            has_a_key = any(map(claimed_holder, [*keys, link]))
            await self._look_up(address, partial(self.nights.find_without_loading, code), has_a_key)
        room = await self.nights.find(code)
        if await self._is_organizer(room, keys):
            keys = [*keys, room.key(ORGANIZERS_HOST)]
        sender = room.sender(keys, owner, device)
        # A hall may share one address. Once it has used the code, typos do not lock it out.
        if sender.keyless and address not in room.known_addresses and not room.holder_of(link):
            self.quotas.wrong_codes.check(address)
        if len(room.known_addresses) < MOST_KNOWN_ADDRESSES:
            room.known_addresses.add(address)
        return room, sender

    async def _is_organizer(self, room: Room, keys: Collection[str]) -> bool:
        """Whether a key is the organizer's, who hosts all the club's nights. `room` stays ready."""
        claimed = [key for key in keys if key.startswith("organizer")]
        if not room.row.club or not claimed:
            return False
        live_club = await self.clubs.find(room.row.club)
        await room.lock.wait()
        return any(live_club.holder_of(key) == CLUB_ORGANIZER for key in claimed)

    async def admit_to_club(
        self,
        connection: HTTPConnection,
        code: str,
        keys: Collection[str],
        owner: bool,
        needs: KeyHolder,
    ) -> tuple[LiveClub, Sender]:
        """Return the club and `Sender`. Organizers outrank members, who outrank the calendar."""
        if not keys and not owner:
            raise Forbidden("needs-club-link")
        if not owner and not self.clubs.has_in_memory(code):
            await self._look_up(address_of(connection), partial(self.clubs.find, code), True)
        live_club = await self.clubs.find(code)
        sender = live_club.sender(keys, owner)
        if sender.keyless:
            self.count_wrong_key(connection)
            raise Unauthorized("needs-club-link")
        if needs == CLUB_ORGANIZER and not sender.organizer:
            raise Forbidden("organizer-only")
        if sender.member:
            await live_club.record_use()
        elif needs not in sender.keys:
            raise Forbidden("needs-club-link")
        return live_club, sender

    async def details_for_a_preview(
        self, connection: HTTPConnection, kind: str, code: str
    ) -> Details:
        """Return the title and theme of a night ("n") or a club, which its code alone may see."""
        if kind == "n":
            room, _ = await self.admit(connection, code, [], None)
            return Details(room.night.details.title, theme=room.night.details.theme)
        if not self.clubs.has_in_memory(code):
            await self._look_up(address_of(connection), partial(self.clubs.find, code), False)
        club = (await self.clubs.find(code)).club
        meeting = next_meeting(club, self.nights.clock.now())
        theme = club.details_of(meeting).theme if meeting else club.settings.theme
        return Details(club.settings.name, theme=theme)

    def count_club(self, connection: HTTPConnection, owner: bool) -> None:
        if self.policy.open and not owner:
            self.quotas.clubs.count(address_of(connection))

    async def start_meeting(
        self, connection: HTTPConnection, live_club: LiveClub, meeting: int, by: int | None
    ) -> tuple[Room, bool]:
        if self.policy.open and not live_club.club.meeting(meeting).night:
            self.quotas.nights.count(address_of(connection))
        return await live_club.start(meeting, by)

    async def _look_up(
        self, address: str, lookup: Callable[[], Awaitable[object]], has_a_key: bool
    ) -> None:
        """Run one lookup at a time per address, so guesses over the quota never reach the disk."""
        async with self._lookup_locks.setdefault(address, asyncio.Lock()):
            try:
                self.quotas.wrong_codes.check(address)
            except QuotaExceeded:
                if not has_a_key:
                    raise
                # Someone with a key must get in, even if others at the address have mistyped.
                self.quotas.wrong_keys.count(address)
            try:
                await lookup()
            except NotFound:
                self.quotas.wrong_codes.count(address)
                raise

    def count_wrong_key(self, connection: HTTPConnection) -> None:
        self.quotas.wrong_keys.count(address_of(connection))


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
