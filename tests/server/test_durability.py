import sqlite3
from contextlib import closing

from bunco.game.commands import Roll, StartRound
from bunco.live.opening import Setup
from bunco.store import thread
from bunco.store.database import open_database
from bunco.store.log import NotSaved
from bunco.views.player.card import Card
from tests.support.game import refused
from tests.support.live import Live
from tests.support.pages import Visitor, ask
from tests.support.server import TWELVE


def test_after_kill_9_the_night_goes_on_where_it_was(own_server):
    night = own_server.night(set={"traveller": "bunco"})
    guest = Visitor(own_server)
    guest.post(night.home, data={"player": 5})
    night.decide_round()
    night.do("start-round", round=2)
    night.do("roll", id="bunco", round=2, player=5, dice=[2, 2, 2])
    before = night.record()

    own_server.kill()
    own_server.start()

    night.do("roll", id="bunco", round=2, player=5, dice=[2, 2, 2])
    assert night.record() == before
    assert "Eve has the traveler" in guest.read(f"{night.home}/card")
    night.do("confirm", round=2, table=1)


def test_a_bunco_that_cannot_be_saved_leaves_no_points_credit_or_bell(own_server):
    night = own_server.night()
    night.do("start-round", round=1)
    before = night.record()
    bunco = {"id": "bunco", "round": 1, "player": 1, "dice": [1, 1, 1]}
    pad = Visitor(own_server).with_key(night, night.table_key(1))

    with (
        closing(sqlite3.connect(own_server.database)) as rival,
        pad.socket(night, "pad?table=1") as socket,
    ):
        rival.execute("BEGIN IMMEDIATE")
        assert night.send("roll", **bunco).status_code == 503
        assert ask(socket, "roll", **bunco)["status"] == "try-again"
        assert night.record() == before
        rival.rollback()
        assert night.send("confirm", round=1, table=1).json()["error"]["code"] == "before-bell"
        assert ask(socket, "roll", **bunco)["status"] == "accepted"
    assert night.table(1)["scores"] == [21, 0]


def test_commits_go_all_the_way_to_the_disk(tmp_path):
    with open_database(str(tmp_path / "bunco.db")) as engine, engine.connect() as connection:
        pragmas = ("journal_mode", "synchronous", "fullfsync")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == ["wal", 2, 1]


def test_while_nothing_can_be_saved_the_night_is_read_back_once_not_for_every_retry(tmp_path):
    async def scenario(live):
        room = await live.create(Setup(TWELVE, as_listed=True))
        await live.send(room, StartRound(1))
        nights = []
        with closing(sqlite3.connect(tmp_path / "bunco.db")) as rival:
            rival.execute("BEGIN IMMEDIATE")
            for _ in range(2):
                with refused("not-saved"):
                    await live.send(room, Roll(1, player=5, points=1, starts=True))
                nights.append(room.night)
        assert nights[0] is nights[1]
        await live.send(room, Roll(1, player=5, points=2, starts=True))
        assert room.night.round.table(2).tally == [2, 0]

    Live.run(tmp_path, scenario)


def test_a_commit_whose_answer_was_lost_still_reaches_the_screens(tmp_path, monkeypatch):
    async def scenario(live):
        room = await live.create(Setup(TWELVE, as_listed=True))
        card, append = live.open(room, Card, player=1), live.nights.log.append

        async def commit_and_lose_the_connection(*arguments):
            await append(*arguments)
            raise NotSaved("not-saved")

        monkeypatch.setattr(live.nights.log, "append", commit_and_lose_the_connection)
        with refused("not-saved"):
            await live.send(room, StartRound(1))
        assert "Roll for ones" in (await card.shown())["card/where"]

    Live.run(tmp_path, scenario)


def test_a_timed_bell_that_falls_in_an_outage_rings_when_it_is_over(tmp_path, monkeypatch):
    def down(*arguments):
        raise NotSaved("database-down")

    async def scenario(live):
        room = await live.create(Setup(TWELVE, changes={"ends_on": "timer", "round_seconds": 60}))
        await live.send(room, StartRound(1))
        with monkeypatch.context() as outage:
            outage.setattr(thread, "errors_as_refusals", down)
            await live.clock.advance(65)
        await live.clock.advance(3)
        assert (await live.restarted().nights.find(room.code)).night.round.bell

    Live.run(tmp_path, scenario)
