"""Every route, socket and command, with every kind of key, another night's, and none."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from bunco.live.requests import PAGE_COMMANDS
from bunco.web.app import PAGES
from bunco.web.connection import NIGHT_SCREENS
from bunco.web.routes import api
from tests.support.pages import HungUp, Visitor, ask, filled_in, receive
from tests.support.server import Server, bearer

HOSTS = {"owner", "host"}
HELPERS = {*HOSTS, "volunteer"}
AT_TABLE_1 = {*HOSTS, "table 1", "player 1"}
ANYONE = {*HELPERS, *AT_TABLE_1, "table 2", "player 5", "other night's host", "nobody"}

# Whatever is not listed is for hosts, so a new route or command starts out closed.
ROUTES = {
    "GET /": ANYONE,
    "GET /privacy": ANYONE,
    "GET /manifest.webmanifest": ANYONE,
    "GET /service-worker.js": ANYONE,
    "GET /last": ANYONE,
    "GET /join": ANYONE,
    "GET /learn": ANYONE,
    **{f"GET /print{page}": ANYONE for page in ("", "/kit.pdf", "/preview.png")},
    "GET /c/{code}/link.png": ANYONE,
    # A night's key is no club's.
    "GET /c/{code}/meetings/{meeting}/picture.png": {"owner"},
    "GET /enter": ANYONE,
    "GET /c/{code}/enter": ANYONE,
    # A night's code is no club's.
    "POST /c/{code}/enter": ANYONE,
    "GET /language/{language}": ANYONE,
    **{
        f"GET /n/{{code}}{page}": ANYONE
        for page in (
            "",
            "/enter",
            "/back",
            "/board",
            "/results",
            "/rules",
            "/learn",
            "/seat",
            "/link.png",
            "/picture",
            "/picture.png",
            "/rounds",
            "/rounds/{number}",
        )
    },
    # Without a name these lead back to joining.
    **dict.fromkeys(
        ("GET /n/{code}/card", "GET /n/{code}/pad", "POST /n/{code}", "POST /n/{code}/not-me"),
        ANYONE,
    ),
    **dict.fromkeys(("POST /enter", "POST /n/{code}/enter", "GET /n/{code}/cards"), frozenset()),
    "GET /n/{code}/table/{table}": {*HOSTS, "table 1"},
    **{
        f"{method} /n/{{code}}{page}": HELPERS
        for method in ("GET", "POST")
        for page in ("/door", "/rounds/{number}/{table}")
    },
    **{
        route: {"owner"}
        for route in (
            "POST /",
            "POST /outlook",
            "POST /open",
            "POST /play-now",
            "GET /online",
            "GET /carry",
            "POST /carry",
            "GET /mine/{code}/{page}",
            "GET /operator",
            "GET /operator/delete",
            "GET /metrics",
            "GET /n/{code}/delete",
            "POST /n/{code}/delete",
            "POST /n/{code}/network",
            "POST /api/nights",
        )
    },
    "POST /api/nights/{code}/commands": ANYONE - {"nobody", "other night's host"},
}
SOCKETS = {
    **dict.fromkeys(("join", "board", "results"), ANYONE),
    **{name: {"player 1", "player 5"} for name in ("card", "pad")},
    "pad?table=1": {*HOSTS, "table 1"},
    **dict.fromkeys(("play", "cards"), frozenset()),
}
COMMANDS = {
    "set-paid": HELPERS,
    **dict.fromkeys(
        (
            "start-round",
            "ring-bell",
            "withdraw-bell",
            "roll",
            "shout-bunco",
            "give-traveller",
            "take-back-traveller",
            "report-win",
            "undo",
            "confirm",
            "reopen",
            "take-pencil",
        ),
        AT_TABLE_1,
    ),
    **dict.fromkeys(
        ("set-result", "enter-card", "remove-card", "add-player", "return-player"), HELPERS
    ),
    "own-roll": HOSTS,
    **dict.fromkeys(("claim-name", "join-lobby"), ANYONE),
}
FIELDS = {
    "details": {},
    "round": 1,
    "table": 1,
    "player": 2,
    "other": 3,
    "command": "theirs",
    "winners": [1, 3],
    "game": 2,
    "name": "",
    "prize": "x",
    "wins": 1,
    "losses": 1,
    "role": "host",
    "open": True,
    "url": "",
    "layout": "auto",
    "stakes": {},
    "groups": [],
    "set": {},
    "number": 1,
    "absent": 1,
    "winner": 1,
    "count": 0,
    "label": "",
    "amount": "5",
    "line": "1",
    "prices": {},
    "currency": "USD",
    "takings": 1,
    "fundraiser": {},
    "text": "",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since it is sent so many wrong keys."""
    with Server(tmp_path_factory.mktemp("doors")) as running:
        yield running


