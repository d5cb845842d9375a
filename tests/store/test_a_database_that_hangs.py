"""PostgreSQL is stopped with SIGSTOP: its sockets stay open, and nothing comes back on them."""

import asyncio
import json
import re
import threading

import httpx
import pytest
import sqlalchemy as sa

from bunco.store import thread
from bunco.store.log import NotSaved
from tests.support.pages import Visitor, ask, receive, text_of, until
from tests.support.server import Server

pytestmark = pytest.mark.slow

TAP = {"id": "tap", "round": 1, "player": 1, "points": 2, "starts": True}


@pytest.fixture
def server(postgres, tmp_path):
    with Server(tmp_path, database=postgres.new_database()) as running:
        # Whatever is asked while it hangs must be answered within this.
        running.http.timeout = httpx.Timeout(5)
        yield running


def test_everyone_is_told_to_try_again_and_nothing_is_lost_or_doubled(postgres, server):
    night, other = server.night(), server.night()
    night.do("start-round", round=1)
    night.do("roll", round=1, player=1, points=1, starts=True)
    host, guest = Visitor(server).as_owner(), Visitor(server)
    with host.socket(night, "pad?table=1") as pad, guest.socket(night, "board") as board:
        receive(pad), receive(board)
        with postgres.stopped():
            pad.send(json.dumps({"type": "roll", **TAP}))
            message = json.loads(pad.recv(timeout=5))
            assert (list(message), message["answers"][0]["status"]) == (["answers"], "try-again")
            assert night.send("roll", **TAP).status_code == 503
            assert other.send("start-round", round=1).status_code == 503
            health = server.http.get("/healthz")
            assert (health.status_code, health.json()["ready"]) == (503, False)
            assert "database is not answering" in health.json()["error"]["message"]
            assert guest.get(f"{night.home}/board").status_code == 503
            assert guest.get(f"{other.home}/board").status_code == 200
            refused = host.post("/", data={"names": "Åse\nBea"})
            assert (refused.status_code, "Åse\nBea</textarea>" in refused.text) == (503, True)
            board.send("ping")
            assert list(receive(board)) == ["now"]
        # The commit that was given up now gets through, and the board learns of it unasked.
        shown = until(board, lambda message: "board/room" in message.get("regions", {}))
        assert "Anne & Cato 3" in text_of(shown["regions"]["board/room"])
        assert ask(pad, "roll", **TAP)["status"] == "accepted"
    assert server.http.get("/healthz").json() == {"ready": True}
    assert (night.table(1)["scores"], len(host.get("/").text.split("/delete")) - 1) == ([3, 0], 2)
    other.do("start-round", round=1)


def test_a_form_that_is_sent_again_after_try_again_counts_once(postgres, server):
    night, host = server.night(), Visitor(server).as_owner()
    swap = {"type": "swap-seats", "round": 1, "player": 1, "other": 5}
    with host.socket(night, "desk") as desk:
        receive(desk)
        with postgres.stopped():
            assert host.post(f"{night.home}/players/1", data=swap).status_code == 503
        until(desk, lambda message: "Eve &amp; Cato" in str(message))
    host.post(f"{night.home}/players/1", data=swap).raise_for_status()
    assert night.table(1)["seats"] == [5, 2, 3, 4]
    host.post(f"{night.home}/players/1", data=swap).raise_for_status()
    assert night.table(1)["seats"] == [1, 2, 3, 4]


def test_a_form_that_was_saved_after_all_can_be_meant_again_later(postgres, server):
    night, host = server.night(), Visitor(server).as_owner()
    page, leaves = f"{night.home}/players/5", {"type": "remove-player", "player": 5}
    with host.socket(night, "desk") as desk:
        receive(desk)
        with postgres.stopped():
            assert host.post(page, data=leaves).status_code == 503
        until(desk, lambda message: "Ghost" in str(message))
    host.post(page, data={"type": "return-player", "player": 5}).raise_for_status()
    host.post(page, data=leaves).raise_for_status()
    assert all(5 not in table["seats"] for table in night.record()["rounds"][0]["tables"])


def test_an_answer_that_comes_just_as_its_job_is_given_up_leaves_nothing_stuck(monkeypatch):
    monkeypatch.setattr(thread, "TIMEOUT_SECONDS", 0)

    async def scenario():
        database = thread.DatabaseThread(sa.create_engine("sqlite://"), None)
        loop, answered = asyncio.get_running_loop(), threading.Event()
        hand_over = loop.call_soon_threadsafe

        def late(*call):
            hand_over(loop.call_later, 0.01, *call)
            answered.set()

        monkeypatch.setattr(loop, "call_soon_threadsafe", late)
        loop.call_soon(answered.wait, 15)
        with pytest.raises(NotSaved):
            await database.run(lambda connection: "too late")
        await asyncio.sleep(0.05)
        monkeypatch.setattr(thread, "TIMEOUT_SECONDS", 15)
        assert await database.run(lambda connection: "in time") == "in time"
        database.stop()

    asyncio.run(scenario())


def test_a_pad_without_a_socket_is_told_to_try_again_too(postgres, server):
    night = server.night()
    night.do("start-round", round=1)
    with Visitor(server).as_owner().polling(night, "pad?table=1") as pad:
        receive(pad)
        with postgres.stopped():
            assert ask(pad, "roll", **TAP)["status"] == "try-again"
            assert ask(pad, "roll", **TAP)["status"] == "try-again"
        until(pad, lambda message: "regions" in message)
        assert ask(pad, "roll", **TAP)["status"] == "accepted"
    assert night.table(1)["scores"] == [2, 0]


def test_a_form_that_could_not_be_saved_is_handed_back_but_not_to_another_site(postgres, server):
    night, host = server.night(), Visitor(server).as_owner()
    address, late = f"{night.home}/players", {"type": "add-player", "name": "Åse"}
    with postgres.stopped():
        # The first is read before the database is missed, and the second never gets that far.
        for _ in range(2):
            back = host.post(address, data=late)
            fields = dict(re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', back.text))
            assert (back.status_code, fields) == (503, late)
        foreign = host.post(address, data=late, headers={"Origin": "http://elsewhere.test"})
        assert "Åse" not in foreign.text


def test_sigterm_ends_the_server_all_the_same(postgres, server):
    night = server.night()
    with Visitor(server).as_owner().socket(night, "desk") as desk, postgres.stopped():
        desk.send(json.dumps({"type": "start-round", "id": "go", "round": 1}))
        desk.send("ping")
        receive(desk), receive(desk)
        server.process.terminate()
        assert server.process.wait(timeout=10) == 0
    server.start()
    night.do("start-round", id="go", round=1)
