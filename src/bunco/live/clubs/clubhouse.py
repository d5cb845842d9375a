"""One club in memory. A change is made on a draft, which takes its place once it is on the disk."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Literal, get_args

from bunco.club import changes, dates, money
from bunco.club.club import Club, Meeting
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.refusal import Untimely
from bunco.game.rules.house import OPTIONS
from bunco.live.access.keys import same_key, signature
from bunco.live.background import in_slices
from bunco.live.clubs.parts import club_from, read_part, to_store
from bunco.live.nights import Nights
from bunco.live.opening import Setup
from bunco.live.room import Missing, Room
from bunco.live.terms import DAY

# Each allows what those before it do.
Standing = Literal["calendar", "member", "organizer"]
STANDINGS: tuple[Standing, ...] = get_args(Standing)


class Clubhouse:
    club: Club

    def __init__(self, code: str, nights: Nights) -> None:
        self.code, self._nights, self._store = code, nights, nights.log.clubs
        # Open pages ask for it, to learn whether to look again.
        self.version = ""
        self.last_used = nights.clock.now()
        # Nights whose summaries may be out of date.
        self.stale: set[str] = set()
        self._secret, self._used_at = "", 0.0
        self._lock = asyncio.Lock()

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    def key(self, standing: Standing) -> str:
        generation = self.club.settings.generations.get(standing, 0)
        return f"{standing}0.{signature(self._secret, f'{standing}:{generation}')}"

    def standing_of(self, key: str) -> Standing | None:
        return next((each for each in STANDINGS if same_key(key, self.key(each))), None)

    async def open(self) -> None:
        """Read it, and bring it up to date with its nights and the calendar."""
        now = self._nights.clock.now()
        if not self.version or self.stale or self.busy or dates.needs_more(self.club, now):
            async with self.changing():
                pass

    async def note_use(self) -> None:
        """By a person. A calendar that goes on asking keeps no club alive."""
        self.last_used = now = self._nights.clock.now()
        if now > self._used_at + DAY:
            self._used_at = now
            await self._store.save(self.code, now, [])

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Club]:
        """One at a time, so that two people never get the last seat."""
        async with self._lock:
            if not self.version:
                await self._load()
            draft, stale = self.club.draft(), set(self.stale)
            self.stale.clear()
            try:
                await self._follow_nights(draft, stale)
                dates.top_up(draft, self._nights.clock.now())
                yield draft
                if draft.settings.currency != self.club.settings.currency:
                    await self._follow_nights(draft, {m.night or "" for m in dates.played(draft)})
                await self._save(draft)
            except BaseException:
                self.stale |= stale
                raise

    async def delete(self) -> None:
        async with self._lock:
            self.version = ""
            await self._store.delete(self.code)

    async def _load(self) -> None:
        if not (stored := await self._store.load(self.code)):
            raise Missing("unknown-club", value=self.code)
        parts = in_slices(stored.parts)
        self.club = club_from(
            [(kind, read_part(kind, json or "")) async for kind, _, json in parts]
        )
        self._secret, self._used_at = stored.secret, stored.used_at
        for meeting in self.club.meetings.values():
            version, finished = stored.nights.get(meeting.night or "", (0, True))
            summed_up = meeting.summary.version == version if meeting.summary else not finished
            if meeting.night and not summed_up:
                self.stale.add(meeting.night)
        self.version = secrets.token_hex(4)

    async def _follow_nights(self, draft: Club, stale: set[str]) -> None:
        for meeting in [each for each in draft.meetings.values() if each.night in stale]:
            try:
                room = await self._nights.find(meeting.night or "")
            except Missing:
                draft.meetings[meeting.id] = replace(meeting, night=None, players=(), summary=None)
            else:
                summary = money.summary_of(draft, meeting, room.night, room.version)
                draft.meetings[meeting.id] = replace(meeting, summary=summary)

    async def _save(self, draft: Club) -> None:
        if not (parts := await to_store(self.club, draft)):
            return
        # If there is no answer, only the database knows what came of it.
        self.version = ""
        await self._store.save(self.code, self._used_at, parts)
        self.club, self.version = draft, secrets.token_hex(4)

    async def start(self, meeting: int, by: int | None) -> tuple[Room, bool]:
        """The meeting's night, and whether it is new."""
        async with self.changing() as club:
            found = club.meeting(meeting)
            if found.night:
                return await self._nights.find(found.night), False
            if found.skipped:
                raise Untimely("meeting-skipped")
            if len(found.coming) < FEWEST_PLAYERS:
                raise Untimely("too-few-players")
            room = await self._nights.create(_setup(club, found, self.code))
            club.meetings[meeting] = replace(
                found, night=room.code, players=tuple(sorted(found.coming))
            )
            changes.note(club, self._nights.clock.now(), by, "started", meeting=meeting)
        return room, True


def _setup(club: Club, meeting: Meeting, code: str) -> Setup:
    settings = club.settings
    return Setup(
        [club.people[person].name for person in sorted(meeting.coming)],
        settings.preset,
        {name: getattr(settings.rules, name) for name in OPTIONS},
        settings.stakes,
        settings.name,
        table_names=settings.table_names,
        club=code,
    )
