"""Release 2 matched a night's players to the club by name. Its links are frozen as they stood."""

import json

import pytest
import sqlalchemy as sa

from bunco.store.database import open_database
from bunco.store.schema import club_parts
from tests.support.clubs import MONEY, Club, play_out, player_called
from tests.support.server import Server

pytestmark = pytest.mark.slow


def as_release_2_stored_it(database, renames):
    """Rewrites the club's parts. Release 2 did not count a night again after a rename."""
    with open_database(str(database)) as engine, engine.begin() as connection:
        for row in connection.execute(sa.select(club_parts)).all():
            part = json.loads(row.json)
            if row.kind == "people":
                part["name"] = renames.get(part["id"], part["name"])
            if row.kind == "meetings" and part["night"]:
                del part["names"], part["summary"]["prizes"]
                part["players"] = part["players"][:12]
            same = (club_parts.c.kind == row.kind, club_parts.c.id == row.id)
            connection.execute(club_parts.update().where(*same).values(json=json.dumps(part)))


@pytest.mark.parametrize(
    "renames",
    [{}, {1: "Anne B", 14: "Anne"}, {1: "Bea", 2: "Anne"}, {13: "Sally K"}],
    ids=["as played", "a new Anne", "names swapped", "a latecomer renamed"],
)
def test_totals_and_the_kitty_stay_exactly_even_after_a_later_change(tmp_path, database, renames):
    def figures():
        found = club.get()
        return found["kitty"], [each | {"prizes": None} for each in found["totals"]]

    with Server(tmp_path, database=database) as server:
        club = Club(server, **MONEY)
        night = club.start()
        night.do("add-player", name="Sally", replaces=player_called(night, "Cato"))
        play_out(night, rounds=3, bunco="Anne")
        before = figures()
        server.kill()
        as_release_2_stored_it(database, renames)
        server.start()
        assert figures() == before
        night.do("set-paid", player=2)
        assert figures() == before
        assert club.totals("prizes") == {1: 1}
