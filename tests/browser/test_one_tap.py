"""Tables that say who won, and the mixtures with tables that tap."""

from contextlib import closing

from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import button, connected, expect_scores, tap, tap_for
from tests.support.server import TWELVE
from tests.support.wifi import Wifi


def shout(card, name):
    button(card, "Bunco!").click()
    button(card.get_by_role("dialog"), name).click()


def own_pad(party, night, name):
    page = party.guest(night, name)
    page.locator(".menu summary").click()
    page.get_by_role("link", name="Tap only my own turns").click()
    page.wait_for_url("**/pad?own=1")
    return connected(page)


def card_of(night, player):
    return next(card for card in night.record()["standings"] if card["player"] == player)


def test_a_game_takes_one_tap_a_table_and_none_from_the_host(timed_party):
    party, server = timed_party, timed_party.server
    night = server.night(TWELVE[:8], set={"targets": "1,2", "rotation": "stay"})
    anne, finn, board = party.guest(night, "Anne"), party.guest(night, "Finn"), party.board(night)
    expect(anne.get_by_text("Nobody at this table is keeping score on a phone")).to_be_visible()
    shout(finn, "Eve")
    expect(board.locator("#shout")).to_contain_text("Bunco! Eve")
    for number in (1, 2):
        expect(anne.locator("#who-won")).to_have_text(f"Round {number}: who won?")
        button(anne, "We won").click()
        expect(board.locator("h1")).to_have_text("The bell has rung")
        button(finn, "They won").dblclick(delay=60)
        expect(anne.get_by_text(f"Round {number}: who won?")).to_have_count(0)
        server.clock.moment += 200
    expect(anne.locator("h1")).to_have_text("Thank you for playing!")
    assert [card_of(night, p)["wins"] for p in (1, 6)] == [2, 0]
    assert card_of(night, 5)["buncos"] == 1


def test_the_others_see_a_report_and_mend_it_after_they_have_moved(party, night):
    eve, finn = party.guest(night, "Eve"), party.guest(night, "Finn")
    for table, winners in ((1, [1, 3]), (3, [9, 11])):
        night.do("report-win", round=1, table=table, winners=winners)
    button(eve, "We won").click()
    expect(finn.locator(".last")).to_contain_text("Round 1: Eve & Gro won.")
    button(finn, "Change").click()
    assert_usable(finn)
    button(finn, "No, Finn & Hans won").click()
    expect(finn.locator("h1")).to_have_text("Go to table 1")
    button(eve, "Change").click()
    eve.get_by_label("Eve & Gro").fill("7")
    eve.get_by_label("Finn & Hans").fill("12")
    expect(button(eve, "Save the scores")).to_have_css("pointer-events", "auto")
    eve.keyboard.press("Enter")
    expect(finn.locator(".last")).to_contain_text("Finn & Hans won 12–7.")


def test_what_was_said_offline_counts_or_is_shown_and_overwrites_nothing(party, night):
    with closing(Wifi(night.server)) as wifi:
        finn = party.guest(night, "Finn", base_url=wifi.url)
        wifi.fail()
        shout(finn, "Hans")
        button(finn, "We won").click()
        for table, winners in ((1, [1, 3]), (2, [5, 7]), (3, [9, 11])):
            night.do("report-win", round=1, table=table, winners=winners)
        wifi.recover()
        expect(finn.locator(".notice")).to_contain_text("Not counted: Won (Finn & Hans)")
    assert night.table(2, round=1)["winners"] == [5, 7]
    assert [len(round["rolls"]) for round in night.record()["rounds"]] == [1, 0]


def test_a_bunco_on_a_card_and_on_the_pad_is_asked_about(party, night):
    eve, pad = party.guest(night, "Eve"), party.pad(night, 2)
    tap(pad, 1, points=3)
    shout(eve, "Eve")
    expect_scores(pad, 24, 0)
    tap_for(pad, 1, "Bunco", "Eve")
    expect(pad.locator(".notice")).to_contain_text("Was this another one?")
    assert card_of(night, 5)["buncos"] == 1
    button(pad, "Count it anyway").click()
    expect_scores(pad, 45, 0)
    button(eve, "Undo").click()
    expect_scores(pad, 24, 0)


