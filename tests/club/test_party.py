"""A party, through the pages that its host and guests use."""

import io
import re

import pytest
from pypdf import PdfReader

from bunco.game.rules.house import STANDARD
from bunco.words.language import words_in
from bunco.words.party import table_count
from tests.support.clubs import CHICAGO, FIRST, Club, clocked_server, moment, play_out
from tests.support.pages import Visitor, receive, text_of
from tests.support.server import TWELVE, Night

CLUB_WORDS = re.compile(r"\b(club|member|substitute|organizer|meeting)s?\b", re.I)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with clocked_server(tmp_path_factory.mktemp("parties")) as server:
        yield server


@pytest.fixture
def server(site):
    site.clock.moment = moment("2031-01-01T12:00")
    return site


def plan(server, **more):
    about = {"name": "Boo! Bunco", "members": [], "substitutes": [], "seats": None}
    return Club(server, **about | {"repeat": "none", "place": "12 Elm Street"} | more)


def answer(party, name, button="I'm in", **more):
    guest = party.visitor()
    guest.page = guest.submit(party.home, button, name=name, **more)
    return guest


def names(party, state="coming"):
    people = {each["id"]: each["name"] for each in party.get()["people"]}
    return [people[each] for each in party.meeting()[state]]


@pytest.mark.parametrize(
    ("coming", "sentence"),
    [
        (0, "Nobody has said yes yet."),
        (3, "3 coming: one table. One more fills it."),
        (4, "4 coming: one full table."),
        (9, "9 coming: three tables. Three more fill them."),
        (11, "11 coming: three tables. One more fills them."),
        (48, "48 coming: 12 full tables."),
    ],
)
def test_the_count_is_explained(coming, sentence):
    assert table_count(words_in("en"), STANDARD, coming) == sentence


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"starts": "2030-12-01T19:00"}, "has passed"),
        ({"starts": "soon"}, "soon"),
        ({"seats": "many"}, "many"),
        ({"title": " "}, "title"),
        ({"theme": "own", "own-emoji": "guitar"}, "guitar"),
    ],
)
def test_a_bad_plan_names_the_cause_and_keeps_what_was_typed(server, wrong, cause):
    typed = {"title": "Boo", "starts": FIRST, "place": "12 Elm Street", "timezone": CHICAGO}
    page = Visitor(server).submit("/parties/new", **typed | wrong)
    assert page.is_client_error
    assert cause in text_of(re.search(r'role="alert".*?</', page.text, re.S)[0])
    assert 'value="12 Elm Street"' in page.text


def test_a_guest_never_reads_a_clubs_words(server):
    party = plan(server, seats=2, note="<b>Wear</b> a costume")
    pages = [party.visitor().read(party.home)]
    guests = [answer(party, name) for name in TWELVE[:3]]
    guests[0].submit(party.home, "Can't come")
    for guest in guests:
        for page in ("", "/dates", "/people", "/money", "/settings", "/meetings/1", "/changes"):
            pages.append(text_of(guest.get(party.home + page).text))
    pages.append(text_of(Visitor(server).get(party.home).text))
    assert "<b>Wear</b> a costume" in pages[0]
    menus_removed = [page.replace("Start a club", "") for page in pages]
    assert [page for page in menus_removed if CLUB_WORDS.search(page)] == []


def test_past_the_limit_guests_wait_and_the_first_in_line_gets_a_freed_seat(server):
    party = plan(server, seats=2)
    anne, _, _, dina = (answer(party, name) for name in TWELVE[:4])
    assert "You are number 2 in line" in dina.read(party.home)
    anne.submit(party.home, "Maybe")
    assert (names(party), names(party, "waiting")) == (["Bea", "Cato"], ["Dina"])
    assert "Maybe: Anne." in dina.read(party.home)


def test_a_second_guest_with_the_same_name_is_asked(server):
    party = plan(server)
    answer(party, "Ann")
    other = answer(party, "ann", "Can't come")
    assert "add your last name" in other.page.text
    assert names(party) == ["Ann"]
    other.submit(other.page, "I'm in", name="Ann Lee")
    answer(party, "ann", "Can't come", same="Ann")
    assert (names(party), names(party, "away")) == (["Ann Lee"], ["Ann"])


