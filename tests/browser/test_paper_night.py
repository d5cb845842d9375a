from playwright.sync_api import expect

from tests.browser.test_everyone_can_use_it import assert_usable
from tests.support.party import LAPTOP, PHONE, button, connected, unfold
from tests.support.server import TWELVE


def type_card(page, *fields):
    for field in fields:
        page.keyboard.type(str(field))
        page.keyboard.press("Enter")


def test_from_a_spreadsheet_through_caller_mode_to_the_prizes(party, tmp_path):
    file = tmp_path / "tickets.csv"
    rows = [
        f"{n};{name};Hansen;secret{n}@example.org" for n, name in enumerate([*TWELVE[:7], "Anne"])
    ]
    file.write_bytes(
        "\r\n".join(["Årets bunco", "Nr;Fornavn;Etternavn;E-post", *rows]).encode("cp1252")
    )
    host = party.owner()
    unfold(host, "How will you", "Rules")
    host.get_by_label("Paper score cards").check()
    host.get_by_text("House rules", exact=True).click()
    host.get_by_label("Targets in a game").fill("5,6")
    host.locator("[name=guest-file]").set_input_files(file)
    expect(host.locator("#setup [role=status]").first).to_contain_text("8 names are in the list")
    expect(host.locator(".doubts [name^=row]").last).to_have_value("Anne Hansen (2)")
    button(host, "Assign seats").click()

    home = connected(host).url.removesuffix("/desk")
    board = party.device(LAPTOP)
    board.goto(f"{home}/board")
    button(host, "Start the round").click()
    button(host, "Ring the bell by hand").click()
    expect(board.locator(".caller")).to_contain_text("follow the sign")
    button(host, "Start the next round").click()
    expect(board.locator("h1")).to_have_text("Roll for sixes")
    button(host, "Ring the bell by hand").click()
    host.get_by_role("link", name="Type in the cards").click()
    volunteer = party.device()
    volunteer.goto(host.locator(".link a").text_content())
    expect(connected(volunteer).locator("[name=who]")).to_be_focused()

    for card in ((1, 2, 0, 3, ""), (2, 0, 2, "", ""), (3, 1, 1, "", 40)):
        type_card(connected(host), *card)
    for card in (("dina", 1, 1, "", ""), (5, 1, 2, "", "")):
        type_card(volunteer, *card)
    expect(host.get_by_text("Cards typed in: 5 of 8")).to_be_visible()
    type_card(volunteer, 1, 1, 1, "", "")
    expect(volunteer.get_by_role("alert")).to_contain_text("Anne Hansen's card was already entered")
    button(volunteer, "OK").click()
    expect(host.locator(".caution li")).to_contain_text(["Eve Hansen"])
    assert_usable(volunteer)
    button(host.locator(".caution"), "Change").click()
    type_card(host, 1, 1, "", "")
    expect(volunteer.locator(".caution")).to_have_count(0)
    assert volunteer.goto(f"{home}/desk").status == 403

    button(host, "Show the prizes").click()
    button(host.get_by_role("dialog"), "Show the prizes").click()
    expect(board.locator(".prizes b")).to_have_text(["Anne Hansen", "Anne Hansen", "Bea Hansen"])
    host.get_by_role("link", name="Print", exact=True).click()
    assert_usable(host)
    assert b"secret1@" not in b"".join(
        path.read_bytes() for path in party.server.database.parent.iterdir()
    )


def test_a_doubtful_card_is_asked_about_and_can_be_moved_to_the_right_name(party, server):
    night = server.night(caller_mode=True)
    night.do("start-round", round=1)
    night.do("ring-bell", round=1)
    host = party.desk(night)
    host.goto(f"{night.home}/cards")
    type_card(connected(host), 1, 1, 0, "", 9000)
    expect(host.locator("#doubt")).to_contain_text("unusually high")
    host.locator("[name=points]").fill("40")
    host.keyboard.press("Enter")
    button(host, "Take it back").click()
    expect(host.get_by_text("Cards typed in: 0 of 12")).to_be_visible()
    host.keyboard.type("2")
    button(host, "Save").click()
    expect(host.get_by_text("Cards typed in: 1 of 12")).to_be_visible()
    best = night.record()["standings"][0]
    assert (best["player"], best["points"]) == (2, 40)


def test_a_whole_nights_card_is_doubted_with_the_rounds_called_as_the_reason(party, server):
    night = server.night(caller_mode=True, set={"targets": [1, 2, 3]})
    night.do("start-round", round=1)
    host = party.desk(night, PHONE)
    host.goto(f"{night.home}/cards")
    why = host.locator("#card").get_by_text("checked against the rounds that were started")
    expect(why).to_be_hidden()
    type_card(connected(host), 1, 2, 1, "", "")
    expect(why).to_be_visible()
    expect(why).to_contain_text("only 1 so far")
    expect(host.locator("[name=wins]")).to_be_focused()
    button(host, "Save").click()
    expect(why).to_be_hidden()
    expect(host.locator(".caution")).to_contain_text("only 1 so far")
    for round in (2, 3):
        night.do("ring-bell", round=round - 1)
        night.do("start-round", round=round)
    expect(host.get_by_text("checked against the rounds that were started")).to_have_count(0)


def test_enter_in_the_rules_name_saves_them_and_starts_no_night(own_party):
    host = own_party.owner()
    host.keyboard.insert_text("Anne\nBea\nCato")
    unfold(host, "Rules").get_by_text("Save these rules for next time", exact=True).click()
    host.locator("[name=rules-name]").fill("Fridays")
    host.keyboard.press("Enter")
    expect(host.get_by_text("The rules are saved as “Fridays”")).to_be_visible()
    assert "/n/" not in host.url


def test_a_pasted_list_is_shown_before_it_is_used_and_an_unclear_one_is_asked_about(party):
    host = party.owner()
    host.keyboard.insert_text("Hansen\tAnne\nBerg\tBea\nBerg\tBea")
    button(host, "Assign seats").click()
    host.locator("[name=role-0]").select_option("last")
    expect(host.locator("[name=row-0]")).to_have_value("Anne Hansen")
    expect(host.locator(".doubts [name=row-2]")).to_have_value("Bea Berg (2)")
    button(host, "Assign seats").click()
    expect(host.locator(".tally li")).to_have_count(3)
