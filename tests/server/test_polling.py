"""A line over plain HTTP. Its keys are in test_every_key.py."""

import asyncio
import json
from contextlib import contextmanager
from socket import create_connection

import pytest

from bunco.live.opening import Setup
from bunco.views.board import Board
from bunco.views.core.fields import Fields
from bunco.views.core.night_screen import Visitor as Viewer
from bunco.web.connection import ScreenConnection
from bunco.web.polls import GONE_AFTER, LONGEST_WAIT, Polls
from bunco.words.language import words_in
from tests.support.clock import settled
from tests.support.live import HOST_PHONE, Live
from tests.support.pages import HungUp, Visitor, ask, receive, text_of, until
from tests.support.server import TWELVE

TAP = {"round": 1, "table": 2, "team": 1, "points": 1, "starts": True}


@pytest.fixture
def pad(server, night):
    night.do("start-round", round=1)
    visitor = Visitor(server).with_key(night, night.table_key(2))
    with visitor.polling(night, "pad?table=2") as line:
        receive(line)
        yield line


@contextmanager
def waiting(server, line):
    """With a request for the next message that has been sent, and not answered."""
    with create_connection(("127.0.0.1", server.port), 15) as connection:
        head = f"POST /line/messages/{line.asked} HTTP/1.1\r\nHost: bunco\r\n"
        connection.sendall(f"{head}Bunco-Line: {line.headers['Bunco-Line']}\r\n\r\n".encode())
        server.http.get("/healthz")
        yield connection


def test_a_tap_counts_once_and_its_answer_travels_with_the_score(night, pad):
    pad.send(json.dumps({"type": "roll", "id": "tap", **TAP}))
    message = until(pad, lambda message: "answers" in message)
    assert message["answers"] == [{"id": "tap", "status": "accepted"}]
    assert text_of(message["regions"]["pad/sides"]).startswith("Eve Gro 1 ")
    assert ask(pad, "roll", id="tap", **TAP)["status"] == "accepted"
    assert night.table(2)["scores"] == [1, 0]


def test_a_bell_that_rings_between_two_requests_is_in_the_next(night, pad):
    night.do("ring-bell", round=1)
    assert [cue["kind"] for cue in receive(pad)["cues"]] == ["bell"]


def test_whoever_asks_again_for_a_message_that_was_lost_must_start_afresh(pad):
    pad.asked -= 1
    with pytest.raises(HungUp, match="1012"):
        receive(pad)
    with pytest.raises(HungUp):
        ask(pad, "roll", **TAP)


def test_a_key_that_is_renewed_ends_its_line(night, pad):
    night.do("renew-key", role="table", subject=2)
    pad.send(json.dumps({"type": "roll", "id": "tap", **TAP}))
    with pytest.raises(HungUp, match="1012"):
        receive(pad)
    assert pad.visitor.post(pad.path).json() == {"closed": 4403}
    assert night.record()["rounds"][0]["rolls"] == []


def test_another_site_a_wrong_token_and_a_long_message_are_refused(night, pad):
    tap, post = json.dumps({"type": "roll", "id": "tap", **TAP}), pad.visitor.post
    foreign = pad.headers | {"Origin": "http://elsewhere.test"}
    for path in (pad.path, "/line/say", "/line/messages/1"):
        assert post(path, headers=foreign, content=tap).status_code == 403
    for path in ("/line/say", "/line/messages/1"):
        assert post(path, headers={"Bunco-Line": "guess"}, content=tap).status_code == 410
    assert post("/line/say", headers=pad.headers, content=tap + " " * 17_000).status_code == 413
    assert night.record()["rounds"][0]["rolls"] == []


def test_a_page_that_goes_away_is_missed_at_once(server, pad):
    with waiting(server, pad):
        pass
    server.http.get("/healthz")
    with pytest.raises(HungUp):
        pad.send("ping")


def test_a_page_is_there_while_it_keeps_asking(tmp_path):
    async def scenario(live):
        room, polls = await live.create(Setup(TWELVE)), Polls(live.clock)
        screen = Board(room, Viewer(words_in("en"), HOST_PHONE), Fields())
        token = polls.add(ScreenConnection(screen, live.nights))
        await live.clock.advance(GONE_AFTER - 1)
        assert "regions" in await polls.message(token, 0)
        await settled()
        held = asyncio.ensure_future(polls.message(token, 1))
        await asyncio.sleep(0)
        [(moment, end_the_wait)] = [
            a for a in live.clock.alarms.values() if a[0] < live.clock.now() + 5
        ]
        assert moment == live.clock.now() + LONGEST_WAIT
        end_the_wait()
        assert list(await held) == ["now"]
        await live.clock.advance(GONE_AFTER - 1)
        assert screen in room.screens.table_of
        await live.clock.advance(1)
        assert not room.screens.table_of

    Live.run(tmp_path, scenario)


def test_sigterm_answers_a_waiting_page_and_stops_cleanly(own_server):
    with Visitor(own_server).polling(own_server.night(), "board") as board:
        receive(board)
        with waiting(own_server, board) as connection:
            own_server.process.terminate()
            assert connection.recv(12) == b"HTTP/1.1 200"
            assert own_server.process.wait(timeout=10) == 0
    assert "ERROR" not in own_server.output.read_text()
