"""The real server in its own process, and a client for its API."""

import os
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import httpx

OWNER_KEY = "owner+key/for=tests"
TWELVE = "Anne Bea Cato Dina Eve Finn Gro Hans Ida Jon Kari Liv".split()  # noqa: SIM905
ENGLISH = {"LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", "COLUMNS": "200"}
# Another installation can be tested in place of the checkout.
INSTALLED = os.environ.get("BUNCO_COMMAND")
COMMAND = [INSTALLED] if INSTALLED else [sys.executable, "-m", "bunco"]
if INSTALLED:
    # `./test` puts the checkout there, which would then be tested after all.
    os.environ.pop("PYTHONPATH", None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def bunco(*arguments, **options):
    """Runs a command to its end."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | ENGLISH,
        timeout=120,
        **options,
    )


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


class Server:
    def __init__(self, folder, *arguments, owner_key=OWNER_KEY, database=None):
        self.database = database or folder / "bunco.db"
        self.output = folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # uvicorn hangs up after five idle seconds, which would race with the client's own five.
        limits = httpx.Limits(keepalive_expiry=2)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30, limits=limits)
        self.arguments = arguments
        self.owner_key = owner_key

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--database", str(self.database)]
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*COMMAND, "--no-browser", *where, *self.arguments],
                env=os.environ | ENGLISH | {"BUNCO_OWNER_KEY": self.owner_key},
                stdout=output,
                stderr=output,
            )
        for _ in range(600):
            assert self.process.poll() is None, self.output.read_text()
            try:
                self.http.get("/healthz").raise_for_status()
            except httpx.TransportError:
                time.sleep(0.05)
            else:
                return self
        raise AssertionError("The server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def disk_full(self):
        """SQLite's log may not grow. The server's own output is shorter, and still can."""
        import resource

        full, unlimited = Path(f"{self.database}-wal").stat().st_size, resource.RLIM_INFINITY
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (full, unlimited))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.output.read_text(), self.output.read_text()

    def create(self, **body):
        return self.http.post("/api/nights", json=body, headers=bearer(OWNER_KEY))

    def night(self, players=TWELVE, **body):
        created = self.create(**{"players": players, "seating": "as-listed", **body})
        assert created.status_code == 201, created.text
        return Night(self, **created.json())


class Night:
    """Seated as listed, so in round 1 players 1 and 3 meet 2 and 4 at the head table."""

    def __init__(self, server, code, host_key):
        self.server, self.code, self.host_key = server, code, host_key
        self.api = f"/api/nights/{code}"
        self.home = f"/n/{code}"

    def send(self, type, key=None, **fields):
        body = {"type": type, "id": uuid.uuid4().hex, **fields}
        headers = bearer(key or self.host_key)
        return self.server.http.post(f"{self.api}/commands", json=body, headers=headers)

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def get(self, path):
        answer = self.server.http.get(f"{self.api}/{path}", headers=bearer(self.host_key))
        return answer.raise_for_status().json()

    def record(self):
        return self.get("record")

    def table(self, number, round=0):
        """Of the latest round, unless one is given."""
        return self.record()["rounds"][round - 1]["tables"][number - 1]

    def table_key(self, table):
        return self.get("keys")["tables"][str(table)]

    def player_key(self, player):
        return self.get("keys")["players"][str(player)]

    def decide_round(self):
        """Seat 1's side wins everywhere."""
        round = self.record()["rounds"][-1]
        for table in round["tables"]:
            teams = len(table["seats"]) == 4 != len(table["scores"] or ())
            winners = table["seats"][0::2] if teams else table["seats"][:1]
            self.do("set-result", round=round["number"], table=table["table"], winners=winners)
