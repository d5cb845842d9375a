"""Turns a command as it was sent into the steps that carry it out, without changing anything."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import inf
from random import Random

from bunco.game import commands as c
from bunco.game.night import Night
from bunco.game.referee import Referee
from bunco.live.access.decisions import (
    Step,
    decide_access,
    ignoring_offline_pad,
    pad_is_offline,
    steps_with_pencil,
)
from bunco.live.access.events import AccessEvent
from bunco.live.access.rights import Sender, table_for
from bunco.live.access.state import Access
from bunco.live.broadcast.screens import OpenScreens
from bunco.live.questions import SlipChecker, clarify_for_api
from bunco.live.requests import AnyCommand, CommandRequest

# Trial runs use this, so that they do not consume the night's own random numbers.
_SPARE_CHANCE = Random(0)


class CommandPlanner:
    """Works out the steps for one sender's command: referee commands and access events."""

    def __init__(self, night: Night, access: Access, screens: OpenScreens, sender: Sender) -> None:
        self._night, self._access, self._screens, self._sender = night, access, screens, sender
        self._trial = Referee(_SPARE_CHANCE, night)

    def check(self, command: AnyCommand) -> None:
        """Raise the refusal that sending the command would get, if any. Asks no questions."""
        command = _allowing_duplicates(command)
        for step in self._steps(command, command, without_pencil=True)[:1]:
            if not isinstance(step, AccessEvent):
                self._trial.decide(step, now=inf)

    def steps_for(self, request: CommandRequest, now: float) -> Sequence[Step]:
        sent = _allowing_duplicates(request.command) if request.anyway else request.command
        # A Bunco from the last round counts as a shout, and takes no pencil in this round.
        without_pencil = request.anyway or "last-round" in request.answers
        return self._steps(sent, self._clarify(sent, request.answers, now), without_pencil)

    def _clarify(self, sent: AnyCommand, answers: Collection[object], now: float) -> AnyCommand:
        if not isinstance(sent, c.Command):
            return sent
        if not self._sender.device:
            return clarify_for_api(self._trial, sent, now)
        found = table_for(self._night, sent)
        offline = bool(found and pad_is_offline(*found, self._access, self._screens))
        return SlipChecker(self._trial, answers, now, self._sender.host, offline).clarify(sent)

    def _steps(self, sent: AnyCommand, meant: AnyCommand, without_pencil: bool) -> Sequence[Step]:
        night, access, sender = self._night, self._access, self._sender
        if not isinstance(meant, c.Command):
            return decide_access(night, access, sender, meant, self._screens)
        needs_pencil = sender.device and not without_pencil and night.way.has_pads
        if needs_pencil and isinstance(sent, c.Roll | c.Undo):
            return steps_with_pencil(self._trial, access, sender, sent, meant)
        if isinstance(meant, c.SetResult):
            return [ignoring_offline_pad(night, access, self._screens, meant)]
        return [meant]


def _allowing_duplicates(command: AnyCommand) -> AnyCommand:
    """Return the command, marked to count even if it looks like a duplicate."""
    if isinstance(command, c.Roll | c.ShoutBunco):
        return replace(command, another=True)
    return replace(command, only_if_new=False) if isinstance(command, c.EnterCard) else command
