"""The nights on this server: made, found, kept in memory while in use, and deleted."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Literal

from bunco.game.commands import DrawSeats
from bunco.game.players import FEWEST_PLAYERS, LONGEST_LABEL, tidy
from bunco.game.prizes.stakes import Stakes
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed, Refusal
from bunco.game.ways import VirtualDice
from bunco.live.access.events import AddressSet
from bunco.live.access.public import public_address
from bunco.live.audience.news import News
from bunco.live.clock import Clock
from bunco.live.facts import Fact, write_facts
from bunco.live.room import Room
from bunco.store.log import Entry, Heading, Log

# No vowels, so no words; and no letters that are easily read or heard as others.
CODE_LETTERS = "BCDFGHJKLMPQRSTVXZ"
CODE_LENGTH = 5
IDLE_SECONDS = 30 * 60

Seating = Literal["drawn", "as-listed", "later", "check-in"]


class Missing(Refusal):
    """There is no such thing here."""


@dataclass(frozen=True)
class Setup:
    """What the host chose for a new night."""

    players: Iterable[str] = ()
    preset: str = "standard"
    changes: Mapping[str, object] = field(default_factory=dict)
    stakes: Stakes = field(default_factory=Stakes)
    title: str = ""
    seating: Seating = "drawn"
    dice: VirtualDice | None = None
    address: str | None = None
    caller_mode: bool = False


class Nights:
    def __init__(self, log: Log, clock: Clock | None = None, chance: Random | None = None) -> None:
        self.log = log
        self.clock = clock or Clock()
        self.rooms: dict[str, Room] = {}
        self.on_open: Callable[[Room], None] = lambda room: None
        self.on_drop: Callable[[Room], None] = lambda room: None
        # Dice and draws come from the operating system, so nobody can work out the next one.
        self._chance = chance or SystemRandom()

    def create(self, setup: Setup) -> Room:
        referee = Referee(self._chance)
        events: list[Fact] = [
            *referee.open(
                setup.players,
                setup.preset,
                setup.changes,
                setup.stakes,
                dice=setup.dice,
                caller_mode=setup.caller_mode,
                at_the_door=setup.seating == "check-in",
            )
        ]
        if setup.address is not None:
            events.append(AddressSet(public_address(setup.address)))
        if setup.seating in ("drawn", "as-listed"):
            computers_make_up = setup.dice.seats if setup.dice else 0
            if max(len(referee.night.present), computers_make_up) < FEWEST_PLAYERS:
                raise Malformed("too-few-players")
            events += referee.play(DrawSeats(as_listed=setup.seating == "as-listed"))
        players = len(referee.night.expected)
        now, title = self.clock.now(), tidy(setup.title, LONGEST_LABEL)
        heading = Heading(0, "", "", title, now, players, False)
        # No command can have an empty id, so this one is in nobody's way.
        opening = Entry(0, 1, "", "open-night", "host", now, write_facts(events))
        return self.adopt(heading, [opening])

    def adopt(self, heading: Heading, entries: list[Entry]) -> Room:
        """Store a night, new or from a file, under a code and a secret of its own."""
        ours = heading._replace(code=self._free_code(), secret=secrets.token_hex(32))
        return self.find(self.log.create(ours, entries).code)

    def find(self, code: str) -> Room:
        code = code.strip().upper()
        room = self.rooms.get(code)
        if not room:
            heading = self.log.heading(code) if code.isascii() and code.isalpha() else None
            if not heading:
                raise Missing("unknown-night", value=code)
            room = self.rooms[code] = Room(heading, self.log.entries(heading.id), self._chance)
            self.on_open(room)
        elif room.in_doubt:
            room.load(self.log.entries(room.heading.id))
            # PostgreSQL can commit and then lose the connection, so there may be news.
            room.audience.announce(News(everyone=True))
        room.last_used = self.clock.now()
        return room

    def delete(self, room: Room) -> None:
        self.log.delete(room.heading.id)
        self.drop(room)

    def drop(self, room: Room) -> None:
        self.rooms.pop(room.code, None)
        room.audience.dismiss()
        self.on_drop(room)

    def drop_idle(self) -> None:
        for room in list(self.rooms.values()):
            if not room.audience.watchers and self.clock.now() - room.last_used > IDLE_SECONDS:
                self.drop(room)

    @property
    def in_play(self) -> bool:
        return any(not room.night.finished for room in self.rooms.values())

    def _free_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not self.log.heading(code):
                return code
