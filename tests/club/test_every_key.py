"""Every route of a club, with every kind of key, another club's, a night's, and none."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from bunco.club.actions import Actions
from bunco.game.refusal import Forbidden, Refusal
from bunco.web.app import CLUB_PAGES
from bunco.web.connection import CLUB_SCREENS
from bunco.web.routes import club_api
from tests.support.clubs import FIRST, NEW_YEAR, Club, plain_club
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
    "GET /parties/new": {"owner"},
    "POST /parties/new": {"owner"},
    "GET /c/{code}/enter": ANYONE,
    "POST /c/{code}/enter": set(),
    "GET /api/clubs/{code}/calendar.ics": {*MEMBERS, "calendar"},
    **dict.fromkeys(
        (
            "GET /api/clubs/{code}",
            "PUT /api/clubs/{code}/meetings/{meeting}/answers/{person}",
            "POST /api/clubs/{code}/meetings/{meeting}/night",
            "POST /api/clubs/{code}/people",
            "GET /c/{code}/people",
            "GET /c/{code}/dates",
            "GET /c/{code}/meetings/{meeting}/kit.pdf",
            "GET /c/{code}/meetings/{meeting}/invitation.pdf",
            "GET /c/{code}/files/kitty.{kind}",
            "POST /c/{code}/me",
            "GET /c/{code}/meetings/{meeting}/card",
            "POST /c/{code}/meetings/{meeting}/night",
            "GET /c/{code}/files/totals.{kind}",
            "GET /c/{code}/files/meeting-{meeting}.ics",
            *(
                f"{method} /c/{{code}}{page}"
                for method in ("GET", "POST")
                for page in ("", "/next", "/winners", "/changes", "/meetings/{meeting}")
            ),
            *(
                f"{method} /c/{{code}}/meetings/{{meeting}}/{page}"
                for method in ("GET", "POST")
                for page in ("answers", "change", "print", "picture")
            ),
            *(
                f"{method} /c/{{code}}/{page}"
                for method in ("GET", "POST")
                for page in ("money", "dues")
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
@pytest.mark.slow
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
        club.send(club.visitor("organizer"), "links", "renew-member").raise_for_status()
        with pytest.raises(ConnectionClosed):
            receive(socket)


def test_a_member_answers_and_hosts_and_minds_her_own_details_and_no_more():
    def allowed(person):
        club = plain_club()
        arguments = {
            "answer": (3, 1, "no"),
            "bring": (3, 1, "Wine"),
            "set_host": (4, 5),
            "swap_hosts": (4, 5, 4),
            "add_substitute": ("Una",),
            "join": ("Vera",),
            "describe": (3, "Cato", "555-0142", ""),
            "describe_meeting": (1, FIRST, "Luigi's", "", ""),
            "enter_results": (1, [1], {}, []),
            "set_schedule": (FIRST, "weekly"),
            "bring_friend": (3, 1, "Wendy"),
        }
        actions = [name for name, it in vars(Actions).items() if callable(it) and name[0] != "_"]
        found = set()
        for name in set(actions) - {"runs", "answers_for"}:
            action = getattr(Actions(club.draft(), NEW_YEAR, False, person), name)
            try:
                action(*arguments.get(name, [1] * (action.__code__.co_argcount - 1)))
            except Forbidden:
                continue
            except Refusal:
                pass
            found.add(name)
        return found

    anyones = {
        "answer",
        "bring",
        "bring_friend",
        "set_host",
        "swap_hosts",
        "add_substitute",
        "join",
    }
    assert allowed(2) == anyones
    assert allowed(3) == anyones | {"describe"}
    assert allowed(1) == anyones | {"describe_meeting", "enter_results"}


def test_whoever_opens_the_handover_link_becomes_the_only_organizer(server):
    club = Club(server)
    old = club.visitor("organizer")
    key = re.search(r"#(handover[\w.-]+)", old.get(f"{club.home}/links").text)[1]
    old.with_key(club, key)
    new = Visitor(server).with_key(club, key)
    settings = f"{club.home}/settings"
    assert [each.get(settings).status_code for each in (old, new)] == [403, 200]
    assert old.get(club.home).status_code == 200
    assert Visitor(server).post(f"{club.home}/enter", data={"key": key}).status_code == 401


def test_either_link_can_be_replaced(server):
    club = Club(server)
    member, organizer, lost = club.visitor(), club.visitor("organizer"), club.visitor("organizer")
    feed = re.search(r"/api/\S+key=[\w.-]+", member.get(f"{club.home}/dates").text)[0]
    club.send(organizer, "links", "renew-organizer").raise_for_status()
    assert [each.get(club.home).status_code for each in (member, lost)] == [200, 401]
    page = club.send(organizer, "links", "renew-member").text
    assert [member.get(path).status_code for path in (club.home, feed)] == [401, 401]
    assert "Anne" in member.with_key(club, re.search(r"#(member[\w.-]+)", page)[1]).read(club.home)
