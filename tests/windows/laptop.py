"""A Windows laptop, as far as Wine is one, with Bunco in a folder that has a space and an ø."""

import os
import shutil
import subprocess
import time

import httpx

from scripts.environment import ROOT
from tests.support.server import OWNER_KEY, Server

LAUNCHER = "Start Bunco.bat"
PATIENCE = 600


class Laptop:
    def __init__(self, wine):
        self.wine = wine
        self.folder = wine.drive / "Bjørn Åsheim" / "Bunco (1)"
        [self.user] = (path for path in wine.drive.glob("users/*") if path.name != "Public")
        shutil.rmtree(self.folder, ignore_errors=True)
        for name in ("src", "scripts", "requirements"):
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, self.folder / name, ignore=ignore)
        for name in ("run", LAUNCHER):
            shutil.copy(ROOT / name, self.folder)

    def begin(self, arguments, folder=None, **settings):
        # A pipe: under Wine 8, Python cannot start with its output in a file.
        return subprocess.Popen(
            ["wine", "cmd", "/c", "call", LAUNCHER, *map(str, arguments)],
            cwd=folder or self.folder,
            env=self.wine.environment | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def launch(self, *arguments, **options):
        """The launcher's exit status and output."""
        process = self.begin(arguments, **options)
        with process.stdout as said:
            status = process.wait(PATIENCE)
            # Wine's background programs hold the pipe open, so there is no end to wait for.
            os.set_blocking(said.fileno(), False)
            return status, (said.read() or b"").decode(errors="replace")


class WindowsServer(Server):
    """Started by the launcher, on the database that it finds by itself."""

    def __init__(self, laptop, folder):
        super().__init__(folder)
        self.laptop = laptop

    def start(self):
        arguments = ["--no-browser", "--host", "127.0.0.1", "--port", self.port]
        self.process = self.laptop.begin(arguments, BUNCO_OWNER_KEY=OWNER_KEY)
        with self.output.open("a") as output, self.process.stdout as said:
            self.copier = subprocess.Popen(["cat"], stdin=said, stdout=output)
        for _ in range(PATIENCE):
            assert self.process.poll() is None, self.output.read_text()
            try:
                self.http.get("/healthz").raise_for_status()
            except httpx.TransportError:
                time.sleep(0.2)
            else:
                return self
        raise AssertionError("The server did not start")

    def kill(self):
        """As when the battery gives out."""
        self.laptop.wine.stop()
        self.process.wait(PATIENCE)
        self.copier.wait(PATIENCE)
