"""Making a club from a pasted list, and finding the way back to it."""

import html
import re

import pytest

from tests.support.clubs import CHICAGO, FIRST, Club, clocked_server
from tests.support.pages import Visitor, text_of


@pytest.mark.parametrize(
    ("members", "substitutes"),
    [
        ("Anne\nBea", "Sally 555-123-4567"),
        ("Anne 555-111-2222\nBea", "Sally"),
        ("Anne 555-111-2222\nBea", "Sally 555-123-4567"),
    ],
)
def test_members_and_substitutes_are_looked_over_together(server, members, substitutes):
    owner, form = (
        Visitor(server).as_owner(),
        {"name": "Dames", "first": FIRST, "timezone": CHICAGO, "repeat": "none"},
    )
    page = owner.post(
        "/clubs/new", data=form | {"members": members, "substitutes": substitutes}
    ).text
    rows = dict(re.findall(r'name="(row-\d+)" value="(.*?)"', page))
    assert [*rows.values()] == ["Anne", "Bea", "Sally"]
    assert "Members and substitutes" in text_of(page)
    assert "555-" not in page
    assert not "".join(re.findall(r"<textarea.*?>(.*?)</textarea>", page, re.DOTALL)).strip()

    review = html.unescape(re.search(r'name="review" value="(.*?)"', page)[1])
    made = owner.post("/clubs/new", data=form | rows | {"review": review, "tick": [0, 1, 2]})
    assert "In: 2 of 4" in text_of(made.text)
    assert "Sally" in owner.read(f"{made.url.path}/people")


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
