"""Finding out that a phone has gone without a goodbye."""

from asyncio import get_running_loop
from math import inf
from time import monotonic

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

# A phone is pinged after so many seconds of silence, and has as many to answer.
QUIET_SECONDS = 10.0


class PingedWhenQuiet(WebSocketsSansIOProtocol):
    """uvicorn would also ping those that keep talking: on a full site, hundreds a second."""

    _heard_at = -inf

    def data_received(self, data: bytes) -> None:
        self._heard_at = monotonic()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        if (left := self._heard_at + QUIET_SECONDS - monotonic()) > 0:
            self.ping_timer = get_running_loop().call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
