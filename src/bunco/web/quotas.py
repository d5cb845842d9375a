"""How often one address may guess, make a night or upload; and its share of an open site."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from bunco.live.terms import TooMany


def network_of(connection: HTTPConnection) -> str:
    return _network(connection.client.host if connection.client else "")


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """One IPv6 visitor has a whole /64 to pick addresses from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if not isinstance(address, IPv6Address) or address.is_loopback:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Quota:
    def __init__(self, limits: str, refusal: str) -> None:
        self._limits, self._refusal = parse_many(limits), refusal
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    def check(self, network: str) -> None:
        for limit in self._limits:
            if not self._counts.test(limit, network):
                raise TooMany(self._refusal, most=limit.amount)

    def count(self, network: str) -> None:
        self.check(network)
        for limit in self._limits:
            self._counts.hit(limit, network)


class Quotas:
    def __init__(self) -> None:
        self.wrong_codes = Quota("30/minute", "too-many-guesses")
        self.wrong_keys = Quota("300/minute", "too-many-guesses")
        # The rest hold on an open site only.
        self.nights = Quota("60/hour; 200/day", "too-many-nights")
        self.instant_nights = Quota("20/hour", "too-many-nights")
        self.clubs = Quota("20/day", "too-many-clubs")
        self.uploads = Quota("30/hour", "too-many-uploads")
        self.shelving = Quota("300/day", "too-many-requests")
