"""Making, finding and deleting clubs."""

import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bunco.club import dates
from bunco.club.club import Club, Settings
from bunco.live.clubs.live_club import LiveClub
from bunco.live.clubs.parts import parts_to_store, read_part
from bunco.live.expiry import NOTICE
from bunco.live.nights import BATCH, CODE_LETTERS, IDLE_SECONDS, Nights, normalize_code
from bunco.live.room import NotFound, Room
from bunco.store.clubs import ClubRow, ClubUpdate
from bunco.store.log import NotSaved, PackedEntries
from bunco.store.rows import NightRow

# A club's code can be long, since it is never typed or read aloud.
CODE_LENGTH = 12


class Clubs:
    def __init__(self, nights: Nights) -> None:
        self._nights = nights
        self._in_memory: dict[str, LiveClub] = {}
        nights.on_night_changed = self._night_changed

    def _night_changed(self, room: Room) -> None:
        """Tell the night's club if it is in memory. Otherwise it finds out when it is loaded."""
        if live_club := self._in_memory.get(room.row.club or ""):
            live_club.night_changed(room.code)

    async def create(
        self,
        club: Club,
        nights: Mapping[int, tuple[NightRow, PackedEntries]] = {},
        by_visitor: bool = False,
        adopts: str | None = None,
    ) -> LiveClub:
        """Store a new club, all or nothing.

        `nights` come from a saved file, by meeting id. `adopts` is the code of a stored night that
        one of the meetings has.
        """
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        new: dict[str, tuple[NightRow, PackedEntries]] = {}
        for meeting, (row, entries) in nights.items():
            row = row._replace(club=code, by_visitor=by_visitor)
            row = await self._nights.with_new_code(row, taken=new)
            new[row.code] = (row, entries)
            club.meetings[meeting] = replace(club.meetings[meeting], night=row.code)
        now = self._nights.clock.now()
        club_row = ClubRow(code, secrets.token_hex(32), now, by_visitor, dates.last_date(club))
        update = ClubUpdate(club_row, await parts_to_store(None, club), is_new=True, adopts=adopts)
        await self._nights.store([*new.values()], update)
        await self._nights.reread_rows([*filter(None, [adopts])])
        return await self.find(code)

    def has_in_memory(self, code: str) -> bool:
        return normalize_code(code) in self._in_memory

    async def find(self, code: str) -> LiveClub:
        if not re.fullmatch(r"[A-Z]{1,20}", code := normalize_code(code)):
            raise NotFound("unknown-club", value=code)
        live_club = self._in_memory.get(code) or self._in_memory.setdefault(
            code, LiveClub(code, self._nights)
        )
        try:
            await live_club.open()
        except NotFound:
            self._in_memory.pop(code, None)
            raise
        return live_club

    async def owners(self, most: int) -> dict[str, Settings]:
        """Return the owner's clubs by code. On a private server, that is every club."""
        stored = await self._nights.log.clubs.settings(most, not self._nights.policy.open)
        return {code: read_part("settings", json) for code, json in stored.items()}

    async def delete(self, live_club: LiveClub) -> None:
        try:
            await live_club.delete()
        finally:
            self._nights.drop_club(live_club.code)
        with suppress(NotSaved):
            await self._nights.log.purge_hidden()

    async def drop_idle_and_expired(self) -> None:
        now, policy = self._nights.clock.now(), self._nights.policy
        self._in_memory = {
            code: live_club
            for code, live_club in self._in_memory.items()
            if live_club.busy or live_club.screens or now - live_club.last_used < IDLE_SECONDS
        }
        if not policy.keep_days:
            return
        since, store = self._nights.expiry.cutoff(policy.club_days), self._nights.log.clubs
        for code in await store.unused(since, now - NOTICE, policy.expires_owners, BATCH):
            await self.delete(self._in_memory.get(code) or LiveClub(code, self._nights))