def test_her_team_is_on_the_left_and_her_taps_are_kept_only_if_she_says_so(party, night):
    for name in ("Eve", "Finn"):
        pad = party.guest(night, name)
        pad.get_by_role("link", name="Keep score").first.click()
        assert connected(pad).locator(".side", has_text=name).bounding_box()["x"] < 20
    tap(pad, 2, 14)
    expect_scores(pad, 0, 14)
    button(pad, "Just who won").click()
    button(pad, "Finn & Hans won").click()
    expect(pad.locator(".verdict")).to_be_visible()
    assert night.table(2)["scores"] is None
    button(pad, "Keep 14–0").click()
    expect_scores(pad, 0, 14)


def test_everyone_taps_her_own_turns_with_no_pencil_to_pass(party, server):
    night = server.night(TWELVE[:3], set={"targets": "1"})
    anne, bea = own_pad(party, night, "Anne"), own_pad(party, night, "Bea")
    button(anne, "+5 Anne").click()
    button(anne, "+1 Anne").click()
    button(bea, "+2 Bea").click()
    expect_scores(anne, 6, 2, 0)
    expect(button(anne, "+2 Bea")).to_have_count(0)
    button(bea, "Bunco").click()
    expect_scores(anne, 6, 23, 0)
    button(anne, "Confirm the score").click()
    expect(bea.get_by_text("Thank you for playing!")).to_be_visible()


def test_one_table_with_a_pencil_enters_its_points(party, server):
    night = server.night(TWELVE[:3])
    bea = party.guest(night, "Bea")
    shout(bea, "Cato")
    expect(bea.locator(".last")).to_contain_text("Bunco! Cato")
    button(bea, "Enter the scores").click()
    bea.get_by_label("Anne").fill("9")
    cato = bea.get_by_label("Cato", exact=True)
    cato.fill("4")
    button(bea, "Save the scores").click()
    assert "at least 21" in cato.evaluate("box => box.validationMessage")
    cato.fill("21")
    cato.press("Enter")
    expect(bea.get_by_text("Round 1: Cato won")).to_be_visible()
    assert night.table(1, round=1)["scores"] == [9, 0, 21]


def test_scores_that_are_refused_are_still_there_to_be_mended(party, server):
    night = server.night(TWELVE[:3])
    bea = party.guest(night, "Bea")
    button(bea, "Enter the scores").click()
    for name in ("Anne", "Bea"):
        bea.get_by_label(name, exact=True).fill("21")
    button(bea, "Save the scores").click()
    expect(bea.get_by_role("alert")).to_contain_text("Not counted")
    button(bea, "Enter the scores").click()
    expect(bea.get_by_label("Anne", exact=True)).to_have_value("21")
    bea.get_by_label("Cato", exact=True).fill("22")
    button(bea, "Save the scores").click()
    expect(bea.get_by_text("Round 1: Cato won")).to_be_visible()
    expect(bea.get_by_text("Not counted")).to_have_count(0)
    assert night.table(1, round=1)["scores"] == [21, 21, 22]


def test_the_rest_of_a_double_tap_opens_no_question(party, night):
    finn = party.guest(night, "Finn")
    finn.clock.install()
    finn.clock.pause_at(finn.evaluate("Date.now()") / 1000 + 1)
    button(finn, "They won").click()
    expect(button(finn, "Change")).to_have_css("pointer-events", "none")
    finn.clock.resume()
    button(finn, "Change").click()
    expect(finn.get_by_role("dialog")).to_be_visible()


def test_offline_a_card_shows_what_waits_and_her_second_thought_stands(party, night):
    with closing(Wifi(night.server)) as wifi:
        finn = party.guest(night, "Finn", base_url=wifi.url)
        wifi.fail()
        expect(finn.get_by_text("No connection")).to_be_visible()
        button(finn, "They won").click()
        expect(finn.locator(".dock")).to_contain_text("Waiting to be sent: Won (Eve & Gro)")
        button(finn, "We won").click()
        wifi.recover()
        expect(finn.locator("h1")).to_have_text("You won!")


def test_a_timed_round_that_nobody_started_can_be_reported_on_its_pads(party, server):
    night = server.night(TWELVE[:8], set={"ends_on": "timer"})
    for table in (1, 2):
        button(party.pad(night, table), "They won").first.click()
    expect(party.desk(night).locator("h1")).to_have_text("Round 2")
