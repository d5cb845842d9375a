"""Does what the game says is due: rolls for computers, rings timed bells, starts the next round.

It keeps nothing but an alarm. What is due comes from the night, so a restart repeats no roll.
"""

import math
import secrets
from collections.abc import Callable
from contextlib import suppress

from bunco.game import commands as c
from bunco.game.pacing import Step, next_steps
from bunco.game.refusal import Refusal
from bunco.live.access.rights import DEALER
from bunco.live.envelopes import Envelope, type_of
from bunco.live.nights import Nights
from bunco.live.room import Room
from bunco.live.scribe import Answer, Scribe
from bunco.store.log import NotSaved

# A page that reloads is back within this; a program that has no socket is given longer.
GRACE = 5.0
GRACE_FOR_PROGRAMS = 60.0
RETRY_AFTER = 1.0


class Dealers:
    """One dealer for each night in memory."""

    def __init__(self, nights: Nights, scribe: Scribe) -> None:
        self._dealers: dict[Room, Dealer] = {}
        self._scribe, self._nights = scribe, nights
        nights.on_open, nights.on_drop, scribe.on_change = self._open, self._drop, self.plan

    def plan(self, room: Room) -> None:
        if room in self._dealers:
            self._dealers[room].plan()

    def expect_program(self, room: Room) -> None:
        if room in self._dealers:
            self._dealers[room].expect_program()

    def _open(self, room: Room) -> None:
        if room.night.virtual or room.night.rules.ends_on == "timer":
            self._dealers[room] = Dealer(room, self._scribe, self._nights)
            self.plan(room)

    def _drop(self, room: Room) -> None:
        if room in self._dealers:
            self._dealers.pop(room).stop()


class Dealer:
    def __init__(self, room: Room, scribe: Scribe, nights: Nights) -> None:
        self._room = room
        self._scribe = scribe
        self._nights, self._clock = nights, nights.clock
        self._cancel: Callable[[], None] = lambda: None
        self._attended = False
        self._expected_until = self._not_before = 0.0
        self._unanswered = 0
        # A night just read from the disk pauses first, so every countdown starts afresh.
        self._just_opened = self._under_way
        self._stopped = False

    def expect_program(self) -> None:
        """Someone is playing through the API."""
        self._expected_until = self._clock.now() + GRACE_FOR_PROGRAMS
        self.plan()

    def stop(self) -> None:
        self._stopped = True
        self._cancel()

    def plan(self) -> None:
        """Set the alarm. Called whenever the night or its audience has changed."""
        self._cancel()
        attended = bool(self._room.audience.players)
        if self._attended and not attended:
            self._expected_until = max(self._expected_until, self._clock.now() + GRACE)
        self._attended = attended
        if self._stopped or self._unanswered:
            return
        if self._room.in_doubt:
            self._cancel = self._clock.at(self._clock.now() + RETRY_AFTER, self._recover)
        elif steps := self._steps():
            moment = max(min(step.at for step in steps), self._not_before)
            self._cancel = self._clock.at(moment, self._act)

    @property
    def _under_way(self) -> bool:
        night = self._room.night
        return bool(night.virtual and night.rounds and night.rounds[0].begun and not night.finished)

    def _steps(self) -> list[Step]:
        night = self._room.night
        if not self._under_way or all(player.computer for player in night.people):
            return next_steps(night)
        empty_at = math.inf if self._attended else self._expected_until
        if night.pause:
            self._just_opened = False
            returned = night.pause.until_someone_returns and empty_at > self._clock.now()
            return [Step(0, c.Unpause())] if returned else []
        if self._just_opened or empty_at <= self._clock.now():
            return [Step(0, c.Pause(until_someone_returns=True))]
        ending = [] if self._attended else [Step(empty_at, c.Pause(until_someone_returns=True))]
        return next_steps(night) + ending

    def _recover(self) -> None:
        """Nobody else may ask for the night, and its bell must ring when the database is back."""
        with suppress(NotSaved):
            self._nights.find(self._room.code)
        self.plan()

    def _act(self) -> None:
        now = self._clock.now()
        due = [step.command for step in self._steps() if step.at <= now]
        # No table is always first to the bell.
        self._room.referee.chance.shuffle(due)
        self._unanswered, self._not_before = len(due), (now + RETRY_AFTER) if due else 0.0
        for command in due:
            envelope = Envelope(f"dealer {secrets.token_hex(8)}", type_of(command), command)
            self._scribe.submit(self._room, DEALER, envelope, self._answered)
        self.plan()

    def _answered(self, answer: Answer) -> None:
        self._unanswered -= 1
        if not isinstance(answer, Refusal):
            self._not_before = 0.0
        if not self._unanswered:
            self.plan()
