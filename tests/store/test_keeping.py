"""Backups, and nights and clubs stored by earlier releases."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.clubs import Club, without_codes
from tests.support.pages import Visitor
from tests.support.server import Night, Server, bunco

STORED = Path(__file__).with_name("stored")


def test_a_backup_of_a_running_server_restores_with_its_keys(server, night, tmp_path):
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, points=2, starts=True)
    assert bunco("backup", tmp_path / "bunco.db", "--database", server.database).returncode == 0
    again = bunco("backup", tmp_path / "bunco.db", "--database", server.database)
    assert (again.returncode, "already exists" in again.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["bunco.db"]
    with Server(tmp_path) as restored:
        copy = Night(restored, night.code, night.host_key)
        assert copy.record() == night.record()
        copy.do("roll", round=1, player=5, points=1, starts=True)


def kept(expected, found):
    """All that was there is there still. A later release may add fields."""
    if isinstance(expected, dict):
        return all(key in found and kept(value, found[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(found) and all(map(kept, expected, found))
    return expected == found


def server_on(dump, folder):
    with closing(sqlite3.connect(folder / "bunco.db")) as database:
        database.executescript(dump.read_text("utf-8"))
    return Server(folder)


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
def test_nights_stored_by_a_release_open_whole(dump, tmp_path):
    """These files are never changed. A release that stores something new adds its own."""
    nights = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    with server_on(dump, tmp_path) as server:
        owner = Visitor(server).as_owner()
        for code, stored in nights.items():
            assert kept(stored["record"], Night(server, code, stored["host_key"]).record()), code
            assert "Opened the night" in owner.read(f"/n/{code}/history")
        opened = owner.post("/open", files={"night": dump.with_suffix(".bunco").read_bytes()})
        record = owner.get(opened.url.path.replace("desk", "files/record.json")).json()
        assert kept(next(iter(nights.values()))["record"], record)


@pytest.mark.parametrize("release", ["release-2", "release-3"])
def test_a_club_stored_by_a_release_opens_whole(release, tmp_path):
    stored = json.loads((STORED / f"{release}.club.json").read_text("utf-8"))
    expected = stored["club"]

    def as_then(club):
        """Dates are added as time goes by."""
        return club | {"meetings": club["meetings"][: len(expected["meetings"])]}

    with server_on(STORED / f"{release}.sql", tmp_path) as server:
        club = Club(server, stored["code"])
        club.keys = stored["keys"]
        assert kept(expected, as_then(club.get()))
        assert club.pay("later", "1").is_success
        file = {"club": (STORED / f"{release}.club.bunco").read_bytes()}
        opened = Visitor(server).as_owner().post("/clubs/open", files=file)
        copy = Club(server, opened.url.path.removeprefix("/c/")).get()
        assert kept(without_codes(expected), without_codes(as_then(copy)))


def test_a_party_stored_by_release_3_opens_whole(tmp_path):
    stored = json.loads((STORED / "release-3.party.json").read_text("utf-8"))
    with server_on(STORED / "release-3.sql", tmp_path) as server:
        party = Club(server, stored["code"])
        party.keys = stored["keys"]
        assert kept(stored["club"], party.get())
        assert "Boo! Bunco" in party.visitor().read(party.home)


RELEASED_PAGES = """
    enter card pad table/1 board desk results rules seat door players players/1 tables/1 hosts
    rounds rounds/1 rounds/1/1 traveller history prizes prizes/agree prizes/award?prize=most-wins
    delete files files/results.csv files/rounds.csv files/prizes.csv files/record.json
"""


def test_the_first_releases_page_addresses_still_open(server, night):
    owner = Visitor(server).as_owner().with_key(night, night.player_key(1))
    for page in RELEASED_PAGES.split():
        answer = owner.get(f"{night.home}/{page}", follow_redirects=False)
        assert answer.status_code == 200, page


def test_a_backup_goes_by_database_url_and_never_copies_a_stale_file(server, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "bunco").mkdir()
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{server.database}")
    assert bunco("backup", tmp_path / "bunco" / "bunco.db").returncode == 0
    monkeypatch.setenv("DATABASE_URL", "postgresql://bunco@127.0.0.1/bunco")
    refused = bunco("backup", tmp_path / "copy.db")
    assert (refused.returncode, "use pg_dump" in refused.stderr) == (2, True)
    assert not (tmp_path / "copy.db").exists()
