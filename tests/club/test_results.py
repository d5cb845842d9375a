"""Results belong to a person, whether they were played in the app, typed in or pasted."""

import io
from datetime import date

import pytest
from openpyxl import Workbook, load_workbook

from bunco.files.past_winners import read_past_winners
from tests.support.clubs import MONEY, Club, play_out, player_called
from tests.support.game import refused
from tests.support.pages import Visitor, text_of

SALLY = 13
RESULTS = {
    "played": [1, 2, 3, 5],
    "cards": {"1": {"wins": 11, "losses": 7, "buncos": 2}},
    "prizes": [
        {"label": "Most wins", "winners": [1], "amount": "25"},
        {"label": "Door prize", "winners": [1, 3, 4], "amount": "10"},
    ],
}


def rename(club, person, name):
    club.call("PATCH", f"/people/{person}", "organizer", name=name).raise_for_status()


def test_typed_results_count_and_replace_what_was_entered_before(server):
    club = Club(server)
    meeting = club.add_meeting("2019-03-14T19:00")
    for _ in "twice":
        club.enter(meeting, **RESULTS).raise_for_status()
    counts = {"nights": 1, "wins": 11, "losses": 7, "buncos": 2, "winnings": 2834, "prizes": 2}
    assert club.get()["totals"][0] == {"person": 1, **counts}
    assert club.totals("winnings") == {1: 2834, 3: 333, 4: 333}
    assert (len(club.totals("nights")), club.get()["kitty"]["balance"]) == (5, 0)
    assert club.call("POST", f"/meetings/{meeting}/night").status_code == 409
    club.enter(meeting, played=[2]).raise_for_status()
    assert (club.totals("nights"), club.totals("prizes")) == ({2: 1}, {})
    club.enter(meeting).raise_for_status()
    assert club.get()["totals"] == []


@pytest.mark.parametrize(
    ("results", "named"),
    [
        ({"played": [99]}, "99"),
        ({"cards": {"1": {"wins": -1}}}, "from 0"),
        ({"prizes": [{"label": " ", "winners": [1]}]}, "needs a name"),
        ({"prizes": [{"label": "Hat", "winners": [], "amount": "5"}]}, "Hat"),
        ({"prizes": [{"label": "Hat", "winners": [1], "amount": "-5"}]}, "-5"),
        ({"prizes": [{"label": "Hat", "winners": [1], "amount": "kr 5"}]}, "USD"),
    ],
)
def test_bad_results_are_named_and_change_nothing(server, results, named):
    club = Club(server)
    club.enter(1, played=[1])
    answer = club.enter(1, **results)
    assert (answer.status_code, named in answer.json()["error"]["message"]) == (422, True)
    assert club.totals("nights") == {1: 1}


def test_a_meeting_with_a_night_takes_no_typed_results(server):
    club = Club(server)
    club.start()
    assert [club.enter(meeting, played=[1]).status_code for meeting in (1, 99)] == [409, 404]


def test_a_new_anne_does_not_get_the_old_annes_winnings(server):
    club = Club(server, **MONEY)
    night = play_out(club.start(), bunco="Anne")
    rename(club, 1, "Anne B")
    assert club.call("POST", "/people", name="Anne").json() == {"id": 15}
    assert club.call("POST", "/people", name="anne").status_code == 422
    night.do("set-paid", player=2)
    assert (club.totals("winnings"), club.totals("prizes")) == ({1: 4000}, {1: 1})


def test_a_substitute_is_picked_from_the_list_and_keeps_her_results_and_her_card(server):
    club = Club(server)
    night, sally = club.start(), club.visitor(person=SALLY)
    host = Visitor(server).with_key(night, night.host_key)
    host.submit(f"{night.home}/players/2", "Sally").raise_for_status()
    assert sally.get(club.home).url.path == f"{night.home}/card"
    rename(club, SALLY, "Sally K")
    play_out(night)
    assert (SALLY in club.totals("nights"), 2 in club.totals("nights")) == (True, False)


def test_a_player_who_is_renamed_to_a_substitutes_name_is_that_substitute(server):
    club = Club(server)
    (night := club.start()).do("rename-player", player=player_called(night, "Bea"), name="Sally")
    play_out(night)
    assert set(club.totals("nights")) == {*range(1, 14)} - {2}


def test_a_name_that_the_club_does_not_know_is_counted_and_can_be_joined_to_its_owner(server):
    club = Club(server, substitutes=["Olga Berg"], **MONEY)
    (night := club.start()).do("add-player", name="Olga", replaces=2)
    play_out(night, bunco="Olga")
    assert club.totals("winnings") == {14: 4000}
    club.edit(club.visitor("organizer"), "people/14", "Join the two", same=13).raise_for_status()
    night.do("set-paid", player=1)
    assert club.totals("winnings") == {13: 4000}


def test_a_pot_in_another_currency_is_pointed_out(server):
    club = Club(server, **MONEY)
    night = club.start()
    host = Visitor(server).with_key(night, night.host_key)
    host.submit(f"{night.home}/prizes/agree", "Save", currency="EUR").raise_for_status()
    play_out(night, bunco="Anne")
    assert "The pot was in EUR" in club.visitor().read(f"{club.home}/winners")


