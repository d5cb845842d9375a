import gzip
import json

import pytest

from tests.support.clubs import MONEY, Club, play_out, without_codes
from tests.support.pages import Visitor, text_of


@pytest.fixture(scope="module")
def saved(server):
    club = Club(server, **MONEY)
    club.answer(3, False, 2)
    club.pay("dice", "-12.50", "Nye terninger på Bjørns")
    play_out(club.start(), bunco="Bea")
    prizes = [{"label": "Most wins", "winners": [1, 2], "amount": "25"}]
    club.enter(club.add_meeting("2019-03-14T19:00"), prizes=prizes).raise_for_status()
    return club, club.visitor("organizer").get(f"{club.home}/files/club.bunco").content


def opened(server, content):
    return Visitor(server).as_owner().post("/clubs/open", files={"club": content})


@pytest.mark.parametrize("form", [bytes, gzip.decompress], ids=["as saved", "unpacked"])
def test_a_club_opens_whole_on_another_server(saved, own_server, form):
    club, content = saved
    page = opened(own_server, form(content))
    assert "The club has new links here" in text_of(page.text)
    code = page.url.path.removeprefix("/c/")
    copy = Club(own_server, code).get()
    assert without_codes(copy) == without_codes(club.get())
    assert copy["kitty"]["balance"] == 750
    assert not any(key.encode() in gzip.decompress(content) for key in club.keys.values())


def test_the_front_page_opens_a_club_too(saved, server):
    answer = Visitor(server).as_owner().post("/open", files={"night": saved[1]})
    assert Club(server, answer.url.path.removeprefix("/c/")).get()["kitty"]["balance"] == 750


def edited(content, kind, **fields):
    about = json.loads(gzip.decompress(content))
    next(part for its, part in about["parts"] if its == kind).update(fields)
    return json.dumps(about).encode()


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda c: c[: len(c) // 2], "cut short"),
        (lambda c: b"Anne\nBea", "not a club"),
        (lambda c: gzip.decompress(c).replace(b"bunco-club/2", b"bunco-club/9"), "newer"),
        (lambda c: gzip.decompress(c).replace(b'"1":"H4sI', b'"1":"AAAA'), "damaged"),
        (lambda c: edited(c, "settings", timezone="Mars/Base"), "Mars/Base"),
        (lambda c: edited(c, "settings", currency="XQQ"), "XQQ"),
        (lambda c: edited(c, "people", name="Bea"), "Bea"),
        (lambda c: edited(c, "people", id=2), "id"),
        (lambda c: edited(c, "meetings", coming=[99]), "meetings"),
        (lambda c: edited(c, "meetings", starts="soon"), "starts"),
        (lambda c: edited(c, "payments", amount=10**40), "payments"),
        (lambda c: edited(c, "payments", payer=99), "payments"),
        (lambda c: gzip.decompress(c).replace(b'"amount":2500', b'"amount":2600'), "results"),
        (lambda c: edited(c, "changes", meeting=99), "changes"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(saved, server, damage, named):
    answer = opened(server, damage(saved[1]))
    problem = text_of(answer.text.partition('role="alert"')[2].partition("<form")[0])
    assert (answer.status_code, named in problem) == (422, True), problem
