"""What calendars and messaging apps are given."""

import html
import re
from datetime import UTC, datetime
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
import vobject

from tests.support.clubs import NEW_CLUB, NEW_YEAR, Club, clocked_server, moment
from tests.support.server import OWNER_KEY, bearer


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with clocked_server(tmp_path_factory.mktemp("calendar")) as running:
        yield running


@pytest.fixture
def server(running):
    running.clock.moment = NEW_YEAR
    return running


def events(club, **headers):
    headers |= bearer(OWNER_KEY)
    feed = club.server.http.get(f"{club.api}/calendar.ics", headers=headers)
    return vobject.readOne(feed.text).vevent_list


def describe(club, person, name, address):
    page = f"people/{person}"
    club.edit(club.visitor("organizer"), page, name=name, address=address).raise_for_status()


def test_only_coming_meetings_have_a_place(server):
    club = Club(server)
    for person, name in enumerate(["Anne", "Bea", "Cato"], 1):
        describe(club, person, name, f"{person} Elm Street")
    club.send(club.visitor("organizer"), "meetings/3/change", "skip")
    before = int(events(club)[0].sequence.value)
    server.clock.moment = moment("2031-01-20T12:00")
    places = [each.getChildValue("location") for each in events(club)[:3]]
    assert places == [None, "2 Elm Street", None]
    assert int(events(club)[0].sequence.value) > before
    assert "calendar link also shows the address" in club.visitor(person=1).read(
        f"{club.home}/people/1"
    )


def test_an_event_is_revised_when_what_it_shows_changes_and_only_then(server):
    def stamps():
        return [(int(each.sequence.value), each.dtstamp.value) for each in events(club)[:2]]

    def at(seconds):
        return datetime.fromtimestamp(NEW_YEAR + seconds, UTC)

    club = Club(server)
    first = stamps()
    server.clock.moment += 10
    club.answer(5, False)
    assert stamps() == first == [(0, at(0))] * 2
    describe(club, 1, "Anne", "1 Elm Street")
    assert stamps() == [(1, at(10)), first[1]]
    server.clock.moment += 10
    club.edit(club.visitor("organizer"), "settings", name="Rollers")
    assert stamps() == [(2, at(20)), (1, at(20))]


def test_the_feed_is_in_the_clubs_language_whoever_fetches_it(server):
    headers = bearer(OWNER_KEY) | {"Accept-Language": "nb"}
    code = server.http.post("/api/clubs", json=NEW_CLUB, headers=headers).json()["code"]
    in_english, in_norwegian = {"Accept-Language": "en"}, {"Accept-Language": "nb"}
    assert events(Club(server, code), **in_english)[0].summary.value == "Dicey Dames hos Anne"
    assert events(Club(server), **in_norwegian)[0].summary.value == "Dicey Dames at Anne's"


def test_a_restaurant_is_not_called_the_hosts_home(server):
    club = Club(server)
    club.edit(club.visitor("organizer"), "meetings/1/change", place="Luigi's", note="Wear red")
    first = events(club)[0]
    shown = [first.summary.value, first.location.value, first.description.value]
    assert shown == ["Dicey Dames", "Luigi's", "Wear red"]


def test_a_backslash_in_a_name_stays_one(server):
    assert events(Club(server, name=r"Dice\Night"))[0].summary.value == r"Dice\Night at Anne's"


def test_each_date_is_offered_as_a_file_and_for_google_calendar(server):
    club = Club(server, name="Dice & Wine")
    describe(club, 1, "Anne", "1 Elm Street")
    member = club.visitor()
    links = re.findall(r'href="([^"]+)"', member.get(f"{club.home}/meetings/1").text)
    [file], [google] = ([each for each in links if word in each] for word in (".ics", "google"))
    [event] = vobject.readOne(member.get(file).text).vevent_list
    assert event.dtstart.value == datetime(2031, 1, 10, 1, tzinfo=UTC)
    assert event.uid.value == events(club)[0].uid.value
    assert parse_qs(urlsplit(html.unescape(google)).query) == {
        "action": ["TEMPLATE"],
        "text": ["Dice & Wine at Anne's"],
        "dates": ["20310110T010000Z/20310110T040000Z"],
        "location": ["1 Elm Street"],
    }


def test_a_text_message_has_no_ampersand_to_cut_off_its_link(server):
    club = Club(server, name="Dice & Wine")
    page = club.visitor("organizer").get(club.home).text
    body = unquote(re.search(r'sms:\?&amp;body=([^"]+)', page)[1])
    assert body.startswith("Dice and Wine ") and body.endswith(club.keys["member"])
