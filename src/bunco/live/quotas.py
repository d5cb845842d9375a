"""How often one address may guess a code, and how much it may use of an open site.

A whole hall can share one address, so joining, pages and taps are not counted.
"""

from collections import Counter
from contextvars import ContextVar

from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from bunco.live.policy import QuotaExceeded

# These fit a fundraiser of 1,500.
MEGABYTES_A_DAY = 150
MOST_CONNECTIONS = 3000

# On an open site, the address whose request started the current task. Otherwise None.
current_address: ContextVar[str | None] = ContextVar("address", default=None)


class Quota:
    """A count for each address, with `limits` such as "60/hour; 200/day". None is not counted."""

    def __init__(self, limits: str, refusal: str, **params: object) -> None:
        self._limits, self._refusal, self._params = parse_many(limits), refusal, params
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    def check(self, address: str | None) -> None:
        """Raise if the address has used up the quota."""
        for limit in self._limits:
            if address is not None and not self._counts.test(limit, address):
                raise QuotaExceeded(self._refusal, most=limit.amount, **self._params)

    def add(self, address: str | None, amount: int = 1) -> None:
        for limit in self._limits:
            if address is not None:
                self._counts.hit(limit, address, cost=amount)

    def count(self, address: str | None, amount: int = 1) -> None:
        """Check the quota, and then use some of it."""
        self.check(address)
        self.add(address, amount)


class Quotas:
    def __init__(self) -> None:
        self.wrong_codes = Quota("30/minute", "too-many-guesses")
        self.wrong_keys = Quota("300/minute", "too-many-guesses")
        # The rest apply only to an open site.
        self.nights = Quota("60/hour; 200/day", "too-many-nights")
        self.instant_nights = Quota("20/hour", "too-many-nights")
        self.clubs = Quota("20/day", "too-many-clubs")
        self.large_seatings = Quota("20/minute", "too-many-seatings")
        self.files = Quota("120/hour", "too-many-files")
        self.pictures = Quota("60/minute; 600/hour", "too-many-requests")
        self.estimates = Quota("120/minute", "too-many-requests")
        self.uploads = Quota("30/hour", "too-many-uploads")
        self.list_changes = Quota("300/day", "too-many-requests")
        self.stored_bytes = Quota(
            f"{MEGABYTES_A_DAY * 1e6:.0f}/day", "too-much-stored", megabytes=MEGABYTES_A_DAY
        )
        self._connections: Counter[str | None] = Counter()

    def check_connections(self, address: str | None) -> None:
        if address is not None and self._connections[address] >= MOST_CONNECTIONS:
            raise QuotaExceeded("too-many-screens")

    def add_connections(self, address: str | None, change: int) -> None:
        self._connections[address] += change
        if not self._connections[address]:
            del self._connections[address]
