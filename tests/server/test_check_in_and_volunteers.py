import re
from io import BytesIO

from openpyxl import load_workbook
from pypdf import PdfReader

from tests.support.pages import Visitor, receive, text_of, until

GUESTS = [f"Guest {number}" for number in range(1, 119)]


def test_volunteers_check_in_and_seats_are_drawn_among_those_who_came(server):
    owner = Visitor(server).as_owner()
    names = "Åse O'Bjørk\nBea Dahl\nCato O'Bjørk\nNo Show"
    night = owner.set_up({"names": names, "check-in": ""})
    home, key = night.home, owner.volunteers_key(night)
    one, other = (Visitor(server).with_key(night, key) for _ in range(2))

    found = one.read(f"{home}/door?name=o’bjork ase")
    assert ("Åse O'Bjørk" in found, "Cato" in found) == (True, False)
    for volunteer, player in ((one, 1), (other, 1), (other, 2), (one, 3), (one, 4)):
        volunteer.post(
            f"{home}/door", data={"type": "return-player", "player": player}
        ).raise_for_status()
    other.post(f"{home}/door", data={"type": "remove-player", "player": 4})
    walk_in = one.post(f"{home}/door", data={"type": "add-player", "name": "Walk In"})
    assert "Here: 4 of 5." in walk_in.text
    assert "Walk In is checked in." in walk_in.text
    assert "No Show Not here" in owner.read(f"{home}/players")

    night.do("draw-seats", as_listed=True)
    assert night.table(1)["seats"] == [1, 2, 3, 5]
    assert "Walk In Table 1, seat 4" in Visitor(server).read(f"{home}/seat?name=walk")
    late = one.post(f"{home}/door", data={"type": "return-player", "player": 4})
    assert "No Show is checked in. Table 1, seat 5" in text_of(late.text)
    night.do("remove-player", player=4)
    scores = {f"score-{seat}": seat for seat in range(4)}
    one.post(f"{home}/rounds/1/1", data={"winners": "5", **scores}).raise_for_status()
    assert night.table(1, round=1)["winners"] == [5]


def test_the_kit_can_be_printed_the_day_before_the_door_opens(server):
    owner = Visitor(server).as_owner()
    form = {"names": "\n".join(GUESTS[:10]), "check-in": "", "prizes": "own", "prize": "most-minis"}
    home = owner.set_up(form).home
    kit = owner.get(f"{home}/files/kit.pdf", params={"part": ["cards", "signs"]})
    text = " ".join(page.extract_text() for page in PdfReader(BytesIO(kit.content)).pages)
    assert set(re.findall(r"Guest \d+", text)) == set(GUESTS[:10])
    assert set(re.findall(r"Table (\d+)", text)) == {"1", "2", "3"}
    assert "Minis" in text


def test_in_caller_mode_only_a_host_calls_the_rounds_and_the_door_shuts_with_the_night(server):
    night = server.night(caller_mode=True)
    volunteer = Visitor(server).as_owner().volunteers_key(night)
    night.do("start-round", round=1)
    night.do("ring-bell", round=1)
    for key in (volunteer, night.player_key(1), night.player_key(5)):
        assert night.send("start-round", key, round=2).status_code == 403
    assert night.send("add-player", volunteer, name="In time").status_code == 200
    night.do("end-night")
    assert night.send("add-player", volunteer, name="Too late").status_code == 403


def test_a_form_opened_at_an_open_table_does_not_overwrite_a_result_that_came_since(server, night):
    host, page = Visitor(server).as_owner(), f"{night.home}/rounds/1/2"
    hidden = dict(re.findall(r'type="hidden" name="([\w-]+)" value="(\w*)"', host.get(page).text))
    night.do("set-result", round=1, table=2, winners=[5, 7], scores=[21, 5])
    assert (
        "already has a different result" in host.post(page, data=hidden | {"winners": "6 8"}).text
    )
    assert night.table(2)["scores"] == [21, 5]


def test_check_in_reaches_the_guests_phone_and_a_large_rooms_list(server):
    form = {"names": "\n".join(GUESTS), "check-in": ""}
    night, guest = Visitor(server).as_owner().set_up(form), Visitor(server)
    assert "Check in at the door" in guest.post(night.home, data={"player": 7}).text
    with guest.socket(night, "card") as card, guest.socket(night, "join?name=walk") as join:
        receive(card)
        assert "Walk In" not in str(receive(join))
        night.do("add-player", name="Walk In")
        until(join, lambda message: "Walk In" in str(message))
        night.do("return-player", player=7)
        assert "You are in!" in receive(card)["regions"]["card/where"]


