"""Sends the commands that come due: computers' rolls, timed bells and the next round's start.

What is due is worked out from the night and is not stored, so a restart repeats no roll.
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

# Seconds before a night with no players pauses. A page reloads within the first; API clients, which
# have no socket, get the second.
GRACE_SECONDS = 5.0
API_GRACE_SECONDS = 60.0
# There is no signal that the computer has slept. So during play the clock is checked this often,
# and a gap longer than `LONGEST_GAP` is treated as sleep.
CHECK_CLOCK_EVERY = 2.0
LONGEST_GAP = 5.0


class TimedActions:
    def __init__(self, room: Room, writer: CommandWriter, clock: Clock) -> None:
        self._room, self._writer, self._clock = room, writer, clock
        self._cancel: Callable[[], None] = lambda: None
        self._has_players = False
        self._expected_until = self._left_at = self._not_before = 0.0
        self._connected_until: dict[int, float] = {}
        self._unanswered = 0
        # After a restart or a sleep the night pauses first, so that every countdown restarts.
        self._interrupted = True
        self._checked_at = math.inf
        self._stopped = False

    def expect_api_client(self) -> None:
        """Keep the night from pausing for a while, since someone is playing through the API."""
        self._expected_until = self._clock.now() + API_GRACE_SECONDS
        self.reschedule()

    def before_command(self) -> None:
        """Queue the pause ahead of a tap that waited out a sleep, or the sleep would count."""
        if self._has_slept:
            self.reschedule()

    def stop(self) -> None:
        self._stopped = True
        self._cancel()

    def reschedule(self) -> None:
        """Send what is due, or set a timer. Called whenever the night or its screens change."""
        self._cancel()
        if self._has_slept:
            self._interrupted, self._checked_at = True, math.inf
        has_players = bool(self._room.screens.players)
        if self._has_players and not has_players:
            self._left_at = self._clock.now()
        self._has_players = has_players
        self._note_who_is_connected()
        # The night cannot be read during a commit or a load. This is called again afterward.
        if self._stopped or self._unanswered or not self._room.lock.ready:
            return
        steps, now = self._steps(), self._clock.now()
        self._checked_at = now if steps and self._under_way else math.inf
        if steps:
            moment = max(min(step.at for step in steps), self._not_before)
            if moment > now:
                self._cancel = self._clock.at(
                    min(moment, self._checked_at + CHECK_CLOCK_EVERY), self.reschedule
                )
            else:
                self._submit([step.command for step in steps if step.at <= now])

    def _note_who_is_connected(self) -> None:
        now, players = (
            self._clock.now(),
            (each.sender.player for each in self._room.screens.players),
        )
        earlier = {player: min(until, now) for player, until in self._connected_until.items()}
        self._connected_until = earlier | dict.fromkeys(filter(None, players), math.inf)

    @property
    def _has_slept(self) -> bool:
        return self._clock.now() - self._checked_at > LONGEST_GAP

    @property
    def _under_way(self) -> bool:
        night = self._room.night
        return night.way.rolls_dice and night.begun and bool(night.in_play)

    def _steps(self) -> list[Step]:
        night = self._room.night
        if not self._under_way or all(player.computer for player in night.people):
            self._interrupted = False
            return next_steps(night)
        # Pause a practice game at once, so that a learner reading the rules misses nothing.
        gone_at = self._left_at + (0 if night.dice.practice else GRACE_SECONDS)
        empty_at = math.inf if self._has_players else max(self._expected_until, gone_at)
        if night.pause:
            self._interrupted = False
            returned = night.pause.until_someone_returns and empty_at > self._clock.now()
            return [Step(0, c.Unpause())] if returned else []
        if self._interrupted or empty_at <= self._clock.now():
            return [Step(0, c.Pause(until_someone_returns=True))]
        ending = [] if self._has_players else [Step(empty_at, c.Pause(until_someone_returns=True))]
        return next_steps(night, self._connected_until) + ending

    def _submit(self, due: list[c.Command]) -> None:
        # Shuffle so that no table is always first to the bell.
        self._room.chance.shuffle(due)
        self._unanswered, self._not_before = len(due), self._clock.now() + RETRY_AFTER
        for command in due:
            request = CommandRequest(f"dealer {secrets.token_hex(8)}", type_of(command), command)
            self._writer.submit(self._room, SERVER, request, self._on_answer)

    def _on_answer(self, answer: Answer) -> None:
        self._unanswered -= 1
        if not isinstance(answer, Refusal):
            self._not_before = 0.0
        if not self._unanswered:
            self.reschedule()
