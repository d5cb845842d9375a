"""Running nights in this process, on a real database and a clock that the test moves."""

import asyncio
from contextlib import closing
from itertools import count
from random import Random

from bunco.live.access.keys import HOST, Holder
from bunco.live.access.rights import Sender
from bunco.live.envelopes import Envelope, type_of
from bunco.live.nights import Nights
from bunco.store.database import open_database
from bunco.store.sql_log import SqlLog
from bunco.views.screen import Visitor
from bunco.views.typed import Typed
from bunco.words.language import words_in
from tests.support.clock import FakeClock

HOST_PHONE = Sender({HOST: 0}, device="the host's")
_ids = count()


def as_player(player):
    return Sender({Holder("player", player): 0}, device=f"phone {player}")


class Page:
    """Keeps what its screen is sent, as a browser would."""

    def __init__(self, screen):
        self.screen, self.regions, self.seen = screen, {}, ""

    async def shown(self):
        self.screen.pong(0)
        message = await self.screen.next_message()
        self.regions |= message.get("regions", {})
        self.seen = message.get("seen", "")
        return self.regions


class Live:
    def __init__(self, log, clock, seed=0, terms=None):
        self.clock, self.log = clock, log
        self.nights = Nights(log, clock, Random(seed), terms)
        self.create = self.nights.create

    @classmethod
    def run(cls, place, scenario, terms=None):
        """`place` is a folder, or a database."""
        database = place if isinstance(place, str) else str(place / "bunco.db")
        with open_database(database) as engine, closing(SqlLog(engine)) as log:
            live = cls(log, FakeClock(), terms=terms)
            try:
                asyncio.run(scenario(live))
            finally:
                live.nights.worker.rest()

    def restarted(self, terms=None):
        """A new server on the same database. This one's alarms are lost, as in a crash."""
        self.clock.alarms.clear()
        return Live(self.log, self.clock, seed=1, terms=terms or self.nights.terms)

    async def send(self, room, command, sender=HOST_PHONE, id=None, answers=()):
        envelope = Envelope(id or f"test {next(_ids)}", type_of(command), command, answers=answers)
        try:
            await self.nights.scribe.carry_out(room, sender, envelope)
        finally:
            await room.gate.wait()

    def open(self, room, kind, sender=None, player=None, seen=""):
        visitor = Visitor(words_in("en"), sender or as_player(player))
        screen = kind(room, visitor, Typed([("seen", seen)]))
        room.audience.add(screen)
        self.nights.plan(room)
        return Page(screen)

    def close(self, room, page):
        room.audience.remove(page.screen)
        self.nights.plan(room)
