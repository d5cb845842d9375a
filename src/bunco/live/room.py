"""One night in memory: the game, who has access, and where its log has got to."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import replace
from random import Random
from typing import TypeVar, TypeVarTuple

from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.referee import Referee
from bunco.game.refusal import Malformed, Refusal
from bunco.live import alerts
from bunco.live.access.decisions import (
    Step,
)
from bunco.live.access.events import AccessEvent
from bunco.live.access.keys import HOST, Forbidden, Holder, claimed_holder, derive_key, is_key
from bunco.live.access.rights import Sender, check_rights, guests_locked_at
from bunco.live.audience.news import News
from bunco.live.audience.screens import Audience
from bunco.live.clock import Clock
from bunco.live.envelopes import AnyCommand, Envelope
from bunco.live.facts import Fact, write_facts
from bunco.live.forecast import Forecast
from bunco.live.gate import Gate
from bunco.live.replay import Replay, on_replayed
from bunco.live.shares import Share, as_play
from bunco.live.steps import Steps
from bunco.live.terms import DAY, Terms
from bunco.live.worker import Worker
from bunco.store.log import Entry, Heading, Log, Packed

LARGEST_SMALL_ROOM = 100
# A file of this many rolls, or the like, takes a few milliseconds to make.
LARGEST_QUICK_FILE = 3000
# The refusals that a command sent again with `anyway` gets past.
OVERRULABLE = ("no-pencil", "card-entered", "bunco-counted")


Made = TypeVar("Made")
Arguments = TypeVarTuple("Arguments")


class Missing(Refusal):
    """There is no such thing here."""


class Room:
    def __init__(
        self, heading: Heading, log: Log, worker: Worker, chance: Random, terms: Terms, clock: Clock
    ) -> None:
        self.terms, self.clock = terms, clock
        self.heading, self.log, self.worker, self.chance = heading, log, worker, chance
        self.gate = Gate(self._load)
        self.audience = Audience(self.gate)
        self.forecast = Forecast(worker, self.audience)
        self.on_change: Callable[[Room], None] = lambda room: None
        self.before_command: Callable[[], None] = lambda: None
        self.last_used = 0.0
        # What its row says of when it was used, and of how many entries it has.
        self.noted = (heading.used_at, heading.entries)
        self.known_networks: set[str] = set()
        # By device, a form that may or may not have been saved: its hash, expiry and id.
        self.unsettled: dict[str | None, tuple[int, float, str]] = {}
        # Stored just now and not yet read, so no table can be waiting for it.
        self.is_new = False
        self._closed = False
        self._believe(Replay())

    def _believe(self, replay: Replay) -> None:
        self._replay, self._referee = replay, Referee(self.chance, replay.night)
        self.access, self.accepted, self.version = replay.access, replay.accepted, replay.version
        self.recent = replay.recent

    async def _load(self) -> None:
        """Forget everything in memory and believe the log."""
        with nullcontext() if self.is_new else as_play():
            await self._forget()
            replay = Replay()
            if not self._closed:
                await replay.read(self.log.to_replay(self.heading.id))
        self.is_new = False
        if self._closed:
            raise Missing("unknown-night", value=self.code)
        self._believe(replay)
        self.gate.state = "ready"
        # A commit that was given up may have got through, so there can be news.
        self.heading = self.summary()
        self.audience.announce(News(everyone=True))
        self.on_change(self)

    async def close(self) -> None:
        """For good. Whoever still has this room in hand is told that there is no such night."""
        self._closed, self.gate.state = True, "loading"
        self.audience.dismiss()
        await self._forget()

    async def _forget(self) -> None:
        forgotten = self._replay
        self._believe(Replay())
        await forgotten.discard()

    @property
    def night(self) -> Night:
        if self.gate.state != "ready":
            raise RuntimeError("A night is read only just after its gate has been passed")
        return self._referee.night

    @property
    def code(self) -> str:
        return self.heading.code

    @property
    def large(self) -> bool:
        """Too many to show at once, or to total twice a second."""
        return len(self.night.players) > LARGEST_SMALL_ROOM

    def summary(self) -> Heading:
        """The heading as it should be now."""
        return self.heading._replace(players=len(self.night.expected), finished=self.night.finished)

    @property
    def guests_are_locked_out(self) -> bool:
        """The night ended a while ago, and only a host can change it now."""
        locked_at = guests_locked_at(self.night)
        return locked_at is not None and self.clock.now() >= locked_at

    def generation(self, holder: Holder) -> int:
        """How often this key has been stopped."""
        if holder.role == "host":
            return self.access.generations.get(HOST, 0) + self.heading.host_resets
        return self.access.generations.get(holder, 0)

    async def reread_host_keys(self) -> None:
        async with self.gate.held():
            if stored := await self.log.heading(self.code):
                self.heading = self.heading._replace(host_resets=stored.host_resets)
                self.audience.announce(News(everyone=True))

    def key(self, holder: Holder) -> str:
        return derive_key(self.heading.secret, holder, self.generation(holder))

    def holder_of(self, key: str) -> Holder | None:
        holder = claimed_holder(key)
        return holder if holder and is_key(key, self.key(holder)) else None

    def sender(self, keys: Iterable[str], owner: bool, device: str | None = None) -> Sender:
        holders = filter(None, map(self.holder_of, keys))
        return Sender({each: self.generation(each) for each in holders}, owner, device)

    def still(self, sender: Sender) -> Sender:
        """The sender without the keys that have been renewed since they were shown."""
        keys = {holder: n for holder, n in sender.keys.items() if n == self.generation(holder)}
        return sender if len(keys) == len(sender.keys) else replace(sender, keys=keys)

    def check_may_delete(self, sender: Sender) -> None:
        """A club's night is part of its history once it has had its prizes, or is a past one."""
        if not sender.host:
            raise Forbidden("host-only")
        is_past = self.night.begun and self.clock.now() > self.heading.created_at + DAY
        is_history = is_past or self.night.last_ended_at is not None
        if self.heading.club and is_history and not sender.organizer:
            raise Forbidden("organizer-only")

    def require(self, sender: Sender, command: AnyCommand) -> None:
        """Raises what sending the command would, unless the sender can put that right on a form."""
        with suppress(Malformed):
            self._steps(sender, command).check(command)

    def may(self, sender: Sender, command: AnyCommand) -> bool:
        """Whether to offer it. The answer comes from the very checks that `play` makes."""
        try:
            self.require(sender, command)
        except Refusal:
            return False
        return True

    def play(
        self, sender: Sender, envelope: Envelope, now: float, share: Share | None = None
    ) -> tuple[Entry, list[Fact]]:
        """Carry out a command in memory. Nobody may see the room until the entry is saved."""
        sender = self.still(sender)
        # Whatever has filled it, a night can still be ended and get its prizes.
        if not isinstance(envelope.command, c.EndNight):
            self.terms.check_entries(self.night, self.version)
            if share:
                share.check_disk()
        steps = self._steps(sender, envelope.command).to_carry_out(envelope, now)
        shown = alerts.outcome_of(self.night) if self.night.finished else None
        facts = self._carry_out(steps, now)
        if any(map(alerts.is_late_tap, steps)):
            facts += self._carry_out([*alerts.came_late(self.night, facts)], now)
        if shown is not None:
            changed = alerts.changed_after_prizes(self.night, shown, facts, sender.signature)
            facts += self._carry_out([*changed], now)
        return self._entry(envelope.id, envelope.type, sender, now, facts, share), facts

    def note_not_counted(
        self, sender: Sender, envelope: Envelope, refusal: Refusal, now: float, share: Share | None
    ) -> tuple[Entry, list[Fact]] | None:
        """An alert for the host, if a table's phone has had a tap refused for being late."""
        entry_id = f"late {envelope.id}"
        if not sender.device or sender.keyless or entry_id in self.accepted:
            return None
        if not (alert := alerts.not_counted(self.night, envelope, refusal)):
            return None
        facts = self._carry_out([alert], now)
        return self._entry(entry_id, "late-tap", sender, now, facts, share), facts

    def _carry_out(self, steps: Iterable[Step], now: float) -> list[Fact]:
        facts: list[Fact] = []
        for step in steps:
            if isinstance(step, AccessEvent):
                self.access.apply(step)
                facts.append(step)
            else:
                facts += self._referee.play(step, now)
        return facts

    def _entry(
        self, id: str, type: str, sender: Sender, now: float, facts: list[Fact], share: Share | None
    ) -> Entry:
        self.accepted.add(id)
        self.version += 1
        what = (id, type, sender.signature, now, write_facts(facts))
        entry = Entry(self.heading.id, self.version, *what)
        if share:
            share.store(entry.size)
        return entry

    def _steps(self, sender: Sender, command: AnyCommand) -> Steps:
        """Raises unless the sender has the right to send the command."""
        check_rights(self.night, sender, command)
        if not sender.host and self.guests_are_locked_out:
            raise Forbidden("night-is-closed")
        return Steps(self.night, self.access, self.audience, sender)

    async def make(
        self, job: Callable[[Night, *Arguments], Made], *arguments: *Arguments, slow: bool = False
    ) -> Made:
        """Something from the whole night. If that takes long, the worker plays the night again."""
        night = self.night
        size = night.rolls_made + 4 * len(night.players) * (len(night.rounds) + 1)
        if slow or size > LARGEST_QUICK_FILE:
            return await self.make_from_log(on_replayed, job, arguments)
        return job(night, *arguments)

    async def make_from_log(
        self, job: Callable[[Packed, *Arguments], Made], *arguments: *Arguments
    ) -> Made:
        packed, version = Packed(), self.version
        async with self.worker.long_job(self.code) as run:
            async for page in self.log.forwards(self.heading.id, version):
                packed += Packed.of(page)
            # If it was deleted meanwhile, this is not all of it.
            await self.gate.wait()
            return await run(job, packed, *arguments)
