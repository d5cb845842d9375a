"""Running nights in this process, on a real database and a clock that the test moves."""

import asyncio
from itertools import count
from random import Random

from bunco.live.access.keys import HOST, Holder
from bunco.live.access.rights import Sender
from bunco.live.dealer import Dealers
from bunco.live.envelopes import Envelope, type_of
from bunco.live.nights import Nights
from bunco.live.scribe import Scribe
from bunco.store.database import open_database
from bunco.store.log import Log
from bunco.web.viewer import Viewer
from bunco.words.language import words_in
from tests.support.clock import FakeClock

HOST_PHONE = Sender({HOST: 0}, device="the host's")
_ids = count()


def as_player(player):
    return Sender({Holder("player", player): 0}, device=f"phone {player}")


class Page(Viewer):
    """Keeps what it is sent, as a browser would."""

    def __init__(self, screen, clock):
        super().__init__(screen, clock)
        self.regions = {}

    async def shown(self):
        self.pong()
        self.regions |= (await self.next_message()).get("regions", {})
        return self.regions


class Live:
    def __init__(self, log, clock, seed=0):
        self.clock = clock
        self.nights = Nights(log, clock, Random(seed))
        self.scribe = Scribe(self.nights)
        self.dealers = Dealers(self.nights, self.scribe)
        self.create = self.nights.create

    @classmethod
    def run(cls, folder, scenario):
        with open_database(str(folder / "bunco.db")) as engine:
            asyncio.run(scenario(cls(Log(engine), FakeClock())))

    def restarted(self):
        """A new server on the same database. This one's alarms are lost, as in a crash."""
        self.clock.alarms.clear()
        return Live(self.nights.log, self.clock, seed=1)

    async def send(self, room, command, sender=HOST_PHONE):
        envelope = Envelope(f"test {next(_ids)}", type_of(command), command)
        await self.scribe.carry_out(room, sender, envelope)

    def open(self, room, kind, sender=None, player=None):
        page = Page(kind(room, sender or as_player(player), words_in("en")), self.clock)
        page.redraw({})
        room.audience.add(page)
        self.dealers.plan(room)
        return page

    def close(self, room, page):
        room.audience.remove(page)
        self.dealers.plan(room)
