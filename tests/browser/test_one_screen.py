"""Ten residents with no phones and one tablet, and three relatives in three houses."""

from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import button, connected, unfold
from tests.support.server import TWELVE

TABLET = {"width": 1180, "height": 820}


def settled(page):
    """A button that has just appeared ignores taps for a moment."""
    page.wait_for_timeout(700)
    return page


def test_one_tablet_runs_the_whole_night(party):
    night = party.server.night(TWELVE[:10], set={"targets": "1,2"})
    board = party.desk(night, TABLET)
    board.goto(f"{night.home}/board")
    assert_usable(connected(board))
    tables = board.locator(".tables .panel")

    button(tables.first, "Bunco!").click()
    button(settled(board).get_by_role("dialog"), "Cato").click()
    expect(board.locator(".last")).to_contain_text("Bunco! Cato")
    expect(tables.first).to_contain_text("Cato 1 Bunco")
    button(settled(board), "Bea & Dina won").click()
    expect(board.locator(".last")).to_contain_text("Bea & Dina won")
    button(settled(board), "Undo").click()
    expect(board.locator(".last")).to_contain_text("Bunco! Cato")
    for round in (1, 2):
        expect(board.locator(".board-title")).to_contain_text(f"Round {round}")
        for table in range(3):
            settled(board)
            tables.nth(table).locator("button.pair-of").first.click()
    expect(board.locator(".prizes")).to_contain_text("Cato")
    assert sum(card["buncos"] for card in night.record()["standings"]) == 1


def test_five_at_one_table_enter_their_scores_on_the_board(party):
    night = party.server.night(TWELVE[:5])
    board = party.desk(night, TABLET)
    board.goto(f"{night.home}/board")
    button(connected(board), "Enter the scores").click()
    board.get_by_role("dialog").get_by_label("Bea").fill("21")
    button(settled(board), "Save the scores").click()
    expect(board.locator(".last")).to_contain_text("Bea won")


def test_typing_a_50_50s_sales_chooses_its_tickets(party, night):
    host = party.desk(night)
    host.goto(f"{night.home}/draws")
    unfold(host, "It is a 50/50").get_by_label("Total ticket sales").fill("40")
    expect(host.get_by_label("First ticket")).to_be_visible()


def test_a_drawing_held_by_mistake_is_canceled(party, night):
    host = party.desk(night)
    host.goto(f"{night.home}/fundraiser")
    host.get_by_label("Raffle baskets").fill("Spa day")
    button(host, "Save").click()
    host.wait_for_url("**/money")
    host.goto(f"{night.home}/draws")
    button(host, "Draw for Spa day").click()
    expect(host.locator(".drawn")).to_be_visible()
    button(settled(connected(host)), "Undo").click()
    expect(host.get_by_text("Undo that drawing?")).to_be_visible()
    button(settled(host), "Yes, undo the drawing").click()
    expect(host.locator(".drawn")).to_have_count(0)
    host.goto(f"{night.home}/draws")
    expect(button(host, "Draw for Spa day")).to_be_visible()
    assert "draws" not in night.record()


def test_the_pad_has_few_keys_a_panel_that_adds_one_and_a_labeled_undo(party, night):
    pad = party.pad(night, 2)
    side = pad.locator(".side").first
    assert side.locator(".keys button").count() <= 6
    side.locator(".count").click()
    expect(pad.locator(".score").first).to_have_text("1")
    button(settled(pad), "Undo +1 Eve & Gro").click()
    expect(pad.locator(".score:not(.waiting)").first).to_have_text("0")


def test_family_far_away_has_a_way_in_and_no_countdown(party):
    host = party.owner()
    host.get_by_role("link", name="Play with family far away").click()
    expect(host.get_by_role("radio", name="Real dice")).to_be_visible()
    night = party.server.night(TWELVE[:3], dice="virtual")
    anne, bea = party.guest(night, "Anne"), party.guest(night, "Bea")
    night.do("start-round", round=1)
    expect(anne.get_by_text("Your turn!")).to_be_visible()
    expect(anne.locator(".countdown")).to_have_count(0)
    expect(bea.get_by_text("Anne's turn")).to_be_visible()
    # The others may roll for Anne once she has had the usual time.
    button(bea, "Roll for Anne").wait_for(timeout=60_000)
    button(settled(bea), "Roll for Anne").click()
    expect(button(bea, "Roll for Anne")).to_be_hidden()
    assert night.record()["rounds"][0]["rolls"][0]["player"] == 1
