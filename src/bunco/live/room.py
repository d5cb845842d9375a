"""One night in memory: the game, who has access, and the position in its log."""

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
from bunco.live.replay import Replay, replay_and_run
from bunco.live.requests import AnyCommand, CommandRequest
from bunco.live.worker import Worker
from bunco.store.log import Entry, Log, PackedEntries
from bunco.store.rows import NightRow

LARGEST_SMALL_ROOM = 100
# A file with about this many rolls or rows takes a few milliseconds to make.
LARGEST_QUICK_FILE = 3000
# The refusals that can be overruled by sending the command again with `anyway`.
OVERRULABLE = ("no-pencil", "card-entered", "bunco-counted")


Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class NotFound(Refusal):
    """The night, club or page does not exist."""


class Room(Keyring):
    """A night in memory. `version` counts its entries, and `accepted` has their command ids."""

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
        # The `used_at` and `entries` that were last written to the night's row.
        self.recorded_use = (row.used_at, row.entries)
        self.known_addresses: set[str] = set()
        # By device, a form whose commit got no answer: its hash, expiry time and command id.
        self.unconfirmed_forms: dict[str | None, tuple[int, float, str]] = {}
        self._closed = False
        self._set_state(Replay())

    def _set_state(self, replay: Replay) -> None:
        self._referee = Referee(self.chance, replay.night)
        self.access, self.accepted, self.version = replay.access, replay.accepted, replay.version

    async def _load(self) -> None:
        """Drop what is in memory, and read the night from the database."""
        self._set_state(Replay())
        replay = Replay(self.row.title)
        if not self._closed:
            await replay.read(self.log.read_pages(self.row.id))
        if self._closed:
            raise NotFound("unknown-night", value=self.code)
        self._set_state(replay)
        self.lock.state = "ready"
        # A commit that timed out may still have succeeded, so anything may have changed.
        self.row = self.current_row()
        self.screens.update(Changes(everyone=True))
        self.on_change(self)

    def close(self) -> None:
        """Close the room permanently. Anyone who still uses it gets `NotFound`."""
        self._closed, self.lock.state = True, "loading"
        self.screens.disconnect_all()
        self._set_state(Replay())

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
        """Whether there are too many players to show at once, or to total twice a second."""
        return len(self.night.players) > LARGEST_SMALL_ROOM

    def current_row(self) -> NightRow:
        """Return the night's row, with the columns that are copied from its log up to date."""
        night = self.night
        return self.row._replace(
            title=night.details.title, players=len(night.expected), finished=night.finished
        )

    @property
    def guests_are_locked_out(self) -> bool:
        """Whether the night ended long enough ago that only a host can change it."""
        locked_at = guests_locked_at(self.night)
        return locked_at is not None and self.clock.now() >= locked_at

    @property
    def secret(self) -> str:
        return self.row.secret

    def generation(self, holder: KeyHolder) -> int:
        if holder.role == "host":
            return self.access.generations.get(HOST, 0) + self.row.host_resets
        return self.access.generations.get(holder, 0)

    async def reread_row(self) -> None:
        """Read the columns that a change to a club or a device list can have written."""
        async with self.lock.held():
            if stored := await self.log.night(self.code):
                self.row = self.row._replace(host_resets=stored.host_resets, club=stored.club)
                self.screens.update(Changes(everyone=True))

    def check_may_delete(self, sender: Sender) -> None:
        """Raise unless the sender may delete. A club's ended or past night needs the organizer."""
        if not sender.host:
            raise Forbidden("host-only")
        is_past = self.night.begun and self.clock.now() > self.row.created_at + DAY
        is_history = is_past or self.night.last_ended_at is not None
        if self.row.club and is_history and not sender.organizer:
            raise Forbidden("organizer-only")

    def require(self, sender: Sender, command: AnyCommand) -> None:
        """Raise the refusal that the command would get, unless the sender can fix it on a form."""
        with suppress(Malformed):
            self._planner_for(sender, command).check(command)

    def may(self, sender: Sender, command: AnyCommand) -> bool:
        """Whether to offer the command to the sender. This runs the same checks as `play`."""
        try:
            self.require(sender, command)
        except Refusal:
            return False
        return True

    def play(self, sender: Sender, request: CommandRequest, now: float) -> tuple[Entry, list[Fact]]:
        """Carry out a command in memory. The caller holds the lock until the entry is saved."""
        sender = self.without_replaced_keys(sender)
        steps = self._planner_for(sender, request.command).steps_for(request, now)
        shown = alerts.prize_outcome(self.night) if self.night.finished else None
        facts = self._apply(steps, now)
        if any(map(alerts.is_late_tap, steps)):
            facts += self._apply([*alerts.late_tap_alerts(self.night, facts)], now)
        if shown is not None:
            changed = alerts.changed_after_prizes(self.night, shown, facts, sender.signature)
            facts += self._apply([*changed], now)
        return self._new_entry(request.id, request.type, sender, now, facts), facts

    def record_refused_tap(
        self,
        sender: Sender,
        request: CommandRequest,
        refusal: Refusal,
        now: float,
    ) -> tuple[Entry, list[Fact]] | None:
        """Record an alert for the host if a table's tap was refused for being late."""
        entry_id = f"late {request.id}"
        if not sender.device or sender.keyless or entry_id in self.accepted:
            return None
        if not (alert := alerts.refused_tap_alert(self.night, request, refusal)):
            return None
        facts = self._apply([alert], now)
        return self._new_entry(entry_id, "late-tap", sender, now, facts), facts

    def _apply(self, steps: Iterable[Step], now: float) -> list[Fact]:
        facts: list[Fact] = []
        for step in steps:
            if isinstance(step, AccessEvent):
                self.access.apply(step)
                facts.append(step)
            else:
                facts += self._referee.play(step, now)
        return facts

    def _new_entry(
        self, id: str, type: str, sender: Sender, now: float, facts: list[Fact]
    ) -> Entry:
        self.accepted.add(id)
        self.version += 1
        columns = (id, type, sender.signature, now, write_facts(facts))
        return Entry(self.row.id, self.version, *columns)

    def _planner_for(self, sender: Sender, command: AnyCommand) -> CommandPlanner:
        """Return a planner for the sender. Raises unless they may send the command."""
        check_rights(self.night, sender, command)
        if not sender.host and self.guests_are_locked_out:
            raise Forbidden("night-is-closed")
        return CommandPlanner(self.night, self.access, self.screens, sender)

    async def make_file(
        self, job: Callable[[Night, *Arguments], Result], *arguments: *Arguments, slow: bool = False
    ) -> Result:
        """Call `job` with the night. For a slow job or a large night, a worker replays it first."""
        night = self.night
        size = night.rolls_made + 4 * len(night.players) * (len(night.rounds) + 1)
        if slow or size > LARGEST_QUICK_FILE:
            return await self.make_file_from_log(replay_and_run, self.row.title, job, arguments)
        return job(night, *arguments)

    async def make_file_from_log(
        self, job: Callable[[PackedEntries, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        packed, version = PackedEntries(), self.version
        async with self.worker.long_job() as run:
            async for page in self.log.read_pages(self.row.id, version):
                packed += PackedEntries.of(page)
            # This raises if the night was deleted meanwhile, which would leave entries missing.
            await self.lock.wait()
            return await run(job, packed, *arguments)
