"""A club on phones, with every tap counted by being written out."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import LONG_NAMES, assert_usable
from tests.support.clubs import MONEY, Club, play_out
from tests.support.party import PHONE, button, connected, unfold

SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def phone(party, club, who="member", **options):
    page = party.device(**options)
    page.add_init_script(SHARE_SHEET)
    page.goto(f"{club.home}/enter#{club.keys[who]}")
    page.wait_for_url(f"**{club.home}")
    return page


def test_from_the_link_to_a_substitute_and_on_to_her_card(party, server):
    club = Club(server, timezone="UTC", first=f"{datetime.now(UTC):%Y-%m-%dT%H:%M}")
    anne, bea, newcomer = (phone(party, club) for _ in range(3))
    button(anne, "Anne").click()

    button(bea, "Bea").click()
    button(bea, "Can't come").click()
    button(bea, "Ask for a substitute").click()
    asked = bea.evaluate("shared.text")
    assert "we need one more" in asked
    assert asked.endswith(f"{club.home}/enter#{club.keys['member']}")
    expect(anne.get_by_text("Can't come: Bea.")).to_be_visible()

    unfold(newcomer, "My name is not here").get_by_label("Name").fill("Una")
    club.answer(3, True)
    expect(newcomer.locator(".who-is-in svg")).to_have_count(1)
    button(newcomer, "Join as a substitute").click()
    button(newcomer, "I'm in").click()
    expect(newcomer.get_by_text("You have a seat.")).to_be_visible()
    expect(unfold(anne, "Who changed what").get_by_text("Una is in for")).to_be_visible()

    button(anne, "Start tonight").dblclick()
    anne.wait_for_url("**/desk")
    newcomer.wait_for_url(f"**/n/{club.meeting()['night']}/card")
    expect(connected(newcomer).locator("main")).to_contain_text("Una")
    expect(bea.get_by_role("link", name="Follow the night")).to_be_visible()


def test_a_finished_night_becomes_a_club_in_one_short_form(party, server):
    night = play_out(server.night(set={"games": 3}, title="Thursdays", **MONEY))
    host = party.owner(PHONE, timezone_id="Europe/Oslo")
    host.goto(f"{night.home}/desk")
    host.get_by_role("link", name="Make this a club").click()
    host.get_by_label("The next meeting").fill("2031-01-09T19:00")
    button(host, "Make the club").click()
    expect(host.get_by_text("In: 12 of 12")).to_be_visible()
    club = Club(server, host.url.rpartition("/")[2])
    assert club.meeting()["starts"] == "2031-01-09T19:00:00+01:00"
    again = club.start().record()
    assert (again["rules"]["games"], again["pot"]["total"]) == (3, 6000)
    host.goto("/")
    expect(host.get_by_role("link", name="Thursdays", exact=True).first).to_be_visible()


@pytest.mark.parametrize(("scheme", "locale"), [("light", "nb-NO"), ("dark", "en-US")])
def test_axe_finds_nothing_and_nothing_sticks_out(party, server, scheme, locale):
    club = Club(server, name="W" * 40, members=LONG_NAMES, seats=11, **MONEY)
    play_out(club.start(), bunco=LONG_NAMES[0])
    for person, coming in ((3, False), (12, True), (13, True)):
        club.answer(person, coming, 2)
    page = phone(party, club, "organizer", color_scheme=scheme, locale=locale)
    assert_usable(page)
    button(page, LONG_NAMES[2]).click()
    expect(button(page, LONG_NAMES[2])).to_have_count(0)
    for path in ("next?seated=12", "dates", "meetings/2", "money", "people", "settings", "delete"):
        page.goto(f"{club.home}/{path}")
        page.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
        assert_usable(page)


def test_enter_books_no_money_and_a_line_in_the_kitty_can_be_taken_back(party, server):
    club, page = Club(server), party.device()
    page.goto(f"{club.home}/enter#{club.keys['organizer']}")
    page.get_by_role("link", name="Totals").click()
    page.get_by_label("Amount").fill("7")
    page.keyboard.press("Enter")
    button(page, "Spent").click()
    expect(page.get_by_text("Take it back")).to_have_count(1)
    assert club.get()["kitty"]["balance"] == -700
    page.get_by_text("Take it back").click()
    button(page, "Remove this line of -$7").click()
    expect(page.get_by_text("The kitty: $0")).to_be_visible()
