"""Making, finding and deleting clubs."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bunco.club import dates
from bunco.club.club import Club
from bunco.live.clubs.clubhouse import Clubhouse
from bunco.live.clubs.parts import read_part, to_store
from bunco.live.expiry import NOTICE
from bunco.live.nights import BATCH, CODE_LETTERS, IDLE_SECONDS, Nights, plain_code
from bunco.live.room import Missing, Room
from bunco.store.clubs import ClubRow, ClubUpdate
from bunco.store.log import Heading, NotSaved, Packed

# It is never typed or read aloud.
CODE_LENGTH = 12


class Clubs:
    def __init__(self, nights: Nights) -> None:
        self._nights = nights
        self._houses: dict[str, Clubhouse] = {}
        nights.on_news = self._night_changed

    def _night_changed(self, room: Room) -> None:
        """A club that is not in memory finds out when it is read."""
        if house := self._houses.get(room.heading.club or ""):
            house.stale.add(room.code)

    async def create(
        self,
        club: Club,
        nights: Mapping[int, tuple[Heading, Packed]] = {},
        by_visitor: bool = False,
    ) -> Clubhouse:
        """With `nights`, by their meetings, from a file. It is stored whole or not at all."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        new: dict[str, tuple[Heading, Packed]] = {}
        for meeting, (heading, entries) in nights.items():
            heading = heading._replace(club=code, by_visitor=by_visitor)
            heading = await self._nights.with_new_code(heading, taken=new)
            new[heading.code] = (heading, entries)
            club.meetings[meeting] = replace(club.meetings[meeting], night=heading.code)
        now = self._nights.clock.now()
        row = ClubRow(code, secrets.token_hex(32), now, by_visitor, dates.last_date(club))
        update = ClubUpdate(row, await to_store(None, club), is_new=True)
        await self._nights.store([*new.values()], update)
        return await self.find(code)

    def has_in_memory(self, code: str) -> bool:
        return plain_code(code) in self._houses

    async def find(self, code: str) -> Clubhouse:
        if not re.fullmatch(r"[A-Z]{1,20}", code := plain_code(code)):
            raise Missing("unknown-club", value=code)
        house = self._houses.get(code) or self._houses.setdefault(
            code, Clubhouse(code, self._nights)
        )
        try:
            await house.open()
        except Missing:
            self._houses.pop(code, None)
            raise
        return house

    async def names(self, most: int) -> dict[str, str]:
        """The owner's clubs. On a laptop, that is all of them."""
        stored = await self._nights.log.clubs.settings(most, not self._nights.terms.open)
        return {code: read_part("settings", json).name for code, json in stored.items()}

    async def delete(self, house: Clubhouse) -> None:
        try:
            await house.delete()
        finally:
            await self._nights.drop_club(house.code)
        with suppress(NotSaved):
            await self._nights.log.sweep()

    async def tidy_up(self) -> None:
        now, terms = self._nights.clock.now(), self._nights.terms
        self._houses = {
            code: house
            for code, house in self._houses.items()
            if house.busy or now - house.last_used < IDLE_SECONDS
        }
        if not terms.keep_days:
            return
        since, store = self._nights.expiry.cutoff(terms.club_days), self._nights.log.clubs
        for code in await store.unused(since, now - NOTICE, terms.expires_owners, BATCH):
            await self.delete(self._houses.get(code) or Clubhouse(code, self._nights))
