"""From a list as it came to the seats that were meant."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.pages import Visitor
from tests.support.party import PHONE, button, connected

ANSWERS = """Name,Nickname,Coming?,Table,Paid
Nora Lind,Nono,Yes,2,yes
Una Bell,Bells,No,2,
Ida & Gus Moe,The Moes,Yes,2,
Tess Hale 202-555-0143,T,Yes,,yes
Al Ek,Alley,Yes,,
Bo Ek,Bobo,Yes,,
Cy Ek,Cyclone,Yes,,
"""


def test_a_list_is_mended_in_taps_and_its_wishes_hold(party):
    host = party.owner(PHONE)
    host.locator("[name=names]").fill(ANSWERS)
    button(host, "Assign seats").click()
    expect(host.locator(".names")).to_contain_text("answered “No”")
    host.get_by_role("checkbox", name="Una Bell").check()
    host.locator("[name=role-1]").select_option("name")
    expect(host.locator("[name=row-1]")).to_have_value("Nono")
    host.locator("[name=role-1]").select_option("ignore")
    expect(host.locator("[name=row-1]")).to_have_value("Una Bell")
    expect(host.locator("#outlook")).to_contain_text("8 players")
    host.locator("[name=row-3]").fill("Nora Lind")
    button(host, "Assign seats").click()
    expect(host.locator(".problem")).to_contain_text("Nora Lind")
    expect(host.get_by_role("checkbox", name="Una Bell")).to_be_checked()
    host.locator("[name=row-3]").fill("Gustav")
    button(host, "Assign seats").click()

    home = connected(host).url.removesuffix("/desk")
    for name in ("Nora Lind", "Una Bell", "Ida Moe", "Gustav"):
        expect(host.locator(".tiles .panel").nth(1)).to_contain_text(name)
    host.goto(f"{home}/door?unpaid=1")
    expect(host.locator(".rows li")).to_have_count(6)
    expect(host.locator(".rows")).not_to_contain_text("Tess Hale")


def test_a_long_list_can_be_searched_and_a_reload_keeps_the_edits(party):
    host = party.owner(PHONE)
    rows = (f"Guest {n}x,{'Yes' if n % 10 else 'Later'}" for n in range(40))
    host.locator("[name=names]").fill("\n".join(["Name,RSVP", *rows]))
    button(host, "Assign seats").click()
    host.get_by_label("Later 4").click()
    expect(host.get_by_text("36 names are in the list")).to_be_visible()
    host.get_by_label("Find a name").fill("st 17")
    host.locator(".names [name^=row]:visible").fill("Nora Lind")
    host.evaluate("document.body.dataset.old = 1; location.reload()")
    expect(host.locator("body:not([data-old]) [name=row-17]")).to_have_value("Nora Lind")
    expect(host.get_by_label("Later 4")).not_to_be_checked()


def test_a_row_that_is_given_a_name_is_ticked(party):
    host = party.owner(PHONE)
    host.locator("[name=names]").fill("Nora Lind\nIda Moe\ntess@example.org")
    button(host, "Assign seats").click()
    host.locator("[name=row-2]").fill("Tess Hale")
    expect(host.locator("#outlook")).to_contain_text("3 players")
    button(host, "Assign seats").click()
    expect(connected(host).locator("main")).to_contain_text("Tess Hale")


def test_tap_her_and_tap_the_other_and_paper_follows(party, night):
    host = party.desk(night, PHONE)
    host.get_by_role("link", name="Seats", exact=True).click()
    button(host, "Anne").click()
    button(host, "Hans").click()
    expect(host.locator(".plan section").nth(1)).to_contain_text("Anne")
    button(host, "Anne").click()
    button(host, "Stays at this table all night").click()
    expect(host.locator(".plan")).to_contain_text("stays at table 2")
    button(host, "Bea").click()
    expect(host.get_by_role("button", name="Anne")).to_be_disabled()
    host.get_by_role("link", name="Start together with…").click()
    host.get_by_role("button", name="Anne").click()
    expect(host.locator(".plan section").nth(1)).to_contain_text("Bea group 1")

    kit = (
        Visitor(night.server)
        .as_owner()
        .get(f"{night.home}/files/kit.pdf?part=cards&part=signs")
        .content
    )
    text = " ".join(
        word for page in PdfReader(BytesIO(kit)).pages for word in page.extract_text().split()
    )
    assert "Stay all night at: Table 2" in text
    assert "Stays here all night: Anne." in text


def test_the_same_reader_fills_a_club(party):
    host = party.owner(PHONE)
    host.goto("/clubs/new")
    host.get_by_label("The club's name").fill("Dames")
    host.get_by_label("The next meeting").fill("2099-01-08T19:00")
    host.locator("[name=members]").fill("1. Al & Bo\n2. Cy 202-555-0143\nSubs:\nDi")
    button(host, "Make the club").click()
    expect(host.locator(".review")).to_contain_text("substitute")
    button(host, "Make the club").click()
    expect(host.locator("main")).to_contain_text("Seats taken: 3 of 4")
