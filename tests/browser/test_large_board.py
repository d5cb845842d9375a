import pytest
from playwright.sync_api import expect

from tests.support.party import TV

GUESTS = [f"Hans-Christian Kristiansen {number}" for number in range(120)]


@pytest.mark.parametrize("size", [TV, {"width": 1280, "height": 720}], ids=["tv", "projector"])
def test_a_page_of_long_names_fits_and_a_bunco_leaves_the_timer_to_be_seen(party, size):
    night = party.server.night(GUESTS, set={"ends_on": "timer", "traveller": "bunco"})
    night.do("start-round", round=1)
    board = party.board(night, size)
    expect(board.locator(".tables .tally li:visible").last).to_be_in_viewport(ratio=1)
    night.do("roll", round=1, player=5, dice=[1, 1, 1])
    banner, timer = (board.locator(part).bounding_box() for part in (".ticker", ".round-timer"))
    assert banner["y"] >= timer["y"] + timer["height"]

    night.do("ring-bell", round=1)
    for table in range(1, 29):
        night.do("set-result", round=1, table=table, winners=[4 * table - 3, 4 * table - 1])
    expect(board.locator(".board-title")).to_contain_text("Waiting for table 29 and table 30.")
    night.do("end-night")
    # Two winners at each of 28 tables, of whom eleven are named.
    expect(board.locator(".prizes b").first).to_contain_text("and 45 others")
