"""From a command as it was sent to the steps that carry it out. Nothing is changed here."""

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
    despite_the_pad,
    pad_is_offline,
    with_pencil,
)
from bunco.live.access.events import AccessEvent
from bunco.live.access.rights import Sender, table_for
from bunco.live.access.state import Access
from bunco.live.broadcast.screens import OpenScreens
from bunco.live.questions import SlipChecker, as_a_program_meant
from bunco.live.requests import AnyCommand, CommandRequest

# For trying a command out, which must not use up the night's own draws.
_SPARE_CHANCE = Random(0)


class CommandPlanner:
    def __init__(self, night: Night, access: Access, screens: OpenScreens, sender: Sender) -> None:
        self._night, self._access, self._screens, self._sender = night, access, screens, sender
        self._trial = Referee(_SPARE_CHANCE, night)

    def check(self, command: AnyCommand) -> None:
        """Raises what sending it would, leaving out the questions."""
        command = _overruling(command)
        for step in self._steps(command, command, without_pencil=True)[:1]:
            if not isinstance(step, AccessEvent):
                self._trial.decide(step, now=inf)

    def to_carry_out(self, request: CommandRequest, now: float) -> Sequence[Step]:
        sent = _overruling(request.command) if request.anyway else request.command
        # A Bunco from the last round is shouted, and takes no pencil in this one.
        without_pencil = request.anyway or "last-round" in request.answers
        return self._steps(sent, self._as_meant(sent, request.answers, now), without_pencil)

    def _as_meant(self, sent: AnyCommand, answers: Collection[object], now: float) -> AnyCommand:
        if not isinstance(sent, c.Command):
            return sent
        if not self._sender.device:
            return as_a_program_meant(self._trial, sent, now)
        found = table_for(self._night, sent)
        offline = bool(found and pad_is_offline(*found, self._access, self._screens))
        return SlipChecker(self._trial, answers, now, self._sender.host, offline).as_meant(sent)

    def _steps(self, sent: AnyCommand, meant: AnyCommand, without_pencil: bool) -> Sequence[Step]:
        night, access, sender = self._night, self._access, self._sender
        if not isinstance(meant, c.Command):
            return decide_access(night, access, sender, meant, self._screens)
        needs_pencil = sender.device and not without_pencil and night.way.has_pads
        if needs_pencil and isinstance(sent, c.Roll | c.Undo):
            return with_pencil(self._trial, access, sender, sent, meant)
        if isinstance(meant, c.SetResult):
            return [despite_the_pad(night, access, self._screens, meant)]
        return [meant]


def _overruling(command: AnyCommand) -> AnyCommand:
    """The same, but counted even if it seems to be in already."""
    if isinstance(command, c.Roll | c.ShoutBunco):
        return replace(command, another=True)
    return replace(command, only_if_new=False) if isinstance(command, c.EnterCard) else command
