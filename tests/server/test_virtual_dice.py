import time
from random import SystemRandom

import pytest
import segno

from bunco.live.nights import Nights
from tests.support.pages import Visitor
from tests.support.recount import check_whole_night
from tests.support.server import TWELVE


def virtual(server, players, **body):
    return server.night(players, dice="virtual", pace="instant", **body)


@pytest.mark.parametrize(
    ("computers", "body"),
    [(12, {}), (3, {}), (9, {"rules": "wba", "set": {"games": 1}}), (8, {"rules": "high-table"})],
)
def test_computers_play_on_by_themselves_after_the_first_start(server, computers, body):
    night = virtual(server, [], computers=computers, **body)
    night.do("start-round", round=1)
    for _ in range(600):
        if (record := night.record())["finished"]:
            break
        time.sleep(0.05)
    check_whole_night(record)
    assert sum(player.get("computer", False) for player in record["players"]) == computers
    assert len(record["standings"]) == computers
    rolls = sum(len(round["rolls"]) for round in record["rounds"])
    assert f"Rolls tonight: {rolls:,}." in Visitor(server).read(f"{night.home}/results")


def test_nobody_rolls_out_of_turn_for_someone_else_or_with_their_own_dice(server):
    night = virtual(server, TWELVE[:7], set={"layout": "tables"})
    night.do("start-round", round=1)
    anne, bea, before = night.player_key(1), night.player_key(2), night.record()
    for status, key, type, fields in [
        (409, bea, "roll", {"player": 2}),
        (409, night.host_key, "roll", {"player": 2}),
        (409, night.player_key(6), "roll", {"player": 8}),
        (403, bea, "roll", {"player": 1}),
        (403, night.table_key(1), "roll", {"player": 1}),
        (403, anne, "roll-for", {"player": 1}),
        (422, anne, "roll", {"player": 1, "dice": [1, 1, 1]}),
        (422, night.host_key, "roll", {"player": 1, "hits": 2}),
        (422, anne, "roll", {"player": 1, "mini": True}),
        (403, anne, "ring-bell", {}),
        (403, anne, "confirm", {"table": 1}),
    ]:
        assert night.send(type, key=key, round=1, **fields).status_code == status, (type, fields)
    assert night.record() == before

    for _ in range(2):
        night.do("roll", key=anne, id="mine", round=1, player=1)
    [roll] = night.record()["rounds"][0]["rolls"]
    assert len(roll["dice"]) == 3
    assert night.send("undo", round=1, command="mine").status_code == 409


def test_a_late_guest_takes_a_computers_seat_and_a_computer_takes_a_leavers(server):
    night = virtual(server, ["Anne"], computers=7)
    night.do("pause")
    night.decide_round()
    assert Visitor(server).post(night.home, data={"name": "Late"}).url.path.endswith("/card")

    def seated():
        record = night.record()
        players = {player["id"]: player for player in record["players"]}
        seats = [players[p] for table in record["rounds"][-1]["tables"] for p in table["seats"]]
        return sorted("computer" if player.get("computer") else player["name"] for player in seats)

    assert seated() == ["Anne", "Late", *["computer"] * 6]
    night.do("remove-player", player=1)
    assert seated() == ["Late", *["computer"] * 7]


@pytest.mark.parametrize(
    "body",
    [
        {"computers": 2},
        {"dice": "virtual", "computers": -1},
        {"dice": "virtual", "computers": 10**9},
    ],
)
def test_computers_that_cannot_play_are_refused(server, body):
    assert server.create(players=TWELVE, **body).status_code == 422


def test_dice_and_seats_come_from_the_operating_system():
    chance = Nights(log=None)._chance
    assert isinstance(chance, SystemRandom)
    hats = [[*range(30)] for _ in range(3)]
    for hat in hats:
        chance.seed(1)
        chance.shuffle(hat)
    assert len({*map(tuple, hats)}) == 3
    assert [sorted(hat) for hat in hats] == [[*range(30)]] * 3


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("", "need a public address"),
        ("http://192.168.1.20:2121", "only works on your own network"),
        ("100.64.0.9", "only works on your own network"),
        ("http://[::1]:2121", "only works on your own network"),
        ("192.168.1", "only works on your own network"),
        ("laptop.local", "only works on your own network"),
        ("localhost:2121", "only works on your own network"),
        ("javascript:alert(1)", "is not an address"),
        ("https://bunco.example.org/path", "is not an address"),
    ],
)
def test_other_houses_are_never_given_a_private_address(server, address, message):
    form = {"names": "Anne\nBea", "dice": "virtual", "where": "apart", "address": address}
    assert message in Visitor(server).as_owner().post("/", data=form).text


def test_the_public_address_is_in_every_link(server):
    owner = Visitor(server).as_owner()
    form = {
        "names": "Anne\nBea",
        "dice": "virtual",
        "where": "apart",
        "address": "Bunco.Example.org/",
    }
    home = owner.set_up(form).home
    for page in ("desk", "hosts", "players/1"):
        markup = owner.get(f"{home}/{page}").text
        assert "https://bunco.example.org" in markup, page
        assert "127.0.0.1" not in markup
    # The board has the address as people type it, and the whole link in its QR code.
    board = owner.get(f"{home}/board").text
    assert ">bunco.example.org<" in board
    assert "127.0.0.1" not in board
    qr = segno.make_qr(f"https://bunco.example.org{home}")
    assert qr.svg_inline(light="#fff", border=3, omitsize=True, svgclass=None) in board
