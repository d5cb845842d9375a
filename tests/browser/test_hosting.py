"""What goes wrong at a party, put right from the screens."""

from playwright.sync_api import expect

from tests.support.party import PHONE, button, connected, unfold
from tests.support.server import TWELVE


def link(page, name):
    return page.get_by_role("link", name=name, exact=True).first


def open_player(desk, name):
    if desk.url.endswith("/desk"):
        unfold(desk)
    link(desk, "Players").click()
    link(desk, name).click()


def seated_names(night):
    record = night.record()
    names = {player["id"]: player["name"] for player in record["players"]}
    return [[names[seat] for seat in table["seats"]] for table in record["rounds"][-1]["tables"]]


def test_from_a_pasted_list_to_round_1_in_two_taps(party):
    host = party.owner()
    host.keyboard.insert_text("\n".join(TWELVE[:11]))
    expect(host.locator("#outlook")).to_contain_text("11 players: 3 tables and 1 ghost.")
    button(host, "Assign seats").click()
    button(host, "Start the round").click()
    expect(host.get_by_text("The dice are rolling.")).to_be_visible()


def test_the_host_alone_runs_a_night_with_one_tap_a_table(party, server):
    night = server.night(TWELVE[:8], set={"targets": "1,2"})
    desk = party.desk(night, PHONE)
    for number in (1, 2):
        expect(desk.locator("h1")).to_have_text(f"Round {number}")
        for table in (0, 1):
            desk.locator(".tally").nth(table).get_by_role("button").first.click()
    expect(desk.locator("h1")).to_have_text("The night is over")
    link(desk, "Results").click()
    expect(desk.locator("thead th")).to_have_text(["Place", "Player", "Wins", "Losses", "Buncos"])


def test_a_double_tap_on_the_last_table_does_not_decide_the_next_round(party, server):
    night = server.night(TWELVE[:4], set={"layout": "tables"})
    desk = party.desk(night)
    desk.locator(".tally button").first.dblclick(delay=60)
    expect(desk.locator("h1")).to_have_text("Round 2")
    assert night.table(1)["winners"] == []


def test_a_lobby_fills_as_guests_add_themselves(party):
    host = party.owner()
    button(unfold(host, "Guests and seats"), "Let guests add themselves").click()
    home = connected(host).url.removesuffix("/desk")
    guests = [party.device(), party.device()]
    for guest, name in zip(guests, ("Anne", "Bea"), strict=True):
        guest.goto(home)
        guest.get_by_label("Your name").fill(name)
        button(guest, "Join").click()
    expect(host.locator(".gathered li")).to_have_text(["Anne", "Bea"])
    button(host, "Assign seats").click()
    expect(guests[0].locator("h1")).to_have_text("Get ready")


def test_people_come_go_swap_and_are_renamed_and_the_history_tells(party, server):
    night = server.night(TWELVE[:8])
    desk, anne = party.desk(night), party.guest(night, "Anne")

    open_player(desk, "Anne")
    desk.get_by_role("link", name="Swap seats").click()
    button(desk, "Hans").click()
    expect(anne.locator("h1")).to_have_text("Go to table 2")

    open_player(desk, "Finn")
    desk.get_by_label("Name", exact=True).fill("bea")
    button(desk, "Rename").click()
    expect(desk.get_by_role("alert")).to_contain_text("people are named")
    desk.get_by_label("Name", exact=True).fill("Finn H")
    button(desk, "Rename").click()
    expect(anne.locator(".lead")).to_have_text("Your partner is Finn H.")

    open_player(desk, "Cato")
    desk.get_by_label("someone new takes the seat").fill("Mo")
    button(desk, "Hand over the seat").click()
    expect(desk.locator("h1")).to_have_text("Players")
    assert seated_names(night) == [["Hans", "Bea", "Mo", "Dina"], ["Eve", "Finn H", "Gro", "Anne"]]

    desk.get_by_label("Someone has arrived").fill("Nina")
    button(desk, "Add the player").click()
    expect(desk.locator("li", has_text="Nina")).to_contain_text("Table 3")
    open_player(desk, "Nina")
    button(desk, "Nina is leaving").click()
    expect(desk.locator("li", has_text="Nina")).to_contain_text("Not here")
    assert len(seated_names(night)) == 2

    link(desk, "Host screen").click()
    link(unfold(connected(desk)), "History").click()
    expect(desk.locator("main li")).to_contain_text(
        [
            "Host Nina left.",
            "Added Nina.",
            "Added Mo.",
            "Cato left.",
            "Renamed Finn to Finn H.",
            "Swapped the seats of Anne and Hans.",
            "Guest Joined as Anne.",
        ]
    )


def test_an_old_round_is_corrected_and_the_card_follows(party, night):
    night.decide_round()
    night.decide_round()
    seats = seated_names(night)
    desk, bea = party.desk(night), party.guest(night, "Bea")
    expect(bea.locator(".grid td").first).to_have_text("L")
    link(unfold(desk), "Rounds").click()
    link(desk, "Round 1").click()
    link(desk, "Change").click()
    desk.get_by_role("radio", name="Bea & Dina").check()
    for label, typed in [
        ("Anne & Cato Seats 1 and 3", "4"),
        ("Bea & Dina Seats 2 and 4", "22"),
        ("Bea", "1"),
    ]:
        desk.get_by_role("textbox", name=label, exact=True).fill(typed)
    button(desk, "Save").click()
    expect(bea.locator(".grid td").first).to_have_text("W 22")
    expect(bea.locator(".totals dd").nth(2)).to_have_text("1")
    assert seated_names(night) == seats


