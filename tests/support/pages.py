"""A browser's cookies and sockets, without the browser."""

import html
import json
import re
import uuid
from contextlib import nullcontext

import httpx
from bs4 import BeautifulSoup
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

    def submit(self, page, button=None, **changes):
        """Posts the form that has this button, or the first, with its values and these changes."""
        page = self.get(page).raise_for_status() if isinstance(page, str) else page
        buttons = BeautifulSoup(page.text, "html.parser").select("main form[method=post] button")
        pressed = next(each for each in buttons if button in (None, each.get_text().strip()))
        form, fields = pressed.find_parent("form"), {}
        for field in [*form.select("input, textarea, select"), pressed]:
            kind, is_inert = field.get("type"), field.find_parent("template")
            if field.name == "select":
                value = (field.select_one("[selected]") or field.option)["value"]
            elif field.name == "textarea":
                value = field.get_text().removeprefix("\n")
            else:
                value = field.get("value", "on" if kind == "checkbox" else "")
            is_unchecked = kind in ("checkbox", "radio") and not field.has_attr("checked")
            if field.get("name") and kind != "file" and not is_unchecked and not is_inert:
                fields.setdefault(field["name"], []).append(value)
        changes = {name.replace("__", "-"): value for name, value in changes.items()}
        return self.post(form.get("action") or page.url.path, data=fields | changes)

    def socket(self, night, screen, **options):
        cookies = "; ".join(
            f"{cookie.name}={cookie.value}"
            for cookie in self.cookies.jar
            if night.home.startswith(cookie.path)
        )
        url = f"{self.server.url.replace('http', 'ws')}{night.home}/socket/{screen}"
        return connect(url, additional_headers={"Cookie": cookies}, proxy=None, **options)

    def polling(self, night, screen):
        return nullcontext(Polling(self, f"{night.home}/line/{screen}"))


class HungUp(Exception):
    """With the code that a socket would have been closed with."""


class Polling:
    """What a page does without a socket, in a socket's shape."""

    def __init__(self, visitor, path):
        self.visitor, self.path, self.headers, self.asked = visitor, path, {}, 0

    def post(self, path, **options):
        if not self.headers and path != self.path:
            self.headers = {"Bunco-Line": self.post(self.path).json()["token"]}
        answer = self.visitor.post(path, headers=self.headers, **options)
        if answer.is_error:
            raise HungUp(answer.json()["closed"])
        return answer

    def send(self, text):
        self.post("/line/say", content=text)

    def recv(self, timeout):
        self.asked += 1
        return self.post(f"/line/messages/{self.asked - 1}", timeout=timeout).text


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


def filled_in(path, night):
    """A route's path as an address in that night."""
    return path.format(
        code=night.code,
        number=1,
        meeting=1,
        table=1,
        player=1,
        language="en",
        sheet="results",
        page="desk",
    )
