"""While one night waits for the database, nobody sees it early and no other night waits."""

import asyncio
import threading
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from bunco.files import exports
from bunco.game import commands as c
from bunco.game import record
from bunco.live import room as rooms
from bunco.live.opening import Setup
from bunco.store import log, sql_log
from bunco.views.board import Board
from bunco.views.player.card import Card
from tests.support.clock import settled
from tests.support.game import refused
from tests.support.live import HOST_PHONE, Live
from tests.support.server import TWELVE


@contextmanager
def commits(action):
    sa.event.listen(sa.Engine, "commit", action)
    try:
        yield
    finally:
        sa.event.remove(sa.Engine, "commit", action)


async def started(live, taps=0):
    room = await live.create(Setup(TWELVE, as_listed=True))
    await live.send(room, c.StartRound(1))
    await asyncio.gather(
        *(live.send(room, c.Roll(1, 5, points=1, starts=True)) for _ in range(taps))
    )
    return room


def test_nothing_is_shown_before_it_is_on_the_disk_and_no_redraw_is_dropped(tmp_path):
    async def scenario(live):
        room, disk = await started(live), threading.Event()
        card, board = live.open(room, Card, player=5), live.open(room, Board, HOST_PHONE)
        await settled()
        before = dict(await card.shown())
        with commits(lambda connection: disk.wait(2)):
            tap = asyncio.create_task(live.send(room, c.Roll(1, 5, points=2, starts=True)))
            await asyncio.sleep(0.02)
            reader = asyncio.create_task(live.nights.find(room.code))
            board.screen.turn_page()
            await asyncio.sleep(0.02)
            assert (tap.done(), reader.done(), await card.shown()) == (False, False, before)
            with pytest.raises(RuntimeError):
                record(room.night)
            disk.set()
            await settled()
        assert (await reader).night.round.table(2).tally == [2, 0]
        assert "<b>2</b>" in (await card.shown())["card/score"]
        assert "<b>2</b>" in (await board.shown())["board/room"]

    Live.run(tmp_path, scenario)


def test_nights_that_wait_for_the_same_commit_share_the_next(tmp_path):
    async def scenario(live):
        first, *others = [await started(live) for _ in range(6)]
        disk, made = threading.Event(), []
        with commits(lambda connection: made.append(disk.wait(2))):
            taps = [asyncio.create_task(live.send(first, c.Roll(1, 5, points=1, starts=True)))]
            await asyncio.sleep(0.05)
            taps += [
                asyncio.create_task(live.send(each, c.Roll(1, 5, points=1, starts=True)))
                for each in others * 3
            ]
            await asyncio.sleep(0.05)
            disk.set()
            await asyncio.gather(*taps)
        assert len(made) == 2
        assert [each.night.round.table(2).tally for each in others] == [[3, 0]] * 5

    Live.run(tmp_path, scenario)


@pytest.mark.parametrize("job", ["reopening", "copying", "deleting", "a file"])
def test_another_night_is_tapped_between_the_pages_of_a_long_job(tmp_path, monkeypatch, job):
    for module in (log, sql_log):
        monkeypatch.setattr(module, "PAGE", 2)
    monkeypatch.setattr(sql_log, "_WRITTEN", 5)

    async def scenario(live):
        long, other = await started(live, taps=150), await started(live)
        entries = [entry async for page in live.log.read_pages(long.row.id) for entry in page]
        work = asyncio.create_task(
            {
                "reopening": lambda: live.restarted().nights.find(long.code),
                "copying": lambda: live.nights.create_from_entries(
                    long.row, log.PackedEntries.of(entries)
                ),
                "deleting": lambda: live.nights.delete(long),
                "a file": lambda: long.make_file_from_log(len),
            }[job]()
        )
        for _ in range(5):
            await live.send(other, c.Roll(1, 5, points=1, starts=True))
        assert not work.done()
        done = await work
        if job in ("reopening", "copying"):
            assert done.night.round.table(2).tally == [150, 0]

    Live.run(tmp_path, scenario)


def test_all_who_ask_for_a_night_at_once_share_one_reading_of_it(tmp_path, monkeypatch):
    async def scenario(live):
        code, readings, forwards = (await started(live, taps=3)).code, [], live.log.read_pages
        monkeypatch.setattr(
            live.log, "read_pages", lambda night: readings.append(1) or forwards(night)
        )
        nights = live.restarted().nights
        found = await asyncio.gather(*(nights.find(code) for _ in range(20)))
        assert (len(set(found)), len(readings)) == (1, 1)

    Live.run(tmp_path, scenario)


def test_a_command_that_breaks_takes_neither_its_neighbours_nor_the_night_with_it(tmp_path):
    async def scenario(live):
        room = await started(live)
        sent = [
            c.Roll(1, 5, points=1, starts=True),
            c.RenamePlayer(1, None),
            c.Roll(1, 5, points=2, starts=True),
        ]
        answers = await asyncio.gather(*(live.send(room, c) for c in sent), return_exceptions=True)
        assert [getattr(answer, "code", None) for answer in answers] == [None, "server-fault", None]
        stored = await live.restarted().nights.find(room.code)
        assert room.night.round.table(2).tally == stored.night.round.table(2).tally == [3, 0]

    Live.run(tmp_path, scenario)


def test_a_night_that_is_deleted_takes_no_more_taps_and_gives_no_half_file(tmp_path):
    async def scenario(live):
        room = await started(live, taps=3)
        file = asyncio.create_task(room.make_file_from_log(len))
        await live.nights.delete(room)
        for late in (
            live.send(room, c.Roll(1, 5, points=1, starts=True)),
            file,
            live.nights.find(room.code),
        ):
            with refused("unknown-night"):
                await late
        assert [page async for page in live.log.read_pages(room.row.id)] == []

    Live.run(tmp_path, scenario)


def test_the_worker_makes_the_same_file_as_the_server_would(tmp_path, monkeypatch):
    async def scenario(live):
        room = await started(live, taps=3)
        await live.send(room, c.SetResult(1, 1, (1, 3), buncos={1: 2}))
        here = await room.make_file(exports.night_record)
        assert not live.nights.worker.used
        monkeypatch.setattr(rooms, "LARGEST_QUICK_FILE", 0)
        assert (await room.make_file(exports.night_record), live.nights.worker.used) == (here, True)

    Live.run(tmp_path, scenario)
