from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import OWNER_KEY, TWELVE, bearer


def assert_error(answer, status, *words):
    assert answer.status_code == status, answer.text
    assert set(answer.json()["error"]) == {"code", "message"}
    for word in words:
        assert word in answer.json()["error"]["message"]


def test_a_new_night_is_seated_for_round_1(server):
    record = server.night(rules="high-table", set={"games": 2}).record()
    assert record["format"] == "bunco-record/1"
    assert (record["rules"]["games"], record["rules"]["ends_on"]) == (2, "player")
    assert [player["name"] for player in record["players"]] == TWELVE
    assert record["rounds"] == [
        {
            "number": 1,
            "game": 1,
            "target": 1,
            "tables": [
                {"table": 1, "seats": [1, 2, 3, 4], "scores": [0, 0], "winners": []},
                {"table": 2, "seats": [5, 6, 7, 8], "scores": [0, 0], "winners": []},
                {"table": 3, "seats": [9, 10, 11, 12], "scores": [0, 0], "winners": []},
            ],
            "rolls": [],
        }
    ]
    assert (record["games"], record["finished"]) == ([], False)


def test_without_players_a_night_opens_as_a_lobby(server):
    night = server.night([])
    assert night.record()["rounds"] == []
    assert_error(night.send("start-round", round=1), 409, "not been assigned")
    night.do("add-player", name="Anne")
    assert_error(night.send("draw-seats"), 409, "two players")
    night.do("add-player", name="Bea")
    night.do("draw-seats")
    assert sorted(night.table(1)["seats"]) == [1, 2]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"players": ["Anne"]}, ["at least two"]),
        ({"players": ["Anne", " ", "Bea"]}, ["number 2", "blank"]),
        ({"players": ["Anne", "anne"]}, ["people are named “anne”"]),
        ({"players": ["Anne", "B" * 5000]}, ["too long", "40"]),
        ({"players": ["Anne", 7]}, ["players.1"]),
        ({"players": "Anne"}, ["players"]),
        ({"players": [f"P{n}" for n in range(2001)]}, ["2000"]),
        ({"rules": "standrad"}, ["Did you mean “standard”?"]),
        ({"rules": "/etc/passwd"}, ["no rules called"]),
        ({"set": {"gaems": 2}}, ["“gaems”", "Did you mean “games”?"]),
        ({"set": {"games": 99}}, ["games", "1 to 12"]),
        ({"seating": "random"}, ["seating", "as-listed"]),
        ({"player": ["Anne"]}, ["no field called “player”"]),
    ],
)
def test_a_bad_night_is_refused_with_its_cause(server, body, words):
    assert_error(server.create(**{"players": TWELVE, **body}), 422, *words)


