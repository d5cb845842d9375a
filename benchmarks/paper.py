"""The whole kit for 1,500 named players, from a real server, while another night is played."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bystander import Bystander
from benchmarks.server import Server
from bunco.files.paper.contents import KIT


def run() -> None:
    with TemporaryDirectory() as folder, Server(Path(folder, "bunco.db")) as server:
        kit = f"/n/{server.night(1500, games=4)}/files/kit.pdf"
        with Bystander(server) as bystander:
            seconds, slowest = bystander.during(
                lambda: server.http.get(kit, params={"part": KIT}).raise_for_status()
            )
    print(
        f"The kit for 1,500 named players: {seconds:.1f} s. The slowest tap at another night:"
        f" {slowest * 1000:.0f} ms, against an idle median of {bystander.idle * 1000:.1f} ms."
    )
