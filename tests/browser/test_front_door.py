"""A newcomer's first minutes, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import LAPTOP, button, connected, unfold
from tests.support.server import TWELVE

IPHONE = {"width": 390, "height": 844}
FOR_THE_TABLES = (
    "They won",
    "Bunco!",
    "Scores and Buncos",
    "Add or remove players",
    "Seats",
    "Shuffle the seats",
)
IN_SIGHT = """() => [...document.querySelectorAll("a, button, summary, input, select, textarea")]
    .filter(each => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight)
    .map(each => each.textContent.trim())"""


@pytest.mark.parametrize("size", [IPHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_paste_and_one_tap_lead_to_the_seats_on_a_calm_desk(party, night, size):
    host = party.owner(size)
    host.keyboard.insert_text("\n".join(TWELVE))
    expect(host.locator("#outlook")).to_contain_text("3 tables. Bring 9 dice. Ends at about")
    for part in (host.locator("[name=names]"), host.locator("#outlook")):
        expect(part).to_be_in_viewport(ratio=1)
    assert host.evaluate("scrollY") == 0
    button(host, "Assign seats").click()
    for part in (".invite .qr", ".tiles .panel:first-child .tally"):
        expect(connected(host).locator(part)).to_be_in_viewport(ratio=1)
    assert len([each for each in host.evaluate(IN_SIGHT) if each not in FOR_THE_TABLES]) <= 6


def test_the_invitation_gives_way_to_the_game_and_is_gone_at_the_end(party, night):
    desk = party.desk(night)
    night.do("report-win", round=1, table=2, winners=[5, 7])
    expect(desk.locator(".stage")).to_contain_text("Waiting for table 1 and table 3.")
    expect(desk.locator(".qr:visible")).to_have_count(0)
    expect(unfold(desk).locator(".qr:visible")).to_have_count(1)
    night.do("end-night")
    expect(desk.locator(".qr:visible")).to_have_count(0)


def test_seven_are_offered_both_ways_on_the_form_and_on_the_desk(party):
    host = party.owner(IPHONE)
    host.keyboard.insert_text("\n".join(TWELVE[:7]))
    button(host, "Play in teams, with 1 ghost").click()
    expect(host.locator(".tiles .panel")).to_have_count(2)
    button(host, "Play at one table, without partners").click()
    expect(host.locator(".tally li")).to_have_count(7)


def test_a_rare_traveler_and_a_runner_up_are_asked_for_only_when_wanted(party):
    host = unfold(party.owner(), "Rules", "Prizes")
    host.locator("[name=names]").fill("\n".join(TWELVE))
    expect(host.get_by_label("Which three dice")).to_be_hidden()
    host.locator("[name=traveller]").select_option(label="Follows another roll")
    host.get_by_label("Which three dice").fill("6 5 4")
    expect(host.locator("#sum-prizes")).to_contain_text("traveler")
    host.get_by_label("Our own prizes").check()
    expect(host.get_by_label("Place", exact=True).last).to_be_hidden()
    button(host, "Add a prize").click()
    host.get_by_label("Prize", exact=True).last.select_option("most-wins")
    host.get_by_label("Place", exact=True).last.select_option(label="Second")
    button(host, "Assign seats").click()
    host.goto(connected(host).url.replace("desk", "rules"))
    for words in ("last rolled 4-5-6", "Most wins, second place"):
        expect(host.locator("main")).to_contain_text(words)


def test_a_stranger_tries_a_turn_and_a_guest_finds_her_way_back(party, night):
    page = party.guest(night, "Eve", IPHONE)
    page.goto("/")
    page.get_by_role("link", name="Learn to play").click()
    for why, points in (("One die shows 1", "1"), ("Two dice", "3"), ("No die", "3")):
        button(page, "Roll").click()
        expect(page.locator("#why")).to_contain_text(why)
        expect(page.locator("#points")).to_have_text(points)
    expect(button(page, "Try another turn")).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="Back to your last night").click()
    expect(page.locator("h1")).to_have_text("Go to table 2")


def test_play_now_waits_until_she_is_ready_and_explains_her_roll(party):
    page = party.owner(IPHONE)
    page.get_by_role("link", name="Learn to play").last.click()
    button(page, "Try a practice game").click()
    page.get_by_role("link", name="Learn to play").last.click()
    page.get_by_role("link", name="Back to the night").click()
    button(page, "I am ready").click()
    expect(page.locator(".turn.mine")).to_be_visible()
    expect(page.locator(".others b")).to_have_text(["0–0", "0–0"])
    button(page, "Roll").click()
    expect(page.locator(".coach")).to_contain_text("You rolled")
    expect(page.locator(".coach")).to_be_in_viewport(ratio=1)
    assert_usable(page)


def test_going_back_to_a_form_that_was_once_refused_shows_the_form(party):
    host = party.owner()
    host.keyboard.insert_text("Anne")
    button(host, "Assign seats").click()
    expect(host.locator(".problem")).to_be_visible()
    host.locator("[name=names]").fill("Anne\nBea")
    button(host, "Assign seats").click()
    host.wait_for_url("**/desk")
    host.go_back()
    expect(host.locator("#setup")).to_be_visible()


def test_back_after_picking_a_name_resubmits_nothing(party, night):
    page = party.guest(night, "Anne")
    page.go_back()
    page.reload()
    expect(page.locator("main")).to_contain_text("Anne")


def test_switching_language_stays_on_the_same_page(party, night):
    page = party.desk(night)
    page.goto(f"{night.home}/seat?name=Bea+B%C3%B8")
    page.locator(".menu summary").click()
    page.get_by_role("link", name="Norsk").click()
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator("[name=name]")).to_have_value("Bea Bø")
