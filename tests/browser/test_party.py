"""A first party, from the front page to a monthly club, with every tap written out."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_club import SHARE_SHEET
from tests.browser.test_everyone_can_use_it import LONG_NAMES, assert_usable
from tests.support.clubs import CHICAGO, FIRST, Club, clocked_server, moment, play_out
from tests.support.party import Party, button, connected, unfold
from tests.support.server import TWELVE, Night

PHONE = {"width": 390, "height": 844}


@pytest.fixture
def site(browser, tmp_path):
    with clocked_server(tmp_path) as server:
        devices = Party(browser, server)
        yield devices
        devices.close()


def link(page, name):
    return page.get_by_role("link", name=name)


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def test_the_front_page_has_three_ways_in_on_one_screen(site):
    page = site.device(PHONE)
    page.goto("/")
    page.get_by_label("Type or paste the names").fill("\n".join(TWELVE))
    for name in ("Plan a party", "Print score cards", "Join with a code", "Start a club"):
        expect(link(page, name).last).to_be_in_viewport(ratio=1)
    expect(button(page, "Assign seats").first).to_be_in_viewport(ratio=1)


def test_themed_score_cards_take_three_taps(site):
    page = site.device(PHONE, locale="en-US")
    page.goto("/")
    link(page, "Print score cards").last.click()
    page.get_by_label("Halloween").click()
    page.wait_for_function("() => document.querySelector('img[src*=halloween]')?.naturalWidth")
    pages = PdfReader(io.BytesIO(downloaded(page, button(page, "Download the PDF")))).pages
    assert (len(pages) <= 8, pages[0].mediabox[2:]) == (True, [612, 792])


def test_from_the_invitation_to_a_monthly_club(site):
    server, host = site.server, site.device(PHONE, timezone_id=CHICAGO, locale="en-US")
    host.add_init_script(SHARE_SHEET)
    host.goto("/")
    link(host, "Plan a party").last.click()
    host.get_by_label("Title").fill("Snow day 🎲")
    host.get_by_label("Date and time").fill(FIRST)
    host.get_by_label("Place").fill("12 Elm Street")
    expect(button(host, "Make the invitation")).to_be_in_viewport(ratio=1)
    button(host, "Make the invitation").click()
    button(connected(host), "Send the invitation").click()
    address = host.evaluate("shared.text").split()[-1]
    party = Club(server, host.url.rpartition("/")[2])
    party.keys["member"] = address.partition("#")[2]

    ann = site.device(PHONE, timezone_id="America/New_York", locale="en-US")
    ann.goto(address)
    expect(ann.get_by_text("Where you are, it is")).to_contain_text("8:00")
    ann.get_by_label("Your name").fill("Ann")
    before = button(ann, "Maybe").bounding_box()
    button(ann, "Maybe").click()
    expect(button(ann, "Maybe")).to_have_attribute("aria-pressed", "true")
    # A second tap must land on the same answer.
    assert button(ann, "Maybe").bounding_box()["y"] == pytest.approx(before["y"], abs=4)
    expect(host.get_by_text("Maybe: Ann.")).to_be_visible()
    button(ann, "I'm in").click()
    unfold(ann, "Bringing something, or a friend?").get_by_label("friend's name").fill("Sue")
    button(ann, "Save").click()
    others = [party.visitor() for _ in TWELVE]
    for guest, name in zip(others, TWELVE, strict=True):
        guest.submit(party.home, "I'm in", name=name)
    others[0].submit(party.home, "Can't come")
    expect(host.get_by_text("13 coming: four tables. Three more fill them.")).to_be_in_viewport()

    link(unfold(host, "More for the host"), "Print score cards").last.click()
    kit = PdfReader(io.BytesIO(downloaded(host, button(host, "Download the PDF"))))
    assert "Sue" in "".join(page.extract_text() for page in kit.pages)

    server.clock.moment = moment(FIRST)
    host.goto("/")
    link(host, "Snow day").first.click()
    link(host, "Start the party").click()
    host.get_by_label("Bea").uncheck()
    button(host, "Assign seats").dblclick()
    host.wait_for_url("**/desk")
    ann.wait_for_url("**/card")
    expect(connected(ann).get_by_text("Go to")).to_be_visible()
    night = Night(server, party.meeting()["night"], server.owner_key)
    assert len(night.record()["players"]) == 12
    play_out(night, bunco="Sue")

    ann.goto(address)
    expect(ann.get_by_text("Thank you for coming!")).to_be_visible()
    link(ann, "Share the picture").click()
    ann.wait_for_function("() => document.querySelector('img.picture')?.naturalWidth")
    host.goto(party.home)
    button(host, "Do this every month").click()
    expect(host.get_by_text("Thu, February 13")).not_to_have_count(0)
    assert party.totals("buncos") == {2: 1}


@pytest.mark.parametrize(("scheme", "locale"), [("light", "nb-NO"), ("dark", "en-US")])
def test_axe_finds_nothing_and_nothing_sticks_out(site, scheme, locale):
    about = {"repeat": "none", "theme": "#ffff00 🎸", "place": "W" * 60, "note": "Costumes!"}
    party = Club(site.server, name="W" * 40, members=LONG_NAMES, seats=11, **about)
    page = site.device(color_scheme=scheme, locale=locale)
    page.goto(f"{party.home}/enter#{party.keys['organizer']}")
    page.wait_for_url(f"**{party.home}")
    own = ("", "/party", "/meetings/1/answers", "/meetings/1/start")
    for path in ("/parties/new", "/print", *(party.home + each for each in own)):
        page.goto(path)
        assert_usable(page)


def test_a_break_that_has_run_out_says_so(site):
    night = site.server.night()
    night.do("announce", text="Dinner", minutes=10)
    board = site.board(night)
    expect(board.get_by_text("Back at")).to_be_visible()
    site.server.clock.moment += 601
    board.reload()
    expect(board.get_by_text("The break is over.")).to_be_visible()
