"""The slowest tap at a small night, beside each heavy job for a night of 2,000 players."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from urllib.parse import quote_plus

from benchmarks.bystander import Bystander
from benchmarks.phones import Phone
from benchmarks.server import OWNER_KEY, Server
from benchmarks.stored_night import store_night
from bunco.files.paper.contents import KIT
from bunco.web.server import allow_many_sockets, tune_garbage_collection

GUESTS = 1500
# They open Results evenly over this long, which leaves the last a second to be served.
RUSH_SECONDS = 9.0


def run() -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder:
        database = Path(folder, "bunco.db")
        big = store_night(database, 2000, 19, games=3)
        tune_garbage_collection()
        with Server(database) as server, Bystander(server) as bystander:
            idle, slowest = bystander.idle * 1000, bystander.slowest_idle * 1000
            print(f"Idle taps: median {idle:.1f} ms, slowest {slowest:.0f} ms.\n")
            print("| Job | Takes | Slowest tap | Times the idle median |\n" + "|---" * 4 + "|")
            for name, job in _jobs(server, big).items():
                taken, tap = bystander.during(job)
                ratio = tap / bystander.idle
                print(f"| {name} | {taken:.2f} s | {tap * 1000:.0f} ms | {ratio:.0f} |")


def _jobs(server: Server, code: str) -> dict[str, Callable[[], object]]:
    http, home = server.http, f"/n/{code}"
    kept: dict[str, Any] = {}

    def get(path: str) -> Callable[[], bytes]:
        return lambda: http.get(path).raise_for_status().content

    def post(path: str, status: int, content: str = "") -> Callable[[], str]:
        def send() -> str:
            answer = http.post(path, content=content)
            if answer.status_code != status:
                raise RuntimeError(f"{path} answered {answer.status_code}")
            return answer.text

        return send

    def standings_and_card() -> None:
        get(f"{home}/results")()
        key = http.get(f"/api/nights/{code}/keys").json()["players"]["1"]
        http.get(f"{home}/card", headers={"Cookie": f"bunco-key-player={key}"}).raise_for_status()

    def correct() -> None:
        server.send(code, "set-result", round=18, table=1, winners=kept["seats"][1::2])
        get(f"{home}/results")()

    def record() -> None:
        tables = http.get(f"/api/nights/{code}/record").json()["rounds"][-1]["tables"]
        kept["seats"] = tables[0]["seats"]

    def open_file() -> None:
        kept["copy"] = http.post("/open", files={"night": kept["file"]}).headers["location"]

    one_line = "names=" + quote_plus(", ".join(f"Guest {n}" for n in range(350_000)))[:4_800_000]
    return {
        "Reopening it after a restart": get(f"{home}/rules"),
        "The standings and a card": standings_and_card,
        "The record": record,
        "Correcting a result": correct,
        "Saving it to a file": lambda: kept.update(file=get(f"{home}/files/night.bunco")()),
        "Opening that file": open_file,
        "Deleting it": lambda: post(kept["copy"].replace("desk", "delete"), 303)(),
        "History": get(f"{home}/history"),
        "The paper kit": lambda: http.get(
            f"{home}/files/kit.pdf", params={"part": KIT}
        ).raise_for_status(),
        "The workbook": get(f"{home}/files/results.xlsx"),
        "The lists of names": lambda: [get(home + page)() for page in ("", "/players", "/rounds")],
        "A finish estimate that must be simulated": lambda: asyncio.run(_forecast(server)),
        "Pasting 2,000 equal names": post("/", 200, "names=" + "Anne%0A" * 2000),
        "Seating 2,000 names": lambda: server.night(2000),
        "Refusing 4.8 MB of names on one line": post("/", 422, one_line),
        f"{GUESTS:,} guests open Results": lambda: asyncio.run(_rush(server, code, RUSH_SECONDS)),
    }


async def _forecast(server: Server) -> None:
    code = server.night(12, "high-table", wipeout=True)
    url = f"ws://127.0.0.1:{server.port}/n/{code}/socket/desk"
    desk = await Phone.at(url, f"bunco-key-owner={OWNER_KEY}")
    estimate = desk.sees("Ends at about")
    await desk.socket.send('{"type": "start-round", "id": "go", "round": 1}')
    await asyncio.wait_for(estimate, 60)
    await desk.socket.close()


async def _rush(server: Server, code: str, seconds: float) -> float:
    """Each guest fetches the page, and keeps its socket open. Returns when the last had both."""

    async def guest(delay: float) -> Phone:
        await asyncio.sleep(delay)
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        headers = "Host: bunco\r\nAccept-Encoding: gzip\r\nConnection: close"
        writer.write(f"GET /n/{code}/results HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        if not (await reader.read()).startswith(b"HTTP/1.1 200"):
            raise RuntimeError("A guest was not served")
        writer.close()
        return await Phone.at(f"ws://127.0.0.1:{server.port}/n/{code}/socket/results")

    began = perf_counter()
    phones = await asyncio.gather(*(guest(n * seconds / GUESTS) for n in range(GUESTS)))
    served = perf_counter() - began
    for phone in phones:
        await phone.socket.close()
    return served
