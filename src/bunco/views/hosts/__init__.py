"""The host's own link, and the night's public address."""

from collections.abc import Mapping
from typing import Any

from bunco.live.access.keys import HOST
from bunco.views.frame import Page
from bunco.views.parts.guests import PrivateLink, private_link
from bunco.views.screen import FormScreen
from bunco.views.view import Content, View


class HostsPage(View):
    home: str
    link: PrivateLink
    problem: Content
    address: str


class Hosts(FormScreen):
    paths = ("/hosts", "/address")

    async def page(self) -> Page:
        link = private_link(self, HOST, self.say("QR code for a host"))
        address = self.typed["url"] or self.room.access.address or ""
        return Page(
            self.say("Host from another device"), HostsPage(self.home, link, self.problem, address)
        )

    def command(self) -> Mapping[str, Any]:
        return {"type": "set-address", "url": self.typed["url"]}

    def afterwards(self) -> str:
        return "desk"
