"""What all requests to one server share."""

from collections.abc import Collection

from starlette.requests import HTTPConnection

from bunco.live.access.keys import same_key
from bunco.live.access.rights import Sender
from bunco.live.nights import Nights
from bunco.live.room import Missing, Room
from bunco.web.addresses import CHOSEN_ADDRESS, Addresses
from bunco.web.guesses import Guesses

WRONG_CODES_A_MINUTE = 30
WRONG_KEYS_A_MINUTE = 300
MOST_KNOWN_ADDRESSES = 5000


class Site:
    def __init__(self, nights: Nights, owner_key: str, addresses: Addresses) -> None:
        self.nights = nights
        self.addresses = addresses
        self._owner_key = owner_key
        self._guesses = Guesses(nights.clock.now, WRONG_CODES_A_MINUTE)
        self._wrong_keys = Guesses(nights.clock.now, WRONG_KEYS_A_MINUTE)

    def is_owner(self, key: str) -> bool:
        return same_key(key, self._owner_key)

    async def send_guests_to(self, address: str) -> None:
        await self.nights.log.save_setting(CHOSEN_ADDRESS, address)
        self.addresses.chosen = address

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
        address = _address(connection)
        owner = any(map(self.is_owner, keys))
        try:
            room = await self.nights.find(code)
        except Missing:
            if not owner:
                self._guesses.note_wrong(address)
            raise
        sender = room.sender(keys, owner, device)
        # A whole room may share one address: once it has the code, nobody's typing locks it out.
        if sender.keyless and address not in room.known_addresses and not room.holder_of(link):
            self._guesses.check(address)
        if len(room.known_addresses) < MOST_KNOWN_ADDRESSES:
            room.known_addresses.add(address)
        return room, sender

    def note_wrong_key(self, connection: HTTPConnection) -> None:
        self._wrong_keys.note_wrong(_address(connection))


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
