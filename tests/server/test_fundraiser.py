"""A fundraiser and a club's own rules, through the pages that a host uses."""

import io
import re

import pytest
from openpyxl import load_workbook

from tests.files.test_paper import pages_of
from tests.support.clubs import Club, play_out
from tests.support.pages import Visitor, ask, text_of
from tests.support.server import Night

GUESTS = [f"Guest {number}" for number in range(1, 21)]
STAKES = {
    "pot": {"currency": "USD", "buy_in": "30", "charity": "rest"},
    "prizes": [{"category": "most-buncos", "share": "100"}],
}


def host_of(night):
    return Visitor(night.server).with_key(night, night.host_key)


def printed(host, night, part):
    return pages_of(io.BytesIO(host.get(f"{night.home}/files/kit.pdf?part={part}").content))


def test_every_screen_and_file_has_one_total_which_survives_a_restart_and_a_saved_file(own_server):
    server = own_server
    night = server.night(GUESTS, **STAKES)
    for player in range(1, 16):
        night.do("set-paid", player=player)
    night.do("add-money", label="Mulligans", amount="200")
    night.do("add-money", label="=The hall", amount="-150")
    night.do("hold-draw", number=1, raffle={"takings": 128_000, "currency": "USD"})
    play_out(night, bunco="Guest 1")
    server.kill()
    server.start()
    host = host_of(night)
    saved = host.get(f"{night.home}/files/night.bunco").content
    copy = Visitor(server).as_owner().post("/open", files={"night": ("night.bunco", saved)})
    for each in (night, Night(server, copy.url.path.split("/")[2], server.owner_key)):
        assert each.record()["money"] == {
            "currency": "USD",
            "received": 193_000,
            "spent": 15_000,
            "prizes": 74_000,
            "raised": 104_000,
            "owed": 15_000,
        }
    for page in ("board", "desk", "prizes", "money", "files"):
        text = host.read(f"{night.home}/{page}")
        assert re.search(r"Raised:? \$1,040", text), page
        assert "For charity" not in text
    book = load_workbook(io.BytesIO(host.get(f"{night.home}/files/results.xlsx").content))
    *lines, raised, owed = [row[1] for row in book["Money"].iter_rows(2, values_only=True)]
    assert (sum(lines), raised, owed) == (1040, 1040, 150)
    [report] = printed(host, night, "money")
    assert re.search(
        r"Received \$1,930 .* Expenses and prizes -\$890 Raised \$1,040 .*Guest 16", report
    )


def test_a_host_of_twelve_with_a_pot_sees_none_of_it(server):
    night = play_out(server.night(pot={"currency": "USD", "buy_in": "5"}))
    assert "Raised" not in host_of(night).read(f"{night.home}/board")
    assert "money" not in server.night().record()


def test_a_line_is_added_once_and_can_be_voided(server):
    night = server.night()
    host, page = host_of(night), f"{night.home}/money"
    form = host.get(page)
    for _ in range(2):
        host.submit(form, "Paid in", amount="kr 1 200", note="Cakes", currency="nok")
    host.submit(page, "Spent", amount="200")
    assert night.record()["money"]["raised"] == 100_000
    host.submit(page, "Void this line of -NOK200")
    assert (night.record()["money"]["currency"], night.record()["money"]["raised"]) == (
        "NOK",
        120_000,
    )


@pytest.mark.parametrize(
    ("page", "button", "typed", "cause"),
    [
        ("money", "Paid in", {"amount": "lots"}, "“lots” is not an amount"),
        ("money", "Paid in", {"amount": "€20"}, "another currency"),
        ("money", "Save", {"guest": "Guest", "price": "5"}, "exactly one guest"),
        ("fundraiser", "Save", {"link": "http://pay.example.org"}, "starts with https://"),
        ("fundraiser", "Save", {"link": "https://bank.example@pay.example.org"}, "web address"),
        ("fundraiser", "Save", {"link": "javascript:alert(1)"}, "web address"),
        ("draws", "Draw the winner", {"among": "tickets", "first": "x"}, "ticket's number"),
    ],
)
def test_bad_input_names_the_cause_and_is_kept(server, page, button, typed, cause):
    night = server.night(GUESTS, **STAKES)
    answer = host_of(night).submit(f"{night.home}/{page}", button, **typed)
    assert cause in text_of(answer.text)
    assert f'value="{[*typed.values()][-1]}"' in answer.text


def test_a_link_needs_no_https_and_a_sponsor_without_a_table_is_pointed_out(server):
    host = host_of(night := server.night(GUESTS))
    sponsors = "Bakery, table 5\nFlorist, table 6"
    page = host.submit(f"{night.home}/fundraiser", link="venmo.com/u/pta", sponsors=sponsors).text
    assert ("Bakery sponsors" in page, "Florist sponsors table 6" in page) == (False, True)
    assert "https://venmo.com/u/pta" in host.get(f"{night.home}/fundraiser").text


def test_marking_everyone_as_paid_says_how_many_and_how_much(server):
    host = host_of(night := server.night(GUESTS, **STAKES))
    night.do("set-paid", player=1)
    assert "19 guests · $570" in host.get(f"{night.home}/prizes").text


