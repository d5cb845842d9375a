import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from bunco.store.database import open_database
from tests.support.pages import Visitor
from tests.support.server import ENGLISH, Server, bunco, free_port

pytestmark = pytest.mark.slow


def refusal_for(database, port=0):
    done = bunco("--no-browser", "--host", "127.0.0.1", "--port", port, "--database", database)
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    return done.stderr


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal_for(tmp_path / "bunco.db", port)


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write" in refusal_for(tmp_path / "file" / "bunco.db")
    assert "cannot write" in refusal_for(tmp_path)


def test_a_file_that_is_not_ours_is_left_as_it_is(tmp_path):
    letter, recipes = tmp_path / "letter.txt", tmp_path / "recipes.db"
    letter.write_text("Dear Anne,\n" * 100)
    with closing(sqlite3.connect(recipes)) as database:
        database.execute("CREATE TABLE nights (name)")
    for path in (letter, recipes):
        before = path.read_bytes()
        assert "not a Bunco database" in refusal_for(path)
        assert path.read_bytes() == before


def test_a_database_from_a_newer_version(tmp_path):
    with open_database(str(tmp_path / "bunco.db")) as engine, engine.begin() as connection:
        connection.exec_driver_sql("UPDATE bunco_version SET version_num = '9999'")
    assert "newer Bunco" in refusal_for(tmp_path / "bunco.db")


def test_one_file_has_one_server(server):
    assert "Another Bunco is using" in refusal_for(server.database)


def test_an_owner_key_is_made_once_and_kept(tmp_path):
    with Server(tmp_path, owner_key="") as server:
        server.kill()
        server.start()
        first, second = re.findall(r"/enter#(\S+)", server.output.read_text())
        assert first == second
        assert "Play now" in Visitor(server).post("/enter", data={"key": first}).text
        assert "Play now" not in Visitor(server).post("/enter", data={"key": ""}).text


@pytest.mark.skipif(sys.platform != "linux", reason="BROWSER and XDG_DATA_HOME are Linux's ways")
def test_the_browser_is_opened_signed_in_and_nights_go_to_the_data_folder(tmp_path):
    opened, browser, port = tmp_path / "opened", tmp_path / "browser", free_port()
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o700)
    settings = {"BROWSER": str(browser), "XDG_DATA_HOME": str(tmp_path), "BUNCO_OWNER_KEY": "a key"}
    command = [sys.executable, "-m", "bunco", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, env=os.environ | ENGLISH | settings) as process:
        for _ in range(600):
            if opened.exists():
                break
            time.sleep(0.05)
        process.terminate()
    assert opened.read_text() == f"http://127.0.0.1:{port}/enter#a%20key\n"
    assert (tmp_path / "bunco" / "bunco.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_once_stopped_the_one_file_holds_everything(tmp_path, name):
    if signal.getsignal(getattr(signal, name)) is signal.SIG_IGN:
        pytest.skip("The tests run under nohup, and so would the server")
    with Server(tmp_path) as server:
        code = server.night().code
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(30) == 0
    copy = shutil.copy(server.database, tmp_path / "copy.db")
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT code FROM nights").fetchall() == [(code,)]
