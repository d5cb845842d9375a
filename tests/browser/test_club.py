"""A club on phones, with every tap counted by being written out."""

from collections import Counter
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import LONG_NAMES, assert_usable
from tests.support.clubs import CHICAGO, MONEY, Club, moment, play_out
from tests.support.party import PHONE, button, connected, unfold
from tests.support.server import TWELVE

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
    expect(anne.locator(".who-is-in svg")).to_have_count(1)
    button(newcomer, "Join as a substitute").click()
    button(newcomer, "I'm in").click()
    expect(newcomer.get_by_text("You have a seat.")).to_be_visible()
    unfold(newcomer, "Bringing something, or a friend?").get_by_label(
        "What are you bringing?"
    ).fill("Dip")
    button(newcomer, "Save").click()
    expect(anne.locator(".who-is-in")).to_contain_text("Una · Dip")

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
    expect(host.get_by_text("Seats taken: 12 of 12")).to_be_visible()
    club = Club(server, host.url.rpartition("/")[2])
    assert (club.meeting()["starts"], len(club.get()["totals"])) == (
        "2031-01-09T19:00:00+01:00",
        12,
    )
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
    page.locator("main summary").first.click()
    button(page, LONG_NAMES[2]).click()
    expect(page.locator(".name-buttons")).to_have_count(0)
    club.edit(club.visitor("organizer"), "settings", dues="5").raise_for_status()
    of_a_meeting = [f"meetings/2{each}" for each in ("", "/answers", "/change", "/winners")]
    for_everyone = ["next?seated=12", "dates", "winners", "money", "dues", "people", "changes"]
    for_the_organizer = ["people/1", "settings", "schedule", "winners/import", "links", "delete"]
    for path in (*of_a_meeting, *for_everyone, *for_the_organizer):
        page.goto(f"{club.home}/{path}")
        page.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
        assert_usable(page)


def test_enter_books_no_money_and_a_line_in_the_kitty_can_be_voided(party, server):
    club, page = Club(server), party.device()
    page.goto(f"{club.home}/enter#{club.keys['organizer']}")
    page.get_by_role("link", name="Money").click()
    page.get_by_label("Amount").fill("7")
    page.keyboard.press("Enter")
    button(page, "Spent").click()
    expect(page.get_by_text("Void", exact=True)).to_have_count(1)
    assert club.get()["kitty"]["balance"] == -700
    page.get_by_text("Void", exact=True).click()
    button(page, "Void this line of -$7").click()
    expect(page.get_by_text("The kitty: $0")).to_be_visible()


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_paper_clubs_year_against_a_separate_ledger(timed_party):
    clock, prizes = (
        timed_party.server.clock,
        ("Most wins", "Most Buncos", "Most losses", "Door prize"),
    )
    page = timed_party.owner(PHONE, timezone_id=CHICAGO, locale="en-US")
    link(page, "Start a club").click()
    page.get_by_label("The club's name").fill("Dicey Dames")
    page.get_by_label("The next meeting").fill("2031-01-09T19:00")
    listed = [f"{name} 312-555-01{at:02}" for at, name in enumerate(TWELVE)]
    page.get_by_label("Members").fill("\n".join([*listed, "Subs:", "Sally 312-555-0199"]))
    unfold(page, "Dues, buy-in and prizes").get_by_label("In the kitty now").fill("$1,200.50")
    page.get_by_label("Dues, if any").fill("5")
    button(page, "Make the club").click()
    expect(page.get_by_text("Seats taken: 12 of 12")).to_be_visible()
    club = Club(timed_party.server, page.url.rpartition("/")[2])
    kitty, won, nights = 120_050, Counter(), Counter()
    for month, day in enumerate((9, 13, 13, 10, 8, 12, 10, 14, 11, 9, 13, 11), 1):
        clock.moment = moment(f"2031-{month:02}-{day:02}T22:00")
        absent, *winners = (TWELVE * 2)[month : month + 4]
        link(page, "Next").click()
        # Eight taps: this one, two for who came, four for the winners, and Save.
        link(page, "Enter the winners").click()
        for name in (absent, "Sally"):
            page.get_by_role("group", name="Who came?").get_by_label(name).click()
        for prize, name in zip(prizes, [*winners, "Sally"], strict=True):
            page.get_by_role("group", name=prize).get_by_label(name).click()
        button(page, "Save the winners").click()
        link(page, "Money").click()
        link(page, "Dues: who has paid").click()
        for name in winners:
            button(page, name).dblclick() if month == 1 else button(page, name).click()
        expect(page.get_by_text("Paid: 3 of")).to_be_visible()
        kitty += 3 * 500
        won.update([*winners, "Sally"])
        nights.update({*TWELVE, "Sally"} - {absent})
    found = club.get()
    names = {each["id"]: each["name"] for each in found["people"]}
    counted = {names[each["person"]]: (each["nights"], each["prizes"]) for each in found["totals"]}
    assert counted == {name: (nights[name], won[name]) for name in nights}
    assert found["kitty"]["balance"] == kitty
