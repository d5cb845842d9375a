"""A fundraiser and a senior center, as their organizers would run them."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.pages import Visitor
from tests.support.party import PHONE, TABLET, button, connected, unfold
from tests.support.recount import check_standings, tables_of
from tests.support.server import Night


def night_of(server, desk):
    code = connected(desk).url.split("/")[-2]
    return Night(server, code, server.owner_key)


def decide(night, part="rounds"):
    round = night.record()[part][-1]
    for table in round["tables"]:
        winners = table["seats"][:: 2 if part == "rounds" else 9]
        night.do("set-result", round=round["number"], table=table["table"], winners=winners)


def test_200_guests_with_sponsors_a_wheelchair_a_dinner_three_draws_and_a_final(
    party, server, tmp_path
):
    rows = (f"Guest {n},{f'Sponsor {n // 8}' if n < 40 else ''}" for n in range(200))
    (file := tmp_path / "tickets.csv").write_text("\n".join(["Name,Group", *rows]))
    desk = party.owner()
    desk.locator("[name=guest-file]").set_input_files(file)
    expect(desk.locator(".review")).to_be_visible()
    unfold(desk, "Rules", "House rules")
    desk.get_by_label("Targets in a game").fill("1,2")
    desk.get_by_label("Tables in a section").fill("10")
    desk.get_by_label("Finals").select_option("16")
    button(desk, "Assign seats").click()
    night = night_of(server, desk)
    at = tables_of(night.record()["rounds"][0])
    assert all(len({at[player] for player in range(n, n + 8)}) == 2 for n in range(1, 41, 8))

    desk.goto(f"{night.home}/seats")
    desk.get_by_label("Find a name").fill("Guest 199")
    button(desk, "Guest 199").click()
    button(desk, "Stays at this table all night").click()
    expect(desk.locator(".plan")).to_contain_text("stays at")
    decide(night)
    assert tables_of(night.record()["rounds"][1])[200] == at[200]

    board, card = party.board(night), party.with_key(night, night.player_key(200))
    desk.goto(f"{night.home}/break")
    assert_usable(desk)
    desk.get_by_label("What to say").fill("Dinner is <b>served")
    desk.get_by_label("back in how many minutes").fill("40")
    button(desk, "Show it on every screen").click()
    for screen in (board, card):
        expect(screen.locator(".banner")).to_contain_text(re.compile("<b>served.*Back at", re.S))
    assert_usable(card)
    button(connected(desk), "End the break").click()
    expect(board.locator(".banner")).to_have_count(0)

    for among in ("Everyone who is here", "Everyone who has not won a prize yet", "Raffle tickets"):
        desk.goto(f"{night.home}/draws")
        desk.get_by_label(among).check()
        if among == "Raffle tickets":
            desk.get_by_label("First ticket").fill("1001")
            desk.get_by_label("Last ticket").fill("1400")
            unfold(desk, "It is a 50/50").get_by_label("Total ticket sales").fill("815")
            assert_usable(desk)
        button(desk, "Draw the winner").click()
        connected(desk)
    button(desk, "Not here: draw again").click()
    expect(board.locator(".banner")).to_contain_text("407.50")
    button(desk, "Done").click()
    expect(board.locator(".banner")).to_have_count(0)
    assert [len(draw["absent"]) for draw in night.record()["draws"]] == [0, 0, 1]

    decide(night)
    expect(board.locator("h1")).to_have_text("Semifinals")
    expect(board.locator(".by-lot")).to_contain_text("drawn in this order")
    assert_usable(board)
    decide(night, "finals")
    champion = night.record()["finals"][1]["tables"][0]["seats"][0]
    night.do("start-round", round=night.record()["finals"][1]["number"])
    won = button(party.with_key(night, night.player_key(champion), PHONE), "I won")
    expect(won).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    assert_usable(won.page)
    won.click()
    button(won.page, "Yes, it is over").click()
    expect(board.locator("h1")).to_have_text(f"Guest {champion - 1} is the champion!")
    check_standings(night.record())


def test_13_seniors_keep_their_chairs_with_large_cards_and_one_tablet(party, server):
    desk = party.owner(TABLET)
    desk.get_by_label("Menu").first.click()
    desk.get_by_label("Large print").check()
    desk.locator("[name=names]").fill("\n".join(f"Senior {letter}" for letter in "ABCDEFGHIJKLM"))
    unfold(desk, "Rules").get_by_label("Nobody changes chairs").check()
    button(desk, "Play without ghosts or partners").click()
    night, board = (night := night_of(server, desk)), party.board(night)
    assert desk.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"

    kit = Visitor(server).as_owner().get(f"{night.home}/files/kit.pdf?part=cards&large=on")
    assert len(PdfReader(BytesIO(kit.content)).pages) == 13
    for number in range(1, 7):
        expect(desk.locator(".stage h1")).to_have_text(f"Round {number}")
        for screen in (desk, board):
            assert not re.search(r"(?i)\bmov(e|ing)\b|find your seat", screen.inner_text("body"))
        for table in range(3):
            desk.locator(".tiles > section").nth(table).get_by_role(
                "button", name="Won"
            ).first.click()
    expect(desk.locator(".stage h1")).to_have_text("The night is over")
    played = night.record()
    assert not any(player["ghost"] for player in played["players"])
    assert all(tables_of(round) == tables_of(played["rounds"][0]) for round in played["rounds"])
    check_standings(played)
