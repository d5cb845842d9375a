"""A club's year, through its pages as its members would use them, with the clock moved."""

import csv
import io
import re
from collections import Counter
from datetime import UTC, datetime
from urllib.parse import unquote

import vobject
from openpyxl import load_workbook

from tests.support.clubs import MONEY, Club, clocked_server, moment, play_out
from tests.support.pages import text_of
from tests.support.server import Night

SECOND_THURSDAYS = (9, 13, 13, 10, 8, 12, 10, 14, 11, 9, 13, 11)
JULY, SALLY = 7, 13


def test_a_year(tmp_path):
    with clocked_server(tmp_path) as server:
        club = Club(server, **MONEY)
        organizer = club.visitor("organizer")
        phones = {person: club.visitor(person=person) for person in range(1, 14)}

        def send(visitor, page, action, **fields):
            return text_of(club.send(visitor, page, action, **fields).raise_for_status().text)

        def answer(person, month, coming):
            return send(phones[person], f"meetings/{month}", "answer", person=person, coming=coming)

        feed = re.search(r"/api/\S+key=[\w.-]+", phones[1].get(f"{club.home}/dates").text)[0]
        for _ in "twice":
            send(phones[3], "meetings/3/change", "swap-hosts", host=3, other=4)
        send(organizer, f"meetings/{JULY}/change", "skip")
        send(organizer, "money", "pay", id="dues", amount="120", way="in", note="Dues")

        events = vobject.readOne(server.http.get(feed).text).vevent_list
        # Seven in the evening in Chicago is 01:00 UTC in winter, and midnight in summer.
        assert [event.dtstart.value for event in events] == [
            datetime(2031, month, day + 1, month not in range(3, 11), tzinfo=UTC)
            for month, day in enumerate(SECOND_THURSDAYS, 1)
        ]
        assert [e.summary.value for e in events[2:4]] == [
            "Dicey Dames at Dina's",
            "Dicey Dames at Cato's",
        ]
        assert (events[JULY - 1].status.value, events[JULY - 1].sequence.value) == (
            "CANCELLED",
            "1",
        )
        assert events[0].valarm.trigger.value.days == -1

        nights, wins = Counter(), Counter()
        for month, day in enumerate(SECOND_THURSDAYS, 1):
            server.clock.moment = moment(f"2031-{month:02}-01T09:00")
            if month == JULY:
                assert "August 14" in phones[1].read(club.home)
                continue
            if month == 2:
                page = answer(2, month, "no")
                assert "we need one more on Thu, February 13, 7:00" in page
                assert "Needs a host" in page
                assert "You have a seat" in answer(SALLY, month, "yes")
                assert "number 1 in line" in answer(2, month, "yes")
                assert "Bea, a seat is yours" in answer(5, month, "no")
                assert "PM Bea hosts" in phones[2].read(club.home)
            if month == 9:
                send(organizer, "people/12", "replace", new="Una")
                assert "Una took over from Liv. " in organizer.read(f"{club.home}/changes")
            assert "Start tonight" not in phones[1].read(club.home)

            server.clock.moment = moment(f"2031-{month:02}-{day:02}T18:50")
            assert "Start tonight" in phones[1].read(club.home)
            code = phones[1].post(f"{club.home}/meetings/{month}/night").url.path.split("/")[2]
            key = phones[1].cookies.get("bunco-key-host", path=f"/n/{code}")
            card = phones[4].get(club.home)
            assert (card.url.path, "Dina" in card.text) == (f"/n/{code}/card", True)
            record = play_out(Night(server, code, unquote(key)), 2, "Gro").record()
            for card in record["standings"]:
                name = record["players"][card["player"] - 1]["name"]
                nights[name] += 1
                wins[name] += card["wins"]

        assert [nights[name] for name in ("Anne", "Eve", "Sally", "Liv", "Una")] == [
            11,
            10,
            1,
            7,
            4,
        ]
        server.clock.moment = moment("2032-01-02T12:00")
        assert "January 8, 7:00" in phones[1].read(club.home)
        sheet = phones[1].get(f"{club.home}/files/totals.csv").text.removeprefix("\ufeff")
        rows = {row["Player"]: row for row in csv.DictReader(io.StringIO(sheet))}
        assert {name: (int(r["Nights"]), int(r["Wins"])) for name, r in rows.items()} == {
            name: (nights[name], wins[name]) for name in nights
        }
        assert (rows["Gro"]["Buncos"], rows["Gro"]["Winnings"]) == ("11", "440.00")
        spring = phones[1].get(f"{club.home}/files/totals.xlsx?since=2031-02-13&until=2031-04-10")
        cells = load_workbook(io.BytesIO(spring.content)).active.values
        assert {row[0]: row[1] for row in cells}["Anne"] == 3
        # Dues, and $20 left over from each of eleven nights.
        assert "The kitty: $340" in phones[1].read(f"{club.home}/money")
        spent = send(organizer, "money", "pay", id="prizes", amount="340", way="out")
        assert "The kitty: $0" in spent
