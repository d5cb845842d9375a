"""A PostgreSQL of our own, on a spare loopback port."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.support.needs import cannot_run
from tests.support.server import free_port


class Postgres:
    def __init__(self):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debians[-1] if debians else shutil.which("initdb")
        if not initdb:
            cannot_run("THE POSTGRESQL TESTS DID NOT RUN: initdb was not found.")
        self._programs, self.port = Path(initdb).parent, free_port()
        self._folder = tempfile.mkdtemp()
        # It refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=bunco", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", f"{self._folder}/log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    @contextmanager
    def stopped(self):
        """Every process of this server, by its id."""
        leader = Path(self._folder, "data/postmaster.pid").read_text().split()[0]
        os.kill(int(leader), signal.SIGSTOP)
        ours = [leader, *Path(f"/proc/{leader}/task/{leader}/children").read_text().split()]
        try:
            self._signal(ours, signal.SIGSTOP)
            yield
        finally:
            self._signal(ours, signal.SIGCONT)

    def _signal(self, processes, number):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(int(process), number)

    def new_database(self):
        url, name = f"postgresql://bunco:hush@127.0.0.1:{self.port}", f"b{uuid.uuid4().hex}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{url}/{name}"

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, capture_output=True)
