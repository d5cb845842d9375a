"""Chores while the server runs: tidy the database, free what is idle, keep the computer awake."""

import asyncio
import gc
from contextlib import ExitStack, suppress

from wakepy import keep

from bunco.live.clubs.registry import Clubs
from bunco.live.nights import Nights
from bunco.store.log import NotSaved

SECONDS_BETWEEN = 10
# Longer than a round, so that a night's forecasts find what the worker has simulated for it.
WORKER_RESTS_AFTER = 15 * 60


class Maintenance:
    def __init__(self, nights: Nights, clubs: Clubs | None = None) -> None:
        self._nights, self._clubs = nights, clubs
        self._awake: ExitStack | None = None
        self._worked_at = 0.0

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(SECONDS_BETWEEN)
                await self.run_once()
        finally:
            self._keep_awake(False)
            self._nights.worker.stop()

    async def run_once(self) -> None:
        with suppress(NotSaved):
            await self._nights.note_use()
            await self._nights.expiry.note_running()
            await self._nights.delete_unused()
            if self._clubs:
                await self._clubs.tidy_up()
            # This also takes the database's lock back, if the database has restarted.
            await self._nights.log.sweep()
        rooms = len(self._nights.rooms)
        self._nights.drop_idle()
        if rooms and not self._nights.rooms:
            # Full collections are otherwise rare, and now there is nobody to hold up.
            gc.collect()
        self._keep_awake(self._nights.in_play and not self._nights.policy.open)
        worker, now = self._nights.worker, self._nights.clock.now()
        if worker.used:
            worker.used, self._worked_at = False, now
        elif now - self._worked_at > WORKER_RESTS_AFTER:
            worker.rest()

    def _keep_awake(self, wanted: bool) -> None:
        if wanted and self._awake is None:
            self._awake = ExitStack()
            # The screen too: it may be the board. A server without one has nothing to keep awake.
            self._awake.enter_context(keep.presenting(on_fail="pass"))
        elif not wanted and self._awake is not None:
            self._awake.close()
            self._awake = None
