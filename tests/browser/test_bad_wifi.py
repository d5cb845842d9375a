"""Every tap ends up counted once, or visibly refused."""

import json
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.party import button, connected, expect_scores, tap, tap_for, unfold
from tests.support.wifi import Wifi


@pytest.fixture
def wifi(server):
    with closing(Wifi(server)) as relay:
        yield relay


@pytest.fixture
def pad(party, night, wifi):
    night.do("start-round", round=1)
    return party.pad(night, 2, base_url=wifi.url)


def points_rolled(night, round=1):
    return [roll["points"] for roll in night.record()["rounds"][round - 1]["rolls"]]


def test_a_pad_that_is_offline_across_the_bell(night, wifi, pad):
    wifi.fail()
    tap(pad, 1, times=2)
    tap(pad, 2, points=5)
    tap(pad, 1, points=2)
    pad.locator(".chip.waiting").first.click()
    expect(pad.locator(".score.waiting")).to_have_text(["2", "5"])
    expect(pad.locator(".chip.waiting b")).to_have_text(["+5", "+1", "+1"])
    expect(pad.get_by_text("No connection")).to_be_visible()
    night.do("ring-bell", round=1)
    wifi.recover()
    expect_scores(pad, 2, 5)
    expect(pad.locator("h1")).to_have_text("The bell has rung")
    expect(pad.get_by_text("No connection")).to_be_hidden()
    assert points_rolled(night) == [1, 1, 5]


def test_taps_that_come_too_late_are_shown_and_never_land_in_the_next_round(night, wifi, pad):
    wifi.fail()
    tap(pad, 1, times=2)
    night.decide_round()
    night.do("start-round", round=2)
    wifi.recover()
    expect(pad.get_by_role("alert")).to_contain_text("Not counted: 2 × +1 (Eve & Gro)")
    expect_scores(pad, 0, 0)
    pad.reload()
    expect(pad.get_by_role("alert")).to_contain_text("That was for round 1")
    assert points_rolled(night, 1) == points_rolled(night, 2) == []


def test_a_pad_shows_what_it_missed_while_offline(night, wifi, pad):
    tap(pad, 1, points=2)
    expect_scores(pad, 2, 0)
    wifi.fail()
    night.do("roll", round=1, player=6, points=1, starts=True)
    wifi.recover()
    expect_scores(pad, 2, 1)


def test_a_reload_with_taps_waiting(night, wifi, pad):
    wifi.fail()
    tap(pad, 2, times=3)
    address = pad.url
    pad.goto("about:blank")
    assert points_rolled(night) == []
    wifi.recover()
    pad.goto(address)
    expect_scores(pad, 0, 3)
    assert points_rolled(night) == [1, 1, 1]


@pytest.mark.parametrize("lost", [("up", "down"), ("down",)], ids=["tap lost", "answer lost"])
def test_a_dead_socket_that_looks_open_in_the_middle_of_a_bunco(night, wifi, pad, lost):
    wifi.swallow(*lost)
    tap_for(pad, 1, "Bunco", "Gro")
    expect(pad.locator(".score.waiting")).to_have_text(["21"])
    expect_scores(pad, 21, 0)
    expect(pad.locator(".chip b")).to_have_text(["Bunco"])
    assert points_rolled(night) == [21]


def test_a_screen_that_only_watches_finds_a_dead_socket_too(party, night, wifi):
    board = party.device(base_url=wifi.url)
    board.clock.install()
    board.goto(f"{night.home}/board")
    connected(board)
    wifi.swallow("up", "down")
    night.do("start-round", round=1)
    board.clock.run_for(9000)
    expect(board.locator("h1")).to_have_text("Roll for ones")


def test_a_server_restart_in_mid_round(own_party, own_server):
    night = own_server.night()
    night.do("start-round", round=1)
    pad = own_party.pad(night, 2)
    tap(pad, 1)
    expect_scores(pad, 1, 0)
    own_server.kill()
    tap(pad, 1, points=2, times=2)
    own_server.start()
    expect_scores(pad, 5, 0)
    expect(button(pad, "Keep score here")).to_have_count(0)
    expect(button(own_party.pad(night, 2), "Keep score here")).to_be_visible()
    assert points_rolled(night) == [1, 2, 2]


