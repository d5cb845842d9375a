"""A 1,500-player night in round 24, on the real server beside the floor."""

import asyncio
from collections.abc import Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from benchmarks.phones import Phone, Table, most_a_second, steady_p99
from benchmarks.server import Server
from benchmarks.stored_night import store_night
from bunco.views.host.rounds import TABLES_ON_A_PAGE
from bunco.web.server import allow_many_sockets, tune_garbage_collection

SECONDS = 15
# An even number in all, which leaves the head table level and so the last to be decided.
TAPS = 13


def run() -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder:
        big = Path(folder, "big.db")
        code = store_night(big, 1500, 24)
        tune_garbage_collection()
        with Server(Path(folder, "floor.db"), "benchmarks.floor") as server:
            floor, floor_rate = _bounded(_floor(server))
        print("| Measure | Bunco | Floor | Ratio |\n" + "|---" * 4 + "|")

        began = perf_counter()
        with Server(big) as server:
            server.http.get(f"/n/{code}/table/2").raise_for_status()
            restart = perf_counter() - began
            p99, rate, bell, moved, memory = _bounded(_big_night(server, code))
        times = f"{p99 * 1000:.1f} ms | {floor * 1000:.1f} ms | {p99 / floor:.1f}"
        print(f"| Tap to four screens, p99, at 375 tables | {times} |")
        print(f"| Most taps a second | {rate:,.0f} | {floor_rate:,.0f} | {rate / floor_rate:.2f} |")
        print(f"| The bell on 1,500 screens | {bell:.2f} s | | |")
        print(f'| "Go to table" on 1,500 screens | {moved:.2f} s | | |')
        print(
            f"| Peak memory | {memory:.0f} MB | | |\n| Restart to playable | {restart:.1f} s | | |"
        )


def _bounded(work: Coroutine[Any, Any, Any]) -> Any:
    return asyncio.run(asyncio.wait_for(work, 200))


async def _floor(server: Server) -> tuple[float, float]:
    tables = [
        Table([await Phone.at(f"ws://127.0.0.1:{server.port}/{n}") for _ in range(4)], 1, n)
        for n in range(1, 376)
    ]
    return await steady_p99(tables, SECONDS), await most_a_second(tables, TAPS)


async def _seat(server: Server, code: str, round: int, seating: list[list[int]]) -> list[Table]:
    keys = server.http.get(f"/api/nights/{code}/keys").json()["players"]
    url = f"ws://127.0.0.1:{server.port}/n/{code}/socket"
    tables = []
    for number, seats in enumerate(seating, 1):
        cookies = [f"bunco-key-player={keys[str(p)]}; bunco-device={p}" for p in seats]
        screens = ("pad", "card", "card", "card")
        phones = [await Phone.at(f"{url}/{s}", c) for s, c in zip(screens, cookies, strict=True)]
        tables.append(Table(phones, round, number))
    return tables


def _seating(server: Server, code: str) -> list[list[int]]:
    # The record of such a night is tens of megabytes, which would count as the server's memory.
    pages = range(1, -(-375 // TABLES_ON_A_PAGE) + 1)
    shown = "".join(server.http.get(f"/n/{code}/rounds/24?page={page}").text for page in pages)
    ids = [int(part.split("<")[0].split()[0]) + 1 for part in shown.split("Player ")[1:]]
    return [[ids[at], ids[at + 2], ids[at + 1], ids[at + 3]] for at in range(0, len(ids), 4)]


async def _big_night(server: Server, code: str) -> tuple[float, float, float, float, float]:
    seating = _seating(server, code)
    tables = await _seat(server, code, 24, seating)
    board = await Phone.at(f"ws://127.0.0.1:{server.port}/n/{code}/socket/board")
    p99, rate = await steady_p99(tables, SECONDS), await most_a_second(tables, TAPS)

    async def everywhere(wanted: tuple[str, ...], type: str, **fields: object) -> float:
        await asyncio.sleep(3)
        seen = [phone.sees(*wanted) for table in tables for phone in table.phones]
        began = perf_counter()
        await asyncio.to_thread(server.send, code, type, **fields)
        return max(await asyncio.gather(*seen)) - began

    server.send(code, "add-game", game=5)
    bell = await everywhere(('"bell"',), "ring-bell", round=24)
    server.send(code, "accept-tallies", round=24)
    winners = seating[0][::2]
    moved = await everywhere(
        ("card/where", "pad/moves"), "set-result", round=24, table=1, winners=winners
    )
    await board.socket.close()
    return p99, rate, bell, moved, server.peak_megabytes()
