"""Making a club from a pasted list, and finding the way back to it."""

from datetime import datetime, timedelta

import pytest
from bs4 import BeautifulSoup

from tests.support.clubs import CHICAGO, FIRST, MONEY, Club, clocked_server, moment, play_out
from tests.support.pages import Visitor, text_of

NEW = {"name": "Dames", "first": FIRST, "timezone": CHICAGO}


@pytest.fixture
def site(tmp_path):
    with clocked_server(tmp_path) as running:
        yield running


def made_by(owner, server, page="/clubs/new", **fields):
    made = owner.submit(page, "Make the club", **NEW | fields).raise_for_status()
    assert made.url.path.startswith("/c/"), text_of(made.text)
    club = Club(server, made.url.path.removeprefix("/c/"))
    club.keys["organizer"] = club.keys["member"]
    return club


@pytest.mark.parametrize(
    "members",
    [
        "Anne (312) 555-0142\nBea\n\nSubs:\nSally 555-123-4567",
        "Name\tPhone\nAnne\t(312) 555-0142\nBea\t\nSubs\t\nSally\t555-123-4567",
    ],
)
def test_a_club_moves_in_with_one_paste_and_one_form(server, members):
    owner = Visitor(server).as_owner()
    money = {"currency": "nok", "opening": "1.355,90", "prizes": "own", "buy_in": "kr 50,-"}
    club = made_by(owner, server, members=members, **money)
    listed = "Anne (312) 555-0142 Bea Substitutes Sally 555-123-4567"
    assert listed in owner.read(f"{club.home}/people")
    assert club.get()["kitty"] == {"currency": "NOK", "balance": 135590}
    night = club.start()
    assert night.record()["pot"]["total"] == 2 * 5000
    assert night.send("roll", round=1, player=1, points=1).json()["error"]["code"] == "caller-mode"


def test_a_doubtful_list_is_reviewed_and_a_bad_amount_keeps_all_that_was_typed(server):
    owner = Visitor(server).as_owner()
    members = "Anne 555-111-2222\nMarla & Hal Quist"
    review = owner.submit("/clubs/new", **NEW, members=members, opening="€20")
    refused = owner.submit(review, "Make the club")
    assert (refused.status_code, "another currency" in refused.text) == (422, True)
    club = made_by(owner, server, refused, opening="20")
    assert "Anne 555-111-2222 Marla Quist Hal Quist" in owner.read(f"{club.home}/people")


def test_people_who_join_later_are_reviewed_if_the_list_is_in_doubt(server):
    owner = Visitor(server).as_owner()
    people = made_by(owner, server, members="Anne\nBea").home + "/people"
    owner.submit(people, "Add as substitutes", names="Sally 555-123-4567")
    sheet = "Name,Phone,Shirt,Qty\nDina,555-111-2222,M,2\nEve,555-333-4444,L,1"
    review = owner.submit(people, "Add as members", names=sheet)
    assert "What is in each column?" in review.text
    assert "Hold a seat" not in review.text
    assert "Dina" not in owner.read(people)
    owner.submit(review, "Add as members")
    listed = "Anne Bea Dina 555-111-2222 Eve 555-333-4444 Substitutes Sally 555-123-4567"
    assert listed in owner.read(people)


def test_a_name_that_is_taken_for_a_heading_is_shown_before_it_is_left_out(server):
    owner = Visitor(server).as_owner()
    people = made_by(owner, server, members="Anne\nBea").home + "/people"
    review = owner.submit(people, "Add as members", names="Jo 1\nCy\nDi\nJo 2\nEve\nFay")
    assert 'value="Jo 1"' in review.text
    assert "Fay" not in owner.read(people)


def test_a_night_on_paper_cards_becomes_the_first_of_a_paper_club(server):
    owner, night = Visitor(server).as_owner(), server.night(caller_mode=True, **MONEY)
    for player in range(1, 13):
        night.do("enter-card", player=player, wins=3, losses=3, buncos=int(player == 2))
    night.do("end-night")
    club = made_by(owner, server, f"/clubs/new?night={night.code}")
    assert (club.get()["kitty"]["balance"], club.totals("winnings")) == (2000, {2: 4000})
    assert club.get()["meetings"][0]["night"] == night.code
    assert "Make this a club" not in owner.read(f"{night.home}/desk")
    assert club.start().send("roll", round=1, player=1, points=1).status_code == 409


def test_a_stranger_who_knows_a_nights_code_cannot_take_it_into_a_club(site):
    night = play_out(site.night())
    club = made_by(Visitor(site), site, f"/clubs/new?night={night.code}")
    assert (club.get()["totals"], len(club.get()["people"])) == ([], 12)


def test_settings_are_changed_with_no_night_and_an_old_form_undoes_nothing(server):
    club = Club(server)
    organizer = club.visitor("organizer")
    old = organizer.get(f"{club.home}/settings")
    changes = {"games": "2", "prizes": "own", "buy_in": "10", "share": ["50%"], "currency": "EUR"}
    club.edit(organizer, "settings", **changes).raise_for_status()
    organizer.submit(old, name="Rollers").raise_for_status()
    record = club.start().record()
    assert (record["rules"]["games"], record["pot"]["currency"]) == (2, "EUR")
    assert (record["pot"]["total"], club.get()["name"]) == (12000, "Rollers")


def test_a_change_of_schedule_is_shown_before_it_is_made(server):
    club = Club(server)
    club.answer(3, False, 2)
    organizer, before = club.visitor("organizer"), club.get()
    preview = club.edit(organizer, "schedule", first="2031-01-30T18:00", repeat="monthly-last")
    assert "February 27, 6:00 PM Moved from Thu, February 13" in text_of(preview.text)
    assert ("everyone answers again" in preview.text, club.get()) == (True, before)
    organizer.submit(preview, "Change the schedule").raise_for_status()
    assert club.meeting(5)["starts"] == "2031-05-29T18:00:00-05:00"


