"""An open site: many small nights at once, a greedy visitor, a restart, and many stored nights.

BUNCO_BENCHMARK_DATABASE names an empty PostgreSQL database to use in place of SQLite.
"""

import asyncio
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, time
from typing import Any

import sqlalchemy as sa
from websockets.exceptions import WebSocketException

from benchmarks.phones import Phone, Table, steady_p99
from benchmarks.server import Server
from benchmarks.stored_night import store_night
from bunco.live.access.keys import KeyHolder, derive_key, device_id
from bunco.live.nights import CODE_LETTERS
from bunco.live.replay import Replay
from bunco.store import schema
from bunco.store.database import open_database
from bunco.store.log import Entry
from bunco.web.server import allow_many_sockets, tune_garbage_collection

NIGHTS, ROUND, TAPS, EVERY = 1000, 4, 3, 9.0
SHELF = "shelf." + "b" * 32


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

    def add(self, number: int, played: bool = True) -> None:
        codes = [*islice(self._unused, number)]
        self.codes += codes
        night = {name: value for name, value in self._night.items() if name != "id"}
        entries = self._entries if played else self._entries[:1]
        with open_database(self.database) as engine, engine.begin() as connection:
            rows = [
                night | {"code": code, "used_at": time(), "entries": len(entries)} for code in codes
            ]
            ids = connection.scalars(
                schema.nights.insert().returning(schema.nights.c.id), rows
            ).all()
            copies = [_copy(entry, id) for id in ids for entry in entries]
            connection.execute(schema.entries.insert(), copies)
            first_ten = len(self.codes) == number == 10
            shelves = [device_id(SHELF) if first_ten else f"hers {id // 5}" for id in ids]
            hers = [
                {"shelf": s, "night": id, "generation": 0}
                for s, id in zip(shelves, ids, strict=True)
            ]
            connection.execute(schema.shelved.insert(), hers)
            connection.execute(sa.text("ANALYZE") if engine.name != "sqlite" else sa.select(1))

    def cookie(self, holder: KeyHolder) -> str:
        key = derive_key(self._night["secret"], holder, 0)
        return f"bunco-key-x={key}; bunco-device={holder.role}{holder.subject}"

    def server(self) -> Server:
        return Server(self.database, "bunco", "--open")


def _copy(entry: Entry, night: int) -> dict[str, Any]:
    """With names of its own, or what is drawn for one night would serve them all."""
    events = entry.events.replace("Player ", f"Player {night}.")
    return entry._asdict() | {"night": night, "events": events}


@contextmanager
def _stored() -> Iterator[Stored]:
    allow_many_sockets()
    with TemporaryDirectory() as folder:
        yield Stored(folder)


def run() -> None:
    with _stored() as stored, TemporaryDirectory() as folder:
        stored.add(10)
        few = _page_times(stored)
        stored.add(NIGHTS - 10)
        tune_garbage_collection()
        print("| Measure | Bunco | Baseline | Ratio |\n" + "|---" * 4 + "|")
        with Server(Path(folder, "floor.db"), "benchmarks.floor") as server:
            floor, connecting = _bounded(_floor(server))
        with stored.server() as server:
            _bounded(_many_nights(stored, server, floor, connecting))
        stored.add(100_000 - NIGHTS, played=False)
        for name, many, ten in zip(
            ("The front page", "Opening a night"), _page_times(stored), few, strict=True
        ):
            _row(f"{name}, with 100,000 nights stored", many, ten)


def crowd() -> None:
    """More and more nights, until a tap in a hundred takes over a quarter of a second."""
    print("| Nights | Tap to screens, p99 | Peak memory |\n" + "|---" * 3 + "|")
    with _stored() as stored:
        for _ in range(4):
            stored.add(NIGHTS)
            tune_garbage_collection()
            with stored.server() as server:
                p99 = _bounded(_p99(stored, server))
                memory = server.peak_megabytes()
            print(f"| {len(stored.codes):,} | {p99 * 1000:.0f} ms | {memory:.0f} MB |")
            if p99 > 0.25:
                return


def _bounded(work: Any) -> Any:
    return asyncio.run(asyncio.wait_for(work, 300))


def _row(name: str, ours: float, baseline: float) -> None:
    print(f"| {name} | {ours * 1000:.1f} ms | {baseline * 1000:.1f} ms | {ours / baseline:.1f} |")


def _page_times(stored: Stored) -> tuple[float, float]:
    """Each of the first ten nights is read from the database, in each of three servers."""
    front, opening = [], []
    for _ in range(3):
        with stored.server() as server:
            server.http.cookies.clear()

            def seconds(path: str) -> float:
                began = perf_counter()
                server.http.get(path, headers={"Cookie": f"bunco-shelf={SHELF}"}).raise_for_status()
                return perf_counter() - began

            front += [seconds("/") for _ in range(150)][100:]
            opening += [seconds(f"/n/{code}") for code in stored.codes[:10]]
    return median(front), median(opening)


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


async def _connect(stored: Stored, server: Server, before: Sequence[Table] = ()) -> list[Table]:
    """A pad at each table and a card at the second. Each night has an address of its own."""

    async def phone(number: int, at: int, is_card: bool) -> Phone:
        seen = before[3 * number + at - 1].phones[is_card].seen if before else ""
        screen = f"card?seen={seen}" if is_card else f"pad?table={at}&seen={seen}"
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


async def _p99(stored: Stored, server: Server) -> float:
    tables = await _connect(stored, server)
    p99 = await steady_p99(tables, 2, EVERY)
    await asyncio.gather(*(phone.socket.close() for table in tables for phone in table.phones))
    return p99


async def _many_nights(stored: Stored, server: Server, floor: float, connecting: float) -> None:
    tables = await _connect(stored, server)
    _row(f"Tap to screens, p99, at {NIGHTS:,} nights", await _tapping(tables, "Bunco"), floor)
    print(f"| Peak memory | {server.peak_megabytes():.0f} MB | | |")
    command = [sys.executable, "-m", "benchmarks.greedy", str(server.port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as greedy:
        try:
            assert greedy.stdout
            await asyncio.to_thread(greedy.stdout.readline)
            _row("The same beside a greedy visitor", await _tapping(tables, "Bunco and her"), floor)
        finally:
            greedy.kill()
    print(f"| Peak memory with her | {server.peak_megabytes():.0f} MB | | |")
    for name, before in (
        ("From a kill until all phones are back", tables),
        ("The same if each has missed news, and is redrawn", []),
    ):
        server.kill()
        began = perf_counter()
        await asyncio.to_thread(server.start)
        tables = await _connect(stored, server, before)
        back = perf_counter() - began
        print(f"| {name} | {back:.1f} s | {connecting:.1f} s | {back / connecting:.1f} |")
    scores = (re.search(r'data-counted=\\"(\d+)', table.phones[0].first) for table in tables)
    # The head table takes every other tap back.
    wrong = sum(not s or int(s[1]) != (2 * TAPS if n % 3 else 0) for n, s in enumerate(scores))
    print(f"| Tables with a tap lost or doubled | {wrong} of {len(tables):,} | | |")
