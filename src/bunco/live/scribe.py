"""The one writer: decide, commit, acknowledge, broadcast.

A batch runs on the event loop from its first decision to its commit, with no `await` between.
So nobody can read a night that is ahead of the disk, and there is no lock to forget. Commands
that arrive during a commit share the next one.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bunco.game.events import Rolled
from bunco.game.refusal import Refusal
from bunco.live.access.rights import Sender
from bunco.live.audience.news import Phase, news_of, phase_of
from bunco.live.envelopes import Envelope
from bunco.live.facts import Fact
from bunco.live.nights import Nights
from bunco.live.room import Room
from bunco.store.log import Entry, Heading, NotSaved

logger = logging.getLogger(__name__)

# The night's version once the command is on disk, or why it is not.
Answer = int | Refusal


class Fault(Refusal):
    """A mistake of our own. Sending the same command again would only repeat it."""


class _Waiting(NamedTuple):
    code: str
    sender: Sender
    envelope: Envelope
    reply: Callable[[Answer], None]


@dataclass
class _Draft:
    """What a batch has done to one room and not yet saved."""

    before: Phase
    entries: list[Entry] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)


class Scribe:
    def __init__(self, nights: Nights) -> None:
        self._nights = nights
        self._waiting: list[_Waiting] = []
        self._failing = False
        self.on_change: Callable[[Room], None] = lambda room: None

    def submit(
        self, room: Room, sender: Sender, envelope: Envelope, reply: Callable[[Answer], None]
    ) -> None:
        """`reply` is called once, just before the screens are told."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._write)
        self._waiting.append(_Waiting(room.code, sender, envelope, reply))

    async def carry_out(self, room: Room, sender: Sender, envelope: Envelope) -> int:
        answered: asyncio.Queue[Answer] = asyncio.Queue()
        self.submit(room, sender, envelope, answered.put_nowait)
        answer = await answered.get()
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def _write(self) -> None:
        batch, self._waiting = self._waiting, []
        self._write_batch(batch)

    def _write_batch(self, batch: list[_Waiting]) -> None:
        drafts: dict[Room, _Draft] = {}
        answers: list[Answer]
        try:
            if self._failing:
                # Every pad is trying again, and a large night takes a second to read back.
                self._nights.log.probe()
                self._failing = False
            answers = [self._decide(waiting, drafts) for waiting in batch]
            self._commit(drafts)
        except NotSaved as failure:
            if not self._failing:
                logger.error("Could not save: %s", getattr(failure.__cause__, "orig", failure))
            self._failing = True
            self._forget(drafts)
            answers = [failure] * len(batch)
        except Exception:
            self._forget(drafts)
            if len(batch) > 1:
                # One bad command must not take its neighbours with it.
                for waiting in batch:
                    self._write_batch([waiting])
                return
            logger.exception("A %s command failed", batch[0].envelope.type)
            answers = [Fault("server-fault")]
        for waiting, answer in zip(batch, answers, strict=True):
            waiting.reply(answer)
        for room, draft in drafts.items():
            if draft.entries:
                room.audience.announce(news_of(room.night, draft.facts, draft.before))
                self.on_change(room)

    def _decide(self, waiting: _Waiting, drafts: dict[Room, _Draft]) -> Answer:
        try:
            room = self._nights.find(waiting.code)
            if waiting.envelope.id not in room.accepted:
                draft = drafts.setdefault(room, _Draft(phase_of(room.night)))
                entry, facts = room.play(waiting.sender, waiting.envelope, self._nights.clock.now())
                draft.entries.append(entry)
                draft.facts += facts
        except Refusal as refusal:
            return refusal
        return room.version

    def _commit(self, drafts: dict[Room, _Draft]) -> None:
        entries = [entry for draft in drafts.values() for entry in draft.entries]
        headings = {
            room: heading
            for room, draft in drafts.items()
            if (heading := _heading(room, draft)) != room.heading
        }
        if entries:
            self._nights.log.append(entries, list(headings.values()))
        for room, heading in headings.items():
            room.heading = heading

    def _forget(self, drafts: dict[Room, _Draft]) -> None:
        """Memory may be ahead of the disk: read the rooms again rather than roll them back."""
        for room in drafts:
            room.in_doubt = True
            # If the database is down, the next to ask for the room tries again.
            with suppress(NotSaved):
                self._nights.find(room.code)
            self.on_change(room)
        drafts.clear()


def _heading(room: Room, draft: _Draft) -> Heading:
    if all(isinstance(fact, Rolled) for fact in draft.facts):
        return room.heading
    return room.heading._replace(players=len(room.night.expected), finished=room.night.finished)
