import csv
import gzip
import io
import json

import pytest
from openpyxl import load_workbook

from tests.support.pages import Visitor
from tests.support.server import bearer

NAMES = ["=1+1", "<b>Al</b>", 'Bjørn; "B", Å', "@Bea", "007", "Finn", "Gro", "Hans"]


@pytest.fixture
def night(server):
    prizes = [{"category": "most-buncos", "share": "50%"}, {"category": "door"}]
    pot = {"currency": "USD", "buy_in": "5"}
    night = server.night(NAMES, set={"targets": "1"}, title="Friday", prizes=prizes, pot=pot)
    Visitor(server).post(night.home, data={"player": 2})
    night.do("start-round", round=1)
    night.do("roll", id="bunco", round=1, player=1, dice=[1, 1, 1])
    night.do("confirm", round=1, table=1)
    night.do("set-result", round=1, table=2, winners=[5, 7])
    return night


def fetch(night, file, language="en"):
    headers = bearer(night.host_key) | {"Accept-Language": language}
    return night.server.http.get(f"{night.api}/{file}", headers=headers).raise_for_status().content


@pytest.mark.parametrize(
    ("language", "separator", "wins"), [("en", ",", "Wins"), ("nb", ";", "Seire")]
)
def test_csv_is_as_excel_wants_it_with_no_formulas_and_unknown_scores_blank(
    night, language, separator, wins
):
    content = fetch(night, "results.csv", language)
    assert content.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert header[2] == wins
    by_name = {row[1]: row[2:7] for row in rows}
    assert by_name["'=1+1"] == ["1", "0", "1", "0", "21"]
    assert by_name["'@Bea"] == by_name["<b>Al</b>"] == ["0", "1", "0", "0", "0"]
    assert by_name[NAMES[2]][4] == "21"
    assert by_name["007"][4] == ""


def test_xlsx_has_standings_rounds_and_prizes_with_names_as_text(night):
    standings, rounds, prizes, _ = load_workbook(io.BytesIO(fetch(night, "results.xlsx")))
    assert {(cell.value, cell.data_type) for cell in standings["B"][1:]} == {
        (name, "s") for name in NAMES
    }
    assert list(rounds.values)[1] == (1, 1, 1, 1, "=1+1", NAMES[2], "W", 21, 1)
    assert list(rounds.values)[5][-3:] == ("W", None, 0)
    assert list(prizes.values)[1] == ("Most Buncos", "=1+1", "1 Bunco", 20)


def test_the_summary_for_a_chat(server, night):
    page = Visitor(server).with_key(night, night.host_key).read(f"{night.home}/files")
    assert "🏆 Most Buncos: =1+1 (1 Bunco)" in page
    assert "8 players, 1 round and 1 Bunco." in page


def test_a_saved_night_opens_identical_on_another_installation_and_plays_on(
    server, own_server, night
):
    saved = (
        Visitor(server)
        .with_key(night, night.host_key)
        .get(f"{night.home}/files/night.bunco")
        .content
    )
    assert b"device" not in gzip.decompress(saved)
    owner = Visitor(own_server).as_owner()
    home = owner.post("/open", files={"night": saved}).url.path.removesuffix("/desk")
    assert owner.get(f"{home}/files/record.json").json() == night.record()
    assert "Confirmed" in owner.read(f"{home}/history")
    commands = f"/api/nights/{home[3:]}/commands"
    more = {"type": "add-game", "id": "more", "game": 2}
    assert (
        own_server.http.post(commands, json=more, headers=bearer(night.host_key)).status_code == 401
    )
    assert (
        own_server.http.post(commands, json=more, headers=bearer(own_server.owner_key)).status_code
        == 200
    )

    for damaged, message in [
        (saved[:-20], "damaged"),
        (
            gzip.compress(gzip.decompress(saved).replace(b"round-seated", b"night-resumed")),
            "damaged",
        ),
        (gzip.compress(b'{"format": "bunco-night/2"}'), "newer Bunco"),
    ]:
        assert message in owner.post("/open", files={"night": damaged}).text
    assert owner.get("/").text.count("Play again with this group") == 1


def test_a_card_that_was_not_handed_in_is_empty_not_zero(server):
    night = server.night(caller_mode=True)
    night.do("enter-card", player=2, wins=0, losses=6, points=30)
    sheet = server.http.get(f"{night.api}/results.csv", headers=bearer(night.host_key))
    assert sheet.text.splitlines()[1:3] == ["1,Bea,0,6,0,,30", ",Anne,,,,,"]
    assert "Anne No card" in Visitor(server).read(f"{night.home}/results")


@pytest.mark.parametrize(
    ("at", "event"),
    [
        (1.0, ["traveller-given", {"round": 1, "player": 99}]),
        (1.0, ["prize-awarded", {"prize": "most-wins", "winners": [99]}]),
        (1.0, ["night-ended", {"at": 1e18}]),
        (1e18, ["game-added", {"game": 2}]),
    ],
)
def test_a_saved_night_that_names_nobody_or_no_time_is_refused(server, night, at, event):
    owner = Visitor(server).as_owner()
    saved = gzip.decompress(owner.get(f"{night.home}/files/night.bunco").content)
    line = json.dumps(["edited", "edited", "host", at, json.dumps([event])])
    edited = gzip.compress(saved + b"\n" + line.encode())
    assert "damaged" in owner.post("/open", files={"night": edited}).text


def test_the_finals_have_a_file_of_their_own(server):
    night = server.night(NAMES, set={"targets": "3", "finalists": 4})
    night.do("set-result", round=1, table=1, winners=[1, 3])
    night.do("set-result", round=1, table=2, winners=[5, 7])
    night.do("set-result", round=2, table=1, winners=[5])
    owner = Visitor(server).as_owner()
    content = owner.get(f"{night.home}/files/finals.csv").content.decode("utf-8-sig")
    _, *rows = csv.reader(io.StringIO(content))
    assert {tuple(row[:3]) for row in rows} == {("The final", "3", "1")}
    assert sorted((row[4], row[3]) for row in rows) == [
        *(("L", name) for name in ("'=1+1", NAMES[2], "Gro")),
        ("W", "007"),
    ]