def test_a_table_gets_a_name_and_a_symbol(party, night):
    desk, eve = party.desk(night), party.guest(night, "Eve")
    desk.get_by_role("link", name="Scores and Buncos").nth(1).click()
    link(desk, "Name and link").click()
    desk.get_by_label("A name").fill("Kitchen")
    desk.get_by_role("radio", name="Heart").check()
    button(desk, "Save").click()
    expect(eve.locator("h1")).to_have_text("Go to Kitchen")
    expect(eve.locator("h1 use")).to_have_attribute("href", "#heart")


def test_a_lost_phone_and_a_second_host(party, night):
    desk, lost = party.desk(night), party.guest(night, "Eve")
    link(unfold(desk), "Host from another device").click()
    second = party.device()
    second.goto(desk.locator(".link").inner_text())
    assert "#" not in connected(second).url
    open_player(second, "Eve")
    button(second, "Sign their phone out").click()
    expect(lost.locator("h1")).to_have_text("Who are you?")
    expect(party.guest(night, "Eve").locator("h1")).to_have_text("Go to table 2")


def test_ending_early_playing_on_and_one_more_game(party, night):
    desk, board = party.desk(night), party.board(night)
    button(unfold(desk), "End the night early").click()
    button(desk, "End the night").click()
    expect(board.locator(".prizes li").first).to_have_css("opacity", "1")
    button(desk, "Keep playing after all").click()
    button(desk, "Add a game").click()
    button(desk.get_by_role("dialog"), "Add a game").click()
    expect(board.locator(".board-title")).to_contain_text("Game 1, round 1")


def test_after_a_minute_without_phones_the_desk_offers_help(party, night):
    desk = party.device()
    desk.clock.install()
    desk.goto(f"{night.home}/enter#{night.host_key}")
    advice = connected(desk).get_by_text("No phone has connected yet")
    expect(advice).to_be_hidden()
    desk.clock.fast_forward(61_000)
    expect(advice).to_be_visible()
    expect(button(desk, "Run the night from this device")).to_be_visible()
    party.device().goto(night.home)
    expect(advice).to_be_hidden()


def test_play_again_with_this_group_then_delete_the_old_night(party, server):
    prizes = [{"category": "most-losses", "label": "A lemon"}]
    old = server.night(rules="high-table", set={"games": 3}, prizes=prizes, title="Old friends")
    host = party.owner()
    row = host.locator("li", has=host.locator(f"[href*='{old.code}']"))
    link(row, "Play again with this group").click()
    host.get_by_label("Cato").uncheck()
    host.get_by_label("More names").fill("Mo")
    button(host, "Assign seats").click()
    link(unfold(connected(host)), "Players").click()
    expect(host.locator("[data-name] b")).to_have_text([*TWELVE[:2], *TWELVE[3:], "Mo"])
    host.goto(host.url.replace("players", "rules"))
    for words in ("3 games", "21 alone", "Most losses: A lemon"):
        expect(host.locator("main")).to_contain_text(words)

    board = party.board(old)
    host.goto("/")
    link(row, "Delete").click()
    assert old.record()
    button(host, "Delete it").click()
    expect(host.locator("#setup")).to_be_visible()
    expect(row).to_have_count(0)
    expect(board.locator("main")).to_contain_text("There is no night")


def test_a_preset_fills_in_the_house_rules_and_keeps_the_hosts_own(party):
    host = party.owner()
    unfold(host, "Rules", "Prizes").get_by_text("House rules", exact=True).click()
    host.get_by_label("Points for a mini").fill("7")
    host.get_by_role("radio", name="World Bunco Association").check()
    expect(host.get_by_label("Who moves")).to_have_value("ladder")
    expect(host.get_by_label("Points for a mini")).to_have_value("7")
    expect(host.locator("#sum-prizes")).to_contain_text("traveler")
    host.get_by_label("Our own prizes").check()
    expect(host.get_by_label("Prize", exact=True).last).to_have_value("traveller")


def test_a_name_is_found_alike_in_the_browser_and_on_the_server(party, server):
    night = server.night(["Åse", "Κώστας", *(f"Guest {n}" for n in range(30))])
    guest = party.device()
    for typed, name in [("aase", "Åse"), ("ase", "Åse"), ("ΚΩΣ", "Κώστας")]:
        guest.goto(f"{night.home}/seat?name={typed}")
        expect(guest.get_by_text(name, exact=True)).to_be_visible()
        guest.goto(night.home)
        guest.get_by_role("searchbox").fill(typed)
        expect(button(guest, "Guest 1")).to_be_hidden()
        expect(button(guest, name)).to_be_visible()


def test_in_a_large_room_a_guest_searches_for_her_name(party, server):
    night = server.night(["Åse", *(f"Guest {n}" for n in range(120))])
    guest = party.device()
    guest.goto(night.home)
    guest.get_by_role("searchbox").fill("aase")
    button(guest, "Find").click()
    guest.wait_for_url("**/*?name=aase")
    expect(connected(guest).locator(".name-buttons button")).to_have_text(["Åse"])
    button(guest, "Åse").click()
    expect(guest.locator("h1")).to_have_text("Go to table 1")
