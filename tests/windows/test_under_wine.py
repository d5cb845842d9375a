"""Windows' Python, started by the launcher under Wine's cmd. `.ci/run` asks for these by name."""

import shutil
import socket
import struct
from contextlib import ExitStack
from io import BytesIO

from openpyxl import load_workbook
from pypdf import PdfReader

from tests.support.pages import Visitor, ask, receive
from tests.support.server import TWELVE, Server
from tests.windows.laptop import LAUNCHER, WindowsServer

STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.3.11_qbz5n2kfra8p0"


def test_a_night_with_a_crash_in_the_middle_and_paper_at_the_end(laptop, tmp_path):
    with WindowsServer(laptop, tmp_path) as server:
        night = server.night(["Bjørn", "Жанна", *TWELVE[2:]])
        host = Visitor(server, **{"Accept-Language": "nb"}).as_owner()
        host.timeout = 120
        assert "Start runden" in host.read(f"{night.home}/desk")
        with host.socket(night, "pad?table=1") as pad:
            ask(pad, "start-round", round=1)
            assert ask(pad, "roll", round=1, player=1, dice=[1, 1, 1])["status"] == "accepted"

        server.kill()
        server.start()
        assert night.table(1)["scores"] == [21, 0]
        for _ in range(6):
            night.decide_round()
        assert "Flest buncoer Bjørn" in host.read(f"{night.home}/results")

        kit = host.get(f"{night.home}/files/kit.pdf", params={"part": "cards"}).content
        cards = "".join(page.extract_text() for page in PdfReader(BytesIO(kit)).pages)
        assert "Bjørn" in cards
        assert "Жанна" in cards
        workbook = host.get(f"{night.home}/files/results.xlsx").content
        assert load_workbook(BytesIO(workbook)).worksheets[0].max_row == 13
        assert "3 bord" in host.post("/outlook", data={"names": "\n".join(TWELVE)}).text

        assert laptop.launch("backup", "kopi på disk.db")[0] == 0
        assert (laptop.folder / "kopi på disk.db").exists()
        second = ("--no-browser", "--host", "127.0.0.1", "--port")
        status, said = laptop.launch(*second, server.port)
        assert status and f"Port {server.port} is in use" in said, said
        assert "Another Bunco is using" in laptop.launch(*second, 0)[1]
    assert (laptop.user / ".bunco" / "bunco.db").exists()


def test_it_goes_on_listening_after_resets_and_holds_more_than_512_sockets(laptop, tmp_path):
    with WindowsServer(laptop, tmp_path) as server, ExitStack() as stack:
        for _ in range(300):
            with socket.create_connection(("127.0.0.1", server.port), 30) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        night, guest = server.night(), Visitor(server)
        boards = [stack.enter_context(guest.socket(night, "board")) for _ in range(530)]
        assert all("regions" in receive(board) for board in boards)
        night.do("start-round", round=1)


def test_nights_in_the_stores_folder_outlive_its_python(laptop, tmp_path):
    with Server(tmp_path, database=laptop.user / STORE / "LocalCache/Local/bunco/bunco.db") as old:
        night = old.night()
        record = night.record()
    with WindowsServer(laptop, tmp_path) as night.server:
        night.server.kill()
        shutil.rmtree(laptop.user / STORE)
        night.server.start()
        assert night.record() == record


def test_output_to_a_file_keeps_every_letter(laptop):
    (laptop.folder / "gjester.txt").write_text("Bjørn\nŁucja\nЖанна\n", "utf-8")
    assert laptop.launch("roster", "gjester.txt")[1].splitlines()[:3] == ["Bjørn", "Łucja", "Жанна"]
    status, said = laptop.launch("plan", "--players", 12)
    assert (status, "3 tables" in said, "?" in said) == (0, True, False), said


def test_the_launcher_says_what_is_missing(laptop):
    status, said = laptop.launch(WINEPATH=r"C:\nowhere")
    assert (status, "python.org/downloads" in said) == (1, True), said
    shutil.copy(laptop.folder / LAUNCHER, laptop.folder.parent)
    assert "Unpack the whole zip file" in laptop.launch(folder=laptop.folder.parent)[1]
