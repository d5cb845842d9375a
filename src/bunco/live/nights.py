"""Creates, finds and deletes this server's nights, and keeps those in use in memory."""

import asyncio
import re
import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from heapq import nlargest
from random import Random

from bunco.live.chance import Chance
from bunco.live.clock import Clock
from bunco.live.expiry import Expiry
from bunco.live.opening import Setup, opening
from bunco.live.policy import SitePolicy
from bunco.live.quotas import Quotas, current_address
from bunco.live.room import NotFound, Room
from bunco.live.timed_actions import TimedActions
from bunco.live.worker import Worker
from bunco.live.writer import CommandWriter
from bunco.store.clubs import ClubUpdate
from bunco.store.log import Entry, Log, NotSaved, PackedEntries
from bunco.store.rows import NightRow

# No vowels, so that codes spell no words, and no letters that are easily misread or misheard.
CODE_LETTERS = "BCDFGHJKLMPQRSTVXZ"
IDLE_SECONDS = 30 * 60
RECORD_USE_EVERY = 5 * 60
# Seating this many players takes a few milliseconds. A larger new night goes to the worker.
LARGEST_QUICK_SEATING = 300
# Maintenance handles this many rows at a time, so that taps never wait long for the database.
BATCH = 20
# Without a pause between batches, every tap would have to wait for one.
BETWEEN_BATCHES = 0.05


def normalize_code(typed: str) -> str:
    """Return the code as it is stored: uppercase, without the break shown in a long code."""
    return re.sub(r"[\s-]", "", typed).upper()