def test_only_the_organizer_or_the_host_starts_early_and_it_counts_on_that_day(site):
    club = Club(site)
    start = f"{club.home}/meetings/1/night"
    site.clock.moment = moment("2031-01-09T07:30")
    assert "Start" not in (bea := club.visitor(person=2)).read(f"{club.home}/meetings/1")
    assert bea.post(start).status_code == 403
    site.clock.moment = moment("2030-12-20T21:30")
    assert club.visitor(person=1).post(start).url.path.endswith("/desk")
    night = play_out(club.start())
    assert "Totals · 2030" in bea.read(f"{club.home}/winners")
    assert "December 20, 2030" in bea.read(f"{night.home}/results")


def test_a_night_that_nobody_ended_is_pointed_out(site):
    club = Club(site)
    site.clock.moment = moment("2031-01-09T19:00")
    club.start().decide_round()
    site.clock.moment = moment("2031-01-12T12:00")
    for page in ("next", "winners"):
        shown = club.visitor("organizer").read(f"{club.home}/{page}")
        assert "Nobody ended the night of January 9, 2031" in shown


def test_this_is_not_me_also_forgets_the_name_in_the_club(server):
    club = Club(server)
    wrong, night = club.visitor(person=2), club.start()
    assert wrong.get(club.home).url.path == f"{night.home}/card"
    wrong.post(f"{night.home}/not-me").raise_for_status()
    assert "Who are you?" in wrong.read(club.home)


def test_someone_who_left_is_not_seated_again_when_a_night_is_deleted(server):
    club, owner = Club(server), Visitor(server).as_owner()
    night = club.start()
    club.send(owner, "people/2", "remove").raise_for_status()
    owner.post(f"{night.home}/delete").raise_for_status()
    assert 2 not in club.meeting()["coming"]


def test_the_pages_that_people_see_most_are_light(server):
    def shown(visitor, page):
        main = BeautifulSoup(visitor.get(club.home + page).text, "html.parser").main
        for folded in main.select("details > :not(summary), nav"):
            folded.extract()
        return main.get_text(" "), len(main.select("a, button, select, summary"))

    club = Club(server)
    text, _ = shown(organizer := club.visitor("organizer"), "")
    assert ("http" in text, text.count("Kari")) == (False, 1)
    assert shown(organizer, "/meetings/1")[1] <= 9
    assert shown(club.visitor(), "")[0].count("Kari") == 1


def test_deleting_a_clubs_night_leads_back_to_the_club(server):
    club = Club(server)
    page = Visitor(server).as_owner().post(f"{club.start().home}/delete")
    assert (page.status_code, page.url.path) == (200, club.home)
    assert not club.meeting()["night"]


def test_on_an_open_site_only_a_host_who_is_in_the_club_is_led_there(tmp_path):
    with clocked_server(tmp_path) as site:
        club = Club(site)
        for host, lands in ((club.visitor(), club.home), (Visitor(site), "/")):
            night = club.start()
            page = host.with_key(night, night.host_key).post(f"{night.home}/delete")
            assert (page.status_code, page.url.path) == (200, lands)


def test_a_moved_or_canceled_date_comes_with_a_message_and_answers_can_be_cleared(server):
    club = Club(server)
    organizer = club.visitor("organizer")
    club.answer(2, False)
    later = f"{datetime.fromisoformat(club.meeting()['starts']) + timedelta(days=7):%Y-%m-%dT%H:%M}"
    moved = club.edit(organizer, "meetings/1/change", "Save", starts=later)
    assert "Tell everyone" in moved.text and "Can't come: Bea" in text_of(moved.text)
    cleared = text_of(organizer.submit(moved, "Ask everyone to answer again").text)
    assert "Tell everyone" in cleared and "Can't come: Bea" not in cleared

    canceled = club.edit(organizer, "meetings/1/change", "Cancel this date")
    assert "Tell everyone" in canceled.text
    assert "is canceled." in club.visitor(person=3).read(club.home)


def test_what_a_paper_night_leaves_of_the_buy_in_goes_to_the_kitty_once(server):
    prizes = [{"category": "most-wins", "share": "20"}]
    club = Club(server, pot={"currency": "USD", "buy_in": "5"}, prizes=prizes)
    organizer, winners = club.visitor("organizer"), {"won-0": ["1", "2"]}
    saved = club.edit(organizer, "meetings/1/winners", "Save the winners", **winners)
    assert "$40 of the buy-in is left" in saved.text and "$10 each" in saved.text
    assert club.get()["kitty"]["balance"] == 0
    for _ in "twice":
        organizer.submit(saved, "Add it to the kitty").raise_for_status()
    assert club.get()["kitty"]["balance"] == 12 * 500 - 2000


def test_two_people_are_joined_only_once_the_other_is_chosen(server):
    club = Club(server)
    refused = club.edit(club.visitor("organizer"), "people/2", "Join the two")
    assert "Choose the other person" in refused.text
    assert "left" not in club.get()["people"][1]


def test_a_replacement_keeps_all_of_the_name_that_was_typed(server):
    club = Club(server)
    club.edit(club.visitor("organizer"), "people/2", "Replace", new="Rosa & Hal Lo")
    assert club.get()["people"][-1]["name"] == "Rosa & Hal Lo"


def test_a_replacement_may_be_typed_with_a_phone_number(server):
    club = Club(server)
    listed = club.edit(club.visitor("organizer"), "people/2", "Replace", new="Rosa Lo 555-201-0020")
    assert "Rosa Lo 555-201-0020" in text_of(listed.text)
    assert club.get()["people"][-1]["name"] == "Rosa Lo"
