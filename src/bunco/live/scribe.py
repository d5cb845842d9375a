"""The one writer: decide, commit, acknowledge, broadcast.

A room's commands are decided on the event loop, and its gate is shut until they are on the disk.
Those that arrive meanwhile share the next commit, with each other and with other rooms'.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from bunco.game.events import Rolled
from bunco.game.refusal import Refusal
from bunco.live.access.rights import Sender
from bunco.live.audience.news import news_of, phase_of
from bunco.live.background import in_background
from bunco.live.clock import Clock
from bunco.live.envelopes import Envelope
from bunco.live.facts import Fact
from bunco.live.room import Room
from bunco.live.shares import Share, current_share, gap, is_play, rest
from bunco.live.worker import Fault
from bunco.store.log import Entry, NotSaved

logger = logging.getLogger(__name__)

MOST_WAITING = 5000
# Deciding more than these in one go would keep other nights waiting.
MOST_AT_ONCE = 150
RETRY_AFTER = 1.0

# The night's version once the command is on disk, or why it is not.
Answer = int | Refusal


class _Waiting(NamedTuple):
    sender: Sender
    envelope: Envelope
    reply: Callable[[Answer], None]
    share: Share | None
    is_play: bool


class Scribe:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[Room, list[_Waiting]] = {}
        self._in_doubt: set[Room] = set()
        self.saved = self.refused = 0

    def submit(
        self, room: Room, sender: Sender, envelope: Envelope, reply: Callable[[Answer], None]
    ) -> None:
        """`reply` is called once, in the same step as the screens are told."""
        room.before_command()
        if room not in self._waiting:
            self._waiting[room] = []
            in_background(self._write(room, self._waiting[room]))
        if len(self._waiting[room]) < MOST_WAITING:
            waiting = _Waiting(sender, envelope, reply, current_share.get(), is_play.get())
            self._waiting[room].append(waiting)
        else:
            reply(NotSaved("too-busy"))

    async def carry_out(self, room: Room, sender: Sender, envelope: Envelope) -> int:
        answered: asyncio.Queue[Answer] = asyncio.Queue()
        self.submit(room, sender, envelope, answered.put_nowait)
        answer = await answered.get()
        if isinstance(answer, Refusal):
            raise answer
        return answer

    async def _write(self, room: Room, queue: list[_Waiting]) -> None:
        room.last_used = self._clock.now()
        while queue:
            is_play.set(any(waiting.is_play for waiting in queue))
            # Whoever set this task going pays for it, and holds up nobody else by that.
            if all(waiting.share is current_share.get() for waiting in queue):
                await rest()
            try:
                async with room.gate.held():
                    if room.log.failing:
                        # Every pad is trying again, and a large night is slow to read back.
                        await room.log.check()
                    await self._write_batch(room, queue)
            except Exception as error:
                refusal = error if isinstance(error, Refusal) else _fault("A commit")
                for waiting in _take(queue, len(queue)):
                    waiting.reply(refusal)
            # The answers go out, and readers get in, before the gate shuts again.
            await asyncio.sleep(0)
        del self._waiting[room]
        if not room.gate.ready and room not in self._in_doubt:
            await self._read_back(room)

    async def _write_batch(self, room: Room, queue: list[_Waiting]) -> None:
        before, now = phase_of(room.night), self._clock.now()
        entries: list[Entry] = []
        facts: list[Fact] = []
        answers: list[Answer] = []
        for sender, envelope, _, share, _ in queue[:MOST_AT_ONCE]:
            try:
                if envelope.id not in room.accepted:
                    entry, happened = room.play(sender, envelope, now, share)
                    entries.append(entry)
                    facts += happened
                answers.append(room.version)
            except Refusal as refusal:
                answers.append(refusal)
                self.refused += 1
                if noted := room.note_not_counted(sender, envelope, refusal, now, share):
                    entries.append(noted[0])
                    facts += noted[1]
            except Exception:
                # Memory may be half changed. Read it again, and let the others have another go.
                room.gate.state = "loading"
                queue.pop(len(answers)).reply(_fault(f"A {envelope.type} command"))
                return
        if entries:
            await self._commit(room, entries, facts)
            room.recent.note(room.version, news := news_of(room.night, facts, before))
            room.audience.announce(news)
        for waiting, answer in zip(_take(queue, len(answers)), answers, strict=True):
            waiting.reply(answer)
        if entries:
            room.on_change(room)

    async def _commit(self, room: Room, entries: list[Entry], facts: list[Fact]) -> None:
        only_rolls = all(isinstance(fact, Rolled) for fact in facts)
        heading = room.heading if only_rolls else room.summary()
        room.gate.state = "saving"
        try:
            await room.log.append(entries, None if heading == room.heading else heading)
            # In a large room, deciding is one long step and telling the screens is another.
            if seconds := gap():
                await asyncio.sleep(seconds)
        except BaseException:
            # There is no rolling back: the log will say what came of it.
            room.gate.state = "loading"
            raise
        room.heading, room.gate.state = heading, "ready"
        self.saved += len(entries)

    async def _read_back(self, room: Room) -> None:
        """Nobody else may ask for the night, and its screens and its bell must go on."""
        self._in_doubt.add(room)
        try:
            await room.gate.wait()
        except NotSaved:
            again = self._clock.now() + RETRY_AFTER
            self._clock.at(again, lambda: in_background(self._read_back(room)))
            return
        except Refusal:
            pass  # The night has been deleted.
        self._in_doubt.remove(room)


def _take(queue: list[_Waiting], count: int) -> list[_Waiting]:
    taken, queue[:count] = queue[:count], []
    return taken


def _fault(what: str) -> Fault:
    logger.exception("%s failed", what)
    return Fault("server-fault")
