"""Nothing is deleted by surprise: only what visitors made, and only after the date shown."""

import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import vobject

from bunco.club import dates
from bunco.game.details import Details
from bunco.live.clubs.registry import Clubs
from bunco.live.maintenance import Maintenance
from bunco.live.opening import Setup
from bunco.live.policy import DAY, SitePolicy
from tests.support.clubs import NEW_CLUB, NEW_YEAR, OPEN, Club, clocked_server, moment, plain_club
from tests.support.databases import database, postgres
from tests.support.live import Live
from tests.support.pages import Visitor
from tests.support.server import TWELVE, Server

__all__ = ["database", "postgres"]

STORED = Path(__file__).parent.parent / "store" / "stored"
EVERYTHING = SitePolicy(open=True, keep_days=180, expires_owners=True)


async def run_for(live, days, clubs=None):
    """The server does its chores now, and again after so many days."""
    upkeep = Maintenance(live.nights, clubs or Clubs(live.nights))
    await upkeep.run_once()
    live.clock.moment += days * DAY
    live.nights.drop_idle()
    await upkeep.run_once()


async def titles(live):
    return sorted(night.title for night in await live.log.nights())


async def make_nights(live):
    live.clock.moment = NEW_YEAR
    await live.create(Setup(TWELVE, details=Details("Owner's")))
    return await live.create(Setup(TWELVE, details=Details("Visitor's")), by_visitor=True)


@pytest.mark.parametrize(
    ("policy", "left"),
    [(OPEN, ["Owner's"]), (EVERYTHING, []), (SitePolicy(open=True), ["Owner's", "Visitor's"])],
)
def test_what_expires(database, policy, left):
    async def scenario(live):
        await make_nights(live)
        for shelf in ("", "a visitor's"):
            await live.log.devices.save_rules(shelf, "Ours", "games = 2", NEW_YEAR)
        await run_for(live, 179)
        assert len(await titles(live)) == 2
        await run_for(live, 2)
        assert await titles(live) == left
        assert await live.log.devices.rules("")
        assert bool(await live.log.devices.rules("a visitor's")) == (not policy.keep_days)

    Live.run(database, scenario, policy)


def test_opening_a_night_starts_its_days_again(tmp_path):
    async def scenario(live):
        code = (await make_nights(live)).code
        await run_for(live, 170)
        await live.nights.find(code)
        await run_for(live, 170)
        assert "Visitor's" in await titles(live)

    Live.run(tmp_path, scenario, OPEN)


def test_days_count_only_while_a_server_is_running(database):
    async def scenario(live):
        night = (await make_nights(live)).row
        await run_for(live, 100)
        live.clock.moment += 400 * DAY
        live = live.restarted()
        await run_for(live, 79)
        assert live.nights.expiry.of_night(night) == NEW_YEAR + (180 + 400) * DAY
        assert "Visitor's" in await titles(live)
        await run_for(live, 2)
        assert await titles(live) == ["Owner's"]

    Live.run(database, scenario, OPEN)


@pytest.mark.parametrize("before", [SitePolicy(), OPEN], ids=["laptop", "open site"])
def test_stricter_terms_count_from_when_they_are_given(tmp_path, before):
    async def scenario(live):
        await make_nights(live)
        await run_for(live, 170)
        live = live.restarted(SitePolicy(open=True, keep_days=30, expires_owners=True))
        await run_for(live, 29)
        assert len(await titles(live)) == 2
        await run_for(live, 2)
        assert await titles(live) == []

    Live.run(tmp_path, scenario, before)


def test_a_club_is_kept_two_years_past_its_last_use_whatever_its_calendar_asks(database):
    async def scenario(live):
        live.clock.moment, clubs = NEW_YEAR, Clubs(live.nights)
        owners, live_club = [await clubs.create(plain_club(), by_visitor=v) for v in (False, True)]
        night = (await live_club.start(1, None))[0].code
        await run_for(live, 700, clubs)
        await (await clubs.find(live_club.code)).record_use()
        for _ in range(2):
            await run_for(live, 365, clubs)
            await clubs.find(live_club.code)
        assert await live.log.night(night)
        await run_for(live, 2, clubs)
        assert not await live.log.night(night)
        assert not await live.log.clubs.load(live_club.code)
        assert await live.log.clubs.load(owners.code)

    Live.run(database, scenario, OPEN)


