import json
import re
from contextlib import ExitStack
from socket import create_connection

import pytest
from websockets.exceptions import ConnectionClosed

from bunco.views.core.assets import PREFIX
from bunco.web.server import allow_many_sockets
from tests.support.pages import Visitor, ask, receive, text_of, until

TAP = {"round": 1, "table": 2, "team": 1, "points": 1, "starts": True}


@pytest.fixture
def phones(server, night):
    """Eve's and Finn's, both at table 2, in a round that has started."""
    night.do("start-round", round=1)
    eve, finn = (Visitor(server).with_key(night, night.player_key(player)) for player in (5, 6))
    with eve.socket(night, "pad") as one, finn.socket(night, "pad") as other:
        receive(one), receive(other)
        yield one, other


def test_an_acceptance_travels_with_the_score_it_changed(phones):
    phones[0].send(json.dumps({"type": "roll", "id": "tap", **TAP}))
    message = receive(phones[0])
    assert message["answers"] == [{"id": "tap", "status": "accepted"}]
    assert text_of(message["regions"]["pad/sides"]).startswith("Eve Gro 1 ")


def test_the_first_tap_takes_the_pencil_and_another_phone_can_count_anyway_or_take_it(
    night, phones
):
    eve, finn = phones
    assert ask(eve, "roll", **TAP)["status"] == "accepted"
    assert ask(finn, "roll", id="twice", **TAP)["code"] == "no-pencil"
    assert ask(finn, "roll", id="twice", anyway=True, **TAP)["status"] == "accepted"
    assert ask(finn, "take-pencil", round=1, table=2)["status"] == "accepted"
    assert ask(eve, "undo", round=1, command="twice")["code"] == "no-pencil"
    night.do("roll", **TAP)
    assert night.table(2)["scores"] == [3, 0]


def test_a_tap_that_the_rules_refuse_is_not_blamed_on_the_pencil(night, phones):
    ask(phones[0], "roll", **TAP)
    night.do("ring-bell", round=1)
    night.do("confirm", round=1, table=2)
    assert ask(phones[1], "roll", **TAP)["code"] == "table-confirmed"


def test_a_tap_at_one_table_is_not_sent_to_another(night, phones):
    night.do("roll", round=1, player=9, points=1, starts=True)
    phones[0].send("ping")
    assert list(receive(phones[0])) == ["now"]


def test_a_page_from_before_an_upgrade_is_admitted_and_told_to_reload(server, night):
    with Visitor(server).with_key(night, night.player_key(5)).socket(night, "card?seen=2") as old:
        first = receive(old)
        assert first["assets"] == PREFIX and "card/where" in first["regions"]


def test_the_bell_reaches_everyone_once_and_not_again_on_reconnecting(server, night, phones):
    watcher = Visitor(server)
    with watcher.socket(night, "board") as board:
        receive(board)
        night.do("roll", round=1, player=1, dice=[1, 1, 1])
        assert until(board, lambda message: "cues" in message)["cues"] == [
            {"kind": "bunco", "name": "Anne"},
            {"kind": "bell", "name": ""},
        ]
    assert [cue["kind"] for cue in receive(phones[0])["cues"]] == ["bell"]
    with watcher.socket(night, "board") as board:
        again = receive(board)
    assert "cues" not in again
    assert "The bell has rung" in again["regions"]["board/title"]


def test_the_traveller_reaches_cards_at_other_tables(server):
    night = server.night(set={"traveller": "1-2-3"})
    night.do("start-round", round=1)
    with Visitor(server).with_key(night, night.player_key(1)).socket(night, "card") as card:
        receive(card)
        night.do("roll", round=1, player=12, dice=[3, 2, 1])
        assert text_of(receive(card)["regions"]["traveller"]) == "Liv has the traveler."


@pytest.mark.parametrize("nonsense", ["{", "[]", '{"id": "a", "type": "roll"}', b"\x00"])
def test_nonsense_is_answered_and_the_socket_lives_on(phones, nonsense):
    phones[0].send(nonsense)
    assert receive(phones[0])["answers"][0]["status"] == "refused"
    assert ask(phones[0], "roll", **TAP)["status"] == "accepted"


def test_reopening_a_table_does_not_ring_the_bell_again(server, night):
    night.do("start-round", round=1)
    night.do("ring-bell", round=1)
    night.decide_round()
    with Visitor(server).socket(night, "board") as board:
        receive(board)
        night.do("reopen", round=1, table=2)
        assert list(receive(board)) == ["regions"]


@pytest.mark.slow
def test_3000_onlookers_are_the_most_and_crowd_out_no_pad(own_server):
    allow_many_sockets()
    night = own_server.night(["Anne", "Bea"])
    knock = (
        f"GET {night.home}/socket/join HTTP/1.1\r\nHost: bunco\r\nConnection: Upgrade\r\n"
        "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    with ExitStack() as stack:
        for _ in range(2999):
            onlooker = stack.enter_context(create_connection(("127.0.0.1", own_server.port), 15))
            onlooker.sendall(knock.encode())
            assert onlooker.recv(12) == b"HTTP/1.1 101"
        visitor = Visitor(own_server)
        with visitor.socket(night, "board") as last:
            assert "regions" in receive(last)
            with visitor.socket(night, "board") as late, pytest.raises(ConnectionClosed) as closed:
                receive(late)
            assert closed.value.rcvd.code == 1013
            assert visitor.post(f"{night.home}/line/board").json() == {"closed": 1013}
            visitor.with_key(night, night.table_key(1))
            with visitor.socket(night, "pad?table=1") as pad:
                assert "regions" in receive(pad)


def test_the_chips_of_earlier_taps_follow_a_new_name_and_an_undo(night, phones):
    def chips():
        return text_of(
            until(phones[0], lambda m: "pad/foot" in m.get("regions", {}))["regions"]["pad/foot"]
        )

    night.do("roll", id="first", round=1, player=5, points=1, starts=True)
    assert "Eve" in chips()
    night.do("roll", round=1, player=6, points=2, starts=True)
    assert "Eve" in chips()
    night.do("rename-player", player=5, name="Ylva")
    assert re.findall("Eve|Ylva|Finn", chips())[:2] == ["Finn", "Ylva"]
    night.do("undo", round=1, command="first")
    assert "Ylva" not in chips()
