"""A browser's cookies and sockets, without the browser."""

import html
import json
import re
import uuid

import httpx
from websockets.sync.client import connect

from tests.support.server import OWNER_KEY, Night


def text_of(markup):
    body = re.sub(r"<(svg|template|head)\b.*?</\1>", " ", markup, flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


class Visitor(httpx.Client):
    def __init__(self, server, **headers):
        super().__init__(
            base_url=server.url, follow_redirects=True, trust_env=False, headers=headers, timeout=60
        )
        self.server = server
        self.get("/")

    def as_owner(self):
        self.post("/enter", data={"key": OWNER_KEY}).raise_for_status()
        return self

    def with_key(self, night, key):
        self.post(f"{night.home}/enter", data={"key": key}).raise_for_status()
        return self

    def set_up(self, form):
        """The night that the owner's set-up form makes."""
        home = self.post("/", data=form).url.path.rpartition("/")[0]
        return Night(self.server, home.removeprefix("/n/"), self.server.owner_key)

    def volunteers_key(self, night):
        return re.search(r"enter#([\w.-]+)", self.get(f"{night.home}/door").text)[1]

    def read(self, path):
        return text_of(self.get(path).raise_for_status().text)

    def socket(self, night, screen, **options):
        cookies = "; ".join(
            f"{cookie.name}={cookie.value}"
            for cookie in self.cookies.jar
            if night.home.startswith(cookie.path)
        )
        url = f"{self.server.url.replace('http', 'ws')}{night.home}/socket/{screen}"
        return connect(url, additional_headers={"Cookie": cookies}, proxy=None, **options)


def receive(socket):
    return json.loads(socket.recv(timeout=15))


def until(socket, wanted):
    """The first message for which `wanted` is true."""
    for _ in range(200):
        if wanted(message := receive(socket)):
            return message
    raise AssertionError("It never came")


def ask(socket, type, **fields):
    """Sends a command and returns its answer."""
    socket.send(json.dumps({"type": type, "id": uuid.uuid4().hex, **fields}))
    return until(socket, lambda message: "answers" in message)["answers"][0]
