"""Who sees what, what is left behind, and for how long."""

import gzip
import sqlite3
from contextlib import closing

import vobject

from tests.support.clubs import NEW_CLUB, Club, play_out
from tests.support.pages import Visitor
from tests.support.server import TWELVE, Server

PRIVATE = {"phone": "555-0142", "address": "7 Quince Lane"}


def tells(text):
    return any(each in text for each in PRIVATE.values())


def test_a_phone_and_an_address_stay_in_the_club_and_leave_with_her(own_server):
    club = Club(own_server)
    anne, organizer = club.visitor(person=1), club.visitor("organizer")
    club.edit(anne, "people/1", **PRIVATE).raise_for_status()
    club.edit(organizer, "meetings/1/change", place="7 Quince Lane B").raise_for_status()
    assert tells(anne.read(club.home))
    night = play_out(club.start())
    host = Visitor(own_server).with_key(night, night.host_key)
    for page in ("", "/board", "/desk", "/players", "/history", "/files/record.json"):
        assert not tells(host.get(night.home + page).raise_for_status().text), page
    assert club.code not in host.get(f"{night.home}/desk").text

    club.send(organizer, "people/1", "remove").raise_for_status()
    with closing(sqlite3.connect(own_server.database)) as database:
        assert not tells("".join(database.iterdump()))
    assert not tells(
        gzip.decompress(organizer.get(f"{club.home}/files/club.bunco").content).decode()
    )
    assert not tells(club.call("GET", "/calendar.ics").text + own_server.output.read_text())
    assert club.get()["totals"][0]["person"] == 1


def test_a_link_preview_shows_only_the_title_and_changes_nothing(server):
    club, chat_app = Club(server, place="Quince Lane", note="Gate code"), Visitor(server)
    before = club.get()
    shown = "".join(chat_app.get(club.home + page).text for page in ("/enter", "", "/people"))
    assert [name for name in ("Dicey", "Quince", "Gate", *TWELVE[:2]) if name in shown] == ["Dicey"]
    assert club.get() == before


def test_names_stay_text(server):
    names = ["<i>Anne", "=1+1", "Bea; x,y\\n", "%(link)s", *TWELVE[4:]]
    club = Club(server, name="<i>Dames\r\nEND:VEVENT", members=names)
    organizer = club.visitor("organizer", person=1)
    club.answer(1, False, 5)
    play_out(club.start())
    club.enter(2, prizes=[{"label": "<i>Hat", "winners": [1]}]).raise_for_status()
    club.edit(organizer, "meetings/5/change", place="<i>", note="<i>").raise_for_status()
    club.pay("a", "5", "<i>")
    of_meetings = ("meetings/5", "meetings/5/change", "meetings/5/answers", "meetings/2/winners")
    of_the_club = ("next", "dates", "winners", "money", "people", "people/1", "changes", "settings")
    for page in (*of_meetings, *of_the_club, "links"):
        text = organizer.get(f"{club.home}/{page}").raise_for_status().text
        # A theme's pictures are empty <i> elements.
        assert "<i>" not in text.replace("<i></i>", ""), page
    assert "<i>" not in organizer.get("/").text
    events = vobject.readOne(club.call("GET", "/calendar.ics").text).vevent_list
    assert events[2].summary.value == "<i>Dames END:VEVENT at Bea; x,y\\n's"
    assert "\n=1+1" not in organizer.get(f"{club.home}/files/totals.csv").text


def test_an_open_site_counts_clubs_and_shows_nobody_anothers(tmp_path):
    with Server(tmp_path, "--open") as site:
        made = [site.http.post("/api/clubs", json=NEW_CLUB).status_code for _ in range(21)]
        assert made == [201] * 20 + [429]
        assert "Dicey" not in Visitor(site).read("/")
