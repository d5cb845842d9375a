from itertools import count

import pytest

from tests.support.pages import Visitor
from tests.support.server import TWELVE, Night, Server

_addresses = count(1)


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), "--open") as running:
        yield running


class Stranger(Visitor):
    """From an address of her own, as a proxy on loopback would tell the server."""

    def __init__(self, server, address=None):
        number = next(_addresses)
        address = address or f"10.9.{number // 250}.{number % 250 + 1}"
        super().__init__(server, **{"X-Forwarded-For": address})

    def host(self, **form):
        page = self.post("/", data={"names": "\n".join(TWELVE), "as-listed": "", **form})
        code = page.raise_for_status().url.path.split("/")[2]
        return Night(self.server, code, self.cookies.get("bunco-key-host", path=f"/n/{code}"))

    def create(self, **body):
        return self.post("/api/nights", json={"players": TWELVE, **body})