def test_a_guest_answers_for_herself_and_her_friend_only(server):
    party = plan(server)
    ann, bea = answer(party, "Ann"), answer(party, "Bea")
    ann.submit(party.home, "Save", friend="Sue", brings="Dip")
    assert "Ann · Dip" in bea.read(party.home)
    for person in (1, 3):
        refused = party.send(bea, "next", "answer", meeting=1, person=person, coming="no")
        assert refused.status_code == 403
    assert party.send(bea, "meetings/1/answers", "remove", person=1).status_code == 403
    assert names(party) == ["Ann", "Bea", "Sue"]
    ann.submit(party.home, "Undo")
    assert names(party) == ["Ann", "Bea"]


def test_the_host_sees_who_changed_what_and_removes_a_name(server):
    party = plan(server)
    host = party.visitor("organizer")
    answer(party, "Ann").submit(party.home, "Can't come")
    prankster = answer(party, "Mickey Mouse")
    assert re.search("Ann can't come.*Ann is in", host.read(f"{party.home}/changes"))
    party.send(host, "meetings/1/answers", "remove", person=2).raise_for_status()
    assert "Mickey" not in prankster.read(party.home)


def test_a_live_page_hands_the_host_a_web_address(server):
    party = plan(server)
    with party.visitor("organizer").socket(party, "next") as socket:
        assert f"{server.url}{party.home}/enter#" in str(receive(socket))


def test_a_new_date_keeps_the_answers_and_offers_a_message(server):
    party = plan(server)
    guest, host = answer(party, "Ann"), party.visitor("organizer")
    page = party.edit(host, "party", "Save", starts="2031-01-11T18:00")
    assert "There is a change to Boo! Bunco, on Sat, January 11" in text_of(page.text)
    assert names(party) == ["Ann"]
    party.edit(host, "party", "Cancel the party")
    assert "This party is canceled" in guest.read(party.home)
    assert "Elm" not in guest.read(party.home)
    party.edit(host, "party", "Hold it after all")
    assert "You have a seat." in guest.read(party.home)


def test_the_printed_invitation_has_the_details(server):
    party = plan(server, theme="halloween")
    pdf = party.visitor("organizer").get(f"{party.home}/meetings/1/invitation.pdf")
    text = " ".join(PdfReader(io.BytesIO(pdf.content)).pages[0].extract_text().split())
    assert (text.count("Boo! Bunco"), text.count("12 Elm Street")) == (4, 4)


def test_only_the_host_starts_it_and_afterward_it_becomes_a_club(server):
    party = plan(server, theme="halloween")
    guests, host = [answer(party, name) for name in TWELVE[:9]], party.visitor("organizer")
    server.clock.moment = moment(FIRST)
    assert guests[0].post(f"{party.home}/meetings/1/night").status_code == 403
    for _ in range(2):
        host.post(f"{party.home}/meetings/1/night", data={"checked": 1, "here": [*range(1, 9)]})
    night = Night(server, party.meeting()["night"], server.owner_key)
    assert [each["name"] for each in night.record()["players"]] == TWELVE[:8]
    assert guests[1].get(f"{party.home}/meetings/1/card").url.path == f"{night.home}/card"
    play_out(night, bunco="Bea")
    server.clock.moment = moment("2031-01-10T12:00")
    assert "Thank you for coming!" in guests[1].read(party.home)

    host.submit(party.home, "Do this every month", name="Boo Crew").raise_for_status()
    club = party.get()
    members = [each["name"] for each in club["people"] if each["role"] == "member"]
    assert (members, party.totals("buncos")) == (TWELVE[:8], {2: 1})
    assert club["meetings"][1]["starts"].startswith("2031-02-13T19:00")
    assert "February 13" in guests[1].read(party.home)


def test_a_party_holds_200_people(server):
    party = plan(server, substitutes=[f"Guest {number}" for number in range(200)])
    assert "It can have 200 people" in text_of(answer(party, "One more").page.text)
