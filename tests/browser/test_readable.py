"""The board can be read across a room, and the offline notice covers nothing."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.party import PHONE, SIDEWAYS, TV, connected
from tests.support.server import TWELVE
from tests.support.wifi import Wifi

FIRST = ["Anne-Marie", "Bea", "Hans-Kristen", "Margrethe", "Jo"]
LAST = ["Løvenskiold-Abrahamsen", "Berg", "Kristiansen"]
GUESTS = [f"{FIRST[n % 5]} {LAST[n % 3]} {n}" for n in range(200)]

# Moving the clock instead would look like a line that has gone silent.
PAGES_BY_HAND = """{
    const every = setInterval;
    window.setInterval = (action, delay) =>
        delay === 8000 ? void (window.turnPage = action) : every(action, delay);
}"""
# Every text that is shown under an element: its size, and whether all of it is in sight.
TEXTS = """root => {
    const found = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const notice = document.querySelector("#offline").getBoundingClientRect();
    for (let node; node = walker.nextNode(); ) {
        const parent = node.parentElement, range = new Range();
        if (!node.data.trim() || !parent.checkVisibility({visibilityProperty: true})) continue;
        if (parent.closest(".unseen, #offline")) continue;
        range.selectNode(node);
        const box = range.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(parent).fontSize);
        // A line's box is taller than its letters.
        const top = box.top + size / 5, bottom = box.bottom - size / 5;
        let whole = bottom <= innerHeight;
        for (let outer = parent; outer; outer = outer.parentElement) {
            const edge = outer.getBoundingClientRect();
            if (getComputedStyle(outer).overflow === "hidden")
                whole &&= bottom <= edge.bottom && box.right <= edge.right + 1;
        }
        const covered = top < notice.bottom && bottom > notice.top
            && box.left < notice.right && box.right > notice.left;
        found.push({text: node.data.trim(), size, whole, covered});
    }
    return found;
}"""


def texts(page, selector):
    found = page.locator(selector).evaluate(TEXTS)
    assert found
    return found


def still_board(party, night):
    """Its clock stands, and its pages turn only when `turn_page` says."""
    board = party.device(TV)
    board.clock.install(time=0)
    board.clock.pause_at(3600)
    board.add_init_script(PAGES_BY_HAND)
    board.goto(f"{night.home}/board")
    return connected(board)


def turn_page(board):
    board.evaluate("turnPage()")


@pytest.mark.parametrize("players", [4, 12, 24, 60, 200])
def test_the_board_is_large_and_whole_and_its_pages_keep_the_leaders(party, server, players):
    night = server.night(GUESTS[:players])
    night.do("start-round", round=1)
    board = still_board(party, night)
    assert 150 <= board.locator(".qr").bounding_box()["width"] <= 250
    night.decide_round()
    night.do("start-round", round=2)
    names = board.locator(".leaders tbody th")
    expect(board.locator("h1")).to_have_text("Roll for twos")
    expect(names).to_have_count(min(players, 48))
    assert 150 <= board.locator(".qr").bounding_box()["width"] <= 250
    ranked, seen = names.all_text_contents(), set()
    for _ in range(12):
        standings, tables = texts(board, ".leaders tbody"), texts(board, ".tables")
        assert min(each["size"] for each in standings) >= 30
        assert min(each["size"] for each in tables if each["text"] != "head table") >= 26
        assert [each["text"] for each in standings + tables if not each["whole"]] == []
        shown = [each["text"] for each in standings if each["text"] in ranked]
        assert shown[:3] == ranked[:3]
        seen |= set(shown)
        if len(seen) == len(ranked):
            break
        turn_page(board)
    assert seen == set(ranked)


def test_the_usual_twelve_are_on_one_page(party, night):
    night.decide_round()
    board = still_board(party, night)
    assert set(TWELVE) <= {each["text"] for each in texts(board, ".leaders tbody")}


def test_a_large_rooms_tables_all_get_their_turn(party, server):
    night = server.night(GUESTS[:120])
    night.do("start-round", round=1)
    board, seen = still_board(party, night), []
    for _ in range(6):
        seen += board.locator(".tables h2:visible").all_inner_texts()
        if "Table 12" in seen:
            break
        turn_page(board)
    assert seen[1:] == [f"Table {number}" for number in range(2, 13)]
    turn_page(board)
    expect(board.locator(".tables h2:visible").first).to_have_text("Table 13")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_offline_notice_covers_nothing_and_moves_no_key(party, server, night, size):
    night.do("start-round", round=1)
    dice = server.night(["Anne", "Bea"], dice="virtual")
    dice.do("set-waits", countdown=600)
    with closing(Wifi(server)) as wifi:
        options = {"base_url": wifi.url, "locale": "nb-NO"}
        pad = party.pad(night, 2, size, **options)
        pages = [pad, party.guest(dice, "Anne", size, **options), party.board(night, **options)]
        scrolling = [party.desk(night, size, **options), party.guest(night, "Eve", size, **options)]
        dice.do("start-round", round=1)
        expect(pages[1].locator(".pad-title")).to_be_visible()
        keys = [key.bounding_box() for key in pad.locator(".key").all()]
        wifi.fail()
        for page in pages + scrolling:
            expect(page.locator("#offline")).to_be_visible()
            if page in scrolling:
                assert not any(each["covered"] for each in texts(page, ".bar"))
                page.evaluate("scrollTo(0, 1e6)")
            assert [each["text"] for each in texts(page, "body") if each["covered"]] == []
        assert [key.bounding_box() for key in pad.locator(".key").all()] == keys
