"""Every route of a club, with every kind of key, another club's, a night's, and none."""

import inspect
import re

import pytest
from websockets.exceptions import ConnectionClosed

from bunco.views.club import forms
from bunco.web.app import CLUB_PAGES
from bunco.web.connection import CLUB_SCREENS
from bunco.web.routes import club_api
from tests.support.clubs import Club
from tests.support.pages import HungUp, Visitor, receive
from tests.support.server import Server, bearer

ORGANIZERS = {"owner", "organizer"}
MEMBERS = {*ORGANIZERS, "member"}
ANYONE = {*MEMBERS, "calendar", "other club's organizer", "its night's host", "nobody"}

# Whatever is not listed is for organizers, so a new route starts out closed.
ROUTES = {
    "POST /api/clubs": {"owner"},
    "GET /clubs/new": {"owner"},
    "POST /clubs/new": {"owner"},
    "POST /clubs/open": {"owner"},
    "GET /c/{code}/enter": ANYONE,
    "POST /c/{code}/enter": set(),
    "GET /api/clubs/{code}/calendar.ics": {*MEMBERS, "calendar"},
    **dict.fromkeys(
        (
            "GET /api/clubs/{code}",
            "PUT /api/clubs/{code}/meetings/{meeting}/answers/{person}",
            "POST /api/clubs/{code}/meetings/{meeting}/night",
            "POST /c/{code}/me",
            "GET /c/{code}/meetings/{meeting}/card",
            "POST /c/{code}/meetings/{meeting}/night",
            "GET /c/{code}/files/totals.{kind}",
            "GET /c/{code}/files/meeting-{meeting}.ics",
            *(
                f"{method} /c/{{code}}{page}"
                for method in ("GET", "POST")
                for page in ("", "/next", "/dates", "/meetings/{meeting}", "/money", "/people")
            ),
        ),
        MEMBERS,
    ),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since it is sent so many wrong keys."""
    with Server(tmp_path_factory.mktemp("doors")) as running:
        yield running


def visitor_as(who, server):
    club = Club(server)
    key = {
        **club.keys,
        "owner": server.owner_key,
        "calendar": re.search(r"key=([\w.-]+)", club.visitor().get(f"{club.home}/dates").text)[1],
        "other club's organizer": Club(server).keys["organizer"],
        "its night's host": club.start().host_key,
        "nobody": "",
    }[who]
    visitor = Visitor(server).as_owner() if who == "owner" else Visitor(server)
    if key:
        visitor.cookies.set("bunco-club-any", key)
        visitor.headers.update(bearer(key))
    return visitor, club


@pytest.mark.parametrize("who", sorted(ANYONE))
def test_routes(server, who):
    routers = (club_api.router, *(pages.router for pages in CLUB_PAGES))
    routes = [(m, route.path) for each in routers for route in each.routes for m in route.methods]
    routes += [(method, "/c/{code}/enter") for method in ("GET", "POST")]
    assert set(ROUTES) <= {f"{method} {path}" for method, path in routes}
    visitor, club = visitor_as(who, server)
    for method, path in routes:
        address = path.format(code=club.code, meeting=1, person=1, kind="csv")
        status = visitor.request(method, address, follow_redirects=False).status_code
        allowed = who in ROUTES.get(f"{method} {path}", ORGANIZERS)
        assert (status < 500, status not in (401, 403)) == (True, allowed), (method, path)
        if "delete" in f"{method} {path}".lower():
            visitor, club = visitor_as(who, server)


@pytest.mark.parametrize("carrier", [Visitor.socket, Visitor.polling])
@pytest.mark.parametrize("who", sorted(ANYONE))
def test_only_members_can_follow_a_clubs_live_pages(server, who, carrier):
    visitor, club = visitor_as(who, server)
    for screen in CLUB_SCREENS:
        with carrier(visitor, club, screen) as socket:
            try:
                admitted = "regions" in receive(socket)
            except (ConnectionClosed, HungUp):
                admitted = False
        assert admitted == (who in MEMBERS), screen


def test_a_replaced_link_closes_the_pages_that_it_opened(server):
    club = Club(server)
    with club.visitor().socket(club, "next") as socket:
        receive(socket)
        club.send(club.visitor("organizer"), "settings", "renew-member").raise_for_status()
        with pytest.raises(ConnectionClosed):
            receive(socket)


def test_a_member_answers_hosts_and_minds_her_own_details_and_no_more(server):
    club = Club(server)
    bea = club.visitor(person=2)
    cases = "".join(re.findall(r"case (.*):", inspect.getsource(forms.submit)))
    actions = ["keep-rules", *re.findall(r'"([\w-]+)"', cases)]
    # Valid for every form, so that only the sender's rights can refuse it.
    fields = {"meeting": 2, "amount": "5", "repeat": "monthly", "seats": "4"}
    club.start()

    def allowed(person):
        sent = {each: club.send(bea, "people", each, person=person, **fields) for each in actions}
        return {action for action, answer in sent.items() if answer.status_code != 403}

    anyones = {"answer", "set-host", "swap-hosts", "add-me"}
    assert (allowed(3), allowed(2)) == (anyones, anyones | {"describe", "remove"})
    assert {bea.get(f"{club.home}/{page}").status_code for page in ("settings", "delete")} == {403}


def test_either_link_can_be_replaced(server):
    club = Club(server)
    member, organizer, lost = club.visitor(), club.visitor("organizer"), club.visitor("organizer")
    feed = re.search(r"/api/\S+key=[\w.-]+", member.get(f"{club.home}/dates").text)[0]
    club.send(organizer, "settings", "renew-organizer").raise_for_status()
    assert [each.get(club.home).status_code for each in (member, lost)] == [200, 401]
    page = club.send(organizer, "settings", "renew-member").text
    assert [member.get(path).status_code for path in (club.home, feed)] == [401, 401]
    assert "Anne" in member.with_key(club, re.search(r"#(member[\w.-]+)", page)[1]).read(club.home)
