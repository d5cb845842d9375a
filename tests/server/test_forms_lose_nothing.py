"""The hosts' and volunteers' forms, used wrongly or twice."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.support.pages import Visitor, text_of
from tests.support.server import TWELVE


@pytest.fixture
def owner(server):
    return Visitor(server).as_owner()


def card(night, player):
    return next(each for each in night.record()["standings"] if each["player"] == player)


def test_an_unlikely_score_is_asked_about_once_and_flagged_afterwards(owner, night):
    path, typed = f"{night.home}/rounds/1/1", {"score-0": "2114", "score-1": "14"}
    asked = owner.post(path, data=typed)
    assert 'value="2114"' in asked.text
    assert night.table(1)["winners"] == []
    sure = re.search(r'name="sure" value="(.*?)"', asked.text)[1]
    assert owner.post(path, data=typed | {"sure": sure, "score-0": "3114"}).status_code == 422
    owner.post(path, data=typed | {"sure": sure}).raise_for_status()
    assert night.table(1)["scores"] == [2114, 14]
    assert "unusually high" in owner.read(f"{night.home}/rounds/1")


def test_the_form_takes_other_partners_and_gives_them_the_higher_score(owner, night):
    typed = {"winners": "2 3", "score-0": "21", "score-1": "8"}
    owner.post(f"{night.home}/rounds/1/1", data=typed).raise_for_status()
    assert [(card(night, p)["wins"], card(night, p)["points"]) for p in (1, 2, 3, 4)] == [
        (0, 8),
        (1, 21),
        (1, 21),
        (0, 8),
    ]


def test_a_blank_at_one_table_is_no_points(owner, server):
    night = server.night(TWELVE[:3])
    owner.post(f"{night.home}/rounds/1/1", data={"score-0": "7", "score-2": "21"})
    assert night.table(1, round=1)["scores"] == [7, 0, 21]


def test_saving_a_prize_untouched_leaves_it_to_the_cards(owner, night):
    night.do("set-result", round=1, table=1, winners=[1, 3], buncos={"1": 1})
    path = f"{night.home}/prizes/award?prize=most-buncos"
    was = re.search(r'name="was" value="(.*?)"', owner.get(path).text)[1]
    owner.post(path, data={"winner": "1", "was": was}).raise_for_status()
    night.do("set-result", round=1, table=2, winners=[5, 7], buncos={"5": 2})
    assert {"category": "most-buncos", "winners": [5]}.items() <= night.record()["prizes"][
        1
    ].items()


def test_saved_rules_are_replaced_only_when_asked_and_deleting_them_can_be_undone(own_server):
    owner, rules = Visitor(own_server).as_owner(), {"rules-name": "Ours", "games": "3"}
    saved = owner.post("/", data=rules | {"action": "save-rules"})
    assert "prizes and the pot are not part" in saved.text
    again = owner.post("/", data=rules | {"action": "save-rules", "games": "5"})
    assert "Replace them" in again.text
    deleted = owner.post("/", data={"action": "forget-rules", "preset": "standard/Ours"})
    assert "Undo" in text_of(deleted.text)
    assert 'name="games" value="3"' in deleted.text


def test_a_name_that_was_mistyped_and_given_up_takes_no_seat(server, owner):
    night = owner.set_up({"names": "\n".join(TWELVE), "lobby": ""})
    guest = Visitor(server)
    guest.post(night.home, data={"name": "Anen"}).raise_for_status()
    guest.post(f"{night.home}/not-me").raise_for_status()
    night.do("draw-seats")
    seated = [p for table in night.record()["rounds"][0]["tables"] for p in table["seats"]]
    assert sorted(seated) == list(range(1, 13))


def test_a_phone_that_lost_its_cookies_moves_the_name(server, owner, night):
    before, after = Visitor(server), Visitor(server)
    before.post(night.home, data={"player": 1})
    assert "This is me" in after.post(night.home, data={"player": 1}).text
    assert after.post(night.home, data={"player": 1, "move": ""}).url.path.endswith("/card")
    assert not before.get(f"{night.home}/card").url.path.endswith("/card")
    assert "Moved the name Anne" in owner.read(f"{night.home}/history")


def test_a_volunteer_who_types_a_table_gets_the_round_in_hand_or_stays(server, owner, night):
    volunteer = Visitor(server).with_key(night, owner.volunteers_key(night))
    night.decide_round()
    assert volunteer.get(f"{night.home}/rounds?table=2").url.path.endswith("/rounds/2/2")
    wrong = volunteer.get(f"{night.home}/rounds?table=99")
    assert "no table 99" in wrong.text
    assert "Anne" in wrong.text


def test_a_refused_page_leads_back_to_the_night(server, night):
    guest = Visitor(server).with_key(night, night.player_key(1))
    assert f'href="{night.home}/back"' in guest.get(f"{night.home}/desk").text
    assert guest.get(f"{night.home}/back").url.path == f"{night.home}/card"


def test_check_in_lists_everyone_who_is_missing(server, owner):
    names = [f"Guest{number:03}" for number in range(1, 131)]
    night = owner.set_up({"names": "\n".join(names), "check-in": ""})
    night.do("return-player", player=1)
    listed = set()
    for page in range(1, 6):
        listed |= set(owner.read(f"{night.home}/door?missing=1&page={page}").split())
    assert listed & set(names) == set(names[1:])


def test_one_sign_or_the_walk_ins_cards_can_be_printed_alone(owner, night):
    def printed(query):
        pdf = owner.get(f"{night.home}/files/kit.pdf?{query}").raise_for_status().content
        return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]

    [sign] = printed("part=signs&tables=2")
    assert "Table 2" in sign
    night.do("add-player", name="Walker")
    [cards] = printed("part=cards&walk_ins=on")
    assert [name for name in [*TWELVE, "Walker"] if name in cards] == ["Walker"]