def test_a_club_outlasts_a_date_that_someone_set(tmp_path):
    async def scenario(live):
        live.clock.moment = NEW_YEAR
        live_club = await Clubs(live.nights).create(plain_club(), by_visitor=True)
        async with live_club.changing() as club:
            dates.add_meeting(club, datetime(2036, 6, 1, 19))
        await run_for(live, (moment("2036-06-02T19:00") - NEW_YEAR) / DAY)
        assert await live.log.clubs.load(live_club.code)
        await run_for(live, 31)
        assert not await live.log.clubs.load(live_club.code)

    Live.run(tmp_path, scenario, OPEN)


def test_a_clubs_pages_and_calendar_say_when_it_will_be_deleted(tmp_path):
    with clocked_server(tmp_path) as server:
        made = server.http.post("/api/clubs", json=NEW_CLUB).json()
        club = Club(server, made["code"])
        club.keys = {"member": made["member_key"]}
        member = club.visitor()
        assert "it is deleted on January 1, 2033" in member.read(club.home)
        key = member.get(f"{club.home}/dates").text.partition("?key=")[2].partition('"')[0]

        def warnings():
            feed = server.http.get(f"{club.api}/calendar.ics", params={"key": key}).text
            return [e for e in vobject.readOne(feed).vevent_list if "deleted" in e.summary.value]

        assert not warnings()
        server.clock.moment = moment("2032-11-15T12:00")
        [warning] = warnings()
        assert str(warning.dtstart.value) == "2032-12-01"
        assert "Dicey Dames will be deleted on January 1, 2033" in warning.summary.value
        assert "it is deleted on November 16, 2034" in member.read(club.home)
        assert not warnings()
        owners = Club(server)
        assert "deleted" not in owners.visitor().read(owners.home)


def test_the_upgrade_tells_an_open_sites_nights_from_a_laptops(tmp_path):
    with closing(sqlite3.connect(tmp_path / "bunco.db")) as old:
        old.executescript((STORED / "release-2.sql").read_text("utf-8"))
        old.execute("UPDATE nights SET used_at = 1")
        old.execute("UPDATE clubs SET used_at = 1")
        laptops = {code for (code,) in old.execute("SELECT code FROM nights")}
        old.execute(
            "INSERT INTO nights (code, secret, title, created_at, players, finished, used_at)"
            " VALUES ('BCDFGHJKLM', 's', '', 1, 0, 0, 1)"
        )
        old.commit()

    async def scenario(live):
        live.clock.moment = NEW_YEAR
        await run_for(live, 179)
        assert await live.log.night("BCDFGHJKLM")
        await run_for(live, 5000)
        assert {night.code for night in await live.log.nights()} == laptops
        assert await live.log.clubs.count() == 1

    Live.run(tmp_path, scenario, OPEN)


def test_a_laptops_history_is_still_the_owners_on_an_open_site(tmp_path):
    with Server(tmp_path) as laptop:
        laptop.night(title="Last spring")
        Club(laptop)
        Visitor(laptop).as_owner().post("/", data={"action": "save-rules", "rules-name": "Ours"})
        assert "deleted" not in laptop.output.read_text()
    with Server(tmp_path, "--open") as site:
        page = Visitor(site).as_owner().read("/")
        assert all(each in page for each in ("Last spring", "Dicey Dames", "Ours"))
        assert "kept until" not in page
        assert "Last spring" not in Visitor(site).read("/")
        assert "Your own nights and clubs are kept" in site.output.read_text()


def test_keep_days_says_what_it_will_delete(tmp_path):
    with Server(tmp_path, "--keep-days", "30") as server:
        assert "nobody has opened it for 30 days" in server.output.read_text()
        assert "includes your own nights" in server.output.read_text()