@pytest.mark.parametrize(
    ("body", "word"),
    [
        (b"{", "JSON"),
        (b"[]", "JSON"),
        (b"\xff\xfe", "JSON"),
        (b"[" * 100_000, "JSON"),
        (b'{"id": "\\ud800", "type": "end-night"}', "JSON"),
        (b'{"id": "a"}', "“type” is missing"),
        (b'{"id": "a", "type": "rol"}', "Did you mean “roll”?"),
        (b'{"id": "a", "type": ["roll"]}', "no command"),
        (b'{"id": "a", "type": "claim-name", "player": 1}', "no command"),
        (b'{"type": "ring-bell", "round": 1}', "needs an id"),
        (b'{"id": "' + b"x" * 65 + b'", "type": "ring-bell", "round": 1}', "64"),
        (b'{"id": "a", "type": "ring-bell"}', "“round” is missing"),
        (b'{"id": "a", "type": "ring-bell", "round": "1"}', "whole number"),
        (b'{"id": "a", "type": "roll", "round": 1, "player": 1, "hits": true}', "whole number"),
        (b'{"id": "a", "type": "roll", "round": 1, "player": 1, "hit": 1}', "Did you mean “hits”?"),
        (b'{"id": "a", "type": "roll", "round": 1, "player": 1, "dice": [1, 1, 9]}', "1 to 6"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_command_is_refused_with_its_cause(server, night, body, word):
    night.do("start-round", round=1)
    before = night.record()
    answer = server.http.post(f"{night.api}/commands", content=body, headers=bearer(night.host_key))
    assert_error(answer, 422, word)
    assert night.record() == before


def test_an_untimely_command_is_refused_with_its_cause(night):
    assert_error(night.send("roll", round=1, player=1, hits=1), 409, "not started")
    night.do("start-round", round=1)
    assert_error(night.send("confirm", round=1, table=1), 409, "bell has not rung")
    assert_error(night.send("roll", round=2, player=1, hits=1), 409, "round 2", "round 1")
    night.do("ring-bell", round=1)
    assert_error(night.send("confirm", round=1, table=1), 409, "tiebreaker")


@pytest.mark.parametrize("streamed", [False, True])
def test_a_body_past_the_limit_is_refused(server, streamed):
    body = b" " * 1_000_001
    content = iter([body]) if streamed else body
    assert_error(server.http.post("/api/nights", content=content, headers=bearer(OWNER_KEY)), 413)


def test_what_does_not_exist_is_a_404_in_the_same_shape(server):
    assert_error(server.http.get("/api/nights/AAAAA/record", headers=bearer(OWNER_KEY)), 404)
    assert_error(server.http.get("/api/nothing"), 404)


def test_a_repeated_id_counts_once_even_in_a_later_round(night):
    night.do("start-round", round=1)
    tap = {"id": "tap", "round": 1, "player": 1, "hits": 2}
    assert night.do("roll", **tap) == night.do("roll", **tap)
    night.decide_round()
    before = night.record()
    night.do("roll", **tap)
    assert night.record() == before
    assert night.table(1, round=1)["scores"] == [2, 0]


def test_a_refused_id_can_be_used_again(night):
    assert night.send("roll", id="tap", round=1, player=1, hits=1).status_code == 409
    night.do("start-round", round=1)
    night.do("roll", id="tap", round=1, player=1, hits=1)
    night.do("undo", round=1, command="tap")
    assert night.record()["rounds"][0]["rolls"] == []


def test_taps_in_the_same_instant_all_count_and_two_starts_start_one_round(night):
    with ThreadPoolExecutor(12) as pool:
        starts = pool.map(lambda _: night.send("start-round", round=1).status_code, range(2))
        assert sorted(starts) == [200, 409]
        taps = pool.map(lambda n: night.do("roll", round=1, player=n % 12 + 1, hits=1), range(96))
        assert len({tap["version"] for tap in taps}) == 96
    assert [table["scores"] for table in night.record()["rounds"][0]["tables"]] == [[16, 16]] * 3


def test_two_nights_neither_see_nor_touch_each_other(server):
    one, other = server.night(), server.night()
    for night in (one, other):
        night.do("start-round", id="same id", round=1)
    one.do("roll", round=1, player=1, hits=1)
    other.do("roll", round=1, player=2, hits=2)
    assert (one.table(1)["scores"], other.table(1)["scores"]) == ([1, 0], [0, 2])
    assert_error(one.send("end-night", key=other.host_key), 401)


def test_a_result_with_buncos_goes_through_json(night):
    night.do("set-result", round=1, table=1, winners=[2, 4], scores=[3, 44], buncos={"4": 2})
    assert night.record()["standings"][0] == {
        "player": 4,
        "wins": 1,
        "losses": 0,
        "buncos": 2,
        "minis": 0,
        "points": 44,
    }
    assert_error(night.send("set-result", round=1, table=1, winners=[1, 3], scores=[3, 44]), 422)


def test_messages_follow_the_callers_language(server):
    answer = server.http.get("/api/nights/X/record", headers={"Accept-Language": "nb-NO,en;q=0.5"})
    assert_error(answer, 401, "privat")


def test_the_api_describes_itself_and_loads_nothing_from_elsewhere(server):
    described = server.http.get("/openapi.json")
    body = described.json()["paths"]["/api/nights/{code}/commands"]["post"]["requestBody"]
    titles = {each["title"] for each in body["content"]["application/json"]["schema"]["oneOf"]}
    assert {"start-round", "roll", "undo", "confirm", "set-result", "end-night"} <= titles
    assert "#/$defs" not in described.text
    assert server.http.get("/docs").status_code == 404


def test_groups_start_together_and_one_stays_all_night(server):
    night = server.night(seating="drawn", groups=[[1, 2, 3, 4], [5, 9]], stay={"7": 3})
    tables = [table["seats"] for table in night.record()["rounds"][0]["tables"]]
    assert [1, 2, 3, 4] in map(sorted, tables)
    assert any({5, 9} <= set(seats) for seats in tables)
    for number, seats in enumerate(tables, 1):
        winners = seats[seats.index(7) % 2 if 7 in seats else 0 :: 2]
        night.do("set-result", round=1, table=number, winners=winners)
    assert 7 in night.record()["rounds"][1]["tables"][2]["seats"]
    players = [f"P{number}" for number in range(8)]
    threes = server.create(players=players, groups=[[1, 2, 3], [4, 5, 6], [7, 8]])
    assert len(threes.json()["split_groups"]) == 1
    for wish in ({"stay": {"1": 3}}, {"stay": {"9": 1}}, {"groups": [[1, 2], [2, 3]]}):
        assert server.create(players=players, **wish).status_code == 422
