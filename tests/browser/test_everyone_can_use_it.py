"""Screen readers, keyboards, small screens and two languages."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.party import PHONE, TV, button, expect_scores
from tests.support.server import TWELVE

LONG_NAMES = ["W" * 40] + [f"{name} Marie Løvenskiold-Abrahamsen" for name in TWELVE[:10]]


def assert_usable(page):
    # Contrast is measured on the finished picture.
    page.evaluate("document.getAnimations().forEach(animation => animation.finish())")
    # Between rounds a pad scrolls, and a key passing under its buttons would count as small.
    page.evaluate("document.querySelector('.pad main')?.scrollTo(0, 1e4)")
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    results = Axe().run(page, options=options)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


@pytest.mark.parametrize(
    ("size", "scheme", "locale"), [(PHONE, "light", "nb-NO"), (TV, "dark", "en-GB")]
)
def test_axe_finds_nothing_and_nothing_sticks_out(party, server, size, scheme, locale):
    options = {"color_scheme": scheme, "locale": locale}
    night = server.night(LONG_NAMES, rules="high-table", set={"games": 2, "traveller": "2-2-2"})
    stranger, page = party.device(size, **options), party.owner(size, **options)

    def visit(page, *paths):
        for path in paths:
            page.goto(path if path.startswith("/") else f"{night.home}/{path}")
            page.evaluate("document.querySelectorAll('main details').forEach(d => d.open = true)")
            assert_usable(page)

    lobby = server.night([])
    visit(stranger, "/", "/learn", "/enter", "/nothing", night.home, lobby.home)
    visit(page, f"/?again={night.code}", f"{lobby.home}/desk", f"{lobby.home}/board")
    page.goto(f"{night.home}/enter#{night.player_key(1)}")
    page.wait_for_url("**/card")
    live = ("card", "pad", "board", "desk")
    night.decide_round()
    visit(
        page,
        *live,
        "pad?own=1",
        "learn",
        "players",
        "players/1",
        "tables/1",
        "hosts",
        "rounds",
        "rounds/1/1",
    )
    visit(page, "history", "rules", "delete", "door?name=a", "seat?name=a", "traveller")
    night.do("add-money", label="W" * 60, amount="200")
    visit(page, "money", "fundraiser", "rules/own", "theme", "/?far=1")

    night.do("start-round", round=2)
    night.do("roll", round=2, player=1, dice=[2, 2, 2])
    night.do("set-result", round=2, table=2, winners=night.table(2)["seats"][0::2])
    visit(page, "table/2", "table/3", "card", "board", "desk", "pad")
    button(page, "Bunco").first.click()
    assert_usable(page)

    page.keyboard.press("Escape")
    # A tap that crosses the night's end on its way gets a notice.
    page.evaluate("window.key = document.querySelector('.hits-2').cloneNode(true)")
    night.do("end-night")
    expect(page.locator(".hits-2")).to_have_count(0)
    page.evaluate("document.querySelector('main').prepend(key)")
    page.locator(".hits-2").click()
    page.evaluate("key.remove()")
    expect(page.locator(".notice")).to_be_visible()
    page.locator(".menu summary").press("Enter")
    assert_usable(page)
    page.locator("[data-part=dismiss]").click()
    visit(page, *live, "results")


def tab_to(page, name):
    target = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    target = target.locator("visible=true").first
    expect(target).to_be_visible()
    for _ in range(80):
        if target.evaluate("target => target === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reached {name}")


def test_a_night_by_keyboard_alone(party):
    page = party.owner()
    page.keyboard.type("Anne\nBea")
    tab_to(page, "Assign seats")
    tab_to(page, "Keep score")
    for number in range(1, 7):
        expect(page.locator(".sides")).to_have_attribute("data-round", str(number))
        tab_to(page, "+1 Anne")
        expect(page.locator(".chip:not(.waiting)")).to_have_count(1)
        page.keyboard.press("Enter")  # The focus is still on the key.
        tab_to(page, "Bunco")
        page.keyboard.press("Escape")
        page.keyboard.press("Enter")
        page.get_by_role("dialog").get_by_role("button", name="Bea").wait_for()
        for _ in range(2):
            if page.evaluate("document.activeElement.textContent") != "Bea":
                page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        tab_to(page, "Confirm the score")
    expect(page.locator(".prizes li").first).to_contain_text("Bea 126 points")


def test_the_language_is_the_browsers_until_it_is_switched(party, server):
    night = server.night(["Åse", "Zoë", "Øyvind", "Ærle", "Émile", "anne", "Frode", "Ola"])
    page = party.device(locale="nb-NO")
    page.goto(night.home)
    names = page.locator(".name-buttons button")
    expect(page.locator("h1")).to_have_text("Hvem er du?")
    expect(names).to_have_text(["anne", "Émile", "Frode", "Ola", "Zoë", "Ærle", "Øyvind", "Åse"])
    page.locator(".menu summary").click()
    page.get_by_role("link", name="English").click()
    expect(names).to_have_text(["Ærle", "anne", "Åse", "Émile", "Frode", "Ola", "Øyvind", "Zoë"])
    button(page, "Åse").click()
    night.do("start-round", round=1)
    expect(page.locator("h1")).to_have_text("Roll for ones")


def test_with_reduced_motion_the_bell_is_seen_but_nothing_moves(party, night):
    night.do("start-round", round=1)
    pad = party.pad(night, 2, reduced_motion="reduce")
    expect_scores(pad, 0, 0)
    night.do("ring-bell", round=1)
    expect(pad.locator(".shout.bell")).to_be_visible()
    assert pad.locator("#shout").evaluate("shout => shout.getAnimations({subtree: true})") == []


def test_a_name_of_ordinary_length_is_not_broken_in_the_seating_picture(party, server):
    night = server.night([*TWELVE[:4], "Eve", "Margrethe", "Gro", "Hans", "Ida", "Jon"])
    card = party.guest(night, "Eve", locale="nb-NO")
    beside = card.locator(".chair-1 > span, .chair-3 > span")
    expect(beside).to_have_text(["Margrethe", "Spøkelse"])
    lines = """names => names.map(name => {
        const range = new Range();
        range.selectNode(name.lastChild);
        return range.getClientRects().length;
    })"""
    assert beside.evaluate_all(lines) == [1, 1]
