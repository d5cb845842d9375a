"""Where other devices can find this server."""

import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Interface, ip_address, ip_network

import ifaddr

CHOSEN_ADDRESS = "guest_address"

_TUNNEL = re.compile(
    r"tun|tap|wg|ppp|ipsec|vpn|tailscale|zerotier|^zt|anyconnect|pangp|forti|juniper", re.I
)
_VIRTUAL = re.compile(r"docker|br-|veth|vir|vbox|vmnet|vmware|bridge", re.I)
_WIFI = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.I)
# A computer gives itself such an address on an IPv6-only network. Nobody else can reach it.
_TRANSLATED = ip_network("192.0.0.0/29")
# This address is reserved for documentation, so it always takes the default route.
_ELSEWHERE = "203.0.113.1"


@dataclass
class Addresses:
    """The server's URLs. `chosen` is the host's pick for guests, used while it is available."""

    host: str
    port: int
    public: str | None = None
    chosen: str = ""

    @property
    def own(self) -> str:
        """The URL for the host's browser. Loopback keeps working when the wifi changes."""
        everywhere = {"0.0.0.0": "127.0.0.1", "::": "::1"}
        return self._url(everywhere.get(self.host, self.host))

    def for_guests(self, reached_at: str | None = None) -> list[str]:
        """Return URLs for guests: the host's pick, then one known to work, then the likeliest."""
        if self.public:
            return [self.public]
        found = dict.fromkeys([*filter(None, [reached_at]), *map(self._url, self._listening_on())])
        return sorted(found, key=lambda address: address != self.chosen)

    def _listening_on(self) -> list[str]:
        """Return the computer's addresses. They are not cached, since a laptop changes networks."""
        if not ip_address(self.host).is_unspecified:
            return [] if is_loopback(self.host) else [self.host]
        found = [
            (adapter.nice_name, f"{ip.ip}/{ip.network_prefix}")
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
        return likeliest_first(found, source_for(_ELSEWHERE))

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def source_for(destination: str) -> str | None:
    """Return our address on the route to `destination`. Connecting over UDP sends nothing."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect((destination, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def likeliest_first(found: Iterable[tuple[str, str]], routed: str | None = None) -> list[str]:
    """Rank the (adapter, address/prefix) pairs a phone may reach. `routed` is the default."""
    ranked = []
    for adapter, address in found:
        own = IPv4Interface(address).ip
        if is_loopback(ip := str(own)) or own.is_link_local or own in _TRANSLATED:
            continue
        # A VPN often takes the default route, and often has a single-address network.
        tunnel = bool(_TUNNEL.search(adapter)) or address.endswith("/32")
        virtual, wifi = bool(_VIRTUAL.search(adapter)), bool(_WIFI.search(adapter))
        ranked.append((tunnel, ip != routed, virtual, not wifi, not ip.startswith("192.168."), ip))
    return [ip for *_, ip in sorted(ranked)]


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"
