"""When a night will be over. Some rules are simulated for that, so it comes when it is ready."""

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
        """The latest there is. If that is out of date, the screens are told when there is a new."""
        progress = progress_of(night)
        if progress and progress != self._wanted and not self._working:
            self._wanted, self._working = progress, True
            in_background(self._work_out(progress))
        return self._latest if progress else None

    async def _work_out(self, progress: Progress) -> None:
        try:
            self._latest = await self._worker.run(finish, progress)
        except Refusal:
            self._wanted = None  # The next redraw asks again.
            return
        finally:
            self._working = False
        self._screens.refresh_overviews("forecast")
