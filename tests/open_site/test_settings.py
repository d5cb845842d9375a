"""Settings from the environment, and a log that gives nothing away."""

import logging
import os
import subprocess
import sys
import time

import httpx
import pytest

from bunco.web.logs import log_without_user_data
from tests.support.server import COMMAND, ENGLISH, Server, free_port


@pytest.mark.parametrize("is_open", [True, False], ids=["open", "laptop"])
@pytest.mark.slow
def test_port_and_database_url_hold_only_on_an_open_site(tmp_path, is_open):
    port, rented = free_port(), tmp_path / "rented.db"
    settings = {
        "BUNCO_HOST": "127.0.0.1",
        "BUNCO_NO_BROWSER": "1",
        "BUNCO_KEEP_DAYS": "7",
        "BUNCO_PUBLIC_URL": "https://bunco.example.org",
        "DATABASE_URL": f"sqlite:///{rented}",
        **dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(tmp_path)),
        **({"BUNCO_OPEN": "1", "PORT": str(port)} if is_open else {"BUNCO_PORT": str(port)}),
    }
    server = subprocess.Popen(
        COMMAND, env=os.environ | ENGLISH | settings, stdout=subprocess.PIPE, text=True
    )
    try:
        for _ in range(600):
            try:
                page = httpx.get(f"http://127.0.0.1:{port}/privacy", trust_env=False, timeout=30)
                break
            except httpx.TransportError:
                time.sleep(0.05)
    finally:
        server.terminate()
        output = server.communicate()[0]
    assert "for 7 days" in page.text
    assert rented.exists() == is_open
    assert ("https://bunco.example.org/enter#BUNCO_OWNER_KEY" in output) == is_open
    assert (f"http://127.0.0.1:{port}/enter#" in output) != is_open


def test_an_exception_is_logged_without_its_words(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    # A server that another test ran in this process may have given uvicorn handlers of its own.
    monkeypatch.setattr(logging.getLogger("uvicorn"), "handlers", [])
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    log_without_user_data()
    name = "Anne"
    try:
        {}[name]
    except KeyError:
        logging.getLogger("uvicorn.error").error("It failed", exc_info=sys.exc_info())
    logged = capsys.readouterr().err
    assert all(part in logged for part in ("It failed", "test_settings.py", "KeyError"))
    assert "Anne" not in logged


def test_a_proxy_that_puts_its_own_address_last_leaves_visitors_apart(tmp_path, monkeypatch):
    """As Fly's does. The addresses are only text in a header."""

    def guess(visitor):
        headers = {"X-Forwarded-For": f"{visitor}, 198.51.100.7"}
        return site.http.get("/n/BCDFGHJKLM", headers=headers).status_code

    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.0/8,198.51.100.7")
    monkeypatch.setenv("BUNCO_KEEP_DAYS", "")
    with Server(tmp_path, "--open") as site:
        assert 429 in [guess("203.0.113.1") for _ in range(62)]
        assert guess("203.0.113.2") == 404
        assert "Your own nights and clubs are kept" in site.output.read_text()
