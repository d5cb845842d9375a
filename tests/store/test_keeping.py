"""Backups, and nights stored by earlier releases."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.pages import Visitor
from tests.support.server import Night, Server, bunco

STORED = Path(__file__).with_name("stored")


def test_a_backup_of_a_running_server_restores_with_its_keys(server, night, tmp_path):
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, hits=2)
    assert bunco("backup", tmp_path / "bunco.db", "--database", server.database).returncode == 0
    again = bunco("backup", tmp_path / "bunco.db", "--database", server.database)
    assert (again.returncode, "exists already" in again.stderr) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["bunco.db"]
    with Server(tmp_path) as restored:
        copy = Night(restored, night.code, night.host_key)
        assert copy.record() == night.record()
        copy.do("roll", round=1, player=5, hits=1)


def kept(expected, found):
    """All that was there is there still. A later release may add fields."""
    if isinstance(expected, dict):
        return all(key in found and kept(value, found[key]) for key, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(found) and all(map(kept, expected, found))
    return expected == found


@pytest.mark.parametrize("dump", sorted(STORED.glob("*.sql")), ids=lambda path: path.stem)
def test_nights_stored_by_a_release_open_whole(dump, tmp_path):
    """These files are never changed. A release that stores something new adds its own."""
    with closing(sqlite3.connect(tmp_path / "bunco.db")) as database:
        database.executescript(dump.read_text("utf-8"))
    nights = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    with Server(tmp_path) as server:
        owner = Visitor(server).as_owner()
        for code, stored in nights.items():
            assert kept(stored["record"], Night(server, code, stored["host_key"]).record()), code
            assert "Opened the night" in owner.read(f"/n/{code}/history")
        opened = owner.post("/open", files={"night": dump.with_suffix(".bunco").read_bytes()})
        record = owner.get(opened.url.path.replace("desk", "files/record.json")).json()
        assert kept(next(iter(nights.values()))["record"], record)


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