class Nights:
    def __init__(
        self,
        log: Log,
        clock: Clock | None = None,
        chance: Random | None = None,
        policy: SitePolicy | None = None,
    ) -> None:
        self.policy = policy or SitePolicy()
        self.quotas = Quotas()
        # Called when a night has changed or been deleted.
        self.on_night_changed: Callable[[Room], None] = lambda room: None
        self.log, self.clock, self.worker = log, clock or Clock(), Worker(self.quotas)
        self.writer = CommandWriter(self.clock, self.quotas)
        self.expiry = Expiry(self.policy, log, self.clock)
        self.rooms: dict[str, Room] = {}
        self.timed_actions: dict[Room, TimedActions] = {}
        self._chance = chance or Chance()

    async def create(self, setup: Setup, by_visitor: bool = False) -> Room:
        return await self.create_from_entries(*await self.prepare_opening(setup), by_visitor)

    async def prepare_opening(self, setup: Setup) -> tuple[NightRow, PackedEntries]:
        now, seats = self.clock.now(), setup.dice.seats if setup.dice else 0
        if max(len(setup.players), seats) > LARGEST_QUICK_SEATING:
            return await self.worker.run(opening, setup, now)
        return opening(setup, now, self._chance)

    async def create_from_entries(
        self, row: NightRow, entries: PackedEntries, by_visitor: bool = False
    ) -> Room:
        """Store a night, new or from a file, under a new code, and return its room."""
        row = await self.with_new_code(row._replace(by_visitor=by_visitor))
        [stored] = await self.store([(row, entries)])
        return await self._loaded(self._room_for(stored))

    async def with_new_code(self, row: NightRow, taken: Collection[str] = ()) -> NightRow:
        """Return the row with a new code and secret. `taken` are codes about to be stored."""
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(self.policy.code_length))
            if code not in taken and not await self.log.night(code):
                secret, now = secrets.token_hex(32), self.clock.now()
                return row._replace(code=code, secret=secret, used_at=now)

    async def store(
        self, new: Sequence[tuple[NightRow, PackedEntries]], club: ClubUpdate | None = None
    ) -> list[NightRow]:
        """Store the nights and the change to their club, all or nothing."""
        quota, address = self.quotas.stored_bytes, current_address.get()

        def counted_pages(entries: PackedEntries) -> Iterator[list[Entry]]:
            for page in entries.pages():
                quota.add(address, sum(entry.size for entry in page))
                yield page

        quota.count(address, sum(len(part.json or "") for part in club.parts) if club else 0)
        return await self.log.create([(row, counted_pages(entries)) for row, entries in new], club)

    async def reread_rows(self, codes: Collection[str]) -> None:
        """Update the open rooms after these nights' host keys or clubs changed in the database."""
        for room in [room for code, room in self.rooms.items() if code in codes]:
            try:
                await room.reread_row()
            except (NotFound, NotSaved):
                # The next request for this night reads its row again.
                self._drop(room)

    def has_in_memory(self, code: str) -> bool:
        return normalize_code(code) in self.rooms

    async def find_without_loading(self, code: str) -> Room:
        """Return the night's room, which may not be loaded yet. Raises `NotFound`."""
        code = normalize_code(code)
        if room := self.rooms.get(code):
            return room
        if re.fullmatch(r"[A-Z]{1,20}", code) and (row := await self.log.night(code)):
            return self._room_for(row)
        raise NotFound("unknown-night", value=code)

    async def find(self, code: str) -> Room:
        """Return the night's room, loaded and safe to read until the caller's next `await`."""
        return await self._loaded(await self.find_without_loading(code))

    def _room_for(self, row: NightRow) -> Room:
        if not (room := self.rooms.get(row.code)):
            room = Room(row, self.log, self.worker, self._chance, self.policy, self.clock)
            self.rooms[row.code], self.timed_actions[room] = (
                room,
                TimedActions(room, self.writer, self.clock),
            )
            room.on_change, room.before_command = (
                self._room_changed,
                self.timed_actions[room].before_command,
            )
            room.last_used = self.clock.now()
        return room

    async def _loaded(self, room: Room) -> Room:
        room.last_used = self.clock.now()
        await room.lock.wait()
        return room

    @property
    def screens(self) -> int:
        return sum(len(room.screens) for room in self.rooms.values())

    def _room_changed(self, room: Room) -> None:
        self.on_night_changed(room)
        if room in self.timed_actions:
            self.timed_actions[room].reschedule()

    async def delete(self, room: Room) -> None:
        async with room.lock.held():
            await self._hide(room.code)
        # The night is already hidden. If this fails, the next purge deletes its entries.
        with suppress(NotSaved):
            await self.log.purge_hidden()

    async def largest(self, most: int) -> list[NightRow]:
        """Return the nights with the most entries. Stored counts lag, so open rooms use theirs."""
        rows = {row.code: row for row in await self.log.largest(most)}
        for code, room in self.rooms.items():
            entries = max(room.version, room.row.entries)
            rows[code] = room.row._replace(entries=entries, used_at=room.last_used)
        return nlargest(most, rows.values(), key=lambda row: row.entries)

    async def record_use(self) -> None:
        """Save each room's last use and entry count, so taps need not write the night's row."""
        now, changed = self.clock.now(), []
        for room in self.rooms.values():
            used_at, (recorded_at, entries) = (
                now if room.screens else room.last_used,
                room.recorded_use,
            )
            grown = (
                room.lock.ready and room.version != entries and now > recorded_at + RECORD_USE_EVERY
            )
            if grown or used_at > recorded_at + IDLE_SECONDS:
                changed.append(
                    (
                        room,
                        room.row._replace(used_at=used_at, entries=max(room.version, entries)),
                    )
                )
        for at in range(0, len(changed), BATCH):
            await asyncio.sleep(BETWEEN_BATCHES if at else 0)
            await self.log.record_use([row for _, row in changed[at : at + BATCH]])
            for room, row in changed[at : at + BATCH]:
                room.recorded_use = (row.used_at, row.entries)

    async def delete_unused(self) -> None:
        if not self.policy.keep_days:
            return
        since = self.expiry.cutoff(self.policy.keep_days)
        for row in await self.log.unused(since, self.policy.expires_owners, BATCH):
            room = self.rooms.get(row.code)
            if not room or not (room.screens or room.last_used > since):
                await self._hide(row.code)
        await self.log.devices.forget_rules(since)

    async def _hide(self, code: str) -> None:
        try:
            await self.log.hide(code)
        finally:
            # Drop the room even after a timeout. The database knows if the night still exists.
            if room := self.rooms.get(code):
                self.on_night_changed(room)
                self._drop(room)

    def drop_club(self, code: str) -> None:
        for room in [room for room in self.rooms.values() if room.row.club == code]:
            self._drop(room)

    def drop_idle(self) -> None:
        for room in list(self.rooms.values()):
            if not room.screens and self.clock.now() - room.last_used > IDLE_SECONDS:
                self._drop(room)

    def _drop(self, room: Room) -> None:
        if room in self.timed_actions:
            del self.rooms[room.code]
            self.timed_actions.pop(room).stop()
            room.close()

    @property
    def in_play(self) -> bool:
        return any(not room.row.finished for room in self.rooms.values())
