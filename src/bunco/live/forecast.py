"""Estimates when a night will end. The worker does it, since some rules need a simulation."""

from bunco.game.night import Night
from bunco.game.refusal import Refusal
from bunco.live.background import in_background
from bunco.live.broadcast.screens import OpenScreens
from bunco.live.worker import Worker
from bunco.odds.finish import Finish, Progress, finish, progress_of


class Forecast:
    def __init__(self, worker: Worker, screens: OpenScreens) -> None:
        self._worker, self._screens = worker, screens
        self._wanted: Progress | None = None
        self._latest: Finish | None = None
        self._working = False

    def of(self, night: Night) -> Finish | None:
        """Return the latest estimate. If it is stale, start another, which refreshes screens."""
        progress = progress_of(night)
        if progress and progress != self._wanted and not self._working:
            self._wanted, self._working = progress, True
            in_background(self._estimate(progress))
        return self._latest if progress else None

    async def _estimate(self, progress: Progress) -> None:
        try:
            self._latest = await self._worker.run(finish, progress)
        except Refusal:
            self._wanted = None  # The next refresh asks again.
            return
        finally:
            self._working = False
        self._screens.refresh_overviews("forecast")
