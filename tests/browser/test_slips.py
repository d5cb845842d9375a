"""Slips that real fingers make at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import button, connected, tap
from tests.support.server import TWELVE


def all_but_table_2_report(night):
    for table, winners in ((1, [1, 3]), (3, [9, 11])):
        night.do("report-win", round=1, table=table, winners=winners)


def test_the_second_to_tap_cannot_decide_the_next_round(timed_party):
    clock, night = timed_party.server.clock, timed_party.server.night()
    eve, finn = timed_party.guest(night, "Eve"), timed_party.guest(night, "Finn")
    all_but_table_2_report(night)
    button(eve, "We won").click()
    expect(finn.locator("h1")).to_have_text("Stay at table 2")
    expect(button(finn, "They won")).to_be_hidden()
    clock.moment += 40
    expect(finn.locator("h1")).to_have_text("Table 2")
    button(finn, "They won").dblclick(delay=60)
    expect(finn.get_by_role("alert")).to_contain_text("Round 2 just started")
    assert_usable(finn)
    button(finn, "Cancel").click()
    expect(finn.locator(".notice")).to_have_count(0)
    assert night.table(2)["winners"] == []


def test_a_late_change_leaves_those_who_are_playing_in_their_seats(timed_party):
    night = timed_party.server.night()
    finn = timed_party.guest(night, "Finn")
    all_but_table_2_report(night)
    button(finn, "They won").click()
    expect(finn.locator(".last")).to_be_visible()
    timed_party.server.clock.moment += 70
    before = night.record()["rounds"][1]
    button(finn, "Change").click()
    button(finn, "No, Finn & Hans won").click()
    button(finn, "Yes, keep their seats").click()
    expect(finn.locator("h1")).to_have_text("Roll for twos")
    assert (night.table(2, round=1)["winners"], night.record()["rounds"][1]) == ([6, 8], before)


def test_a_trial_tap_before_round_1_leaves_no_trace(party, night):
    desk, anne = party.desk(night), party.guest(night, "Anne")
    button(anne, "We won").click()
    expect(button(desk, "Shuffle the seats")).to_have_count(0)
    button(anne, "Change").click()
    button(anne, "Take the result back").click()
    expect(anne.locator("h1")).to_have_text("Go to table 1")
    expect(button(desk, "Shuffle the seats")).to_be_visible()
    expect(desk.get_by_text("Invite the guests")).to_be_visible()


def test_we_won_has_one_color_on_either_team(party, night):
    def colors(name):
        card = party.guest(night, name)
        look = "button => getComputedStyle(button).backgroundColor"
        return [button(card, label).evaluate(look) for label in ("We won", "They won")]

    (ours, theirs), other_team = colors("Anne"), colors("Bea")
    assert ours != theirs and other_team == [ours, theirs]


COVERED = """() => [...document.querySelectorAll(".key")].filter((key) => {
    key.scrollIntoView({block: "nearest"});
    const {left, right, top, bottom} = key.getBoundingClientRect();
    const points = [[left + 8, top + 8], [right - 8, bottom - 8]];
    return right > (key.closest(".side") ?? document.body).getBoundingClientRect().right + 1
        || points.some((point) => !key.contains(document.elementFromPoint(...point)));
}).map((key) => key.textContent)"""


@pytest.mark.parametrize("size", [(375, 553), (320, 568)])
@pytest.mark.parametrize("players", [7, 12])
def test_every_key_can_be_reached_on_a_small_phone(party, server, size, players):
    night = server.night(TWELVE[:players], set={"traveller": "1-2-3", "wipeout": True})
    pad = party.pad(night, 1, {"width": size[0], "height": size[1]})
    tap(pad, 1, times=2)
    expect(pad.locator(".chips [data-key]")).to_have_count(2)
    assert pad.evaluate(COVERED) == []
    assert pad.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_link_that_cannot_be_copied_is_shown_to_copy_by_hand(party, night):
    desk = party.desk(night)
    desk.add_init_script(
        """const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
        Object.defineProperty(navigator, "clipboard", {value: {writeText: refuse}});
        navigator.share = refuse;"""
    )
    desk.reload()
    button(connected(desk), "Send the link").click()
    box = desk.get_by_label("Press and hold this text to copy it")
    expect(box).to_have_value(f"{party.url}{night.home}")
    expect(box).to_be_focused()


def test_a_name_stays_text_when_the_card_changes_by_itself(timed_party):
    names = [f'<i>"{name}' for name in TWELVE]
    night = timed_party.server.night(names)
    card = timed_party.with_key(night, night.player_key(1))
    night.decide_round()
    expect(card.locator("h1")).to_have_text("Stay at table 1")
    timed_party.server.clock.moment += 40
    expect(card.locator("h1")).to_have_text("Table 1")
    expect(card.locator(".lead")).to_contain_text('Your partner is <i>"')