def test_sponsors_baskets_a_goal_and_a_link_show_where_they_belong(server):
    night = server.night(GUESTS, **STAKES)
    host, board = host_of(night), f"{night.home}/board"
    typed = {
        "goal": "2,000",
        "sponsors": "Elm Bakery, table 3\nAce, Inc.",
        "baskets": "Spa\nWine\nSpa",
    }
    host.submit(f"{night.home}/fundraiser", link="https://Pay.Example.org/x?y=1", **typed)
    assert re.search(r"Our goal: \$2,000.*Elm Bakery Ace, Inc\.", host.read(board))
    assert "Scan to pay at pay.example.org" in host.read(f"{night.home}/door")
    assert " ".join(printed(host, night, "signs")).count("Sponsored by Elm Bakery") == 2
    night.do("start-round", round=1)
    assert "Elm Bakery" not in host.read(board)
    night.do("announce", minutes=10)
    assert "Elm Bakery" in host.read(board)
    assert "Draw for Wine" in text_of(host.submit(f"{night.home}/draws", "Draw for Spa").text)
    assert host.read(f"{night.home}/draws").count("Draw for") == 2


def test_the_door_tells_the_truth_about_who_has_paid(server):
    rows = [
        f"{name},{'$45' if at < 3 else ''}"
        for at, name in enumerate(GUESTS * 1 + [f"Z{n}x" for n in range(100)])
    ]
    host = Visitor(server).as_owner()
    page = host.submit("/", names="\n".join(["Name,Amount paid", *rows]))
    home = host.submit(page, check__in="").url.path.rpartition("/")[0]
    night, door = Night(server, home[3:], server.owner_key), f"{home}/door"
    host.submit(f"{door}?name=Guest 1", "Check in")
    assert "Everyone has paid" not in host.read(f"{home}/prizes")
    assert night.record()["money"]["received"] == 13_500

    page = host.submit(f"{door}?page=2", "Check in")
    assert page.url.params["page"] == "2"
    page = host.submit(host.submit(page, "Has paid now"), "That was a mistake")
    assert " · paid" not in text_of(page.text)
    host.submit(f"{door}?name=Z99x", "Check in")
    host.submit(f"{door}?name=Z99x", "Mark as paid")
    assert "· paid" in host.read(f"{door}?name=Z99x")


def test_a_large_room_finds_its_seats_by_name(server):
    night = server.night([f"{letter}{n}x" for n in range(4) for letter in "QAZWSXEDCR"])
    assert "A0x Table 1 A1x Table 3 A2x Table 6" in Visitor(server).read(f"{night.home}/board")


def test_a_board_without_the_hosts_key_changes_nothing(server, night):
    assert "data-command" not in Visitor(server).get(f"{night.home}/board").text
    with Visitor(server).socket(night, "board") as board:
        assert ask(board, "report-win", round=1, table=1, winners=[1, 3])["status"] == "refused"


def test_our_own_rules_are_shown_and_printed_as_text(server):
    notes = "<b>Wear</b> a hat\nThe loser does the dishes."
    shown = "Our own rules <b>Wear</b> a hat. The loser does the dishes."
    club = Club(server, house_notes=notes)
    for night in (server.night(house_notes=notes), club.start()):
        host = host_of(night)
        for page in ("rules", "learn"):
            assert shown in host.read(f"{night.home}/{page}")
        assert shown in printed(host, night, "rules")[0]
    host.submit(f"{night.home}/rules/own", house__notes="")
    assert "hat" not in host.read(f"{night.home}/rules").split()
    assert server.create(players=GUESTS, house_notes="x" * 1001).status_code == 422


@pytest.mark.parametrize("wish", ["", "3"])
def test_three_latecomers_are_not_told_the_same_seat(server, wish):
    host, rows = Visitor(server).as_owner(), [*GUESTS[:8], *(f"{n},{wish}" for n in GUESTS[8:11])]
    home = host.submit(host.submit("/", names="\n".join(["Name,Table", *rows])), check__in="").url
    night = Night(server, home.path.split("/")[2], server.owner_key)
    for player in range(1, 9):
        night.do("return-player", player=player)
    night.do("draw-seats")
    told = []
    for name in GUESTS[8:11]:
        page = text_of(host.submit(f"{night.home}/door?name={name}", "Check in").text)
        told += re.findall(rf"{name} is checked in\. (Table \d, seat \d)", page)
    assert len({*told}) == 3, told


def test_the_door_charges_the_lists_usual_price_and_a_refund_is_not_a_guest(server):
    rows = ["Al Ek,2,Paid,$70", "Bo Li,1,Paid,$35", "Cy Ng,1,Unpaid,$0", "Di Moe,1,Refunded,$35"]
    host = Visitor(server).as_owner()
    page = host.submit("/", names="\n".join(["Name,Qty,Payment status,Amount paid", *rows]))
    night = Night(server, host.submit(page, check__in="").url.path.split("/")[2], server.owner_key)
    assert "Di Moe" not in host.read(f"{night.home}/door")
    assert re.search(
        r'player" value="1">\s*<button[^>]*autofocus',
        host.get(f"{night.home}/door?name=al ek").text,
    )
    page = host.submit(f"{night.home}/door?name=Cy", "Check in")
    assert (night.record()["money"]["owed"], "Has not paid. $35" in text_of(page.text)) == (
        3500,
        True,
    )
    host.submit(page, "Has paid now")
    night.do("set-paid", player=2, paid=False)
    assert night.record()["money"]["received"] == 3 * 3500
