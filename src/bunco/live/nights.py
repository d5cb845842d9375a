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
from bunco.live.dealer import Dealer
from bunco.live.expiry import Expiry
from bunco.live.meters import Load
from bunco.live.opening import Setup, opening
from bunco.live.room import LARGEST_SMALL_ROOM, Missing, Room
from bunco.live.scribe import Scribe
from bunco.live.shares import Share, current_share
from bunco.live.terms import Terms
from bunco.live.worker import Worker
from bunco.store.clubs import ClubUpdate
from bunco.store.log import Entry, Heading, Log, NotSaved, Packed

# No vowels, so no words; and no letters that are easily read or heard as others.
CODE_LETTERS = "BCDFGHJKLMPQRSTVXZ"
IDLE_SECONDS = 30 * 60
NOTE_USE_EVERY = 5 * 60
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
        terms: Terms | None = None,
    ) -> None:
        self.terms = terms or Terms()
        self._shares: dict[str, Share] = {}
        self._load = Load()
        # A night has changed, or gone.
        self.on_news: Callable[[Room], None] = lambda room: None
        self.log, self.clock, self.worker = log, clock or Clock(), Worker()
        self.scribe, self.expiry = Scribe(self.clock), Expiry(self.terms, log, self.clock)
        self.rooms: dict[str, Room] = {}
        self.dealers: dict[Room, Dealer] = {}
        self._chance = chance or Chance()

    async def create(self, setup: Setup, by_visitor: bool = False) -> Room:
        return await self.adopt(*await self.opening_of(setup), by_visitor)

    async def opening_of(self, setup: Setup) -> tuple[Heading, Packed]:
        now, seats = self.clock.now(), setup.dice.seats if setup.dice else 0
        if max(len(setup.players), seats) > LARGEST_SMALL_ROOM:
            return await self.worker.run(opening, setup, now)
        return opening(setup, now, self._chance)

    async def adopt(self, heading: Heading, entries: Packed, by_visitor: bool = False) -> Room:
        """Store a night, new or from a file."""
        heading = await self.with_new_code(heading._replace(by_visitor=by_visitor))
        [stored] = await self.store([(heading, entries)])
        room = self._room_for(stored)
        room.is_new = True
        return await self._enter(room)

    async def with_new_code(self, heading: Heading, taken: Collection[str] = ()) -> Heading:
        """With a code and a secret of its own. `taken` are codes that are about to be stored."""
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(self.terms.code_length))
            if code not in taken and not await self.log.heading(code):
                secret, now = secrets.token_hex(32), self.clock.now()
                return heading._replace(code=code, secret=secret, used_at=now)

    async def store(
        self, new: Sequence[tuple[Heading, Packed]], club: ClubUpdate | None = None
    ) -> list[Heading]:
        """All of the nights and the change to their club, or nothing."""
        if new and (share := current_share.get()):
            share.check_disk()
        return await self.log.create([(heading, _charged(its)) for heading, its in new], club)

    async def reread_host_keys(self, codes: Collection[str]) -> None:
        """After these nights' host keys have been stopped in the database."""
        for room in [room for code, room in self.rooms.items() if code in codes]:
            try:
                await room.reread_host_keys()
            except (Missing, NotSaved):
                # Whoever asks for it next reads its row anew.
                await self._drop(room)

    def has_in_memory(self, code: str) -> bool:
        return plain_code(code) in self.rooms

    async def look_up(self, code: str) -> Room:
        """It may have still to be read."""
        code = plain_code(code)
        if room := self.rooms.get(code):
            return room
        if re.fullmatch(r"[A-Z]{1,20}", code) and (heading := await self.log.heading(code)):
            return self._room_for(heading)
        raise Missing("unknown-night", value=code)

    async def find(self, code: str) -> Room:
        """Its gate has just been passed."""
        return await self._enter(await self.look_up(code))

    def _room_for(self, heading: Heading) -> Room:
        if not (room := self.rooms.get(heading.code)):
            room = Room(heading, self.log, self.worker, self._chance, self.terms, self.clock)
            self.rooms[heading.code], self.dealers[room] = (
                room,
                Dealer(room, self.scribe, self.clock),
            )
            room.on_change, room.before_command = self.plan, self.dealers[room].before_command
            room.last_used = self.clock.now()
        return room

    async def _enter(self, room: Room) -> Room:
        room.last_used = self.clock.now()
        await room.gate.wait()
        return room

    def share_of(self, network: str) -> Share:
        if network not in self._shares:
            self._shares[network] = Share(site=self._load)
        return self._shares[network]

    @property
    def screens(self) -> int:
        return sum(len(room.audience.screens) for room in self.rooms.values())

    def plan(self, room: Room) -> None:
        self.on_news(room)
        if room in self.dealers:
            self.dealers[room].plan()

    async def delete(self, room: Room) -> None:
        async with room.gate.held():
            await self._hide(room.code)
        # It is gone whatever happens here: the next sweep takes what this one leaves.
        with suppress(NotSaved):
            await self.log.sweep()

    async def largest(self, most: int) -> list[Heading]:
        """The log's counts lag by some minutes for the nights that are in use."""
        headings = {heading.code: heading for heading in await self.log.largest(most)}
        for code, room in self.rooms.items():
            entries = max(room.version, room.heading.entries)
            headings[code] = room.heading._replace(entries=entries, used_at=room.last_used)
        return nlargest(most, headings.values(), key=lambda heading: heading.entries)

    async def note_use(self) -> None:
        """Apart from the taps, which then need not write their night's row."""
        now, changed = self.clock.now(), []
        for room in self.rooms.values():
            used_at, (was, entries) = now if room.audience.screens else room.last_used, room.noted
            grown = room.gate.ready and room.version != entries and now > was + NOTE_USE_EVERY
            if grown or used_at > was + IDLE_SECONDS:
                changed.append(
                    (
                        room,
                        room.heading._replace(used_at=used_at, entries=max(room.version, entries)),
                    )
                )
        for at in range(0, len(changed), BATCH):
            await asyncio.sleep(BETWEEN_BATCHES if at else 0)
            await self.log.note_use([heading for _, heading in changed[at : at + BATCH]])
            for room, heading in changed[at : at + BATCH]:
                room.noted = (heading.used_at, heading.entries)

    async def delete_unused(self) -> None:
        if not self.terms.keep_days:
            return
        since = self.expiry.cutoff(self.terms.keep_days)
        for heading in await self.log.unused(since, self.terms.expires_owners, BATCH):
            room = self.rooms.get(heading.code)
            if not room or not (room.audience.screens or room.last_used > since):
                await self._hide(heading.code)
        await self.log.shelves.forget_rules(since)

    async def _hide(self, code: str) -> None:
        try:
            await self.log.hide(code)
        finally:
            # Also if there was no answer: the log then says whether the night is still there.
            if room := self.rooms.get(code):
                self.on_news(room)
                await self._drop(room)

    async def drop_club(self, code: str) -> None:
        for room in [room for room in self.rooms.values() if room.heading.club == code]:
            await self._drop(room)

    async def drop_idle(self) -> None:
        self._shares = {network: s for network, s in self._shares.items() if not s.unused}
        for room in list(self.rooms.values()):
            if not room.audience.screens and self.clock.now() - room.last_used > IDLE_SECONDS:
                await self._drop(room)

    async def _drop(self, room: Room) -> None:
        if room in self.dealers:
            del self.rooms[room.code]
            self.dealers.pop(room).stop()
            await room.close()

    @property
    def in_play(self) -> bool:
        return any(not room.heading.finished for room in self.rooms.values())


def _charged(entries: Packed) -> Iterator[list[Entry]]:
    """The pages, each counted against the visitor's disk quota."""
    for page in entries.pages():
        if share := current_share.get():
            share.store(sum(entry.size for entry in page))
        yield page
