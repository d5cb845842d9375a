"""Tables of four phones on real sockets."""

import asyncio
import gc
import json
from contextlib import suppress
from itertools import count
from random import Random
from statistics import quantiles
from time import perf_counter

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

_ids = count()


class Phone:
    def __init__(self, socket: ClientConnection, first: str) -> None:
        self.socket, self.first, self.latest = socket, first, first
        self._wanted: tuple[str, ...] = ()
        self._seen: asyncio.Future[float] | None = None
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def at(cls, url: str, cookies: str = "", address: str = "") -> "Phone":
        headers = {"Cookie": cookies} | ({"X-Forwarded-For": address} if address else {})
        socket = await connect(
            url,
            additional_headers=headers,
            proxy=None,
            open_timeout=60,
            ping_interval=None,
            compression=None,
            max_size=None,
        )
        return cls(socket, str(await socket.recv()))

    def sees(self, *wanted: str) -> "asyncio.Future[float]":
        """When the next message with one of these in it arrives."""
        self._wanted, self._seen = wanted, asyncio.get_running_loop().create_future()
        return self._seen

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self.latest = str(text)
                if (
                    self._seen
                    and not self._seen.done()
                    and any(part in self.latest for part in self._wanted)
                ):
                    self._seen.set_result(perf_counter())


class Table:
    """The first phone keeps the score."""

    def __init__(self, phones: list[Phone], round: int, number: int) -> None:
        self.phones = phones
        self._tap = {"type": "roll", "round": round, "table": number, "points": 1, "starts": True}
        self._last = ""

    async def tap(self) -> float:
        """Seconds until all four screens have it."""
        command_id = f"tap-{next(_ids)}"
        command = self._tap | {"id": command_id, "team": 1}
        # The head table takes every other tap back, or it would ring the bell.
        if self._tap["table"] == 1 and self._last:
            command = {
                "type": "undo",
                "id": command_id,
                "round": self._tap["round"],
                "command": self._last,
            }
        self._last = "" if self._last else command_id
        seen = [
            self.phones[0].sees(command_id),
            *(p.sees("card/score", command_id) for p in self.phones[1:]),
        ]
        began = perf_counter()
        await self.phones[0].socket.send(json.dumps(command))
        return max([await each for each in seen]) - began


async def steady_p99(tables: list[Table], taps: int, every: float = 1) -> float:
    """Every table taps once in `every` seconds, each at its own moment."""
    chance, start = Random(1), perf_counter()

    async def play(table: Table, offset: float) -> list[float]:
        times = []
        for tap in range(taps):
            await asyncio.sleep(start + (offset + tap) * every - perf_counter())
            times.append(await table.tap())
        return times

    # Collecting thousands of phones' garbage takes up to 80 ms, which is not the server's time.
    gc.disable()
    try:
        times = await asyncio.gather(*(play(table, chance.random()) for table in tables))
    finally:
        gc.enable()
    return quantiles((each for table in times for each in table), n=100)[-1]


async def most_a_second(tables: list[Table], taps: int) -> float:
    """Every table taps again as soon as its screens have the last."""

    async def play(table: Table) -> None:
        for _ in range(taps):
            await table.tap()

    began = perf_counter()
    await asyncio.gather(*map(play, tables))
    return taps * len(tables) / (perf_counter() - began)
