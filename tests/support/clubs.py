"""A club on a real server, through its API and its pages, and a server whose clock can be moved."""

import socket
import threading
import time
from contextlib import closing, contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import uvicorn

from bunco.club.club import Settings
from bunco.club.people import Listed
from bunco.club.settings import new_club
from bunco.live.nights import Nights
from bunco.live.policy import SitePolicy
from bunco.store.database import open_database
from bunco.store.sql_log import SqlLog
from bunco.web.addresses import Addresses
from bunco.web.server import configure
from bunco.web.site import Site
from tests.support.clock import FakeClock
from tests.support.pages import Visitor
from tests.support.server import OWNER_KEY, TWELVE, Night, Server, bearer

CHICAGO = "America/Chicago"
OPEN = SitePolicy(open=True, keep_days=180)
# The second Thursday.
FIRST = "2031-01-09T19:00"
NEW_CLUB = {
    "name": "Dicey Dames",
    "members": TWELVE,
    "substitutes": ["Sally", "Tove"],
    "seats": 12,
    "timezone": CHICAGO,
    "first": FIRST,
    "repeat": "monthly",
}
# $60 comes in, and $40 goes out.
MONEY = {
    "prizes": [{"category": "most-buncos", "share": "40"}],
    "pot": {"currency": "USD", "buy_in": "5"},
}


def moment(wall_time):
    return datetime.fromisoformat(wall_time).replace(tzinfo=ZoneInfo(CHICAGO)).timestamp()


NEW_YEAR = moment("2031-01-01T12:00")


def plain_club(members=TWELVE, substitutes=("Sally", "Tove"), first=FIRST, now=NEW_YEAR, **more):
    """With no server."""
    about = {"repeat": "monthly", **more}
    settings = Settings("Dicey Dames", CHICAGO, datetime.fromisoformat(first), **about)
    listed = [Listed(name, "member") for name in members]
    return new_club(settings, listed + [Listed(name, "substitute") for name in substitutes], now)


def create_club(server, **body):
    return server.http.post("/api/clubs", json=NEW_CLUB | body, headers=bearer(OWNER_KEY))


class Club:
    """A new one; or with a `code`, one that is there, through the owner's key."""

    def __init__(self, server, code=None, **body):
        self.server, self.code, self.keys = server, code, {"member": OWNER_KEY}
        if not code:
            created = create_club(server, **body).raise_for_status().json()
            self.code = created["code"]
            self.keys = {who: created[f"{who}_key"] for who in ("member", "organizer")}
        self.api, self.home = f"/api/clubs/{self.code}", f"/c/{self.code}"

    def call(self, method, path="", who="member", **body):
        headers = bearer(self.keys[who])
        return self.server.http.request(method, self.api + path, json=body or None, headers=headers)

    def get(self):
        return self.call("GET").raise_for_status().json()

    def meeting(self, id=1):
        return next(each for each in self.get()["meetings"] if each["id"] == id)

    def answer(self, person, coming, meeting=1):
        return self.call("PUT", f"/meetings/{meeting}/answers/{person}", coming=coming)

    def start(self, meeting=1):
        started = self.call("POST", f"/meetings/{meeting}/night").raise_for_status()
        return Night(self.server, **started.json())

    def pay(self, id, amount, note=""):
        return self.call("POST", "/kitty", "organizer", id=id, amount=amount, note=note)

    def add_meeting(self, starts):
        added = self.call("POST", "/meetings", "organizer", starts=starts)
        return added.raise_for_status().json()["id"]

    def enter(self, meeting, **results):
        headers, path = bearer(self.keys["organizer"]), f"{self.api}/meetings/{meeting}/results"
        return self.server.http.put(path, json=results, headers=headers)

    def totals(self, column):
        return {each["person"]: each[column] for each in self.get()["totals"] if each[column]}

    def visitor(self, who="member", person=None):
        visitor = Visitor(self.server).with_key(self, self.keys[who])
        if person:
            visitor.post(f"{self.home}/me", data={"player": person}).raise_for_status()
        return visitor

    def send(self, visitor, page, action, **fields):
        return visitor.post(f"{self.home}/{page}", data={"action": action, **fields})

    def edit(self, visitor, page, button=None, **changes):
        """Sends a page's form as a browser would, with these fields changed."""
        return visitor.submit(f"{self.home}/{page}", button, **changes)


def without_codes(club):
    return club | {"meetings": [each | {"night": bool(each["night"])} for each in club["meetings"]]}


def player_called(night, name):
    return next(each["id"] for each in night.record()["players"] if each["name"] == name)


def play_out(night, rounds=1, bunco=None):
    """Seat 1's side wins everywhere. `bunco` names who rolls the only one."""
    if bunco:
        night.do("shout-bunco", round=1, player=player_called(night, bunco))
    for _ in range(rounds):
        night.decide_round()
    night.do("end-night")
    return night


@contextmanager
def clocked_server(folder, database=None, policy=OPEN):
    """An open site in a thread of this process. Its `clock.moment` is the test's to set."""
    server = Server(folder)
    server.clock = FakeClock()
    server.clock.moment = NEW_YEAR
    with (
        open_database(database or str(server.database)) as engine,
        closing(SqlLog(engine)) as log,
        socket.create_server(("127.0.0.1", server.port)) as listener,
        server.http,
    ):
        nights = Nights(log, server.clock, policy=policy)
        server.site = site = Site(nights, OWNER_KEY, Addresses("127.0.0.1", server.port))
        running = uvicorn.Server(configure(site))
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            for _ in range(1200):
                if not running.started:
                    time.sleep(0.05)
            yield server
        finally:
            running.should_exit = True
            thread.join()
            nights.worker.release_processes()
