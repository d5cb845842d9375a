"""The site's own Caddyfile, on loopback and with a certificate of Caddy's own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import cannot_run
from tests.support.party import HOST_NAME

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
ON_LOOPBACK = (
    "local_certs\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects\n"
)


@contextmanager
def caddy(folder, port, server):
    if not (program := shutil.which("caddy")):
        cannot_run("THE HTTPS TESTS DID NOT RUN: caddy was not found.")
    (folder / "Caddyfile").write_text(
        CADDYFILE.read_text("utf-8").replace("\n", f"\n{ON_LOOPBACK}", 1)
    )
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    site = {"BUNCO_DOMAIN": f"{HOST_NAME}:{port}", "PORT": str(server.port)}
    with (log := folder / "caddy.log").open("w") as output:
        process = subprocess.Popen(
            [program, "run"],
            cwd=folder,
            env=os.environ | homes | site,
            stdout=output,
            stderr=output,
        )
    try:
        for _ in range(400):
            assert process.poll() is None, log.read_text()
            with socket.socket() as probe:
                if "obtained" in log.read_text() and not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.05)
        yield log
    finally:
        process.kill()
        process.wait()
