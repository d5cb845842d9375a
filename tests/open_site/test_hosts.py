"""Anyone hosts, and has only her own."""

import re
from math import log2

import pytest

from bunco.web.app import PAGES
from bunco.web.routes import api
from tests.open_site.conftest import Stranger
from tests.server.test_every_key import ANYONE, HOSTS, ROUTES
from tests.support.pages import Visitor, filled_in
from tests.support.server import Night, bearer


def test_her_browser_lists_her_nights_and_rules_and_no_one_elses(site):
    anne, bea = Stranger(site), Stranger(site)
    hers = anne.host(title="Anne's party")
    anne.post("/", data={"action": "save-rules", "rules-name": "Fridays", "games": "3"})
    bea.post("/", data={"action": "save-rules", "rules-name": "Mondays"})
    assert all(text in anne.read("/") for text in ("Anne's party", "Fridays", "kept until"))
    page = bea.get("/").text
    assert "Mondays" in page
    assert not any(text in page for text in (hers.code, "Anne", "Fridays"))


def test_a_code_has_40_bits_and_can_be_typed_as_it_is_shown(site):
    host = Stranger(site)
    night = host.host()
    assert len(night.code) * log2(18) >= 40
    shown = re.search(r"type the code (\w+ \w+)", host.read(f"{night.home}/desk"))[1]
    for typed in (shown, shown.lower().replace(" ", "-")):
        assert Stranger(site).get("/", params={"code": typed}).url.path == night.home


def test_nobody_is_asked_about_addresses(site):
    host = Stranger(site)
    night = host.host(dice="virtual", where="apart")
    for page in ("/", *(f"{night.home}/{each}" for each in ("hosts", "files"))):
        assert not re.search("address|wifi|must stay on", host.read(page)), page
    assert f'data-shares="{site.url}{night.home}"' in host.get(f"{night.home}/desk").text


def test_a_second_host_hands_a_night_back_and_a_new_link_shuts_the_lost_phone_out(site):
    lost, new = Stranger(site), Stranger(site)
    night = lost.host(title="Handed back")
    assert "Handed back" in new.with_key(night, night.host_key).read("/")
    new.post(f"{night.home}/hosts")
    assert new.get(f"/mine/{night.code}/desk").status_code == 200
    assert "Handed back" not in lost.read("/")
    for path in (f"/mine/{night.code}/desk", f"{night.home}/desk", f"/?again={night.code}"):
        assert lost.get(path).status_code == 403


def test_she_saves_a_night_deletes_it_for_good_and_opens_the_file(site):
    host = Stranger(site)
    night = host.host(title="Zebra evening")
    file = host.get(f"{night.home}/files/night.bunco").content
    assert "Zebra" not in host.post(f"{night.home}/delete").text
    assert host.get(night.home).status_code == 404
    assert host.post("/open", files={"night": file}).url.path.endswith("/desk")
    assert "Zebra evening" in host.read("/")


def test_the_api_needs_no_key_to_make_a_night_and_the_hosts_to_delete_it(site):
    stranger = Stranger(site)
    night = Night(site, **stranger.create().raise_for_status().json())
    assert stranger.delete(night.api, headers=bearer(night.player_key(1))).status_code == 403
    assert stranger.delete(night.api, headers=bearer(night.host_key)).status_code == 204
    assert stranger.get(f"{night.api}/record", headers=bearer(night.host_key)).status_code == 404


def test_the_operator_sees_counts_and_deletes_and_nobody_else_does(site):
    night, operator = Stranger(site).host(title="Private title"), Visitor(site).as_owner()
    page = operator.read("/operator")
    assert "Nights stored" in page
    assert "Private title" not in page + operator.read("/")
    figures = site.http.get("/metrics", headers=bearer(site.owner_key)).text
    assert float(re.search(r"^bunco_nights_stored (.*)", figures, re.MULTILINE)[1]) >= 1
    assert site.http.get("/metrics").status_code == 401
    assert site.http.get("/metrics", headers=bearer(night.host_key)).status_code == 403
    operator.post(operator.get("/operator/delete", params={"code": night.code}).url)
    assert operator.get(night.home).status_code == 404


def test_the_operator_sees_a_night_grow_at_once(site):
    night = Stranger(site).host()
    night.do("start-round", round=1)
    for _ in range(40):
        night.do("roll", round=1, player=5, points=1, starts=True)
    listed = Visitor(site).as_owner().read("/operator")
    # One entry made the night, and one started the round.
    assert f"{night.code} Entries: 42." in listed


FOR_VISITORS = ("POST /", "POST /outlook", "POST /open", "POST /play-now", "POST /api/nights")
ON_AN_OPEN_SITE = ROUTES | {
    **dict.fromkeys((*FOR_VISITORS, "GET /carry", "POST /carry"), ANYONE),
    **dict.fromkeys(("GET /n/{code}/delete", "POST /n/{code}/delete"), HOSTS),
    "GET /mine/{code}/{page}": HOSTS,
}


@pytest.mark.parametrize("who", ["host", "other night's host", "nobody"])
def test_every_route_for_two_hosts_and_a_stranger(site, who):
    host, other = Stranger(site), Stranger(site)
    night, others = host.host(), other.host()
    visitor = {"host": host, "other night's host": other, "nobody": Stranger(site)}[who]
    if who != "nobody":
        visitor.headers.update(bearer((night if who == "host" else others).host_key))
    routers = (api.router, *(pages.router for pages in PAGES))
    routes = [(m, route.path) for each in routers for route in each.routes for m in route.methods]
    # What takes a key or the night away comes last. Whichever deletes it first, the other gets 404.
    routes.sort(
        key=lambda r: (r[0] == "DELETE", r[0] == "POST" and r[1].endswith(("delete", "hosts")))
    )
    for method, path in routes:
        address = filled_in(path, night)
        if (method, who) == ("DELETE", "host"):
            visitor.headers.update(bearer(host.cookies.get("bunco-key-host", path=night.home)))
        answer = visitor.request(
            method, address, params={"prize": "most-wins"}, follow_redirects=False
        )
        allowed = who in ON_AN_OPEN_SITE.get(f"{method} {path}", HOSTS)
        assert answer.status_code < 500, (method, path)
        assert (answer.status_code not in (401, 403)) == allowed, (method, path)
