"""When unused nights, clubs and saved rules are deleted.

Days count only while a server is running with the same settings. So restoring an old backup,
starting again after a long stop, or lowering --keep-days deletes nothing at once.
"""

from pydantic import BaseModel

from bunco.live.clock import Clock
from bunco.live.policy import DAY, SitePolicy
from bunco.store.clubs import ClubRow
from bunco.store.log import Log
from bunco.store.rows import NightRow

SETTING = "expiry"
SAVE_EVERY = 10 * 60
SHORTEST_STOP = 3600
# A club is kept this long after its last date, and its calendar warns this far ahead.
NOTICE = 31 * DAY


class _Uptime(BaseModel):
    """The stored uptime record. `stops` are the time spans that do not count, oldest first."""

    keep_days: float
    expires_owners: bool
    running_at: float
    stops: list[tuple[float, float]]


class Expiry:
    def __init__(self, policy: SitePolicy, log: Log, clock: Clock) -> None:
        self._policy, self._log, self._clock = policy, log, clock
        self._uptime: _Uptime | None = None

    async def record_uptime(self) -> None:
        """Save that the server is running. Call this at startup and then periodically."""
        now = self._clock.now()
        if not self._policy.keep_days or (
            self._uptime and now < self._uptime.running_at + SAVE_EVERY
        ):
            return
        stops = self._uptime.stops if self._uptime else await self._stops_until(now)
        uptime = _Uptime(
            keep_days=self._policy.keep_days,
            expires_owners=self._policy.expires_owners,
            running_at=now,
            stops=stops,
        )
        await self._log.save_setting(SETTING, uptime.model_dump_json())
        self._uptime = uptime

    async def _stops_until(self, now: float) -> list[tuple[float, float]]:
        stored, policy = await self._log.setting(SETTING), self._policy
        previous = _Uptime.model_validate_json(stored) if stored else None
        if not previous or (previous.keep_days, previous.expires_owners) != (
            policy.keep_days,
            policy.expires_owners,
        ):
            return [(0.0, now)]
        latest = [(previous.running_at, now)] if now - previous.running_at > SHORTEST_STOP else []
        return previous.stops + latest

    @property
    def _stops(self) -> list[tuple[float, float]]:
        """The time spans that do not count. Until the record is loaded, that is all time."""
        return self._uptime.stops if self._uptime else [(0.0, self._clock.now())]

    def cutoff(self, days: float) -> float:
        """Return the time that is `days` of uptime ago. Anything last used earlier has expired."""
        cutoff = self._clock.now() - days * DAY
        for start, end in reversed(self._stops):
            if end > cutoff:
                cutoff -= end - start
        return cutoff

    def _deadline(self, used_at: float, days: float) -> float:
        deadline = used_at + days * DAY
        for start, end in self._stops:
            if start < deadline:
                deadline += max(end - max(start, used_at), 0)
        return deadline

    def of_night(self, night: NightRow) -> float | None:
        """Return when the night expires unless it is used. A club's nights go with the club."""
        if night.club or not self._policy.expires(night.by_visitor):
            return None
        return self._deadline(night.used_at, self._policy.keep_days)

    def of_club(self, club: ClubRow) -> float | None:
        if not self._policy.expires(club.by_visitor):
            return None
        return max(self._deadline(club.used_at, self._policy.club_days), club.last_date + NOTICE)
