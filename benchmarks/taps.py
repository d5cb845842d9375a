"""The cost of one tap, and of reopening a night, in a small room and a large one."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.stored_night import OWNER, envelope_for, store_night
from bunco.game.commands import Roll, Undo
from bunco.live.access.keys import Holder
from bunco.live.access.rights import Sender
from bunco.live.clock import Clock
from bunco.live.nights import Nights
from bunco.live.room import Room
from bunco.live.scribe import Scribe
from bunco.store.database import open_database
from bunco.store.log import Log
from bunco.web.screens.table import Card, Pad
from bunco.web.server import tune_garbage_collection
from bunco.web.viewer import Viewer
from bunco.words.language import words_in

BURSTS = 40
TAPS_A_BURST = 15


def run() -> None:
    tune_garbage_collection()
    print("| Night | Entries | Tap | Bare commit | Reopening | Bare read |\n" + "|---" * 6 + "|")
    for players, in_round in ((12, 1), (12, 24), (1500, 1), (1500, 24)):
        with TemporaryDirectory() as folder:
            path = Path(folder, "bunco.db")
            with open_database(str(path)) as engine:
                nights = Nights(Log(engine))
                code = store_night(nights, players, in_round)
                began = perf_counter()
                room = nights.find(code)
                reopening, entries = perf_counter() - began, room.version
                read = _bare_read(path)
                tap = asyncio.run(_tap(Scribe(nights), room))
            print(
                f"| {players:,} players, round {in_round} | {entries:,} | {tap * 1000:.2f} ms"
                f" | {_bare_commit(Path(folder)) * 1000:.2f} ms | {reopening * 1000:,.1f} ms"
                f" | {read * 1000:,.1f} ms |"
            )


async def _tap(scribe: Scribe, room: Room) -> float:
    """The median time to decide, commit, and redraw the table's pad and three cards."""
    round = room.night.rounds[-1]
    for table in round.tables:
        for seat, player in enumerate(table.seats):
            screen = (Card if seat else Pad)(
                room, Sender({Holder("player", player): 0}), words_in("en")
            )
            room.audience.add(Viewer(screen, Clock()))
    times = []
    for _ in range(BURSTS):
        seats = round.tables[1].seats
        taps = [envelope_for(Roll(round.number, seats[n % 4], hits=1)) for n in range(TAPS_A_BURST)]
        for tap in taps:
            began = perf_counter()
            await scribe.carry_out(room, OWNER, tap)
            times.append(perf_counter() - began)
        for tap in taps:
            await scribe.carry_out(room, OWNER, envelope_for(Undo(round.number, tap.id)))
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
