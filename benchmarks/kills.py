"""SIGKILL at random moments, under load, while scorekeepers resend what was not answered."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

import httpx

from benchmarks.server import Server

KILLS = 200
MOST_TAPS = 100_000
MOST_TRIES = 3000


class Outcome(NamedTuple):
    """Taps by player."""

    acknowledged: Counter[int]
    stored: Counter[int]
    sent_again: int


def run() -> None:
    with TemporaryDirectory() as folder:
        acknowledged, stored, again = survive(Path(folder, "bunco.db"), KILLS)
    print(
        f"{KILLS} kills: {acknowledged.total():,} taps acknowledged, {again:,} of them sent again;"
        f" {(acknowledged - stored).total()} lost, {(stored - acknowledged).total()} counted twice."
    )


def survive(database: str | Path, kills: int) -> Outcome:
    chance, stop, answered, players = Random(kills), Event(), Event(), range(5, 11)
    with Server(database) as server, ThreadPoolExecutor(len(players)) as pool:
        night = f"/api/nights/{server.night(12)}"

        def send(tap: dict[str, object]) -> bool:
            """Whether it took more than one try."""
            for tries in range(MOST_TRIES):
                try:
                    server.http.post(f"{night}/commands", json=tap).raise_for_status()
                except httpx.TransportError:
                    time.sleep(0.05)
                else:
                    answered.set()
                    return tries > 0
            raise TimeoutError("The server did not come back")

        def keep_score(player: int) -> list[bool]:
            tap = {"type": "roll", "round": 1, "player": player, "points": 1, "starts": True}
            return [
                send(tap | {"id": f"{player}/{n}"}) for n in range(MOST_TAPS) if not stop.is_set()
            ]

        scorekeepers = {player: pool.submit(keep_score, player) for player in players}
        try:
            for _ in range(kills):
                # On a busy machine, a kill by the clock alone would never let it get to writing.
                if not answered.wait(60):
                    raise TimeoutError("The server came back, but takes no taps")
                time.sleep(chance.uniform(0, 0.1))
                server.kill()
                server.start()
                answered.clear()
        finally:
            stop.set()
        taps = {player: scorekeeper.result() for player, scorekeeper in scorekeepers.items()}
        rolls = server.http.get(f"{night}/record").json()["rounds"][0]["rolls"]
    return Outcome(
        Counter({player: len(sent) for player, sent in taps.items()}),
        Counter(roll["player"] for roll in rolls),
        sum(map(sum, taps.values())),
    )
