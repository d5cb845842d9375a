"""Periodic tasks: clean up the database, free idle memory, and keep the computer awake."""

import asyncio
import gc
from contextlib import ExitStack, suppress

from wakepy import keep

from bunco.live.clubs.registry import Clubs
from bunco.live.nights import Nights
from bunco.store.log import NotSaved

SECONDS_BETWEEN = 10
# Longer than a round, so that a night's forecasts can reuse the worker's cached simulations.
WORKER_IDLE_SECONDS = 15 * 60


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
            await self._nights.record_use()
            await self._nights.expiry.record_uptime()
            await self._nights.delete_unused()
            if self._clubs:
                await self._clubs.drop_idle_and_expired()
            # This also retakes the database's lock if the database has restarted.
            await self._nights.log.purge_hidden()
        rooms = len(self._nights.rooms)
        self._nights.drop_idle()
        if rooms and not self._nights.rooms:
            # Full collections are otherwise rare, and with no rooms open this one delays nobody.
            gc.collect()
        self._keep_awake(self._nights.in_play and not self._nights.policy.open)
        worker, now = self._nights.worker, self._nights.clock.now()
        if worker.used:
            worker.used, self._worked_at = False, now
        elif now - self._worked_at > WORKER_IDLE_SECONDS:
            worker.release_processes()

    def _keep_awake(self, wanted: bool) -> None:
        if wanted and self._awake is None:
            self._awake = ExitStack()
            # Keep the display on too, since it may show the board. A headless server ignores this.
            self._awake.enter_context(keep.presenting(on_fail="pass"))
        elif not wanted and self._awake is not None:
            self._awake.close()
            self._awake = None
