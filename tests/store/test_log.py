import asyncio
import json
import time
from contextlib import closing, suppress

import httpx
import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from benchmarks.kills import survive
from bunco.live.maintenance import Maintenance
from bunco.store.database import VERSION_TABLE, open_database
from bunco.store.log import Entry, NotSaved
from bunco.store.rows import NightRow
from bunco.store.schema import metadata
from bunco.store.sql_log import setting
from tests.support.game import refused
from tests.support.live import Live
from tests.support.pages import Visitor, ask, receive, until
from tests.support.server import Night, Server, bunco
from tests.support.wifi import Wifi


def entry(night, sequence, command_id):
    return Entry(night, sequence, command_id, "roll", "host", 1798167329.125, '["Åse 🎲"]')


def test_the_migrations_make_the_schema_that_the_code_uses(database):
    with open_database(database) as engine, engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []


async def stored(log, night):
    return [entry async for page in log.read_pages(night) for entry in page]


def test_a_batch_is_stored_whole_or_not_at_all_and_nights_keep_apart(database):
    async def write(live):
        log = live.log
        headings = [NightRow(0, code, "s", "Øl", 1.5, 12, False) for code in "AB"]
        one, other = await log.create([(each, [[entry(0, 1, "")]]) for each in headings])
        await log.append(
            [entry(one.id, 2, "tap"), entry(other.id, 2, "tap")], one._replace(finished=True)
        )
        with pytest.raises(NotSaved):
            await log.append([entry(one.id, n, id) for n, id in enumerate(("x", "y", "tap"), 3)])
        # Too many for one statement, and straight after one that failed.
        many = [entry(one.id, n, f"tap {n}") for n in range(3, 40)]
        with pytest.raises(NotSaved):
            await log.append([*many, entry(one.id, 40, "tap")])
        await log.hide(other.code)
        await log.purge_hidden()
        await log.devices.save_rules("", "Ours", "games = 2", 1.5)

    async def read(live):
        log = live.log
        assert await stored(log, 1) == [entry(1, 1, ""), entry(1, 2, "tap")]
        assert await log.nights() == [NightRow(1, "A", "s", "Øl", 1.5, 12, True)]
        assert (await stored(log, 2), await log.devices.rules("")) == ([], {"Ours": "games = 2"})

    Live.run(database, write)
    Live.run(database, read)
    with open_database(database) as engine:
        assert setting(engine, "key", "first") == setting(engine, "key", "second") == "first"


def test_a_night_that_is_stored_half_way_is_never_seen_and_is_swept_away(database):
    async def scenario(live):
        log, pages = live.log, [[entry(0, 1, "")], [entry(0, 2, "twice"), entry(0, 3, "twice")]]
        with pytest.raises(NotSaved):
            await log.create([(NightRow(0, "A", "s", "", 1.5, 12, False), pages)])
        assert (await log.night("A"), await log.nights()) == (None, [])
        assert len(await stored(log, 1)) == 1
        await Maintenance(live.nights).run_once()
        assert await stored(log, 1) == []

    Live.run(database, scenario)


def test_a_sweep_leaves_a_night_that_is_being_stored(database):
    async def scenario(live):
        log, pages = live.log, [[entry(0, n, str(n))] for n in range(1, 20)]
        night = (NightRow(0, "A", "s", "", 1.5, 12, False), pages)
        storing = asyncio.create_task(log.create([night]))
        for _ in range(30):
            await log.purge_hidden()
        assert len(await stored(log, (await storing)[0].id)) == 19

    Live.run(database, scenario)


def test_a_second_server_is_refused_until_the_first_has_gone(database):
    with open_database(database), refused("database-in-use"), open_database(database):
        pass
    with open_database(database) as engine:
        assert setting(engine, "works", "yes") == "yes"


@pytest.mark.slow
def test_killed_at_random_under_load_every_acknowledged_tap_is_there_once(database):
    acknowledged, stored, sent_again = survive(database, kills=3)
    assert stored == acknowledged
    assert sent_again >= 3


@pytest.mark.slow
def test_play_goes_on_after_postgresql_restarts(postgres, tmp_path):
    with Server(tmp_path, database=postgres.new_database()) as server:
        night = server.night()
        night.do("start-round", round=1)
        night.do("roll", round=1, player=1, points=1, starts=True)
        tap = {"id": "tap", "round": 1, "player": 1, "points": 2, "starts": True}
        with Visitor(server).as_owner().socket(night, "desk") as desk:
            receive(desk)
            postgres.crash()
            try:
                desk.send(json.dumps({"type": "roll", **tap}))
                message = until(desk, lambda message: "answers" in message)
                assert "regions" not in message
                assert message["answers"][0]["status"] == "try-again"
                assert night.send("roll", **tap).status_code == 503
            finally:
                postgres.start()
            assert ask(desk, "roll", **tap)["status"] == "accepted"
        assert night.table(1)["scores"] == [3, 0]
        second = bunco(
            "--no-browser", "--host", "127.0.0.1", "--port", 0, "--database", server.database
        )
        assert (second.returncode, "Another Bunco" in second.stderr) == (2, True)
        assert "hush" not in second.stderr + server.output.read_text()


def test_an_upgrade_that_fails_half_way_changes_nothing(database, monkeypatch):
    def fail_at_the_last_table(name, *columns):
        if name == "saved_rules":
            raise KeyboardInterrupt
        create_table(name, *columns)

    create_table = op.create_table
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(op, "create_table", fail_at_the_last_table)
        with open_database(database):
            pass

    async def scenario(live):
        assert await live.log.devices.rules("") == {}

    Live.run(database, scenario)


def test_an_idle_server_takes_back_its_lock_after_postgresql_restarts(postgres):
    database = postgres.new_database()

    async def scenario(live):
        postgres.crash()
        postgres.start()
        await Maintenance(live.nights).run_once()
        with refused("database-in-use"), open_database(database):
            pass

    Live.run(database, scenario)


def test_a_cut_that_postgresql_does_not_notice_locks_nobody_out(postgres):
    with closing(Wifi(postgres)) as line:
        database = postgres.new_database().replace(f":{postgres.port}/", f":{line.port}/")
        with open_database(database) as engine:
            line.swallow("up", "goodbye")
            engine.dispose()
            assert setting(engine, "works", "yes") == "yes"


@pytest.mark.slow
def test_an_open_sites_new_server_is_healthy_while_it_waits_for_the_old_one(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path, "--open", database=database) as old:
        night = old.night()
        with Server(tmp_path, "--open", database=database) as new:
            moved = Night(new, night.code, night.host_key)
            assert new.http.get("/healthz").json()["ready"] is False
            assert moved.send("start-round", round=1).status_code == 503
            night.do("start-round", round=1)
            old.kill()
            for _ in range(300):
                with suppress(httpx.TransportError):
                    if new.http.get("/healthz").json()["ready"]:
                        break
                time.sleep(0.1)
            moved.do("roll", round=1, player=1, points=1, starts=True)
