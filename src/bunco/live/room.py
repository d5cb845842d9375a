"""One night in memory: the game, who has access, and where its log has got to."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from typing import TypeVar, TypeVarTuple

from bunco.game.night import Night
from bunco.game.referee import Referee
from bunco.game.refusal import Forbidden, Malformed, Refusal
from bunco.live import alerts
from bunco.live.access.decisions import (
    Step,
)
from bunco.live.access.events import AccessEvent
from bunco.live.access.keyring import Keyring
from bunco.live.access.keys import HOST, KeyHolder
from bunco.live.access.rights import Sender, check_rights, guests_locked_at
from bunco.live.broadcast.changes import Changes
from bunco.live.broadcast.screens import OpenScreens
from bunco.live.clock import Clock
from bunco.live.commit_lock import CommitLock
from bunco.live.deciding import CommandPlanner
from bunco.live.facts import Fact, write_facts
from bunco.live.forecast import Forecast
from bunco.live.policy import DAY, SitePolicy
from bunco.live.replay import Replay, on_replayed
from bunco.live.requests import AnyCommand, CommandRequest
from bunco.live.worker import Worker
from bunco.store.log import Entry, Log, PackedEntries
from bunco.store.rows import NightRow

LARGEST_SMALL_ROOM = 100
# A file of this many rolls, or the like, takes a few milliseconds to make.
LARGEST_QUICK_FILE = 3000
# The refusals that a command sent again with `anyway` gets past.
OVERRULABLE = ("no-pencil", "card-entered", "bunco-counted")


Made = TypeVar("Made")
Arguments = TypeVarTuple("Arguments")


class NotFound(Refusal):
    """There is no such thing here."""


class Room(Keyring):
    def __init__(
        self,
        row: NightRow,
        log: Log,
        worker: Worker,
        chance: Random,
        policy: SitePolicy,
        clock: Clock,
    ) -> None:
        self.policy, self.clock = policy, clock
        self.row, self.log, self.worker, self.chance = row, log, worker, chance
        self.lock = CommitLock(self._load)
        self.screens = OpenScreens(self.lock)
        self.forecast = Forecast(worker, self.screens)
        self.on_change: Callable[[Room], None] = lambda room: None
        self.before_command: Callable[[], None] = lambda: None
        self.last_used = 0.0
        # What its row says of when it was used, and of how many entries it has.
        self.noted = (row.used_at, row.entries)
        self.known_addresses: set[str] = set()
        # By device, a form that may or may not have been saved: its hash, expiry and id.
        self.unsettled: dict[str | None, tuple[int, float, str]] = {}
        self._closed = False
        self._use(Replay())

    def _use(self, replay: Replay) -> None:
        self._referee = Referee(self.chance, replay.night)
        self.access, self.accepted, self.version = replay.access, replay.accepted, replay.version

    async def _load(self) -> None:
        """Drop what is in memory, and read the night from the database."""
        self._use(Replay())
        replay = Replay()
        if not self._closed:
            await replay.read(self.log.forwards(self.row.id))
        if self._closed:
            raise NotFound("unknown-night", value=self.code)
        self._use(replay)
        self.lock.state = "ready"
        # A commit that was given up may have got through, so there can be news.
        self.row = self.summary()
        self.screens.update(Changes(everyone=True))
        self.on_change(self)

    def close(self) -> None:
        """Close the room for good. Anyone who still uses it is told that there is no such night."""
        self._closed, self.lock.state = True, "loading"
        self.screens.disconnect_all()
        self._use(Replay())

    @property
    def night(self) -> Night:
        if self.lock.state != "ready":
            raise RuntimeError("Read a night only right after `await room.lock.wait()`")
        return self._referee.night

    @property
    def code(self) -> str:
        return self.row.code

    @property
    def large(self) -> bool:
        """Too many to show at once, or to total twice a second."""
        return len(self.night.players) > LARGEST_SMALL_ROOM

    def summary(self) -> NightRow:
        """The heading as it should be now."""
        return self.row._replace(players=len(self.night.expected), finished=self.night.finished)

    @property
    def guests_are_locked_out(self) -> bool:
        """The night ended a while ago, and only a host can change it now."""
        locked_at = guests_locked_at(self.night)
        return locked_at is not None and self.clock.now() >= locked_at

    @property
    def secret(self) -> str:
        return self.row.secret

    def generation(self, holder: KeyHolder) -> int:
        if holder.role == "host":
            return self.access.generations.get(HOST, 0) + self.row.host_resets
        return self.access.generations.get(holder, 0)

    async def reread_host_keys(self) -> None:
        async with self.lock.held():
            if stored := await self.log.night(self.code):
                self.row = self.row._replace(host_resets=stored.host_resets)
                self.screens.update(Changes(everyone=True))

    def check_may_delete(self, sender: Sender) -> None:
        """A club's night is part of its history once it has had its prizes, or is a past one."""
        if not sender.host:
            raise Forbidden("host-only")
        is_past = self.night.begun and self.clock.now() > self.row.created_at + DAY
        is_history = is_past or self.night.last_ended_at is not None
        if self.row.club and is_history and not sender.organizer:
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

    def play(self, sender: Sender, request: CommandRequest, now: float) -> tuple[Entry, list[Fact]]:
        """Carry out a command in memory. The caller holds the lock until the entry is saved."""
        sender = self.without_replaced_keys(sender)
        steps = self._steps(sender, request.command).to_carry_out(request, now)
        shown = alerts.outcome_of(self.night) if self.night.finished else None
        facts = self._carry_out(steps, now)
        if any(map(alerts.is_late_tap, steps)):
            facts += self._carry_out([*alerts.came_late(self.night, facts)], now)
        if shown is not None:
            changed = alerts.changed_after_prizes(self.night, shown, facts, sender.signature)
            facts += self._carry_out([*changed], now)
        return self._entry(request.id, request.type, sender, now, facts), facts

    def note_not_counted(
        self,
        sender: Sender,
        request: CommandRequest,
        refusal: Refusal,
        now: float,
    ) -> tuple[Entry, list[Fact]] | None:
        """An alert for the host, if a table's phone has had a tap refused for being late."""
        entry_id = f"late {request.id}"
        if not sender.device or sender.keyless or entry_id in self.accepted:
            return None
        if not (alert := alerts.not_counted(self.night, request, refusal)):
            return None
        facts = self._carry_out([alert], now)
        return self._entry(entry_id, "late-tap", sender, now, facts), facts

    def _carry_out(self, steps: Iterable[Step], now: float) -> list[Fact]:
        facts: list[Fact] = []
        for step in steps:
            if isinstance(step, AccessEvent):
                self.access.apply(step)
                facts.append(step)
            else:
                facts += self._referee.play(step, now)
        return facts

    def _entry(self, id: str, type: str, sender: Sender, now: float, facts: list[Fact]) -> Entry:
        self.accepted.add(id)
        self.version += 1
        what = (id, type, sender.signature, now, write_facts(facts))
        return Entry(self.row.id, self.version, *what)

    def _steps(self, sender: Sender, command: AnyCommand) -> CommandPlanner:
        """Raises unless the sender has the right to send the command."""
        check_rights(self.night, sender, command)
        if not sender.host and self.guests_are_locked_out:
            raise Forbidden("night-is-closed")
        return CommandPlanner(self.night, self.access, self.screens, sender)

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
        self, job: Callable[[PackedEntries, *Arguments], Made], *arguments: *Arguments
    ) -> Made:
        packed, version = PackedEntries(), self.version
        async with self.worker.long_job() as run:
            async for page in self.log.forwards(self.row.id, version):
                packed += PackedEntries.of(page)
            # If it was deleted meanwhile, this is not all of it.
            await self.lock.wait()
            return await run(job, packed, *arguments)