def test_the_host_enters_winners_and_the_pot_says_what_they_won(server):
    prizes = [{"category": "most-wins", "share": "50%"}, {"category": "door", "share": "5"}]
    club = Club(server, prizes=prizes, pot={"currency": "USD", "buy_in": "5"})
    anne, page = club.visitor(person=1), "meetings/1/winners"
    assert club.visitor(person=2).get(f"{club.home}/{page}").status_code == 403
    club.edit(anne, page, won__0=[2, 3], won__1=[SALLY]).raise_for_status()
    assert club.totals("winnings") == {2: 1625, 3: 1625, SALLY: 500}
    bad = club.edit(anne, page, came=[1, 2, 3, 4], won__1=[4], wins__2="x")
    assert (bad.status_code, "“Bea” must be a whole number" in bad.text) == (422, True)
    anne.submit(bad, wins__2="9").raise_for_status()
    assert (club.totals("winnings"), club.totals("wins")) == ({2: 500, 3: 500, 4: 500}, {2: 9})
    assert "Most wins in a night · January 9, 2031 Bea 9" in anne.read(f"{club.home}/winners")


def read(text, roles=None, day_first=False):
    return read_past_winners(text, "USD", date(2026, 1, 1), roles or {}, day_first)


def as_lists(sheet):
    return [(str(n.day), [(p.winners, p.amount) for p in n.prizes]) for n in sheet.nights]


@pytest.mark.parametrize(
    ("dates", "asks"),
    [
        (["3/4/2019", "4/11/19"], True),
        (["2019-03-04", "2019-04-11 00:00:00"], False),
        (["March 4, 2019", "Thu, Apr 11 2019"], False),
        (["4. mars 2019", "torsdag 11. april 2019"], False),
    ],
)
def test_dates_are_read_as_sheets_have_them(dates, asks):
    sheet = read(f"Our winners\nDate\tWins\n{dates[0]}\tAnne\n{dates[1]}\tBea")
    assert [str(night.day) for night in sheet.nights] == ["2019-03-04", "2019-04-11"]
    assert (sheet.day_first is not None) == asks


def test_one_day_past_the_twelfth_settles_the_order_for_all():
    sheet = read("Dato;Flest seire\n04.03.2019;Anne\n25.04.2019;Bea")
    assert [str(night.day) for night in sheet.nights] == ["2019-03-04", "2019-04-25"]
    assert sheet.nights[0].prizes[0].prize.category == "most-wins"


def test_ties_counts_amounts_and_other_columns():
    sheet = read(
        "Year,Month,Hostess,Most wins,Wins,Door prize,Notes\n"
        '2019,March,Deb,"Anne, Bea & Cato (14)",14,Dina ($12.50),Snow\n'
        "2019,April,Eve,Anne 15,15,n/a,"
    )
    assert sheet.roles == ["date", "date", "host", "prize", "ignore", "prize", "ignore"]
    assert as_lists(sheet) == [
        ("2019-03-01", [(["Anne", "Bea", "Cato"], 0), (["Dina"], 1250)]),
        ("2019-04-01", [(["Anne"], 0)]),
    ]


def test_a_row_that_cannot_be_used_says_why():
    days = ["1/9/2020", "1/9/2020", "2/30/2020", "March 12", "2020", "1/9/2030"]
    sheet = read("Date\tWins\n" + "".join(f"{day}\tAnne\n" for day in days) + "5/14/2020\t-")
    codes = ["date-twice", *["not-a-day"] * 3, "date-is-ahead", "row-has-no-winner"]
    assert ([why.code for _, why in sheet.left_out], len(sheet.nights)) == (codes, 1)
    for text, code in (
        ("Anne\nBea", "sheet-needs-dates"),
        ("1/9/2020\tAnne", "sheet-needs-headings"),
    ):
        with refused(code):
            read(text)


def test_fifteen_years_take_one_paste_and_one_review(server):
    club = Club(server)
    names = ["Anne", "bea", "Annie", "Old Marge"]
    rows = [f"{m}/14/{y}\t{names[m % 4]}\tCato" for y in range(2005, 2020) for m in range(1, 13)]
    organizer, sheet = club.visitor("organizer"), "\n".join(["Date\tMost wins\tBooby", *rows])
    for _ in "twice":
        review = club.edit(organizer, "winners/import", sheet=sheet)
        assert "180 nights found" in text_of(review.text)
        organizer.submit(review, "Add these winners", same__annie="Anne").raise_for_status()
    assert club.totals("prizes") == {1: 90, 2: 45, 3: 180, 15: 45}
    assert club.get()["people"][14] == {
        "id": 15,
        "name": "Old Marge",
        "role": "member",
        "left": True,
    }
    year = organizer.get(f"{club.home}/files/totals.xlsx?since=2011-01-01&until=2011-12-31")
    winners = [*load_workbook(io.BytesIO(year.content))["Winners"].values]
    assert (len(winners), winners[1][:3]) == (25, ("2011-01-14", "Most wins", "Bea"))


def test_a_first_name_in_past_winners_is_the_one_member_who_has_it(server):
    club = Club(server, members=["Barb Young", "Linda K.", "Linda S.", "Sue Park"])
    sheet = "Date,Most wins\n1/9/2019,Barb\n2/9/2019,Linda\n3/9/2019,no game - snow"
    review = club.edit(organizer := club.visitor("organizer"), "winners/import", sheet=sheet)
    assert "Totals · 2019" in organizer.submit(review, "Add these winners").text
    names = {person["id"]: person["name"] for person in club.get()["people"]}
    assert {names[each] for each, won in club.totals("prizes").items() if won} == {
        "Barb Young",
        "Linda",
    }


def test_a_workbook_of_winners_can_be_chosen_instead(server):
    club, book, file = Club(server), Workbook(), io.BytesIO()
    for row in (["Date", "Most wins"], [date(2019, 3, 4), "Anne"]):
        book.active.append(row)
    book.save(file)
    organizer, page = club.visitor("organizer"), f"{club.home}/winners/import"
    review = organizer.post(page, data={"action": "upload"}, files={"file": file.getvalue()})
    organizer.submit(review, "Add these winners").raise_for_status()
    assert club.get()["meetings"][0]["starts"].startswith("2019-03-04")