def visitor_as(who, server):
    """With a night of their own, since some will change it."""
    night = server.night()
    night.do("start-round", round=1)
    night.do("roll", id="theirs", round=1, player=2, points=1, starts=True)
    owner = Visitor(server).as_owner()
    key = {
        "owner": server.owner_key,
        "host": night.host_key,
        "volunteer": owner.volunteers_key(night),
        **{f"table {n}": night.table_key(n) for n in (1, 2)},
        **{f"player {n}": night.player_key(n) for n in (1, 5)},
        "other night's host": server.night().host_key,
        "nobody": "",
    }[who]
    # An address of its own, or together they would run into the limit on wrong keys.
    address = {"X-Forwarded-For": f"192.0.2.{sorted(ANYONE).index(who) + 1}"}
    visitor = owner if who == "owner" else Visitor(server, **address)
    if key and who != "owner":
        visitor.cookies.set("bunco-key-any", key)
    visitor.headers.update(bearer(key) if key else {})
    return visitor, night


@pytest.mark.parametrize("who", sorted(ANYONE))
@pytest.mark.slow
def test_routes(server, who):
    visitor, night = visitor_as(who, server)
    routers = (api.router, *(pages.router for pages in PAGES))
    routes = [
        (m, route.path) for router in routers for route in router.routes for m in route.methods
    ]
    # Those that take the key or the night away come last.
    routes.sort(
        key=lambda route: (
            [route[0] == "DELETE"]
            + [
                route[0] == "POST" and route[1].endswith(end)
                for end in ("delete", "not-me", "hosts", "volunteers")
            ]
        )
    )
    assert set(ROUTES) <= {f"{method} {path}" for method, path in routes}
    for method, path in routes:
        address = filled_in(path, night)
        if method == "DELETE":
            visitor, night = visitor_as(who, server)
            address = night.api
        status = visitor.request(
            method, address, params={"prize": "most-wins"}, follow_redirects=False
        ).status_code
        assert status < 500, (method, path)
        assert (status not in (401, 403)) == (who in ROUTES.get(f"{method} {path}", HOSTS)), (
            method,
            path,
        )


@pytest.mark.parametrize("line", [Visitor.socket, Visitor.polling], ids=["socket", "http"])
@pytest.mark.parametrize("who", sorted(ANYONE))
def test_sockets_and_commands(server, who, line):
    visitor, night = visitor_as(who, server)
    for screen in {*NIGHT_SCREENS, *SOCKETS}:
        with line(visitor, night, screen) as socket:
            try:
                admitted = "regions" in receive(socket)
            except (ConnectionClosed, HungUp):
                admitted = False
        assert admitted == (who in SOCKETS.get(screen, HOSTS)), screen

    with line(visitor, night, "results") as socket:
        for name in sorted(
            PAGE_COMMANDS,
            key=lambda name: (name == "renew-key", name == "set-result", name != "undo"),
        ):
            needed = PAGE_COMMANDS[name].__dataclass_fields__
            code = ask(
                socket, name, **{f: value for f, value in FIELDS.items() if f in needed}
            ).get("code", "")
            assert "field" not in code, name
            forbidden = code in (
                "host-only",
                "head-table-only",
                "other-table",
                "wrong-key",
                "own-rolls-only",
            )
            assert forbidden != (who in COMMANDS.get(name, HOSTS)), (name, code)


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(server, tmp_path):
    night = server.night()
    night.do("start-round", round=1)
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ncode = "{night.code}"\n')
    options = "--checks not_a_server_error --max-examples 120 --seed 1 --phases fuzzing"
    options += " --exclude-path-regex xlsx --exclude-method DELETE"
    program = Path(sys.executable).with_name("schemathesis")
    header = f"Authorization: Bearer {server.owner_key}"
    command = [program, "run", f"{server.url}/openapi.json", "-H", header, *options.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=200)
    assert done.returncode == 0, done.stdout[-3000:]
    assert int(re.search(r"(\d+) generated", done.stdout)[1]) > 200
