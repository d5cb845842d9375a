import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.pages import Visitor, ask, receive, until
from tests.support.server import TWELVE, bearer

HOST_PAGES = ["desk", "players", "players/1", "tables/1", "hosts", "history", "rounds/1/1"]


def test_only_the_owner_creates_nights(server, night):
    def create(headers):
        return server.http.post("/api/nights", json={"players": TWELVE}, headers=headers)

    assert create({}).status_code == create(bearer("guess")).status_code == 401
    assert create(bearer(night.host_key)).status_code == 403
    assert Visitor(server).post("/", data={"names": "A\nB"}).status_code == 403


def test_only_the_owner_lists_and_deletes_nights(server, night):
    host = Visitor(server).with_key(night, night.host_key)
    assert night.code not in host.get("/").text
    assert night.code not in host.get("/", params={"again": night.code}).text
    assert host.post(f"{night.home}/delete").status_code == 403
    assert night.code in Visitor(server).as_owner().get("/").text


@pytest.mark.parametrize("path", ["record", "keys"])
def test_only_the_host_reads_through_the_api(server, night, path):
    def status(key):
        return server.http.get(f"{night.api}/{path}", headers=bearer(key)).status_code

    assert status(night.table_key(1)) == status(night.player_key(1)) == 403
    assert status(night.code) == status(night.table_key(1).replace("table1", "host0")) == 401


def test_a_table_or_player_key_scores_one_table(night):
    night.do("start-round", round=1)
    night.do("roll", id="theirs", round=1, player=9, points=1, starts=True)
    for key in (night.table_key(2), night.player_key(5)):
        night.do("roll", key=key, round=1, player=6, points=1, starts=True)
        for type, fields in [
            ("roll", {"round": 1, "player": 9, "points": 1, "starts": True}),
            ("roll", {"round": 1, "player": 9, "table": 2, "points": 1, "starts": True}),
            ("roll", {"round": 1, "table": 3, "team": 1, "points": 1, "starts": True}),
            ("undo", {"round": 1, "command": "theirs"}),
            ("confirm", {"round": 1, "table": 3}),
            ("reopen", {"round": 1, "table": 3}),
            ("ring-bell", {"round": 1}),
            ("set-result", {"round": 1, "table": 2, "winners": [5, 7]}),
            ("end-night", {}),
            ("add-player", {"name": "Mo"}),
            ("renew-key", {"role": "host"}),
            ("renew-key", {"role": "player", "subject": 6}),
        ]:
            assert night.send(type, key=key, **fields).status_code == 403, type
    assert (night.table(2)["scores"], night.table(3)["scores"]) == ([0, 2], [1, 0])


def test_a_players_key_moves_with_them_and_the_head_table_starts_the_round(night):
    eve = night.player_key(5)
    assert night.send("start-round", key=eve, round=1).status_code == 403
    night.decide_round()
    night.do("start-round", key=eve, round=2)
    night.do("roll", key=eve, round=2, table=1, team=1, points=1, starts=True)
    assert (
        night.send("roll", key=eve, round=2, table=2, team=1, points=1, starts=True).status_code
        == 403
    )


@pytest.mark.parametrize("page", HOST_PAGES)
def test_the_hosts_pages_need_the_hosts_key(server, night, page):
    guest = Visitor(server).with_key(night, night.player_key(1)).with_key(night, night.table_key(1))
    before = night.record()
    assert guest.get(f"{night.home}/{page}").status_code == 403
    posted = guest.post(f"{night.home}/{page}", data={"type": "end-night", "winners": "1 3"})
    assert posted.status_code in (403, 405)
    assert night.record() == before
    assert guest.with_key(night, night.host_key).get(f"{night.home}/{page}").status_code == 200


@pytest.mark.parametrize("screen", ["desk", "card", "pad", "pad?table=1", "nothing"])
def test_a_socket_without_its_key_is_told_nothing(server, night, screen):
    other_table = Visitor(server).with_key(night, night.table_key(2))
    with other_table.socket(night, screen) as socket, pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    assert closed.value.rcvd.code == 4403


def test_the_join_code_only_watches(server, night):
    with Visitor(server).socket(night, "board") as socket:
        assert ask(socket, "start-round", round=1)["status"] == "refused"
    night.do("start-round", round=1)


def test_another_site_cannot_use_our_cookies(server, night):
    host = Visitor(server).with_key(night, night.host_key)
    elsewhere = "http://127.0.0.1:1"
    with host.socket(night, "desk", origin=elsewhere) as socket, pytest.raises(ConnectionClosed):
        receive(socket)
    form = {"type": "add-player", "name": "Mo"}
    posted = host.post(f"{night.home}/players", data=form, headers={"Origin": elsewhere})
    assert posted.status_code == 403


