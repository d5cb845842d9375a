"""Running nights in this process, on a real database and a clock that the test moves."""

import asyncio
from contextlib import closing
from itertools import count
from random import Random

from bunco.live.access.keys import HOST, KeyHolder
from bunco.live.access.rights import Sender
from bunco.live.nights import Nights
from bunco.live.requests import CommandRequest, type_of
from bunco.store.database import open_database
from bunco.store.sql_log import SqlLog
from bunco.views.core.fields import Fields
from bunco.views.core.screen import Visitor
from bunco.words.language import words_in
from tests.support.clock import FakeClock

HOST_PHONE = Sender({HOST: 0}, device="the host's")
_ids = count()


def as_player(player):
    return Sender({KeyHolder("player", player): 0}, device=f"phone {player}")


class Page:
    """Keeps what its screen is sent, as a browser would."""

    def __init__(self, screen):
        self.screen, self.regions = screen, {}

    async def shown(self):
        self.screen.updates.add_time(0)
        message = await self.screen.updates.next_message()
        self.regions |= message.get("regions", {})
        return self.regions


class Live:
    def __init__(self, log, clock, seed=0, policy=None):
        self.clock, self.log = clock, log
        self.nights = Nights(log, clock, Random(seed), policy)
        self.create = self.nights.create

    @classmethod
    def run(cls, place, scenario, policy=None):
        """`place` is a folder, or a database."""
        database = place if isinstance(place, str) else str(place / "bunco.db")
        with open_database(database) as engine, closing(SqlLog(engine)) as log:
            live = cls(log, FakeClock(), policy=policy)
            try:
                asyncio.run(scenario(live))
            finally:
                live.nights.worker.release_processes()

    def restarted(self, policy=None):
        """A new server on the same database. This one's alarms are lost, as in a crash."""
        self.clock.alarms.clear()
        return Live(self.log, self.clock, seed=1, policy=policy or self.nights.policy)

    async def send(self, room, command, sender=HOST_PHONE, id=None, answers=()):
        request = CommandRequest(
            id or f"test {next(_ids)}", type_of(command), command, answers=answers
        )
        try:
            await self.nights.writer.submit_and_wait(room, sender, request)
        finally:
            await room.lock.wait()

    def open(self, room, kind, sender=None, player=None):
        visitor = Visitor(words_in("en"), sender or as_player(player))
        screen = kind(room, visitor, Fields())
        screen.subscribe()
        return Page(screen)

    def close(self, room, page):
        page.screen.unsubscribe()
