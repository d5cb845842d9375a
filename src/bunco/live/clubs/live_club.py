"""One club in memory. Changes are made to a draft, which replaces the club once it is on disk."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Protocol

from bunco.club import changes, dates, people, players, results, schedule
from bunco.club.club import ORGANIZER, Club, Meeting
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.refusal import Refusal, Untimely
from bunco.game.rules.house import OPTIONS
from bunco.live.access.keyring import Keyring
from bunco.live.access.keys import HOST, ORGANIZERS_HOST, KeyHolder
from bunco.live.background import in_background, in_slices
from bunco.live.broadcast.throttle import Throttle
from bunco.live.clubs.parts import club_from, parts_to_store, read_part
from bunco.live.nights import Nights
from bunco.live.opening import Setup
from bunco.live.policy import DAY
from bunco.live.room import NotFound, Room
from bunco.store.clubs import ClubRow, ClubUpdate
from bunco.store.log import PackedEntries
from bunco.store.rows import NightRow

# For this many seconds after a night's end, any member can still become its host.
MEMBERS_HOST_FOR = 12 * 3600
REFRESH_SECONDS = 1.0


class OpenClubScreen(Protocol):
    def refresh(self) -> None: ...

    def disconnect(self) -> None: ...


class LiveClub(Keyring):
    club: Club
    row: ClubRow

    def __init__(self, code: str, nights: Nights) -> None:
        self.code, self._nights, self._store = code, nights, nights.log.clubs
        self.clock, self.last_used = nights.clock, nights.clock.now()
        self.worker = nights.worker
        self.screens: set[OpenClubScreen] = set()
        self._loaded = False
        # The codes of nights whose summaries may be out of date.
        self._stale: set[str] = set()
        # Unfinished nights may have new players to link. Opening one delays its expiry, so that
        # waits for a person, and is not done for a calendar or a link's preview.
        self._in_play: set[str] = set()
        self._lock = asyncio.Lock()
        self._refresh_soon = Throttle(REFRESH_SECONDS, lambda: in_background(self._refresh()))

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    @property
    def deleted_at(self) -> float | None:
        """When the club will be deleted unless somebody uses it first."""
        return self._nights.expiry.of_club(self.row)

    @property
    def secret(self) -> str:
        return self.row.secret

    def generation(self, holder: KeyHolder) -> int:
        return self.club.settings.generations.get(holder.role, 0)

    def night_changed(self, code: str) -> None:
        self._stale.add(code)
        if self.screens:
            self._refresh_soon()

    async def _refresh(self) -> None:
        """Bring the open screens up to date."""
        with suppress(Refusal):
            await self.open()
        async for screen in in_slices(list(self.screens)):
            screen.refresh()

    async def open(self) -> None:
        """Load the club if needed, and bring it up to date with its nights and the calendar."""
        now = self._nights.clock.now()
        if not self._loaded or self._stale or self.busy or schedule.needs_more(self.club, now):
            async with self.changing(by_a_person=False):
                pass

    async def record_use(self) -> None:
        """Record that a person used the club. Calendar requests do not delay its expiry."""
        self.last_used = now = self._nights.clock.now()
        if self._in_play:
            async with self.changing():
                pass
        if now > self.row.used_at + DAY:
            async with self._lock:
                await self._store.save(ClubUpdate(row := self._used_now(self.club)))
                self.row = row

    def _used_now(self, club: Club) -> ClubRow:
        return self.row._replace(used_at=self._nights.clock.now(), last_date=dates.last_date(club))

    @asynccontextmanager
    async def changing(self, by_a_person: bool = True) -> AsyncIterator[Club]:
        """Yield a draft and then save it. The lock keeps two people from getting the last seat."""
        async with self._lock:
            if not self._loaded:
                await self._load()
            if by_a_person:
                self._stale, self._in_play = self._stale | self._in_play, set()
            draft, stale = self.club.draft(), set(self._stale)
            self._stale.clear()
            try:
                await self._update_summaries(draft, stale)
                schedule.add_scheduled_meetings(draft, self._nights.clock.now())
                yield draft
                if draft.settings.currency != self.club.settings.currency:
                    await self._update_summaries(draft, _night_codes(draft))
                await self._save(draft, self._used_now(draft) if by_a_person else self.row)
            except BaseException:
                self._stale |= stale
                raise

    async def delete(self) -> None:
        async with self._lock:
            self._loaded = False
            for screen in self.screens:
                screen.disconnect()
            await self._store.delete(self.code)

    async def _load(self) -> None:
        if not (stored := await self._store.load(self.code)):
            raise NotFound("unknown-club", value=self.code)
        parts = in_slices(stored.parts)
        self.club = club_from(
            [(kind, read_part(kind, json or "")) async for kind, _, json in parts]
        )
        self.row = stored.row
        for meeting in dates.with_nights(self.club):
            version, finished = stored.nights.get(code := meeting.night or "", (0, True))
            is_counted = meeting.summary and meeting.summary.version == version
            if not finished and not meeting.summary:
                self._in_play.add(code)
            elif not is_counted or players.has_links_by_name(meeting):
                self._stale.add(code)
        self._loaded = True

    async def _update_summaries(self, draft: Club, stale: set[str]) -> None:
        for meeting in [each for each in draft.meetings.values() if each.night in stale]:
            try:
                room = await self._nights.find(meeting.night or "")
            except NotFound:
                self._detach_night(draft, meeting, None)
            else:
                results.count_night(draft, meeting.id, room.night, room.version, self.clock.now())

    def _detach_night(self, draft: Club, meeting: Meeting, by: int | None) -> None:
        results.detach_night(draft, meeting.id, by, self.clock.now())
        people.unseat_those_who_left(draft, self.clock.now())

    async def _save(
        self, draft: Club, row: ClubRow, new_nights: Sequence[tuple[NightRow, PackedEntries]] = ()
    ) -> None:
        dates.note_revisions(self.club, draft, self._nights.clock.now())
        if not (parts := await parts_to_store(self.club, draft)):
            return
        # Whoever had a link that is now replaced may have used it to become a night's host.
        revokes_hosts = draft.settings.generations != self.club.settings.generations
        # If the commit fails or times out, the club must be reloaded to learn the outcome.
        self._loaded = False
        await self._nights.store(new_nights, ClubUpdate(row, parts, revokes_hosts=revokes_hosts))
        self.club, self.row, self._loaded = draft, row, True
        if self.screens:
            self._refresh_soon()
        if revokes_hosts:
            await self._nights.reread_rows(_night_codes(draft))

    async def start(self, meeting: int, by: int | None) -> tuple[Room, bool]:
        """Start the meeting's night if needed. Returns its room, and whether it is new."""
        async with self.changing() as club:
            found = club.meeting(meeting)
            if found.night:
                return await self._nights.find(found.night), False
            if dates.unplayed(club, meeting).skipped:
                raise Untimely("meeting-skipped")
            if len(found.coming) < FEWEST_PLAYERS:
                raise Untimely("too-few-players")
            now = club.wall_time(self.clock.now()).replace(second=0, microsecond=0)
            if now < found.starts - dates.MEETING_WINDOW:
                found = replace(found, started_early=now)
            row, entries = await self._nights.prepare_opening(_setup(club, found, self.code))
            row = await self._nights.with_new_code(row)
            row = row._replace(by_visitor=self.row.by_visitor)
            seated = tuple(sorted(found.coming))
            names = tuple(club.people[person].name for person in seated)
            club.meetings[meeting] = replace(found, night=row.code, players=seated, names=names)
            changes.note(club, self._nights.clock.now(), by, "started", meeting=meeting)
            await self._save(club, self._used_now(club), [(row, entries)])
        return await self._nights.find(row.code), True

    def meeting_of(self, room: Room) -> Meeting | None:
        return next((each for each in self.club.meetings.values() if each.night == room.code), None)

    async def delete_night(self, room: Room, by_organizer: bool) -> None:
        """Delete a night. After a crash midway, the next load logs the night as missing."""
        async with self.changing() as club:
            await self._nights.delete(room)
            if meeting := self.meeting_of(room):
                self._detach_night(club, meeting, ORGANIZER if by_organizer else None)


def _night_codes(club: Club) -> set[str]:
    return {meeting.night for meeting in club.meetings.values() if meeting.night}


def host_key_holder(room: Room, organizer: bool) -> KeyHolder:
    """Return which host key the club gives out. Raises if a member asks too late."""
    if organizer:
        return ORGANIZERS_HOST
    ended_at = room.night.last_ended_at
    if ended_at is not None and room.clock.now() >= ended_at + MEMBERS_HOST_FOR:
        raise Untimely("night-is-the-organizers")
    return HOST


def _setup(club: Club, meeting: Meeting, code: str) -> Setup:
    settings = club.settings
    return Setup(
        [club.people[person].name for person in sorted(meeting.coming)],
        settings.preset,
        {name: getattr(settings.rules, name) for name in OPTIONS},
        settings.stakes,
        # A night's log cannot be erased, and anyone with its code can read it.
        replace(club.details_of(meeting), place="", note=""),
        caller_mode=settings.caller_mode,
        table_names=settings.table_names,
        club=code,
        house_notes=settings.house_notes,
    )
