"""A server that dies while it stores a club or starts a night leaves all of it, or none."""

from contextlib import contextmanager, suppress
from itertools import count

import pytest

from bunco.live.clubs.registry import Clubs
from bunco.live.opening import Setup, opening
from bunco.store.thread import DatabaseThread
from tests.support.clubs import NEW_YEAR, plain_club
from tests.support.live import Live
from tests.support.server import TWELVE


class Killed(BaseException):
    pass


@contextmanager
def killed_after(transactions):
    """Nothing more reaches the database, so no clean-up can either."""
    run, started = DatabaseThread.run, count()

    async def until_killed(thread, work):
        if next(started) >= transactions:
            raise Killed
        return await run(thread, work)

    with pytest.MonkeyPatch.context() as patch, suppress(Killed):
        patch.setattr(DatabaseThread, "run", until_killed)
        yield


def test_opening_a_club_with_nights(database):
    async def scenario(live):
        live.clock.moment, seen = NEW_YEAR, []
        nights = {meeting: opening(Setup(TWELVE), NEW_YEAR) for meeting in (1, 2, 3)}
        while len(seen) < 50 and (1, 3) not in seen:
            with killed_after(len(seen)):
                await Clubs(live.nights).create(plain_club(), nights)
            live = live.restarted()
            seen.append((await live.log.clubs.count(), len(await live.log.nights())))
        assert len(seen) > 6 and seen == [(0, 0)] * (len(seen) - 1) + [(1, 3)]

    Live.run(database, scenario)


def test_starting_tonight(database):
    async def scenario(live):
        live.clock.moment, seen = NEW_YEAR, []
        code = (await Clubs(live.nights).create(plain_club())).code
        while len(seen) < 50 and (True, 1) not in seen:
            live_club = await Clubs(live.nights).find(code)
            with killed_after(len(seen)):
                await live_club.start(1, None)
            live = live.restarted()
            linked = (await Clubs(live.nights).find(code)).club.meetings[1].night
            seen.append((bool(linked), len(await live.log.nights())))
        assert len(seen) > 2 and seen == [(False, 0)] * (len(seen) - 1) + [(True, 1)]

    Live.run(database, scenario)
