"""One night in memory: the game, who has access, and where its log has got to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from bunco.game import commands as c
from bunco.game.events import Rolled
from bunco.game.night import Night
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed, Refusal
from bunco.live.access.commands import AccessCommand
from bunco.live.access.decisions import Step, decide_access, with_pencil
from bunco.live.access.events import AccessEvent
from bunco.live.access.keys import Holder, claimed_holder, derive_key, same_key
from bunco.live.access.rights import Sender, check_rights
from bunco.live.access.state import Access
from bunco.live.audience.screens import Audience
from bunco.live.envelopes import AnyCommand, Envelope
from bunco.live.facts import Fact, read_facts, write_facts
from bunco.store.log import Entry, Heading

LARGEST_SMALL_ROOM = 100
# The refusals that a command sent again with `anyway` gets past.
OVERRULABLE = ("no-pencil", "card-entered")

# For trying a command out, which must not use up the night's own draws.
_SPARE_CHANCE = Random(0)


class Room:
    def __init__(self, heading: Heading, entries: Iterable[Entry], chance: Random) -> None:
        self.heading = heading
        self.audience = Audience()
        self.last_used = 0.0
        self.known_addresses: set[str] = set()
        self._chance = chance
        self.load(entries)

    def load(self, entries: Iterable[Entry]) -> None:
        """Forget everything in memory and believe the log."""
        night, access, accepted, version = Night(), Access(), set(), 0
        shared: dict[object, Any] = {}
        for entry in entries:
            for fact in read_facts(entry.events):
                if isinstance(fact, Rolled):
                    night.apply(_slimmed(fact, entry.command_id, shared))
                elif isinstance(fact, AccessEvent):
                    access.apply(fact)
                else:
                    night.apply(fact)
            accepted.add(entry.command_id)
            version = entry.sequence
        self.referee, self.access = Referee(self._chance, night), access
        self.accepted, self.version = accepted, version
        # After a failed commit, and until the log is read again, nobody may see the room.
        self.in_doubt = False

    @property
    def night(self) -> Night:
        return self.referee.night

    @property
    def code(self) -> str:
        return self.heading.code

    @property
    def large(self) -> bool:
        """Too many to show at once, or to total twice a second."""
        return len(self.night.players) > LARGEST_SMALL_ROOM

    def key(self, holder: Holder) -> str:
        return derive_key(self.heading.secret, holder, self.access.generations.get(holder, 0))

    def holder_of(self, key: str) -> Holder | None:
        holder = claimed_holder(key)
        return holder if holder and same_key(key, self.key(holder)) else None

    def sender(self, keys: Iterable[str], owner: bool, device: str | None = None) -> Sender:
        holders = filter(None, map(self.holder_of, keys))
        return Sender(
            {each: self.access.generations.get(each, 0) for each in holders}, owner, device
        )

    def still(self, sender: Sender) -> Sender:
        """The sender without the keys that have been renewed since they were shown."""
        keys = {
            holder: generation
            for holder, generation in sender.keys.items()
            if generation == self.access.generations.get(holder, 0)
        }
        return sender if len(keys) == len(sender.keys) else replace(sender, keys=keys)

    def check(self, sender: Sender, command: AnyCommand) -> None:
        """Raises what sending the command would, and changes nothing."""
        for step in self._steps(sender, command, anyway=True)[:1]:
            if not isinstance(step, AccessEvent):
                Referee(_SPARE_CHANCE, self.night).decide(step, now=inf)

    def may(self, sender: Sender, command: AnyCommand) -> bool:
        """Whether to offer it. What is only malformed, the sender can put right on its form."""
        try:
            self.check(sender, command)
        except Refusal as refusal:
            return isinstance(refusal, Malformed)
        return True

    def _steps(self, sender: Sender, command: AnyCommand, anyway: bool) -> Sequence[Step]:
        check_rights(self.night, sender, command)
        if isinstance(command, c.Roll | c.Undo):
            if sender.device and not anyway and self.night.way.has_pads:
                return with_pencil(self.referee, self.access, sender, command)
        elif isinstance(command, AccessCommand):
            return decide_access(self.night, self.access, sender, command, self.audience)
        elif anyway and isinstance(command, c.EnterCard):
            return [replace(command, only_if_new=False)]
        return [command]

    def play(self, sender: Sender, envelope: Envelope, now: float) -> tuple[Entry, list[Fact]]:
        """Carry out a command in memory. Nobody may see the room until the entry is saved."""
        sender = self.still(sender)
        facts: list[Fact] = []
        for step in self._steps(sender, envelope.command, envelope.anyway):
            if isinstance(step, AccessEvent):
                self.access.apply(step)
                facts.append(step)
            else:
                facts += self.referee.play(step, now)
        self.accepted.add(envelope.id)
        self.version += 1
        stored = write_facts(facts)
        entry = Entry(
            self.heading.id, self.version, envelope.id, envelope.type, sender.signature, now, stored
        )
        return entry, facts


def _slimmed(roll: Rolled, command_id: str, shared: dict[object, Any]) -> Rolled:
    """The same roll, sharing its parts with others: a large night has 200,000 of them."""
    return roll._replace(
        id=command_id if roll.id == command_id else roll.id,
        table=shared.setdefault(roll.table, roll.table),
        player=shared.setdefault(roll.player, roll.player),
        credit=shared.setdefault(roll.credit, roll.credit),
        dice=shared.setdefault(roll.dice, roll.dice),
    )
