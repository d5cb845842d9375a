"""What would otherwise happen unexplained is said, for as long as it is so."""

import re

import pytest

from tests.support.pages import Visitor, text_of
from tests.support.server import TWELVE


@pytest.fixture
def owner(server):
    return Visitor(server).as_owner()


def test_the_desk_asks_for_the_traveller_until_someone_who_is_here_has_it(server, owner):
    night = server.night(set={"traveller": "bunco"})
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, dice=[1, 1, 1])
    night.do("remove-player", player=5)
    assert "Eve had the traveller, and has left" in owner.read(f"{night.home}/desk")
    night.do("give-traveller", player=6)
    assert "had the traveller" not in owner.read(f"{night.home}/desk")


def test_a_late_tap_that_passes_the_winner_at_one_table_is_explained(server, owner):
    night = server.night(TWELVE[:3])
    night.do("start-round", round=1)
    night.do("roll", round=1, player=2, hits=1)
    for player in (1, 2):
        night.do("roll", round=1, player=player, dice=[1, 1, 1])
    assert night.table(1)["scores"] == [21, 22, 0]
    assert "Anne reached 21 first" in owner.read(f"{night.home}/desk")


def test_whoever_a_late_check_in_moves_is_named(owner):
    night = owner.set_up({"names": "\n".join([*TWELVE, "Mia"]), "check-in": ""})
    for player in range(1, 13):
        night.do("return-player", player=player)
    night.do("draw-seats")

    def tables():
        seated = night.record()["rounds"][0]["tables"]
        return {player: table["table"] for table in seated for player in table["seats"]}

    before = tables()
    page = owner.post(f"{night.home}/door", data={"type": "return-player", "player": 13})
    after = tables()
    # Three ghosts at one table would have to partner each other.
    moved = [TWELVE[player - 1] for player in before if before[player] != after[player]]
    assert moved
    assert sorted(re.findall(r"Tell (\w+):", text_of(page.text))) == sorted(moved)


def test_sections_are_named_on_the_desk_and_the_board(server, owner):
    night = server.night([f"Guest {n}" for n in range(16)], set={"section_tables": 2})
    for page in ("desk", "board"):
        assert "section 2" in owner.read(f"{night.home}/{page}").lower(), page


def test_playing_again_keeps_the_tables_names(owner, night):
    night.do("name-table", table=2, name="Kitchen / bar", symbol="heart")
    kept = re.findall(r'name="table-name" value="(.*?)"', owner.get(f"/?again={night.code}").text)
    again = owner.set_up({"names": "\n".join(TWELVE), "table-name": kept})
    assert "Kitchen / bar" in owner.read(f"{again.home}/desk")
