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
from bunco.live.audience.screens import Audience
from bunco.live.envelopes import AnyCommand, Envelope
from bunco.live.questions import Asker, as_a_program_meant

# For trying a command out, which must not use up the night's own draws.
_SPARE_CHANCE = Random(0)


class Steps:
    def __init__(self, night: Night, access: Access, audience: Audience, sender: Sender) -> None:
        self._night, self._access, self._audience, self._sender = night, access, audience, sender
        self._trial = Referee(_SPARE_CHANCE, night)

    def check(self, command: AnyCommand) -> None:
        """Raises what sending it would, leaving out the questions."""
        command = _overruling(command)
        for step in self._of(command, command, without_pencil=True)[:1]:
            if not isinstance(step, AccessEvent):
                self._trial.decide(step, now=inf)

    def to_carry_out(self, envelope: Envelope, now: float) -> Sequence[Step]:
        sent = _overruling(envelope.command) if envelope.anyway else envelope.command
        # A Bunco from the last round is shouted, and takes no pencil in this one.
        without_pencil = envelope.anyway or "last-round" in envelope.answers
        return self._of(sent, self._as_meant(sent, envelope.answers, now), without_pencil)

    def _as_meant(self, sent: AnyCommand, answers: Collection[object], now: float) -> AnyCommand:
        if not isinstance(sent, c.Command):
            return sent
        if not self._sender.device:
            return as_a_program_meant(self._trial, sent, now)
        found = table_for(self._night, sent)
        offline = bool(found and pad_is_offline(*found, self._access, self._audience))
        return Asker(self._trial, answers, now, self._sender.host, offline).as_meant(sent)

    def _of(self, sent: AnyCommand, meant: AnyCommand, without_pencil: bool) -> Sequence[Step]:
        night, access, sender = self._night, self._access, self._sender
        if not isinstance(meant, c.Command):
            return decide_access(night, access, sender, meant, self._audience)
        needs_pencil = sender.device and not without_pencil and night.way.has_pads
        if needs_pencil and isinstance(sent, c.Roll | c.Undo):
            return with_pencil(self._trial, access, sender, sent, meant)
        if isinstance(meant, c.SetResult):
            return [despite_the_pad(night, access, self._audience, meant)]
        return [meant]


def _overruling(command: AnyCommand) -> AnyCommand:
    """The same, but counted even if it seems to be in already."""
    if isinstance(command, c.Roll | c.ShoutBunco):
        return replace(command, another=True)
    return replace(command, only_if_new=False) if isinstance(command, c.EnterCard) else command
