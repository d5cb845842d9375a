"""The nights on this server: made, found, kept in memory while in use, and deleted."""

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

# No vowels, so no words; and no letters that are easily read or heard as others.
CODE_LETTERS = "BCDFGHJKLMPQRSTVXZ"
IDLE_SECONDS = 30 * 60
NOTE_USE_EVERY = 5 * 60
# Seating this many players takes a few milliseconds. A larger new night goes to the worker.
LARGEST_QUICK_SEATING = 300
# At a time, so that no chore keeps the database from the taps for long.
BATCH = 20
# One batch straight after another would make every tap wait for one.
BETWEEN_BATCHES = 0.05


def plain_code(typed: str) -> str:
    """As it is stored: a long one is shown in two halves."""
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
        # A night has changed, or gone.
        self.on_night_changed: Callable[[Room], None] = lambda room: None
        self.log, self.clock, self.worker = log, clock or Clock(), Worker(self.quotas)
        self.writer = CommandWriter(self.clock, self.quotas)
        self.expiry = Expiry(self.policy, log, self.clock)
        self.rooms: dict[str, Room] = {}
        self.timed_actions: dict[Room, TimedActions] = {}
        self._chance = chance or Chance()

    async def create(self, setup: Setup, by_visitor: bool = False) -> Room:
        return await self.adopt(*await self.opening_of(setup), by_visitor)

    async def opening_of(self, setup: Setup) -> tuple[NightRow, PackedEntries]:
        now, seats = self.clock.now(), setup.dice.seats if setup.dice else 0
        if max(len(setup.players), seats) > LARGEST_QUICK_SEATING:
            return await self.worker.run(opening, setup, now)
        return opening(setup, now, self._chance)

    async def adopt(self, row: NightRow, entries: PackedEntries, by_visitor: bool = False) -> Room:
        """Store a night, new or from a file."""
        row = await self.with_new_code(row._replace(by_visitor=by_visitor))
        [stored] = await self.store([(row, entries)])
        return await self._enter(self._room_for(stored))

    async def with_new_code(self, row: NightRow, taken: Collection[str] = ()) -> NightRow:
        """With a code and a secret of its own. `taken` are codes that are about to be stored."""
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(self.policy.code_length))
            if code not in taken and not await self.log.night(code):
                secret, now = secrets.token_hex(32), self.clock.now()
                return row._replace(code=code, secret=secret, used_at=now)

    async def store(
        self, new: Sequence[tuple[NightRow, PackedEntries]], club: ClubUpdate | None = None
    ) -> list[NightRow]:
        """All of the nights and the change to their club, or nothing."""
        quota, address = self.quotas.stored_bytes, current_address.get()

        def counted(entries: PackedEntries) -> Iterator[list[Entry]]:
            for page in entries.pages():
                quota.add(address, sum(entry.size for entry in page))
                yield page

        quota.count(address, sum(len(part.json or "") for part in club.parts) if club else 0)
        return await self.log.create([(row, counted(entries)) for row, entries in new], club)

    async def reread_host_keys(self, codes: Collection[str]) -> None:
        """After these nights' host keys have been stopped in the database."""
        for room in [room for code, room in self.rooms.items() if code in codes]:
            try:
                await room.reread_host_keys()
            except (NotFound, NotSaved):
                # Whoever asks for it next reads its row anew.
                self._drop(room)

    def has_in_memory(self, code: str) -> bool:
        return plain_code(code) in self.rooms

    async def look_up(self, code: str) -> Room:
        """It may have still to be read."""
        code = plain_code(code)
        if room := self.rooms.get(code):
            return room
        if re.fullmatch(r"[A-Z]{1,20}", code) and (row := await self.log.night(code)):
            return self._room_for(row)
        raise NotFound("unknown-night", value=code)

    async def find(self, code: str) -> Room:
        """Its gate has just been passed."""
        return await self._enter(await self.look_up(code))

    def _room_for(self, row: NightRow) -> Room:
        if not (room := self.rooms.get(row.code)):
            room = Room(row, self.log, self.worker, self._chance, self.policy, self.clock)
            self.rooms[row.code], self.timed_actions[room] = (
                room,
                TimedActions(room, self.writer, self.clock),
            )
            room.on_change, room.before_command = self.plan, self.timed_actions[room].before_command
            room.last_used = self.clock.now()
        return room

    async def _enter(self, room: Room) -> Room:
        room.last_used = self.clock.now()
        await room.lock.wait()
        return room

    @property
    def screens(self) -> int:
        return sum(len(room.screens) for room in self.rooms.values())

    def plan(self, room: Room) -> None:
        self.on_night_changed(room)
        if room in self.timed_actions:
            self.timed_actions[room].plan()

    async def delete(self, room: Room) -> None:
        async with room.lock.held():
            await self._hide(room.code)
        # It is gone whatever happens here: the next sweep takes what this one leaves.
        with suppress(NotSaved):
            await self.log.sweep()

    async def largest(self, most: int) -> list[NightRow]:
        """The log's counts lag by some minutes for the nights that are in use."""
        rows = {row.code: row for row in await self.log.largest(most)}
        for code, room in self.rooms.items():
            entries = max(room.version, room.row.entries)
            rows[code] = room.row._replace(entries=entries, used_at=room.last_used)
        return nlargest(most, rows.values(), key=lambda row: row.entries)

    async def note_use(self) -> None:
        """Apart from the taps, which then need not write their night's row."""
        now, changed = self.clock.now(), []
        for room in self.rooms.values():
            used_at, (was, entries) = now if room.screens else room.last_used, room.noted
            grown = room.lock.ready and room.version != entries and now > was + NOTE_USE_EVERY
            if grown or used_at > was + IDLE_SECONDS:
                changed.append(
                    (
                        room,
                        room.row._replace(used_at=used_at, entries=max(room.version, entries)),
                    )
                )
        for at in range(0, len(changed), BATCH):
            await asyncio.sleep(BETWEEN_BATCHES if at else 0)
            await self.log.note_use([row for _, row in changed[at : at + BATCH]])
            for room, row in changed[at : at + BATCH]:
                room.noted = (row.used_at, row.entries)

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
            # Also if there was no answer: the log then says whether the night is still there.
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
