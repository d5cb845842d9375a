"""One visitor to an open site who asks for all that the quotas allow, until it is stopped."""

import asyncio
import gzip
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

import httpx

from benchmarks.phones import Phone
from bunco.web.server import allow_many_sockets

ADDRESS = "10.255.0.1"
LONGEST_SECONDS = 120


async def ask_for_everything(port: int) -> None:
    http = httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}",
        headers={"X-Forwarded-For": ADDRESS},
        timeout=None,
        trust_env=False,
    )
    names, ids, phones = [f"Guest {n}" for n in range(2000)], count(), []
    night = (await http.post("/api/nights", json={"players": names})).json()
    code, key = night["code"], night["host_key"]
    http.cookies.set("bunco-key-host", key)
    bomb = gzip.compress(b" " * 59_000_000)

    async def send(code: str, key: str, **command: object) -> None:
        body, headers = {"id": str(next(ids)), **command}, {"Authorization": f"Bearer {key}"}
        await http.post(f"/api/nights/{code}/commands", json=body, headers=headers)

    async def computers(number: int, pace: str) -> None:
        body = {"dice": "virtual", "computers": number, "pace": pace, "set": {"games": 12}}
        if (made := await http.post("/api/nights", json=body)).is_success:
            await send(made.json()["code"], made.json()["host_key"], type="start-round", round=1)

    async def watch() -> None:
        phones.append(await Phone.at(f"ws://127.0.0.1:{port}/n/{code}/socket/results", "", ADDRESS))

    async def again_and_again(ask: Callable[[], Awaitable[object]]) -> None:
        for _ in range(5000):
            with suppress(Exception):
                await ask()

    asks: list[Callable[[], Awaitable[object]]] = [
        lambda: computers(16, "instant"),
        lambda: computers(32, "human"),
        lambda: http.post("/api/nights", json={"players": names}),
        lambda: send(code, key, type="draw-seats"),
        lambda: http.get(f"/n/{code}"),
        lambda: http.get(f"/n/{code}/players"),
        lambda: http.get(f"/n/{code}/files/kit.pdf?part=cards"),
        lambda: http.post("/open", files={"night": bomb}),
        lambda: http.get("/n/BBBBBBBBBB"),
        watch,
    ]
    print("asking", flush=True)
    await asyncio.gather(*map(again_and_again, asks))


if __name__ == "__main__":
    # A real visitor's own work would be done on a phone, not on the server's cores.
    os.nice(19)
    allow_many_sockets()
    with suppress(TimeoutError):
        asyncio.run(asyncio.wait_for(ask_for_everything(int(sys.argv[1])), LONGEST_SECONDS))
