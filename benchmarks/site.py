"""An open site: many small nights at once, a visitor who uses all the quotas, and a restart.

BUNCO_BENCHMARK_DATABASE names an empty PostgreSQL database to use in place of SQLite.
"""

import asyncio
import os
import re
import subprocess
import sys
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, time
from typing import Any

import sqlalchemy as sa
from websockets.exceptions import WebSocketException

from benchmarks.phones import Phone, Table, steady_p99
from benchmarks.server import Server
from benchmarks.stored_night import store_night
from bunco.live.access.keys import KeyHolder, derive_key
from bunco.live.nights import CODE_LETTERS
from bunco.live.replay import Replay
from bunco.store import schema
from bunco.store.database import open_database
from bunco.store.log import Entry
from bunco.web.server import allow_many_sockets, tune_garbage_collection

NIGHTS, ROUND, TAPS, EVERY = 1000, 4, 3, 9.0


class Stored:
    """Copies of one night in round 4, with its secret and so with its keys."""

    def __init__(self, folder: str) -> None:
        self.database = os.environ.get("BUNCO_BENCHMARK_DATABASE") or str(Path(folder, "site.db"))
        self.codes: list[str] = []
        self._unused = ("".join(letters) for letters in product(CODE_LETTERS, repeat=10))
        store_night(model := Path(folder, "model.db"), 12, ROUND, games=1)
        with open_database(str(model)) as engine, engine.connect() as connection:
            self._night = connection.execute(schema.nights.select()).one()._asdict()
            self._entries = [*map(Entry._make, connection.execute(schema.entries.select()))]
        replay = Replay()
        for entry in self._entries:
            replay.add(entry)
        self.watcher = replay.night.rounds[-1].tables[1].seats[0]

    def add(self, number: int) -> None:
        codes = [*islice(self._unused, number)]
        self.codes += codes
        night = {name: value for name, value in self._night.items() if name != "id"}
        entries = self._entries
        with open_database(self.database) as engine, engine.begin() as connection:
            rows = [
                night | {"code": code, "used_at": time(), "entries": len(entries)} for code in codes
            ]
            ids = connection.scalars(
                schema.nights.insert().returning(schema.nights.c.id), rows
            ).all()
            copies = [_copy(entry, id) for id in ids for entry in entries]
            connection.execute(schema.entries.insert(), copies)
            connection.execute(sa.text("ANALYZE") if engine.name != "sqlite" else sa.select(1))

    def cookie(self, holder: KeyHolder) -> str:
        key = derive_key(self._night["secret"], holder, 0)
        return f"bunco-key-x={key}; bunco-device={holder.role}{holder.subject}"

    def server(self) -> Server:
        return Server(self.database, "bunco", "--open")


def _copy(entry: Entry, night: int) -> dict[str, Any]:
    """The entry for another night, with other names, as real nights would have."""
    events = entry.events.replace("Player ", f"Player {night}.")
    return entry._asdict() | {"night": night, "events": events}


def run() -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder:
        (stored := Stored(folder)).add(NIGHTS)
        tune_garbage_collection()
        print("| Measure | Bunco | Baseline | Ratio |\n" + "|---" * 4 + "|")
        with Server(Path(folder, "floor.db"), "benchmarks.floor") as server:
            floor, connecting = _bounded(_floor(server))
        with stored.server() as server:
            _bounded(_many_nights(stored, server, floor, connecting))


def _bounded(work: Any) -> Any:
    return asyncio.run(asyncio.wait_for(work, 300))


def _row(name: str, ours: float, baseline: float) -> None:
    print(f"| {name} | {ours * 1000:.1f} ms | {baseline * 1000:.1f} ms | {ours / baseline:.1f} |")


def _stolen() -> float:
    """Seconds that this machine's cores have waited for other machines' work. Linux only."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def _tapping(tables: list[Table], name: str) -> float:
    before = _stolen()
    p99 = await steady_p99(tables, TAPS, EVERY)
    print(f"| Time stolen from {name} | {_stolen() - before:.1f} s | | |")
    return p99


async def _floor(server: Server) -> tuple[float, float]:
    """Its p99, and the seconds that it takes to let as many phones in."""
    began = perf_counter()
    tables = [
        Table(
            [await Phone.at(f"ws://127.0.0.1:{server.port}/{n}") for _ in range(1 + (n % 3 == 1))],
            ROUND,
            2,
        )
        for n in range(3 * NIGHTS)
    ]
    connecting = perf_counter() - began
    return await _tapping(tables, "the floor"), connecting


async def _connect(stored: Stored, server: Server) -> list[Table]:
    """A pad at each table and a card at the second. Each night has an address of its own."""

    async def phone(number: int, at: int, is_card: bool) -> Phone:
        screen = "card" if is_card else f"pad?table={at}"
        holder = KeyHolder("player", stored.watcher) if is_card else KeyHolder("table", at)
        url = f"ws://127.0.0.1:{server.port}/n/{stored.codes[number]}/socket/{screen}"
        for _ in range(100):
            try:
                return await Phone.at(
                    url, stored.cookie(holder), f"10.1.{number // 250}.{number % 250}"
                )
            except (OSError, WebSocketException):
                await asyncio.sleep(1)
        raise RuntimeError("A phone never got through")

    async def table(number: int, at: int) -> Table:
        phones = (phone(number, at, is_card) for is_card in (False, True)[: 1 + (at == 2)])
        return Table(await asyncio.gather(*phones), ROUND, at)

    nights = range(len(stored.codes))
    return await asyncio.gather(*(table(n, at) for n in nights for at in (1, 2, 3)))


async def _many_nights(stored: Stored, server: Server, floor: float, connecting: float) -> None:
    tables = await _connect(stored, server)
    _row(f"Tap to screens, p99, at {NIGHTS:,} nights", await _tapping(tables, "Bunco"), floor)
    print(f"| Peak memory | {server.peak_megabytes():.0f} MB | | |")
    command = [sys.executable, "-m", "benchmarks.greedy", str(server.port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as greedy:
        try:
            assert greedy.stdout
            await asyncio.to_thread(greedy.stdout.readline)
            _row(
                "The same beside a greedy visitor",
                await _tapping(tables, "Bunco and the visitor"),
                floor,
            )
        finally:
            greedy.kill()
    print(f"| Peak memory with the visitor | {server.peak_megabytes():.0f} MB | | |")
    server.kill()
    began = perf_counter()
    await asyncio.to_thread(server.start)
    tables = await _connect(stored, server)
    back = perf_counter() - began
    times = f"{back:.1f} s | {connecting:.1f} s | {back / connecting:.1f}"
    print(f"| From a kill until all phones are back | {times} |")
    scores = (re.search(r'data-counted=\\"(\d+)', table.phones[0].first) for table in tables)
    # The head table takes every other tap back.
    wrong = sum(not s or int(s[1]) != (2 * TAPS if n % 3 else 0) for n, s in enumerate(scores))
    print(f"| Tables with a tap lost or doubled | {wrong} of {len(tables):,} | | |")
