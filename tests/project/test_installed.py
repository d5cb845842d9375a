"""Everything that is a file in the package, or a dependency. `.ci/wheel` runs this on a wheel."""

import re
from io import BytesIO

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from tests.support.clubs import MONEY, Club, play_out
from tests.support.pages import Visitor, ask
from tests.support.server import bunco

pytestmark = pytest.mark.slow


def test_a_night_in_norwegian_from_the_form_to_paper_and_back(server, tmp_path):
    night = server.night()
    host = Visitor(server, **{"Accept-Language": "nb"}).as_owner()
    desk = host.get(f"{night.home}/desk").text
    assert "Start runden" in desk
    assets = re.findall(r'"(/static/[^"]+\.\w+)"', desk)
    assert {host.get(asset).status_code for asset in assets} == {200}

    with host.socket(night, "pad?table=1") as pad:
        ask(pad, "start-round", round=1)
        assert ask(pad, "roll", round=1, player=1, dice=[1, 1, 1])["status"] == "accepted"
    for _ in range(6):
        night.decide_round()
    assert "Flest buncoer Anne" in host.read(f"{night.home}/results")

    kit = host.get(f"{night.home}/files/kit.pdf", params={"part": "cards"}).content
    assert "Anne" in PdfReader(BytesIO(kit)).pages[0].extract_text()
    workbook = tmp_path / "results.xlsx"
    workbook.write_bytes(host.get(f"{night.home}/files/results.xlsx").content)
    assert load_workbook(workbook).worksheets[0].max_row == 13
    assert len(bunco("roster", workbook).stdout.splitlines()) == 12
    (listed := tmp_path / "list.txt").write_bytes("Bjørn 202-555-0101\nÅse".encode("cp1252"))
    assert bunco("roster", listed).stdout == "Bjørn\nÅse\n"
    assert "3 tables" in bunco("plan", "--players", 12).stdout


def test_a_club_has_a_night_a_kitty_and_a_calendar(server):
    club = Club(server, **MONEY)
    play_out(club.start(), bunco="Bea")
    assert club.get()["kitty"]["balance"] == 2000
    assert "Dicey Dames" in club.visitor().read(club.home)
    assert "BEGIN:VEVENT" in club.call("GET", "/calendar.ics").text


def test_a_themed_kit_and_a_party(server, tmp_path):
    kit = tmp_path / "kit.pdf"
    done = bunco(
        "print", "--players", 12, "--theme", "halloween", "--title", "Boo 🎃", "--output", kit
    )
    assert (done.returncode, len(PdfReader(kit).pages) <= 8) == (0, True)
    party = Club(server, members=[], substitutes=[], repeat="none", theme="luau")
    for name in ("Ann", "Bo", "Cy"):
        party.visitor().submit(party.home, "I'm in", name=name)
    night = play_out(party.start())
    assert Visitor(server).get(f"{night.home}/picture.png").content.startswith(b"\x89PNG")
