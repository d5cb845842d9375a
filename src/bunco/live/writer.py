"""Carries out every command of every night: decide, commit, then answer and update the screens.

Each room has a queue. Commands that arrive during a commit share the next one.
"""

import asyncio
import logging
from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

from bunco.game import commands as c
from bunco.game.events import Rolled
from bunco.game.refusal import Refusal
from bunco.live.access.rights import Sender
from bunco.live.background import in_background
from bunco.live.broadcast.changes import changes_from, phase_of
from bunco.live.clock import Clock
from bunco.live.facts import Fact
from bunco.live.quotas import Quotas, current_address
from bunco.live.requests import CommandRequest
from bunco.live.room import Room
from bunco.live.worker import ServerError
from bunco.store.log import Entry, NotSaved

logger = logging.getLogger(__name__)

MOST_WAITING = 5000
# A batch takes no more commands after this long, so that other nights get a turn.
BATCH_SECONDS = 0.01
RETRY_AFTER = 1.0
_SEATS_EVERYONE = (c.DrawSeats, c.ChooseLayout, c.SetGroups)

# The night's version once the command is on disk, or why it was refused.
Answer = int | Refusal


class _QueuedCommand(NamedTuple):
    sender: Sender
    request: CommandRequest
    reply: Callable[[Answer], None]
    address: str | None


class CommandWriter:
    """The only writer of commands. One task per room drains that room's queue in batches."""

    def __init__(self, clock: Clock, quotas: Quotas) -> None:
        self._clock, self._quotas = clock, quotas
        self._queues: dict[Room, list[_QueuedCommand]] = {}
        self._reloading: set[Room] = set()
        self.saved = self.refused = 0

    def submit(
        self, room: Room, sender: Sender, request: CommandRequest, reply: Callable[[Answer], None]
    ) -> None:
        """Queue a command. `reply` is called once, right after the screens are updated."""
        room.before_command()
        if room not in self._queues:
            self._queues[room] = []
            in_background(self._drain_queue(room, self._queues[room]))
        if len(self._queues[room]) < MOST_WAITING:
            self._queues[room].append(_QueuedCommand(sender, request, reply, current_address.get()))
        else:
            reply(NotSaved("too-busy"))

    async def submit_and_wait(self, room: Room, sender: Sender, request: CommandRequest) -> int:
        """Submit a command and wait for it. Returns the night's version, or raises the refusal."""
        answered: asyncio.Queue[Answer] = asyncio.Queue()
        self.submit(room, sender, request, answered.put_nowait)
        answer = await answered.get()
        if isinstance(answer, Refusal):
            raise answer
        return answer

    async def _drain_queue(self, room: Room, queue: list[_QueuedCommand]) -> None:
        room.last_used = self._clock.now()
        while queue:
            try:
                async with room.lock.held():
                    if room.log.failing:
                        # Fail here if the database is still down. A failed commit costs a reload.
                        await room.log.check()
                    await self._write_batch(room, queue)
            except Exception as error:
                refusal = error if isinstance(error, Refusal) else _logged_server_error("A commit")
                for queued in _take(queue, len(queue)):
                    queued.reply(refusal)
            # Let the answers go out, and readers get in, before the lock is taken again.
            await asyncio.sleep(0)
        del self._queues[room]
        if not room.lock.ready and room not in self._reloading:
            await self._reload(room)

    async def _write_batch(self, room: Room, queue: list[_QueuedCommand]) -> None:
        before, now = phase_of(room.night), self._clock.now()
        entries: list[Entry] = []
        facts: list[Fact] = []
        answers: list[Answer] = []
        deadline = perf_counter() + BATCH_SECONDS
        for queued in queue:
            sender, request = queued.sender, queued.request
            try:
                if request.id not in room.accepted:
                    entry, new_facts = self._play_within_quotas(room, queued, now)
                    entries.append(entry)
                    facts += new_facts
                answers.append(room.version)
            except Refusal as refusal:
                answers.append(refusal)
                self.refused += 1
                if alert := room.record_refused_tap(sender, request, refusal, now):
                    self._quotas.stored_bytes.add(queued.address, alert[0].size)
                    entries.append(alert[0])
                    facts += alert[1]
            except Exception:
                # Memory may be half changed. Reload the room, and try the other commands again.
                room.lock.state = "loading"
                queue.pop(len(answers)).reply(_logged_server_error(f"A {request.type} command"))
                return
            if perf_counter() > deadline:
                break
        if entries:
            await self._commit(room, entries, facts)
            room.screens.update(changes_from(room.night, facts, before))
        for queued, answer in zip(_take(queue, len(answers)), answers, strict=True):
            queued.reply(answer)
        if entries:
            room.on_change(room)

    def _play_within_quotas(
        self, room: Room, queued: _QueuedCommand, now: float
    ) -> tuple[Entry, list[Fact]]:
        command, address, quotas = queued.request.command, queued.address, self._quotas
        # A night that has filled its quotas can still be ended and get its prizes.
        if not isinstance(command, c.EndNight):
            room.policy.check_entries(room.night, room.version)
            quotas.stored_bytes.check(address)
        if is_large_seating := room.large and isinstance(command, _SEATS_EVERYONE):
            quotas.large_seatings.check(address)
        entry, facts = room.play(queued.sender, queued.request, now)
        quotas.stored_bytes.add(address, entry.size)
        if is_large_seating:
            quotas.large_seatings.add(address)
        return entry, facts

    async def _commit(self, room: Room, entries: list[Entry], facts: list[Fact]) -> None:
        only_rolls = all(isinstance(fact, Rolled) for fact in facts)
        row = room.row if only_rolls else room.current_row()
        room.lock.state = "saving"
        try:
            await room.log.append(entries, None if row == room.row else row)
        except BaseException:
            # The commit may or may not have happened, so the room is reloaded from the database.
            room.lock.state = "loading"
            raise
        room.row, room.lock.state = row, "ready"
        self.saved += len(entries)

    async def _reload(self, room: Room) -> None:
        """Reload a room after a failed commit, so its screens and timers resume by themselves."""
        self._reloading.add(room)
        try:
            await room.lock.wait()
        except NotSaved:
            again = self._clock.now() + RETRY_AFTER
            self._clock.at(again, lambda: in_background(self._reload(room)))
            return
        except Refusal:
            pass  # The night has been deleted.
        self._reloading.remove(room)


def _take(queue: list[_QueuedCommand], count: int) -> list[_QueuedCommand]:
    taken, queue[:count] = queue[:count], []
    return taken


def _logged_server_error(what: str) -> ServerError:
    logger.exception("%s failed", what)
    return ServerError("server-fault")
