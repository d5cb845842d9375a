"""A club's pages after ten years of weekly meetings, beside a new club's."""

from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.server import Server

WEEKS, LOOKS = 520, 200
PAGES = {"The club page": "", "Dates": "/dates", "Totals and the kitty": "/money"}


def run() -> None:
    with TemporaryDirectory() as folder:
        database = Path(folder, "clubs.db")
        with Server(database) as server:
            old, new = _club(server, WEEKS), _club(server, 0)
        print("| Page | Ten years old | New | Ratio |\n" + "|---" * 4 + "|")
        with Server(database) as server:
            for _ in range(LOOKS):
                server.http.get(f"/c/{_club(server, 0)}")
            _row("The club page, first after a restart", *(_seconds(server, c) for c in (old, new)))
            for name, page in PAGES.items():
                looks = [[_seconds(server, c + page) for c in (old, new)] for _ in range(LOOKS)]
                _row(name, *map(median, zip(*looks, strict=True)))


def _row(name: str, old: float, new: float) -> None:
    print(f"| {name} | {old * 1000:.1f} ms | {new * 1000:.1f} ms | {old / new:.1f} |")


def _seconds(server: Server, page: str) -> float:
    began = perf_counter()
    server.http.get(f"/c/{page}").raise_for_status()
    return perf_counter() - began


def _club(server: Server, weeks: int) -> str:
    """Each week has an answer, a finished night of one round, and a line in the kitty."""
    body = {
        "name": "Dicey Dames",
        "members": [f"Member {number}" for number in range(12)],
        "first": f"{datetime.now() + timedelta(days=1):%Y-%m-%dT19:00}",
        "repeat": "weekly",
        "pot": {"currency": "USD", "buy_in": "5"},
    }
    code = str(server.http.post("/api/clubs", json=body).json()["code"])
    api = f"/api/clubs/{code}"
    for meeting in range(1, weeks + 1):
        server.http.put(f"{api}/meetings/{meeting}/answers/1", json={"coming": True})
        night = server.http.post(f"{api}/meetings/{meeting}/night").json()["code"]
        for table in server.http.get(f"/api/nights/{night}/record").json()["rounds"][0]["tables"]:
            winners = table["seats"][::2]
            server.send(night, "set-result", round=1, table=table["table"], winners=winners)
        server.send(night, "end-night")
        server.http.post(f"{api}/kitty", json={"id": str(meeting), "amount": "-20"})
    return code
