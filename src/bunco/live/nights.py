"""The nights on this server: made, found, kept in memory while in use, and deleted."""

import secrets
from contextlib import suppress
from random import Random, SystemRandom

from bunco.live.clock import Clock
from bunco.live.dealer import Dealer
from bunco.live.opening import Setup, opening
from bunco.live.room import LARGEST_SMALL_ROOM, Missing, Room
from bunco.live.scribe import Scribe
from bunco.live.worker import Worker
from bunco.store.log import Heading, Log, NotSaved, Packed

# No vowels, so no words; and no letters that are easily read or heard as others.
CODE_LETTERS = "BCDFGHJKLMPQRSTVXZ"
CODE_LENGTH = 5
IDLE_SECONDS = 30 * 60


class Nights:
    def __init__(self, log: Log, clock: Clock | None = None, chance: Random | None = None) -> None:
        self.log, self.clock, self.worker = log, clock or Clock(), Worker()
        self.scribe = Scribe(self.clock)
        self.rooms: dict[str, Room] = {}
        self.dealers: dict[Room, Dealer] = {}
        # Dice and draws come from the operating system, so nobody can work out the next one.
        self._chance = chance or SystemRandom()

    async def create(self, setup: Setup) -> Room:
        now, seats = self.clock.now(), setup.dice.seats if setup.dice else 0
        if max(len(setup.players), seats) > LARGEST_SMALL_ROOM:
            return await self.adopt(*await self.worker.run(opening, setup, now))
        return await self.adopt(*opening(setup, now, self._chance))

    async def adopt(self, heading: Heading, entries: Packed) -> Room:
        """Store a night, new or from a file, under a code and a secret of its own."""
        ours = heading._replace(code=await self._free_code(), secret=secrets.token_hex(32))
        return await self._enter(await self.log.create(ours, entries.pages()))

    async def find(self, code: str) -> Room:
        """Its gate has just been passed."""
        code = code.strip().upper()
        if room := self.rooms.get(code):
            return await self._enter(room.heading)
        if code.isascii() and code.isalpha() and (heading := await self.log.heading(code)):
            return await self._enter(heading)
        raise Missing("unknown-night", value=code)

    async def _enter(self, heading: Heading) -> Room:
        if not (room := self.rooms.get(heading.code)):
            room = self.rooms[heading.code] = Room(heading, self.log, self.worker, self._chance)
            self.dealers[room] = Dealer(room, self.scribe, self.clock)
            room.on_change, room.before_command = self.plan, self.dealers[room].before_command
        room.last_used = self.clock.now()
        await room.gate.wait()
        return room

    def plan(self, room: Room) -> None:
        if room in self.dealers:
            self.dealers[room].plan()

    async def delete(self, room: Room) -> None:
        async with room.gate.held():
            try:
                await self.log.hide(room.heading.id)
            finally:
                # Also if there was no answer: the log then says whether the night is still there.
                await self._drop(room)
        # It is gone whatever happens here: the next sweep takes what this one leaves.
        with suppress(NotSaved):
            await self.log.sweep()

    async def drop_idle(self) -> None:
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

    async def _free_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not await self.log.heading(code):
                return code
