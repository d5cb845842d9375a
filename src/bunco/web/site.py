"""What all requests to one server share."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from bunco.live.access.keys import ORGANIZERS_HOST, Forbidden, Unknown, claimed_holder, same_key
from bunco.live.access.rights import Sender
from bunco.live.clubs.clubhouse import STANDINGS, Clubhouse, Standing
from bunco.live.clubs.register import Clubs
from bunco.live.nights import Nights
from bunco.live.opening import Setup
from bunco.live.room import Missing, Room
from bunco.live.terms import TooMany
from bunco.web.addresses import CHOSEN_ADDRESS, Addresses
from bunco.web.quotas import Quotas, network_of

MOST_KNOWN_NETWORKS = 5000


class Site:
    def __init__(self, nights: Nights, owner_key: str, addresses: Addresses) -> None:
        self.nights, self.terms = nights, nights.terms
        self.addresses = addresses
        self.quotas, self.clubs = Quotas(), Clubs(nights)
        self._owner_key = owner_key
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def is_owner(self, key: str) -> bool:
        return same_key(key, self._owner_key)

    async def send_guests_to(self, address: str) -> None:
        await self.nights.log.save_setting(CHOSEN_ADDRESS, address)
        self.addresses.chosen = address

    async def create(self, connection: HTTPConnection, setup: Setup, owner: bool) -> Room:
        """Within the quotas, unless she is the operator."""
        if not owner and self.terms.open:
            self.terms.check_dice(setup.dice, len(setup.players))
            if setup.dice and setup.dice.pace == "instant":
                self.quotas.instant_nights.count(network_of(connection))
            self.quotas.nights.count(network_of(connection))
        return await self.nights.create(setup, by_visitor=not owner)

    async def delete_night(self, room: Room, sender: Sender) -> None:
        room.check_may_delete(sender)
        if room.heading.club:
            house = await self.clubs.find(room.heading.club)
            await house.delete_night(room, sender.organizer)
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
        """The night with this code, and what these keys are good for there.

        `link` is a key that is not yet a cookie. If it is right, the code was no guess.
        """
        network, owner = network_of(connection), any(map(self.is_owner, keys))
        if not owner and not self.nights.has_in_memory(code):
            has_a_key = any(map(claimed_holder, [*keys, link]))
            await self._look_up(network, partial(self.nights.look_up, code), has_a_key)
        room = await self.nights.find(code)
        if await self._is_organizer(room, keys):
            keys = [*keys, room.key(ORGANIZERS_HOST)]
        sender = room.sender(keys, owner, device)
        # A whole room may share one address: once it has the code, nobody's typing locks it out.
        if sender.keyless and network not in room.known_networks and not room.holder_of(link):
            self.quotas.wrong_codes.check(network)
        if len(room.known_networks) < MOST_KNOWN_NETWORKS:
            room.known_networks.add(network)
        return room, sender

    async def _is_organizer(self, room: Room, keys: Collection[str]) -> bool:
        """A club's organizer is a host of all its nights. The room's gate is passed afterwards."""
        claimed = [key for key in keys if key.startswith("organizer")]
        if not room.heading.club or not claimed:
            return False
        house = await self.clubs.find(room.heading.club)
        await room.gate.wait()
        return any(house.standing_of(key) == "organizer" for key in claimed)

    async def admit_to_club(
        self,
        connection: HTTPConnection,
        code: str,
        keys: Collection[str],
        owner: bool,
        needs: Standing,
    ) -> tuple[Clubhouse, Standing]:
        if not keys and not owner:
            raise Forbidden("needs-club-link")
        if not owner and not self.clubs.has_in_memory(code):
            await self._look_up(network_of(connection), partial(self.clubs.find, code), True)
        house = await self.clubs.find(code)
        proved = ["organizer"] if owner else [house.standing_of(key) for key in keys]
        standing = next((each for each in reversed(STANDINGS) if each in proved), None)
        if not standing:
            self.note_wrong_key(connection)
            raise Unknown("needs-club-link")
        if STANDINGS.index(standing) < STANDINGS.index(needs):
            raise Forbidden("organizer-only" if needs == "organizer" else "needs-club-link")
        if standing != "calendar":
            await house.note_use()
        return house, standing

    def count_club(self, connection: HTTPConnection, owner: bool) -> None:
        if self.terms.open and not owner:
            self.quotas.clubs.count(network_of(connection))

    async def start_meeting(
        self, connection: HTTPConnection, house: Clubhouse, meeting: int, by: int | None
    ) -> tuple[Room, bool]:
        if self.terms.open and not house.club.meeting(meeting).night:
            self.quotas.nights.count(network_of(connection))
        return await house.start(meeting, by)

    async def _look_up(
        self, network: str, ask: Callable[[], Awaitable[object]], has_a_key: bool
    ) -> None:
        """One at a time for each address, so that a guess past its quota never reaches the disk."""
        async with self._asking.setdefault(network, asyncio.Lock()):
            try:
                self.quotas.wrong_codes.check(network)
            except TooMany:
                if not has_a_key:
                    raise
                # Her own night must open, whoever else in the house has mistyped.
                self.quotas.wrong_keys.count(network)
            try:
                await ask()
            except Missing:
                self.quotas.wrong_codes.count(network)
                raise

    def note_wrong_key(self, connection: HTTPConnection) -> None:
        self.quotas.wrong_keys.count(network_of(connection))


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
