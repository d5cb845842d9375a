from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clubs import MONEY, Club, create_club, play_out, player_called
from tests.support.server import TWELVE, Server, bearer


def test_a_new_club(server):
    club = Club(server).get()
    assert (club["name"], club["totals"]) == ("Dicey Dames", [])
    assert club["kitty"] == {"currency": "USD", "balance": 0}
    assert club["people"][::12] == [
        {"id": 1, "name": "Anne", "role": "member"},
        {"id": 13, "name": "Sally", "role": "substitute"},
    ]
    assert club["meetings"][0] == {
        "id": 1,
        "starts": "2031-01-09T19:00:00-06:00",
        "host": 1,
        "night": None,
        "coming": list(range(1, 13)),
        "waiting": [],
        "away": [],
    }
    assert club["meetings"][2]["starts"] == "2031-03-13T19:00:00-05:00"


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"first": "2031-02-30T19:00"}, "2031-02-30"),
        ({"timezone": "Mars/Base"}, "Mars/Base"),
        ({"members": ["Anne", "anne"]}, "anne"),
        ({"substitutes": ["Liv"]}, "Liv"),
        ({"first": "2199-01-10T19:00"}, "2149"),
        ({"repeat": "monthly-last"}, "2031-01-09"),
        ({"members": [f"P{n}" for n in range(201)]}, "200"),
        ({"name": " "}, "name"),
        ({"seats": 0}, "seats"),
        ({"repeat": "daily"}, "repeat"),
        ({"set": {"gaems": 2}}, "gaems"),
    ],
)
def test_bad_input_is_named(server, body, named):
    refused = create_club(server, **body)
    assert (refused.status_code, named in refused.json()["error"]["message"]) == (422, True)


def test_two_people_never_get_the_last_seat_and_two_taps_make_one_night(server):
    club = Club(server, substitutes=list("ABCDEFGH"))
    club.answer(3, False)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda person: club.answer(person, True), range(13, 21)))
        starts = list(pool.map(lambda _: club.call("POST", "/meetings/1/night"), range(8)))
    assert [len(club.meeting()[part]) for part in ("coming", "waiting")] == [12, 7]
    assert sorted(each.status_code for each in starts) == [200] * 7 + [201]
    assert {each.json()["code"] for each in starts} == {club.meeting()["night"]}
    assert club.answer(4, False).status_code == 409


def test_what_is_not_there_is_404(server):
    club = Club(server)
    answers = (club.answer(99, True), club.answer(1, True, 99), club.answer(1, True, 10**30))
    assert [each.status_code for each in answers] == [404] * 3


def test_the_night_has_those_who_come_and_the_clubs_rules(server):
    club = Club(server, rules="high-table", set={"games": 2})
    club.answer(1, False)
    club.answer(14, True)
    night = club.start().record()
    assert {each["name"] for each in night["players"]} == {*TWELVE[1:], "Tove"}
    assert night["rules"] == server.night(rules="high-table", set={"games": 2}).record()["rules"]
    assert len(night["rounds"][0]["tables"]) == 3


def test_a_payment_counts_once(server):
    club = Club(server)
    for id, amount in (("dues", "60"), ("dice", "-12.50"), ("dice", "-12.50")):
        club.pay(id, amount).raise_for_status()
    assert [club.pay("bad", each).status_code for each in ("1.000", "--5", "0", "€20")] == [422] * 4
    assert club.get()["kitty"]["balance"] == 4750


@pytest.mark.slow
def test_corrections_and_deletions_flow_in_also_across_a_restart(tmp_path, database):
    def figures():
        found = club.get()
        won = {each["person"]: each["winnings"] for each in found["totals"] if each["winnings"]}
        return found["kitty"]["balance"], won

    with Server(tmp_path, database=database) as server:
        club = Club(server, **MONEY)
        first, second = play_out(club.start(), bunco="Bea"), play_out(club.start(2), bunco="Bea")
        assert figures() == (4000, {2: 8000})
        server.kill()
        server.start()
        bea = player_called(first, "Bea")
        table = next(t for t in first.record()["rounds"][0]["tables"] if bea in t["seats"])
        first.do(
            "set-result", round=1, table=table["table"], winners=table["winners"], buncos={bea: 0}
        )
        assert figures() == (8000, {2: 4000})
        server.http.delete(second.api, headers=bearer(club.keys["organizer"])).raise_for_status()
        assert (figures(), club.meeting(2)["night"]) == ((6000, {}), None)
        assert club.call("DELETE", who="organizer").status_code == 204
        assert club.call("GET").status_code == first.send("resume-night").status_code == 404


def test_a_substitute_who_steps_in_on_the_night_has_her_own_results(server):
    club = Club(server)
    night = club.start()
    night.decide_round()
    night.do("add-player", name="sally", replaces=player_called(night, "Bea"))
    night.do("rename-player", player=player_called(night, "Cato"), name="Cato B")
    play_out(night, rounds=2)
    played = {each["person"]: each["wins"] + each["losses"] for each in club.get()["totals"]}
    assert played == dict.fromkeys(range(1, 13), 3) | {2: 1, 13: 2}