def test_a_volunteer_types_two_scores_and_can_put_the_rounds_last_result_right(server):
    night = server.night(GUESTS[:8])
    host = Visitor(server).as_owner()
    volunteer = Visitor(server).with_key(night, host.volunteers_key(night))
    night.do("start-round", round=1)
    for table in (1, 2):
        saved = volunteer.post(f"{night.home}/rounds/1/{table}", data={"score-0": 3, "score-1": 9})
    assert "Saved: Table 2. Guest 6 & Guest 8 won." in text_of(saved.text)

    again = f"{night.home}/rounds/1/2"
    assert f'href="{again}"' in volunteer.get(f"{night.home}/rounds?table=2").text
    volunteer.post(again, data={"winners": "5 7", "score-0": 9, "score-1": 3})
    assert (night.table(2, round=1)["winners"], night.table(2, round=2)["winners"]) == ([5, 7], [])
    assert "Reopen" in host.read(again)
    host.post(f"{again}/reopen")
    assert (len(night.record()["rounds"]), night.table(2)["winners"]) == (1, [])

    night.decide_round()
    night.do("start-round", round=2)
    assert volunteer.get(again).status_code == 403


def test_tickets_paid_by_those_who_stay_away_are_in_the_pot_as_numbers(server):
    owner = Visitor(server).as_owner()
    pot = {"prizes": "own", "buy_in": "12.50", "currency": "USD", "charity": "50%"}
    form = {"names": "\n".join(GUESTS[:5]), "check-in": "", "prize": "door", "share": "20", **pot}
    night = owner.set_up(form)
    home = night.home
    night.do("set-paid", absent_too=True)
    for player in (1, 2):
        night.do("return-player", player=player)
    night.do("draw-seats")
    night.do("end-night")
    assert "For charity $31.25" in owner.read(f"{home}/board")
    book = load_workbook(BytesIO(owner.get(f"{home}/files/results.xlsx").content))
    assert [cell.value for cell in book["Prizes"]["D"]] == ["Payout (USD)", 20, 31.25, 11.25]
    assert [cell.value for cell in book["Buy-in"]["B"]] == ["Paid", *[12.5] * 5]
    norwegian = owner.get(f"{home}/files/prizes.csv", headers={"Accept-Language": "nb"})
    assert ";31,25" in norwegian.text
    paper = owner.get(f"{home}/files/kit.pdf?part=results", headers={"Accept-Language": "nb"})
    assert "31,25" in PdfReader(BytesIO(paper.content)).pages[0].extract_text()


def test_one_name_that_is_too_long_can_be_shortened_in_the_box(server):
    owner, names = Visitor(server).as_owner(), ["Anne", "B" * 41]
    file = {"guest-file": ("list.txt", "\n".join(names))}
    assert "\n".join(names) in owner.post("/", data={"action": "import-guests"}, files=file).text
    assert "is too long" in owner.post("/", data={"names": "\n".join(names)}).text


def test_the_host_is_warned_of_missing_and_unlikely_cards_before_the_prizes(server):
    night = server.night(caller_mode=True)
    night.do("enter-card", player=1, wins=3, losses=3, buncos=61)
    night.do("enter-card", player=2, wins=3, losses=3, buncos=4)
    page = Visitor(server).as_owner().get(f"{night.home}/cards").text
    assert "10 cards are missing." in page
    assert "1 card does not add up" in page


def test_a_form_left_open_keeps_the_taps_that_came_since(server, night):
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, points=2, starts=True)
    night.do("roll", round=1, player=5, mini=True)
    seen = {"score-0": 2, "was-score-0": 2, "score-1": 0, "was-score-1": 0}
    Visitor(server).as_owner().post(f"{night.home}/rounds/1/2", data=seen | {"winners": "5 7"})
    assert (night.table(2)["winners"], night.table(2)["scores"]) == ([5, 7], [7, 0])


def test_a_walk_in_is_confirmed_under_the_name_as_it_was_tidied(server, night):
    pasted = {"type": "add-player", "name": " A\u030ase \u200bBerg"}
    door = Visitor(server).as_owner().post(f"{night.home}/door", data=pasted)
    assert "Åse Berg is checked in." in door.text


def test_a_volunteer_whose_round_was_finished_by_others_is_told_so(server, night):
    key = Visitor(server).as_owner().volunteers_key(night)
    volunteer = Visitor(server).with_key(night, key)
    assert volunteer.get(f"{night.home}/rounds?seen=1&table=2").url.path.endswith("/rounds/1/2")
    night.decide_round()
    stale = volunteer.get(f"{night.home}/rounds?seen=1&table=2")
    assert (stale.url.path, "Round 1 is complete" in stale.text) == (f"{night.home}/rounds", True)


def test_a_volunteer_notes_one_payment_but_not_everyones(server):
    night = server.night(pot={"currency": "USD", "buy_in": "5"})
    key = Visitor(server).as_owner().volunteers_key(night)
    assert night.send("set-paid", key, player=2).status_code == 200
    assert night.send("set-paid", key).status_code == 403
