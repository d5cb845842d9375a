"""What one visitor may take, and that it leaves the others theirs."""

import asyncio
import gzip
import re
import time
from contextlib import ExitStack

import pytest

from bunco.game import commands as c
from bunco.live import policy, quotas, worker
from bunco.live.access.keys import HOST
from bunco.live.opening import Setup
from bunco.live.policy import SitePolicy
from bunco.live.quotas import current_address
from bunco.web.addresses import Addresses
from bunco.web.site import Site
from tests.open_site.conftest import Stranger
from tests.support.game import refused
from tests.support.live import Live
from tests.support.pages import receive, text_of
from tests.support.server import TWELVE, Night, bearer

OPEN = SitePolicy(open=True, keep_days=180)


def test_new_nights_are_counted_by_network_and_a_night_in_play_goes_on(site):
    night = Stranger(site, "2001:db8:1:1::1").host()
    answers = [Stranger(site, f"2001:db8:1:1::{n + 2}").create(players=[]) for n in range(60)]
    assert [each.status_code for each in answers] == [201] * 59 + [429]
    assert "60 new nights" in answers[-1].json()["error"]["message"]
    late = Stranger(site, "2001:db8:1:1::ffff")
    form = late.post("/", data={"names": "Anne\nBea"})
    assert (form.status_code, "Anne\nBea</textarea>" in form.text) == (429, True)
    start = {"type": "start-round", "id": "go", "round": 1}
    assert late.post(f"{night.api}/commands", json=start, headers=bearer(night.host_key)).is_success
    assert Stranger(site, "2001:db8:1:2::1").create().status_code == 201


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"computers": 32}, 201),
        ({"computers": 33}, 429),
        ({"computers": 4, "pace": "instant"}, 201),
        ({"computers": 5, "pace": "instant"}, 429),
    ],
)
def test_computers_and_the_instant_pace(site, body, status):
    assert Stranger(site).create(dice="virtual", **body).status_code == status


def test_a_file_gets_no_more_computers_than_the_form_would(site):
    night = site.night([], dice="virtual", computers=100)
    file = Stranger(site).as_owner().get(f"{night.home}/files/night.bunco").content
    assert "at most 32 computer" in Stranger(site).post("/open", files={"night": file}).text


def test_uploads_and_what_they_unpack_to(site):
    visitor = Stranger(site)
    bomb = visitor.post("/open", files={"night": gzip.compress(b" " * 60_000_001, 1)})
    assert (bomb.status_code, "more than 60 MB" in bomb.text) == (413, True)
    answers = [visitor.post("/enter", data={"key": "x" * 200_000}) for _ in range(31)]
    assert answers[-1].status_code == 429
    assert "30 large files" in text_of(answers[-1].text)
    assert visitor.get("/").status_code == 200


def test_onlookers_cannot_take_a_nights_sockets_from_its_players(site):
    host, crowd = Stranger(site), Stranger(site)
    night = host.host()
    with ExitStack() as sockets:
        for _ in range(100 + 2 * 12):
            receive(sockets.enter_context(crowd.socket(night, "results")))
        assert crowd.post(f"{night.home}/line/results").status_code == 429
        assert "regions" in receive(sockets.enter_context(host.socket(night, "desk")))


def test_a_guess_past_the_quota_never_reaches_the_database(tmp_path):
    class Connection:
        class client:  # noqa: N801
            host = "10.0.0.1"

    async def scenario(live):
        code = (room := await live.create(Setup(TWELVE))).code
        key, live = room.key(HOST), live.restarted()
        site, asked, ask = (
            Site(live.nights, "owner", Addresses("127.0.0.1", 1)),
            [],
            live.log.night,
        )
        live.log.night = lambda code: asked.append(code) or ask(code)
        guesses = (site.admit(Connection, "B" * 9 + "BCDFG"[n % 5], [], None) for n in range(100))
        answers = await asyncio.gather(*guesses, return_exceptions=True)
        assert [each.code for each in answers] == ["unknown-night"] * 30 + ["too-many-guesses"] * 70
        with refused("too-many-guesses"):
            await site.admit(Connection, code, [], None)
        assert len(asked) == 30
        assert (await site.admit(Connection, code, [key], None))[1].host

    Live.run(tmp_path, scenario, OPEN)


def test_a_full_night_refuses_more_and_can_still_be_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(policy, "ENTRIES", 3 - 12 * policy.ENTRIES_A_PLAYER)

    async def scenario(live):
        room = await live.create(Setup(TWELVE))
        await live.send(room, c.StartRound(1))
        await live.send(room, c.Roll(1, 1, points=1, starts=True))
        with refused("too-many-entries"):
            await live.send(room, c.Roll(1, 1, points=1, starts=True))
        await live.send(room, c.EndNight())
        assert room.night.finished

    Live.run(tmp_path, scenario, OPEN)


def test_a_visitor_who_has_filled_her_part_of_the_disk_fills_no_one_elses(tmp_path, monkeypatch):
    monkeypatch.setattr(quotas, "MEGABYTES_A_DAY", 0.001)

    async def scenario(live):
        current_address.set("10.0.0.1")
        room = await live.create(Setup(TWELVE))
        for more in (live.create(Setup(TWELVE)), live.send(room, c.StartRound(1))):
            with refused("too-much-stored"):
                await more
        current_address.set("10.0.0.2")
        await live.send(room, c.StartRound(1))

    Live.run(tmp_path, scenario, OPEN)


def test_one_visitors_jobs_wait_for_each_other_and_not_anothers(tmp_path):
    async def scenario(live):
        done = []

        async def job(name):
            current_address.set(name)
            await live.nights.worker.run(time.sleep, 0.3)
            done.append(name)

        jobs = [job("greedy") for _ in range(worker.MOST_JOBS_EACH + 1)]
        answers = await asyncio.gather(*jobs, job("other"), return_exceptions=True)
        assert [each.code for each in answers if each] == ["too-many-jobs"]
        assert done[-1] == "greedy"

    Live.run(tmp_path, scenario, OPEN)


@pytest.mark.slow
def test_a_hall_behind_one_address_is_never_refused_a_page_or_a_name(site):
    night = site.night([f"Guest {number}" for number in range(1, 151)])
    phone = Stranger(site, "10.200.0.1")
    for player in range(1, 151):
        phone.cookies.clear()
        join = phone.get(night.home).raise_for_status()
        card = phone.post(night.home, data={"player": player}).raise_for_status()
        assert card.url.path == f"{night.home}/card"
        for file in re.findall(r'"(/static/[^"]+\.(?:js|css))"', join.text + card.text):
            phone.get(file).raise_for_status()


def test_drawing_a_large_rooms_seats_is_counted_but_its_walk_ins_are_not(site):
    host = Stranger(site)
    night = Night(site, **host.create(players=[f"Guest {n}" for n in range(120)]).json())

    def send(number, type, **fields):
        body = {"type": type, "id": f"{type} {number}", **fields}
        return host.post(f"{night.api}/commands", json=body, headers=bearer(night.host_key))

    assert [send(n, "draw-seats").status_code for n in range(21)] == [200] * 20 + [429]
    assert all(send(n, "add-player", name=f"Late {n}").is_success for n in range(30))


def test_files_are_counted_by_address(site):
    host = Stranger(site)
    night = host.host()
    answers = [host.get(f"{night.home}/files/night.bunco") for _ in range(121)]
    assert [each.status_code for each in answers] == [200] * 120 + [429]
    assert host.get(f"{night.home}/desk").status_code == 200
