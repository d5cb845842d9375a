"""Other houses come in through a real nginx with HTTPS, which reaches us from 127.0.0.1."""

import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.needs import cannot_run
from tests.support.party import HOST_NAME, Party, button, connected, unfold
from tests.support.server import Server, free_port

DOCS = Path(__file__).parents[2] / "docs" / "online.md"


@pytest.fixture
def proxied(browser, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx or not shutil.which("openssl"):
        cannot_run("The proxy test needs nginx and openssl")
    certificate = f"req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN={HOST_NAME}"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    port = free_port()
    public = f"https://{HOST_NAME}:{port}"
    with Server(tmp_path, "--public-url", public) as server:
        # The very lines that the manual gives.
        location = re.search(r"```nginx\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1]
        folders = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {} http { access_log off;"
            + "".join(f"{folder}_temp_path {folder};" for folder in folders)
            + f"server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert;"
            + f" ssl_certificate_key key; {location.replace('2121', str(server.port))} }} }}"
        )
        proxy = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        party = Party(browser, server)
        party.url = public
        try:
            for _ in range(200):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield party
        finally:
            proxy.terminate()
            proxy.wait()
            party.close()


def test_a_night_through_https(proxied):
    host = proxied.owner(ignore_https_errors=True)
    host.get_by_role("link", name="Play with family far away").click()
    unfold(host, "Guests and seats")
    expect(host.get_by_label("The public address")).to_have_value(proxied.url)
    button(host, "Let guests add themselves").click()
    link = button(connected(host), "Send the link").get_attribute("data-shares")
    assert link.startswith(f"{proxied.url}/n/")

    guest = proxied.device(ignore_https_errors=True)
    guest.goto("/")
    expect(guest.locator("h1")).to_have_text("Welcome to Bunco")
    assert guest.goto(f"{link}/desk").status == 403
    guest.goto(link)
    guest.get_by_label("Your name").fill("Anne")
    button(guest, "Join").click()
    expect(guest.locator("h1").last).to_have_text("You are in!")
    button(host, "Assign seats").click()
    button(host, "Start the round").click()
    expect(guest.locator(".felt")).to_be_visible()
    cookies = guest.context.cookies() + host.context.cookies()
    assert all(cookie["secure"] for cookie in cookies)
    # A script sets the time zone's cookie.
    assert {cookie["name"] for cookie in cookies if not cookie["httpOnly"]} == {"bunco-zone"}
