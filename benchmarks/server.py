"""A real server in its own process, on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Self
from uuid import uuid4

import httpx

OWNER_KEY = "benchmark"


def client_for(port: int) -> httpx.Client:
    return httpx.Client(
        base_url=f"http://127.0.0.1:{port}",
        headers={"Authorization": f"Bearer {OWNER_KEY}"},
        cookies={"bunco-key-owner": OWNER_KEY},
        timeout=120,
        limits=httpx.Limits(keepalive_expiry=2),
        trust_env=False,
    )


class Server:
    """`program` replaces Bunco by a module that takes the same --port and --database."""

    def __init__(self, database: str | Path, program: str = "bunco", *flags: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--database", str(database)]
        self._command = [sys.executable, "-m", program, "--no-browser", *where, *flags]
        self.http = client_for(self.port)

    def start(self) -> None:
        environment = os.environ | {"BUNCO_OWNER_KEY": OWNER_KEY}
        self.process = subprocess.Popen(self._command, env=environment, stdout=subprocess.DEVNULL)
        for _ in range(1500):
            try:
                self.http.get("/healthz")
            except httpx.TransportError:
                time.sleep(0.02)
            else:
                return
        raise RuntimeError("The server did not start")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def night(self, players: int, rules: str = "standard", **changes: int) -> str:
        names = [f"Player Number {number}" for number in range(players)]
        body = {"players": names, "seating": "as-listed", "rules": rules, "set": changes}
        return str(self.http.post("/api/nights", json=body).json()["code"])

    def send(self, code: str, type: str, **fields: object) -> None:
        body = {"type": type, "id": uuid4().hex, **fields}
        self.http.post(f"/api/nights/{code}/commands", json=body).raise_for_status()

    def peak_megabytes(self) -> float:
        """Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.http.close()
        self.process.terminate()
        self.process.wait()
