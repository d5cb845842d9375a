"""The address that a request's quotas are counted against."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from bunco.live.quotas import current_address
from bunco.web.addresses import is_loopback


def address_of(connection: HTTPConnection) -> str:
    """The client's IPv4 address, or its IPv6 /64, since one visitor can pick from a whole /64."""
    return _counted_as(connection.client.host if connection.client else "")


@lru_cache(maxsize=4096)
def _counted_as(host: str) -> str:
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if not isinstance(address, IPv6Address) or address.is_loopback:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class SetCurrentAddress:
    """Middleware for an open site. Tasks that the request starts inherit the address."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            address = address_of(HTTPConnection(scope))
            # Loopback is the operator's own tool, or a proxy that forwards no address.
            current_address.set(None if is_loopback(address) else address)
        await self.app(scope, receive, send)
