"""The cost of one tap, and of reopening a night, in a small room and a large one."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.stored_night import OWNER, envelope_for, nights_in, store_night
from bunco.game.commands import Roll, Undo
from bunco.live.access.rights import as_player
from bunco.live.room import Room
from bunco.live.writer import CommandWriter
from bunco.views.core.fields import Fields
from bunco.views.core.screen import Visitor
from bunco.views.player.card import Card
from bunco.views.player.pad import Pad
from bunco.web.server import tune_garbage_collection
from bunco.words.language import words_in

BURSTS = 40
TAPS_A_BURST = 15


def run() -> None:
    tune_garbage_collection()
    print("| Night | Entries | Tap | Bare commit | Reopening | Bare read |\n" + "|---" * 6 + "|")
    for players, in_round in ((12, 1), (12, 24), (1500, 1), (1500, 24)):
        with TemporaryDirectory() as folder:
            path = Path(folder, "bunco.db")
            code = store_night(path, players, in_round)
            with nights_in(path) as nights, asyncio.Runner() as loop:
                began = perf_counter()
                room = loop.run(nights.find(code))
                reopening, entries = perf_counter() - began, room.version
                read = _bare_read(path)
                tap = loop.run(_tap(nights.writer, room))
            print(
                f"| {players:,} players, round {in_round} | {entries:,} | {tap * 1000:.2f} ms"
                f" | {_bare_commit(Path(folder)) * 1000:.2f} ms | {reopening * 1000:,.1f} ms"
                f" | {read * 1000:,.1f} ms |"
            )


async def _tap(writer: CommandWriter, room: Room) -> float:
    """The median time to decide, commit, and redraw the table's pad and three cards."""
    round = room.night.rounds[-1]
    for table in round.tables:
        for seat, player in enumerate(table.seats):
            visitor = Visitor(words_in("en"), as_player(player))
            room.screens.add((Card if seat else Pad)(room, visitor, Fields()))
    times = []
    for _ in range(BURSTS):
        seats = round.tables[1].seats
        taps = [envelope_for(Roll(round.number, seats[n % 4], hits=1)) for n in range(TAPS_A_BURST)]
        for tap in taps:
            began = perf_counter()
            await writer.carry_out(room, OWNER, tap)
            times.append(perf_counter() - began)
        for tap in taps:
            await writer.carry_out(room, OWNER, envelope_for(Undo(round.number, tap.id)))
    return median(times)


def _bare_commit(folder: Path) -> float:
    times = []
    with closing(sqlite3.connect(folder / "bare.db")) as database:
        database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            " CREATE TABLE taps (tap)"
        )
        for _ in range(BURSTS * TAPS_A_BURST):
            began = perf_counter()
            with database:
                database.execute("INSERT INTO taps VALUES (?)", ["x" * 300])
            times.append(perf_counter() - began)
    return median(times)


def _bare_read(path: Path) -> float:
    began = perf_counter()
    with closing(sqlite3.connect(path)) as database:
        for (events,) in database.execute("SELECT events FROM entries"):
            json.loads(events)
    return perf_counter() - began
