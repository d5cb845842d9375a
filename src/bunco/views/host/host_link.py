"""The page for the host's own link, and for the address used in every link."""

from collections.abc import Mapping
from typing import Any

from bunco.live.access.keys import HOST
from bunco.views.core.frame import Page
from bunco.views.core.night_screen import FormScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.guests import PrivateLink, QrCode, private_link, qr_code


class Network(View):
    home: str
    address: str
    shown: str
    qr: QrCode
    in_use: bool


class HostsPage(View):
    home: str
    link: PrivateLink
    problem: Content
    address: str
    networks: list[Network]
    on_open_site: bool


class Hosts(FormScreen):
    paths = ("/hosts", "/address")

    async def page(self) -> Page:
        link = private_link(self, HOST, self.say("QR code for a host"))
        address = self.typed["url"] or self.room.access.address or ""
        main = HostsPage(
            self.home, link, self.problem, address, self._networks(), self.room.policy.open
        )
        return Page(self.say("Host from another device"), main)

    def _networks(self) -> list[Network]:
        found, label = self.visitor.addresses(), self.say("QR code for joining")
        return [
            Network(
                self.home,
                address,
                address.removeprefix("http://"),
                qr_code(address + self.home, label),
                in_use=address == found[0],
            )
            for address in found
            if self.sender.owner and len(found) > 1
        ]

    def command(self) -> Mapping[str, Any]:
        return {"type": "set-address", "url": self.typed["url"]}

    def next_page(self) -> str:
        return "desk"
