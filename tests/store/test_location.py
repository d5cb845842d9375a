"""Windows' folders, laid out anywhere."""

import os
import shlex
import shutil
import sys

import pytest

from bunco.store.database import Unusable, open_database
from bunco.store.location import Places
from bunco.store.sql_log import setting


@pytest.fixture
def places(tmp_path):
    return Places(tmp_path / ".bunco" / "bunco.db", tmp_path / "Local")


def in_the_store(places, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return places.app_data / "Packages" / package / "LocalCache/Local/bunco/bunco.db"


def owner_of(path, default="nobody"):
    with open_database(str(path)) as engine:
        return setting(engine, "owner_key", default)


def test_a_new_database_is_kept_out_of_app_data(places):
    assert places.settled() == places.lasting


def test_one_in_app_data_is_used_where_it_is(places):
    owner_of(usual := places.app_data / "bunco" / "bunco.db")
    assert places.settled() == usual


def test_the_latest_in_the_store_is_copied_to_safety_and_the_others_are_named(places):
    older, latest = in_the_store(places, "3.13"), in_the_store(places, "3.12")
    owner_of(older, "Anne")
    os.utime(older, (1e9, 1e9))
    owner_of(latest, "Bea")
    assert places.settled() == places.lasting
    assert places.databases() == [places.lasting, older]
    shutil.rmtree(places.app_data)
    assert owner_of(places.settled()) == "Bea"


def test_the_stores_python_sees_its_file_in_two_places(places):
    owner_of(stored := in_the_store(places, "3.12"))
    (places.app_data / "bunco").mkdir()
    os.link(stored, places.app_data / "bunco" / "bunco.db")
    assert places.databases() == [stored]


def test_one_that_a_server_is_using_is_not_copied(places):
    with open_database(str(in_the_store(places, "3.12"))), pytest.raises(Unusable) as refusal:
        places.settled()
    assert refusal.value.code == "database-in-use"
    assert not places.lasting.exists()


def test_the_line_that_installs_postgresqls_driver_names_this_python(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setattr(sys, "executable", "/My Bunco/.venv/bin/python")
    with pytest.raises(Unusable) as refusal, open_database("postgresql://127.0.0.1/none"):
        pass
    command = refusal.value.params["command"]
    assert "'" not in command
    assert shlex.split(command) == [sys.executable, "-m", "pip", "install", "psycopg[binary]"]
