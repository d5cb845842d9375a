"""Does what the game says is due: rolls for computers, rings timed bells, starts the next round.

It keeps nothing but an alarm. What is due comes from the night, so a restart repeats no roll.
"""

import math
import secrets
from collections.abc import Callable

from bunco.game import commands as c
from bunco.game.pacing import Step, next_steps
from bunco.game.refusal import Refusal
from bunco.live.access.rights import SERVER
from bunco.live.clock import Clock
from bunco.live.requests import CommandRequest, type_of
from bunco.live.room import Room
from bunco.live.writer import RETRY_AFTER, Answer, CommandWriter

# A page that reloads is back within this; a program that has no socket is given longer.
GRACE = 5.0
GRACE_FOR_PROGRAMS = 60.0
# Nothing says that the computer has slept. So while time counts, the dealer looks at the clock
# this often, and takes a longer gap for sleep.
LOOKS_EVERY = 2.0
LONGEST_GAP = 5.0


class TimedActions:
    def __init__(self, room: Room, writer: CommandWriter, clock: Clock) -> None:
        self._room, self._writer, self._clock = room, writer, clock
        self._cancel: Callable[[], None] = lambda: None
        self._attended = False
        self._expected_until = self._left_at = self._not_before = 0.0
        self._unanswered = 0
        # After a restart or a sleep the night pauses first, so every countdown starts afresh.
        self._interrupted = True
        self._looked_at = math.inf
        self._stopped = False

    def expect_program(self) -> None:
        """Someone is playing through the API."""
        self._expected_until = self._clock.now() + GRACE_FOR_PROGRAMS
        self.plan()

    def before_command(self) -> None:
        """A tap that waited out a sleep must come after the pause, or the sleep would count."""
        if self._has_slept:
            self.plan()

    def stop(self) -> None:
        self._stopped = True
        self._cancel()

    def plan(self) -> None:
        """Act, or set the alarm. Called whenever the night or its audience has changed."""
        self._cancel()
        if self._has_slept:
            self._interrupted, self._looked_at = True, math.inf
        attended = bool(self._room.screens.players)
        if self._attended and not attended:
            self._left_at = self._clock.now()
        self._attended = attended
        # While the gate is shut there is no telling. This is called again when it opens.
        if self._stopped or self._unanswered or not self._room.lock.ready:
            return
        steps, now = self._steps(), self._clock.now()
        self._looked_at = now if steps and self._under_way else math.inf
        if steps:
            moment = max(min(step.at for step in steps), self._not_before)
            if moment > now:
                self._cancel = self._clock.at(min(moment, self._looked_at + LOOKS_EVERY), self.plan)
            else:
                self._act([step.command for step in steps if step.at <= now])

    @property
    def _has_slept(self) -> bool:
        return self._clock.now() - self._looked_at > LONGEST_GAP

    @property
    def _under_way(self) -> bool:
        night = self._room.night
        return night.way.rolls_dice and night.begun and bool(night.in_play)

    def _steps(self) -> list[Step]:
        night = self._room.night
        if not self._under_way or all(player.computer for player in night.people):
            self._interrupted = False
            return next_steps(night)
        # A learner who has gone to read the rules must miss nothing.
        gone_at = self._left_at + (0 if night.dice.practice else GRACE)
        empty_at = math.inf if self._attended else max(self._expected_until, gone_at)
        if night.pause:
            self._interrupted = False
            returned = night.pause.until_someone_returns and empty_at > self._clock.now()
            return [Step(0, c.Unpause())] if returned else []
        if self._interrupted or empty_at <= self._clock.now():
            return [Step(0, c.Pause(until_someone_returns=True))]
        ending = [] if self._attended else [Step(empty_at, c.Pause(until_someone_returns=True))]
        return next_steps(night) + ending

    def _act(self, due: list[c.Command]) -> None:
        # No table is always first to the bell.
        self._room.chance.shuffle(due)
        self._unanswered, self._not_before = len(due), self._clock.now() + RETRY_AFTER
        for command in due:
            request = CommandRequest(f"dealer {secrets.token_hex(8)}", type_of(command), command)
            self._writer.submit(self._room, SERVER, request, self._answered)

    def _answered(self, answer: Answer) -> None:
        self._unanswered -= 1
        if not isinstance(answer, Refusal):
            self._not_before = 0.0
        if not self._unanswered:
            self.plan()
