"""The start of a night on an open site: the host assigns seats, and 1,500 guests join."""

import asyncio
import re
import ssl
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import httpx

from benchmarks.phones import Phone
from benchmarks.server import Server
from bunco.web.server import allow_many_sockets

GUESTS, SECONDS = 1500, 60
NAMES, MORE_NAMES, REPEATS = 120, 15, 5
_UNUSED_TLS = ssl.create_default_context()


class Joined(NamedTuple):
    seconds: float
    files: int
    phone: Phone


def run() -> None:
    allow_many_sockets()
    print("| Measure | Bunco | Baseline | Ratio |\n" + "|---" * 4 + "|")
    with TemporaryDirectory() as folder, Server(Path(folder, "a.db"), "bunco", "--open") as server:
        typing, at_rest = asyncio.run(_assigning_seats(server))
        _row("Assign seats right after typing, against at rest", typing, at_rest)
        (apart, _, _), (together, refused, files) = (
            asyncio.run(_joining(server, one_address)) for one_address in (False, True)
        )
        _row("Median time to a card from one address, against an address each", together, apart)
        print(f"| Guests refused from one address | {refused} | | |")
        print(f"| Scripts and styles from QR code to card | {files} | | |")


def _row(name: str, ours: float, baseline: float) -> None:
    print(f"| {name} | {ours * 1000:.0f} ms | {baseline * 1000:.0f} ms | {ours / baseline:.1f} |")


def _browser(server: Server, address: str) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{server.port}",
        headers={"X-Forwarded-For": address},
        follow_redirects=True,
        timeout=60,
        trust_env=False,
        verify=_UNUSED_TLS,
    )


async def _assigning_seats(server: Server) -> tuple[float, float]:
    """The median seconds to the host's desk, right after typing and at rest."""
    http = _browser(server, "10.0.0.1")

    def form(names: int, goal: int) -> dict[str, object]:
        # These rules must be simulated. Each goal is a new estimate, which nothing has cached.
        guests = "\n".join(f"Guest {chr(65 + n % 26)}{chr(97 + n // 26)}" for n in range(names))
        return {"names": guests, "bunco_rings": "true", "goal": goal}

    async def assign(goal: int) -> float:
        began = perf_counter()
        (await http.get("/healthz")).raise_for_status()
        desk = await http.post("/", data=form(NAMES + MORE_NAMES, goal))
        if not desk.url.path.endswith("/desk"):
            raise RuntimeError("No night was made")
        return perf_counter() - began

    async def type_then_assign(goal: int) -> float:
        """Like the page, this asks for an estimate after an edit unless one is on its way."""
        asking = asyncio.create_task(http.post("/outlook", data=form(NAMES, goal)))
        for names in range(NAMES + 1, NAMES + MORE_NAMES + 1):
            await asyncio.sleep(0.25)
            if asking.done():
                asking.result().raise_for_status()
                asking = asyncio.create_task(http.post("/outlook", data=form(names, goal)))
        seconds = await assign(goal)
        await asking
        return seconds

    async with http:
        await type_then_assign(21)
        goals = range(22, 22 + REPEATS)
        times = [(await type_then_assign(goal), await assign(goal)) for goal in goals]
    typing, at_rest = zip(*times, strict=True)
    return median(typing), median(at_rest)


async def _joining(server: Server, one_address: bool) -> tuple[float, int, int]:
    """The median seconds to a live card, how many guests were refused, and the files per guest."""
    home = f"/n/{server.night(GUESTS)}"

    async def guest(player: int) -> Joined | None:
        await asyncio.sleep(player * SECONDS / GUESTS)
        address = "10.1.0.1" if one_address else f"10.2.{player // 250}.{player % 250}"
        try:
            async with _browser(server, address) as http:
                return await _join(http, home, player, address)
        except httpx.HTTPStatusError:
            return None

    joined = [*filter(None, await asyncio.gather(*map(guest, range(1, GUESTS + 1))))]
    await asyncio.gather(*(each.phone.socket.close() for each in joined))
    seconds, files = median(each.seconds for each in joined), max(each.files for each in joined)
    return seconds, GUESTS - len(joined), files


async def _join(http: httpx.AsyncClient, home: str, player: int, address: str) -> Joined:
    """Open the link, search for a name, claim it, and wait for the card to connect."""
    began, cached = perf_counter(), set[str]()

    async def load(page: httpx.Response) -> Phone:
        html = page.raise_for_status().text
        files = set(re.findall(r'"(/static/[^"]+\.(?:js|css))"', html)) - cached
        cached.update(files)
        for file in await asyncio.gather(*map(http.get, files)):
            file.raise_for_status()
        [socket] = re.findall(r'data-socket="([^"]+)"', html)
        cookies = "; ".join(f"{name}={value}" for name, value in http.cookies.items())
        return await Phone.at(f"ws://127.0.0.1:{http.base_url.port}{socket}", cookies, address)

    for query in ({}, {"name": f"Number {player - 1}"}):
        await (await load(await http.get(home, params=query))).socket.close()
    (await http.get("/healthz")).raise_for_status()
    card = await load(await http.post(home, data={"player": player}))
    return Joined(perf_counter() - began, len(cached), card)