def test_a_key_becomes_a_cookie_that_scripts_and_other_nights_do_not_see(server, night):
    answer = server.http.post(f"{night.home}/enter", data={"key": night.host_key})
    server.http.cookies.clear()
    for attribute in ("HttpOnly", "SameSite=lax", f"Path={night.home}"):
        assert attribute in answer.headers["set-cookie"]


def test_a_freed_name_signs_the_old_phone_out_and_can_be_claimed_again(server, night):
    lost, new = Visitor(server), Visitor(server)
    lost.post(night.home, data={"player": 5})
    assert "on another phone" in new.post(night.home, data={"player": 5}).text
    with lost.socket(night, "pad") as socket:
        receive(socket)
        night.do("renew-key", role="player", subject=5)
        with pytest.raises(ConnectionClosed):
            until(socket, lambda message: False)
    assert "Who are you?" in lost.read(f"{night.home}/card")
    assert new.post(night.home, data={"player": 5}).url.path.endswith("/card")


def test_a_new_host_link_stops_the_old_one_and_the_owner_can_always_get_it(server, night):
    Visitor(server).with_key(night, night.host_key).post(f"{night.home}/hosts").raise_for_status()
    assert night.send("end-night").status_code == 401
    page = Visitor(server).as_owner().get(f"{night.home}/hosts").text
    night.do("end-night", key=re.search(r"enter#([\w.-]+)", page)[1])


def test_no_key_reaches_the_board_the_record_the_events_or_the_output(server, night):
    Visitor(server).post(night.home, data={"player": 1})
    keys = [night.host_key, night.table_key(1), night.player_key(1), server.owner_key]
    board = Visitor(server).with_key(night, night.host_key).get(f"{night.home}/board").text
    with closing(sqlite3.connect(server.database)) as database:
        events = str(database.execute("SELECT * FROM entries").fetchall())
    for place in (board, str(night.record()), events, server.output.read_text()):
        assert not any(key in place for key in keys)


def test_guessing_codes_is_slowed_down_but_a_key_still_works(own_server):
    night = own_server.night()
    statuses = [own_server.http.get("/n/AAAAA").status_code for _ in range(32)]
    assert statuses == [404] * 30 + [429] * 2
    assert own_server.http.get(night.home).status_code == 429
    night.do("start-round", round=1)
    assert own_server.http.get(night.home).status_code == 200, "The room shares this address"
    wrong = [night.send("end-night", key="host0.guess").status_code for _ in range(302)]
    assert wrong == [401] * 300 + [429] * 2
    night.do("ring-bell", round=1)


def test_a_right_link_works_from_an_address_that_has_guessed_wrong(own_server):
    other = own_server.night()
    created = own_server.create(players=["Anne", "Bea"]).json()
    link, key = f"/n/{created['code']}/enter", created["host_key"]
    visitor = Visitor(own_server)
    for _ in range(30):
        visitor.get("/n/AAAAA")
    assert visitor.post(link, data={"key": other.host_key}).status_code == 429
    assert visitor.post("/n/AAAAA/enter", data={"key": key}).status_code == 429
    foreign = {"Origin": "https://elsewhere.example"}
    entered = visitor.post(link, data={"key": key})
    assert (entered.status_code, entered.url.path) == (200, link.replace("enter", "desk"))
    assert visitor.post(link, data={"key": key}, headers=foreign).status_code == 403


def test_only_the_host_reopens_what_the_host_wrote(night):
    night.do("set-result", round=1, table=2, winners=[5, 7], scores=[30, 4])
    assert night.send("reopen", key=night.table_key(2), round=1, table=2).status_code == 403
    night.do("reopen", round=1, table=2)


def test_joining_can_be_closed_but_a_players_own_link_still_works(server, night):
    night.do("set-joining", open=False)
    assert "Joining is closed" in Visitor(server).post(night.home, data={"player": 5}).text
    assert "Go to table 2" in Visitor(server).with_key(night, night.player_key(5)).read(night.home)


def test_a_request_that_was_on_its_way_when_its_key_was_replaced_is_not_shown_the_new(
    server, night
):
    slow, owner = Visitor(server).with_key(night, night.host_key), Visitor(server).as_owner()
    keys = []

    def body():
        yield b"url="
        owner.get(f"{night.home}/desk")
        keys.append(re.search(r"enter#([\w.-]+)", owner.post(f"{night.home}/hosts").text)[1])
        yield b"x"

    answer = slow.post(f"{night.home}/address", content=body())
    assert (answer.status_code, keys[0] in answer.text) == (403, False)
