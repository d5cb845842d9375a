"""Whole nights over HTTPS, by phones alone."""

import signal
import socket
import ssl
import time
from http.client import HTTPSConnection

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.test_dice_on_screen import roll_until
from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.caddy import caddy
from tests.support.party import (
    HOST_NAME,
    Party,
    button,
    connected,
    launch_chromium,
    unfold,
)
from tests.support.server import TWELVE, Server, free_port

pytestmark = pytest.mark.slow

KEPT = """async text => {
    const kept = await caches.match(location.href);
    await navigator.serviceWorker.ready;
    return Boolean(kept) && (await kept.text()).includes(text);
}"""


@pytest.fixture
def party(tmp_path):
    port = free_port()
    public = f"https://{HOST_NAME}:{port}"
    with (
        Server(tmp_path, "--open", "--public-url", public) as server,
        caddy(tmp_path, port, server) as log,
        sync_playwright() as playwright,
    ):
        party = Party(launch_chromium(playwright, "--ignore-certificate-errors"), server)
        party.url, party.port = public, port
        yield party
        party.close()
        logs = log.read_text() + server.output.read_text()
        assert not any(secret in logs for secret in ("/n/", "Anne", "host0.", server.owner_key))


def hosting(party, names, prepare):
    host = party.device()
    host.goto("/")
    host.locator("[name=names]").fill("\n".join(names))
    unfold(host, "Rules", "House rules", "Guests and seats")
    host.get_by_label("Seat people in the order").check()
    prepare(host)
    button(host, "Assign seats").click()
    return host, button(connected(host), "Send the link").get_attribute("data-shares")


def joining(page, link, name):
    page.goto(link)
    button(page, name).click()
    page.wait_for_url("**/card")
    return connected(page)


def wait_until_kept(page, text):
    for _ in range(150):
        if page.evaluate(KEPT, text):
            return
        page.wait_for_timeout(100)
    raise AssertionError("The page was never kept")


def test_a_night_with_real_dice_and_a_pad_that_is_reloaded_while_the_site_is_down(party):
    host, link = hosting(
        party, TWELVE[:8], lambda form: form.locator("[name=rotation]").select_option("stay")
    )
    assert link.startswith(f"{party.url}/n/")
    assert_usable(host)
    anne, eve = joining(host.context.new_page(), link, "Anne"), joining(party.device(), link, "Eve")
    for number in range(1, 7):
        # These rounds take seconds, which is believed only after a bell.
        expect(host.locator(".stage h1")).to_have_text(f"Round {number}")
        button(host, "Start the round").click()
        button(host, "Ring the bell by hand").click()
        expect(anne.locator("h1")).to_have_text("The bell has rung")
        if number == 1:
            eve.get_by_role("link", name="Keep score").click()
            connected(eve)
        button(anne, "We won").click()
        expect(anne.locator("h1")).to_have_text("You won!")
        if number == 2:
            button(eve.locator(".side", has_text="Eve"), "Bunco").click()
            button(eve.get_by_role("dialog"), "Eve").click()
            wait_until_kept(eve, 'data-counted="21"')
            party.server.kill()
            eve.reload()
            expect(eve.locator(".side", has_text="Eve").locator(".score")).to_have_text("21")
            eve.locator(".side", has_text="Eve").locator(".hits-3").click()
            party.server.start()
            expect(eve.locator(".score:not(.waiting)", has_text="24")).to_be_visible()
            button(eve, "Confirm the score").click()
        else:
            button(eve, "We won").click()
    expect(anne.locator(".prizes li").nth(1)).to_contain_text("Eve")
    expect(anne.locator(".totals dd").first).to_have_text("6")


def test_a_kept_card_opens_offline_and_is_not_kept_for_the_next_person(party):
    _, link = hosting(party, TWELVE, lambda form: None)
    card = joining(party.device(), link, "Eve")
    wait_until_kept(card, "Eve")
    session = card.context.new_cdp_session(card)
    assert session.send("Page.getAppManifest")["errors"] == []
    party.server.kill()
    card.reload()
    button(card, "We won").click()
    party.server.start()
    expect(card.locator("h1")).to_have_text("You won!")
    # The card is redrawn as she leaves it. The server seems ready, but is slow with the next page.
    card.evaluate("addEventListener('submit', () => dispatchEvent(new Event('redrawn')))")
    card.evaluate("() => { window.fetch = async () => Response.json({ ready: true }) }")
    party.server.process.send_signal(signal.SIGSTOP)
    button(card.locator("main"), "This is not me").click(no_wait_after=True)
    time.sleep(1)
    party.server.process.send_signal(signal.SIGCONT)
    expect(card.locator("h1")).to_have_text("Who are you?")
    assert not card.evaluate("url => caches.match(url).then(Boolean)", f"{link}/card")


def test_a_night_with_dice_on_screen_in_two_houses(party):
    def on_screen(form):
        unfold(form, "How will you").get_by_label("Dice on screen").check()
        form.get_by_label("Targets in a game").fill("1,2")
        form.locator("[name=goal]").fill("2")

    host, link = hosting(party, ["Anne", "Bea"], on_screen)
    bea, anne = joining(party.device(), link, "Bea"), joining(host, link, "Anne")
    button(anne, "Start the round").click()
    roll_until(bea.get_by_text("Thank you for playing!"), anne, bea)
    expect(anne.locator(".prizes li").first).to_contain_text("Most points")


def test_quotas_go_by_the_address_that_caddy_sees(party):
    def create(source, claimed):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        tls.check_hostname, tls.verify_mode = False, ssl.CERT_NONE
        connection = HTTPSConnection(HOST_NAME, party.port)
        plain = socket.create_connection(("127.0.0.1", party.port), source_address=(source, 0))
        with tls.wrap_socket(plain, server_hostname=HOST_NAME) as connection.sock:
            connection.request("POST", "/api/nights", "{}", {"X-Forwarded-For": claimed})
            return connection.getresponse().status

    assert [create("127.0.0.2", f"10.0.0.{n}") for n in range(61)] == [201] * 60 + [429]
    assert create("127.0.0.3", "127.0.0.2") == 201
