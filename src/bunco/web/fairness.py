"""On an open site, every request waits for its visitor's turn, and is charged to her share."""

import re

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from bunco.live.shares import charged, current_share
from bunco.live.terms import TooMany
from bunco.web.addresses import is_loopback
from bunco.web.errors import answer_error
from bunco.web.line import TRY_LATER
from bunco.web.quotas import network_of
from bunco.web.site import site_of

# A form with 2,000 names is smaller.
SMALLEST_UPLOAD = 200_000
# Whether a line is play is known only once it is open; and a form waits for /healthz.
_NEVER_GIVES_WAY = re.compile(r"(/n/[^/]+)?/line/|/healthz$")


class FairShares:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        site, network = site_of(connection), network_of(connection)
        # Without a forwarded address this is the operator's own tool, or everybody at once.
        share = None if is_loopback(network) else site.nights.share_of(network)
        current_share.set(share)
        try:
            if _is_an_upload(connection):
                site.quotas.uploads.count(network)
            if share and scope["type"] == "http" and not _NEVER_GIVES_WAY.match(scope["path"]):
                await share.give_way()
            if share:
                await share.turn()
        except TooMany as refusal:
            await _refuse(refusal, scope, receive, send)
        else:
            await charged(self._serve(scope, receive, send))

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app(scope, receive, send)


async def _refuse(refusal: TooMany, scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close", "code": TRY_LATER})
    else:
        response = await answer_error(Request(scope, receive), refusal)
        await response(scope, receive, send)


def _is_an_upload(connection: HTTPConnection) -> bool:
    length = connection.headers.get("content-length", "")
    large = length.isdecimal() and int(length) >= SMALLEST_UPLOAD
    return large or "transfer-encoding" in connection.headers
