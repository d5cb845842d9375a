"""A form that cannot be delivered keeps what was typed, says so, and can be sent again."""

import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.party import button
from tests.support.wifi import Wifi

KEPT = "What you entered is kept."


@pytest.fixture
def wifi(server):
    with closing(Wifi(server)) as relay:
        yield relay


def fill_in_result(page, night):
    night.do("start-round", round=1)
    page.goto(f"{night.home}/rounds/1/2")
    page.get_by_role("radio").last.check()
    for box, score in zip(page.get_by_role("textbox").all(), ("7", "18"), strict=False):
        box.fill(score)


def save(page):
    with page.expect_navigation():
        button(page, "Save").click()


def test_a_result_waits_for_the_wifi(party, night, wifi):
    page = party.desk(night, base_url=wifi.url)
    fill_in_result(page, night)
    wifi.fail()
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_have_text(
        f"No connection. {KEPT} Send it again in a moment."
    )
    wifi.recover()
    save(page)
    assert (night.table(2)["winners"], night.table(2)["scores"]) == ([6, 8], [7, 18])


def test_the_button_that_was_pressed_is_the_one_that_is_sent(party, night, wifi):
    page = party.device(base_url=wifi.url)
    page.goto(night.home)
    wifi.fail()
    button(page, "Anne").click()
    expect(page.locator(".unsent")).to_contain_text(KEPT)
    wifi.recover()
    button(page, "Bea").click()
    page.wait_for_url("**/card")
    expect(page.locator(".seating .me")).to_contain_text("Bea")


def test_a_server_that_never_answers_is_given_up_on(party, night):
    page = party.desk(night)
    page.clock.install()
    fill_in_result(page, night)
    page.route("**/healthz", lambda route: None)
    button(page, "Save").click()
    page.clock.fast_forward(8000)
    expect(page.get_by_role("alert")).to_contain_text(KEPT)


def test_a_proxy_with_nothing_behind_it_leaves_the_guest_list_in_its_box(party):
    page = party.owner()
    page.keyboard.insert_text("Anne\nBea")
    page.route("**/healthz", lambda route: route.fulfill(status=503, body="<h1>Down</h1>"), times=1)
    button(page, "Assign seats").click()
    expect(page.locator(".unsent")).to_contain_text(KEPT)
    page.reload()
    expect(page.locator("[name=names]")).to_have_value("Anne\nBea")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files")
def test_a_result_waits_for_room_on_the_disk(own_party):
    night = own_party.server.night()
    page = own_party.desk(night)
    fill_in_result(page, night)
    with own_party.server.disk_full():
        save(page)
        expect(page.get_by_role("alert")).to_contain_text("disk has room")
    with page.expect_navigation():
        page.locator("main button.primary").click()
    assert (night.table(2)["winners"], night.table(2)["scores"]) == ([6, 8], [7, 18])