def test_two_phones_take_the_pencil_in_turn(party, night, wifi, pad):
    finn = party.guest(night, "Finn")
    finn.get_by_role("link", name="Keep score").first.click()
    tap(pad, 1)
    expect(finn.locator(".key")).to_have_count(0)

    wifi.fail()
    tap(pad, 1, points=2)
    button(finn, "Keep score here").click()
    tap(finn, 2)
    expect_scores(finn, 1, 1)
    wifi.recover()
    expect(pad.get_by_text("Finn is keeping score")).to_be_visible()
    expect(pad.get_by_role("alert")).to_contain_text("Not counted: +2 (Eve & Gro)")
    button(pad, "Count it anyway").click()
    expect_scores(finn, 3, 1)

    button(pad, "Keep score here").click()
    tap(pad, 2)
    expect_scores(finn, 3, 2)
    assert points_rolled(night) == [1, 1, 2, 1]


def test_waiting_taps_are_picked_one_by_one_beside_what_was_entered_since(party, night, wifi, pad):
    tap(pad, 1)
    expect_scores(pad, 1, 0)
    wifi.fail()
    tap(pad, 1, points=2)
    tap(pad, 2)
    other = party.pad(night, 2)
    button(other, "Keep score here").click()
    tap(other, 1, points=2)
    expect_scores(other, 3, 0)
    wifi.recover()
    expect(pad.get_by_role("alert")).to_contain_text("Entered there since: +2 (Eve & Gro)")
    pad.get_by_role("alert").get_by_label("+2 (Eve & Gro)").uncheck()
    button(pad, "Count it anyway").click()
    expect_scores(other, 3, 1)


def test_a_result_given_over_an_offline_pad_loses_none_of_its_taps(party, night, wifi, pad):
    desk = party.desk(night)
    tap(pad, 2)
    expect_scores(pad, 0, 1)
    wifi.fail()
    tap_for(pad, 1, "Bunco", "Gro")
    night.do("ring-bell", round=1)
    expect(desk.get_by_text("The score pad is offline")).to_be_visible()
    button(desk, "They won: Eve & Gro").click()
    expect(desk.locator(".caution")).to_contain_text("Round 1, table 2: The score pad is offline")
    assert night.table(2)["scores"] is None
    wifi.recover()
    expect(desk.locator(".caution")).to_have_count(0)
    button(pad, "Keep 21–1").click()
    expect_scores(pad, 21, 1)


def test_a_result_written_over_an_offline_pad_can_be_reopened_for_its_taps(party, night, wifi, pad):
    desk = party.desk(night)
    tap(pad, 2)
    expect_scores(pad, 0, 1)
    wifi.fail()
    tap(pad, 1, points=5)
    tap_for(pad, 1, "Bunco", "Gro")
    night.do("set-result", round=1, table=2, winners=[5, 7])
    wifi.recover()
    expect(pad.get_by_role("alert")).to_contain_text("Not counted: +5 (Eve & Gro)")
    told = "Added to the cards: Bunco (Gro). Not counted in the result: +5 (Eve & Gro)."
    expect(desk.locator(".caution")).to_contain_text(told)
    button(desk, "Reopen").click()
    button(pad, "Send it again").click()
    expect_scores(pad, 26, 1)
    expect(desk.locator(".caution")).not_to_contain_text("Not counted")


def test_a_pad_that_goes_offline_between_rounds_shows_its_totals(night, wifi, pad):
    night.decide_round()
    expect(pad.get_by_text("Time to move")).to_be_visible()
    wifi.fail()
    tap(pad, 1, points=5)
    tap(pad, 2, points=3)
    for score, points in zip(pad.locator(".score").all(), "53", strict=True):
        expect(score).to_have_text(points)
        expect(score).to_be_in_viewport()
    expect(pad.get_by_text("Time to move")).to_be_hidden()


