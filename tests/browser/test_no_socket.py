"""Pages load, but their sockets do not open."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.test_bad_wifi import points_rolled
from tests.browser.test_dice_on_screen import NO_QUICK_BELL
from tests.support.party import button, connected, expect_scores, tap, tap_for
from tests.support.wifi import Wifi

NOTE_SOCKETS = """() => {
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            const note = () => (document.documentElement.dataset.heard = "socket");
            this.addEventListener("message", note);
        }
    };
}"""


@pytest.fixture
def wifi(server):
    with closing(Wifi(server)) as relay:
        relay.sockets = "cut"
        yield relay


@pytest.fixture
def pad(party, night, wifi):
    night.do("start-round", round=1)
    return party.pad(night, 2, base_url=wifi.url)


@pytest.mark.parametrize("sockets", ["cut", "ignored"])
def test_a_pad_keeps_score_holds_the_pencil_and_hears_the_bell(party, night, wifi, sockets):
    wifi.sockets = sockets
    night.do("start-round", round=1)
    pad, other = party.pad(night, 2, base_url=wifi.url), party.pad(night, 2)
    tap(pad, 1, times=3)
    tap(pad, 1, points=2)
    tap(pad, 2, points=5)
    expect_scores(pad, 5, 5)
    assert points_rolled(night) == [1, 1, 1, 2, 5]
    expect(button(other, "Keep score here")).to_be_visible()
    night.do("ring-bell", round=1)
    expect(pad.locator(".shout.bell")).to_be_visible()
    expect(pad.locator("#offline")).to_be_hidden()


def test_the_desk_knows_whether_the_pad_with_the_pencil_is_there(party, night, wifi, pad):
    tap(pad, 1)
    expect_scores(pad, 1, 0)
    night.do("ring-bell", round=1)
    missed = party.desk(night).get_by_text("The score pad is offline")
    expect(missed).to_have_count(0)
    wifi.fail()
    expect(missed).to_be_visible()
    wifi.recover()
    expect(missed).to_have_count(0)


def test_a_browser_that_has_no_sockets_at_all(party, night):
    board = party.device()
    board.add_init_script("delete window.WebSocket")
    board.goto(f"{night.home}/board")
    connected(board)
    night.do("start-round", round=1)
    expect(board.locator("h1")).to_have_text("Roll for ones")


def test_taps_made_offline_or_never_answered_count_once_and_in_order(night, wifi, pad):
    wifi.fail()
    tap(pad, 1, points=2)
    tap(pad, 1)
    expect(pad.locator("#offline")).to_be_visible()
    wifi.recover()
    expect_scores(pad, 3, 0)
    wifi.swallow("down")
    tap_for(pad, 2, "Bunco", "Finn")
    expect_scores(pad, 3, 21)
    assert points_rolled(night) == [2, 1, 21]


def test_the_fallback_is_fetched_again_if_it_did_not_come(party, night, wifi):
    board = party.device(base_url=wifi.url)
    board.route("**/polling.js*", lambda route: route.abort(), times=1)
    board.goto(f"{night.home}/board")
    connected(board)


def test_a_pad_goes_back_to_a_socket_when_one_opens(party, night, wifi):
    night.do("start-round", round=1)
    pad = party.device(base_url=wifi.url)
    pad.clock.install()
    pad.goto(f"{night.home}/enter#{night.table_key(2)}")
    tap(connected(pad), 1)
    expect_scores(pad, 1, 0)
    wifi.sockets = "carried"
    pad.evaluate(NOTE_SOCKETS)
    pad.clock.fast_forward(20_000)
    expect(pad.locator("html")).to_have_attribute("data-heard", "socket")
    asked = []
    pad.on("request", lambda request: asked.append(request.url))
    tap(pad, 1, points=2)
    expect_scores(pad, 3, 0)
    assert (points_rolled(night), asked) == ([1, 2], [])


def test_a_pad_that_is_signed_out_is_told(night, pad):
    night.do("renew-key", role="table", subject=2)
    expect(pad.locator("h1")).to_have_text("That did not work")


def test_with_dice_on_screen_a_player_who_connects_is_back_and_rolls(party, server, wifi):
    night = server.night(["Anne", "Bea"], dice="virtual", set=NO_QUICK_BELL)
    night.do("set-waits", countdown=600)
    bea = party.guest(night, "Bea", base_url=wifi.url)
    night.do("start-round", round=1)
    night.do("roll-for", round=1, player=1)
    expect(bea.locator(".turn.mine")).to_be_visible(timeout=60_000)
    night.do("roll-for", round=1, player=2)
    expect(button(bea, "I am back")).to_be_visible()
    bea.reload()
    expect(button(bea, "Roll")).to_be_visible()