def test_two_tabs_share_one_outbox(night, wifi, pad):
    other = pad.context.new_page()
    other.goto(pad.url)
    connected(other)
    wifi.fail()
    tap(pad, 1)
    tap(other, 1, points=2)
    wifi.recover()
    for tab in (pad, other):
        expect_scores(tab, 3, 0)
    assert points_rolled(night) == [1, 2]


def test_a_confirm_behind_a_refused_tap_does_not_lock_the_wrong_score(party, night, wifi, pad):
    tap(pad, 1)
    night.do("ring-bell", round=1)
    expect(button(pad, "Confirm the score")).to_be_visible()
    wifi.fail()
    tap(pad, 2, points=2)
    button(pad, "Confirm the score").click()
    other = party.pad(night, 2)
    button(other, "Keep score here").click()
    expect(other.locator(".key").first).to_be_visible()
    wifi.recover()
    expect(pad.get_by_role("alert")).to_contain_text("The score is not what the pad showed")
    assert night.table(2)["winners"] == []


def test_taps_waiting_on_a_pad_that_is_signed_out_are_shown(night, wifi, pad):
    wifi.fail()
    tap(pad, 1)
    night.do("renew-key", role="table", subject=2)
    wifi.recover()
    expect(pad.get_by_role("alert")).to_contain_text(
        "+1 (Eve & Gro) This device has been signed out"
    )
    button(pad, "OK").click()
    expect(pad.locator("h1")).to_have_text("That did not work")


def test_what_an_offline_desk_tapped_overwrites_and_ends_nothing_later(party, night, wifi):
    desk = party.desk(night, base_url=wifi.url)
    wifi.fail()
    button(desk, "They won: Finn & Hans").click()
    button(unfold(desk), "End the night early").click()
    button(desk, "End the night").click()
    night.decide_round()
    before = night.record()
    wifi.recover()
    expect(desk.locator(".notice")).to_contain_text(["a different result", "That was for round 1"])
    assert night.record() == before


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files")
def test_with_the_disk_full_the_pad_says_so_and_its_taps_wait_until_there_is_room(own_party):
    night = own_party.server.night()
    night.do("start-round", round=1)
    pad = own_party.pad(night, 2)
    with own_party.server.disk_full():
        tap(pad, 1, times=2)
        expect(pad.get_by_role("alert")).to_contain_text("disk has room")
        expect(pad.locator(".chip.waiting")).to_have_count(2)
        assert points_rolled(night) == []
    expect_scores(pad, 2, 0)
    expect(pad.get_by_role("alert")).to_be_empty()
    assert points_rolled(night) == [1, 1]


def test_a_line_too_slow_for_the_first_try_gets_longer_the_next_time(party, night):
    board, tries = party.device(), []
    board.clock.install(time=0)
    board.clock.pause_at(3600)
    board.route_web_socket("**/socket/*", lambda socket: tries.append(socket))
    board.route("**/line/*", lambda request: None)
    board.goto(f"{night.home}/board")
    # Four seconds for the first try, a moment's rest, and over six for the second.
    board.clock.run_for(11_000)
    expect(board.get_by_text("No connection")).to_be_visible()
    for _ in range(300):
        if len(tries) < 2:
            board.wait_for_timeout(50)
    tries[1].send("{}")
    connected(board)


def test_taps_that_the_first_release_left_in_the_outbox_are_counted(party, night):
    night.do("start-round", round=1)
    pad = party.pad(night, 2)
    roll = {"type": "roll", "round": 1, "points": 2, "starts": True, "table": 2, "team": 1}
    key = {"side": "0", "points": "2", "roll": "+2", "who": "Eve & Gro", "table": "2"}
    refused = {"refusal": {"code": "no-pencil", "message": "Another phone is keeping score."}}
    for order, more in enumerate(({}, refused)):
        item = {"command": roll | {"id": f"old-{order}"}, "order": order, "button": key} | more
        stored = [f"bunco/{night.code}/old-{order}", json.dumps(item)]
        pad.evaluate("([key, item]) => localStorage.setItem(key, item)", stored)
    pad.reload()
    expect_scores(pad, 2, 0)
    button(pad, "Count it anyway").click()
    expect_scores(pad, 4, 0)
