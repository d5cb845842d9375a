"""What each key allows later: after the night, after a link is replaced, and in a copy."""

import re
from base64 import urlsafe_b64encode
from hmac import digest

import pytest

from bunco.live.access.keys import HOST, derive_key, is_key
from bunco.live.requests import PAGE_COMMANDS
from tests.server.test_every_key import FIELDS
from tests.support.clubs import MONEY, Club, clocked_server, play_out
from tests.support.pages import Visitor, ask, text_of
from tests.support.server import OWNER_KEY, Night, bearer

MINUTE, HOUR = 60, 3600


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with clocked_server(tmp_path_factory.mktemp("time")) as running:
        yield running


def all_rounds_complete(server):
    """One round. Players 1 and 3 win at table 1, and nobody has a Bunco."""
    night = server.night(set={"targets": [1]}, **MONEY)
    for table, winners in enumerate([(1, 3), (5, 7), (9, 11)], 1):
        night.do("report-win", round=1, table=table, winners=winners)
    return night


def test_for_ten_minutes_a_table_can_correct_itself_and_the_host_is_told(server):
    night = all_rounds_complete(server)
    server.clock.moment += 10 * MINUTE - 1
    night.do("shout-bunco", key=night.player_key(1), round=1, player=2)
    host = Visitor(server).with_key(night, night.host_key)
    told = "Round 1, table 1: changed after the prizes were shown (Anne)."
    assert f"{told} Check Most Buncos (Bea)." in host.read(f"{night.home}/desk")
    with host.socket(night, "desk") as desk:
        ask(desk, "dismiss-alerts", count=1)
    assert told not in host.read(f"{night.home}/desk")
    night.do("set-result", round=1, table=2, winners=[6, 8])
    assert "table 2: changed after the prizes were shown (Host)" in host.read(
        f"{night.home}/prizes"
    )


@pytest.mark.parametrize("ending", ["played out", "ended early"])
@pytest.mark.parametrize("who", ["player", "table", "volunteer", "join code"])
def test_after_ten_minutes_no_command_but_a_hosts_changes_a_finished_night(server, who, ending):
    night = all_rounds_complete(server) if ending == "played out" else play_out(server.night())
    key = {
        "player": night.player_key(1),
        "table": night.table_key(1),
        "volunteer": Visitor(server).as_owner().volunteers_key(night),
    }.get(who)
    guest = Visitor(server).with_key(night, key) if key else Visitor(server)
    before = night.record()
    server.clock.moment += 10 * MINUTE
    with guest.socket(night, "results") as socket:
        for name, command in PAGE_COMMANDS.items():
            fields = {f: value for f, value in FIELDS.items() if f in command.__dataclass_fields__}
            assert ask(socket, name, **fields)["status"] == "refused", name
    if key:
        assert night.send("report-win", key, round=1, table=1, winners=[2, 4]).status_code == 403
    assert night.record() == before
    night.do("set-result", round=1, table=1, winners=[2, 4])


def test_a_guest_can_still_see_her_card_and_signs_nobody_out(server):
    night = all_rounds_complete(server)
    first, second = Visitor(server), Visitor(server)
    assert "Change" in text_of(first.post(night.home, data={"player": 1}).text)
    server.clock.moment += 90 * 24 * HOUR
    for card in (second.post(night.home, data={"player": 1}), first.get(f"{night.home}/card")):
        assert card.url.path == f"{night.home}/card"
        assert "Anne" in text_of(card.text) and "Change" not in text_of(card.text)
    second.post(f"{night.home}/not-me").raise_for_status()
    assert second.get(f"{night.home}/card").url.path == night.home
    assert first.get(f"{night.home}/card").url.path == f"{night.home}/card"


def test_a_host_who_plays_on_lets_the_tables_in_again(server):
    night = all_rounds_complete(server)
    server.clock.moment += HOUR
    night.do("add-game", game=2)
    night.do("shout-bunco", key=night.player_key(1), round=2, player=1)


def host_key(club, who):
    return club.call("POST", "/meetings/1/night", who)


def delete(night, key):
    return night.server.http.delete(night.api, headers=bearer(key)).status_code


def test_a_member_hosts_a_clubs_night_until_twelve_hours_after_its_end(server):
    club = Club(server, **MONEY)
    night = play_out(club.start())
    server.clock.moment += 12 * HOUR - 1
    assert host_key(club, "member").json()["host_key"] == night.host_key
    server.clock.moment += 1
    assert host_key(club, "member").status_code == 409
    assert club.visitor().post(f"{club.home}/meetings/1/night").status_code == 409
    for key in (host_key(club, "organizer").json()["host_key"], club.keys["organizer"]):
        night.do("rename-player", key=key, player=1, name="Annie")
    organizer = club.visitor("organizer")
    assert "Host screen" in organizer.read(f"{club.home}/meetings/1")
    assert organizer.post(f"{club.home}/meetings/1/night").url.path == f"{night.home}/desk"


@pytest.mark.parametrize("who", ["organizer's key", "organizer's host key", "owner"])
def test_only_the_organizer_or_the_owner_deletes_a_clubs_finished_night(server, who):
    club = Club(server, **MONEY)
    night = play_out(club.start(), bunco="Bea")
    member = Visitor(server).with_key(night, night.host_key)
    assert member.post(f"{night.home}/delete").status_code == delete(night, night.host_key) == 403
    assert "Delete" not in member.read(f"{night.home}/desk")
    night.do("resume-night")
    assert delete(night, night.host_key) == 403
    night.do("end-night")
    assert club.get()["kitty"]["balance"] == 2000
    key = {
        "organizer's key": club.keys["organizer"],
        "organizer's host key": host_key(club, "organizer").json()["host_key"],
        "owner": OWNER_KEY,
    }[who]
    assert delete(night, key) == 204
    assert club.get()["kitty"]["balance"] == 0
    logged = "The organizer The night of Thu, January 9 was deleted, which took $20 out"
    assert logged in club.visitor().read(f"{club.home}/changes")


def test_deleting_a_clubs_night_says_what_the_club_loses(server):
    club = Club(server, **MONEY)
    club.pay("dues", "5")
    night, organizer = play_out(club.start(), bunco="Bea"), club.visitor("organizer")
    organizer.post(f"{club.home}/meetings/1/night")
    page = organizer.read(f"{night.home}/delete")
    assert "So will $40 in winnings. The kitty goes from $25 to $5." in page


def test_a_member_cannot_delete_a_past_night_that_nobody_ended(server):
    club = Club(server)
    (night := club.start()).decide_round()
    server.clock.moment += 25 * HOUR
    assert delete(night, host_key(club, "member").json()["host_key"]) == 403


def test_the_club_logs_what_a_nights_host_changes_later(server):
    club = Club(server, **MONEY)
    night = play_out(club.start(), bunco="Bea")
    club.get()
    server.clock.moment += 13 * HOUR
    night.do("award-prize", prize="most-buncos", winners=[1])
    assert "The results of Thu, January 9 were changed" in club.visitor().read(
        f"{club.home}/changes"
    )
    night.do("resume-night")
    assert "It is out of the totals and the kitty" in club.visitor().read(f"{club.home}/changes")
    assert host_key(club, "member").status_code == 409


def test_whoever_started_a_night_by_mistake_can_delete_it(server):
    club = Club(server)
    night = club.start()
    assert (delete(night, night.host_key), club.meeting()["night"]) == (204, None)


@pytest.mark.parametrize("link", ["member", "organizer"])
def test_replacing_a_clubs_link_stops_the_host_keys_that_came_from_it(server, link):
    club = Club(server)
    night = Night(server, **host_key(club, link).json())
    at_the_table, organizer, former = night.table_key(1), club.visitor("organizer"), Visitor(server)
    former.with_key(night, night.host_key)
    page = club.send(organizer, "links", f"renew-{link}").raise_for_status()
    assert night.send("ring-bell", round=1).status_code == host_key(club, link).status_code == 401
    for address in (f"{night.home}/desk", f"/mine/{night.code}/desk"):
        assert former.get(address).status_code == 403
    night.do("start-round", key=at_the_table, round=1)
    club.keys[link] = re.search(rf"enter#({link}[\w.-]+)", page.text)[1]
    Night(server, **host_key(club, link).json()).do("ring-bell", round=1)


def test_the_organizer_of_a_club_from_a_file_hosts_its_nights_and_old_keys_do_not(server):
    club = Club(server, **MONEY)
    original = play_out(club.start(), bunco="Bea")
    saved = club.visitor("organizer").get(f"{club.home}/files/club.bunco").content
    server.clock.moment += 48 * HOUR
    organizer = Visitor(server)
    copy = organizer.post("/clubs/open", files={"club": saved}).url.path
    desk = organizer.post(f"{copy}/meetings/1/night").raise_for_status().url.path
    night = Night(server, desk.split("/")[2], original.host_key)
    for key in (original.host_key, club.keys["organizer"]):
        assert night.send("resume-night", key).status_code == 401
    renamed = {"type": "rename-player", "player": 1, "name": "Annie"}
    assert "Annie" in organizer.post(f"{night.home}/players/1", data=renamed).text


def test_no_key_ends_in_a_mark_that_chat_apps_drop_and_older_ones_that_do_still_work():
    as_before = {
        secret: urlsafe_b64encode(digest(secret.encode(), b"host:0:0", "sha256")[:18]).decode()
        for secret in map(str, range(200))
    }
    assert any(key[-1] in "-_" for key in as_before.values())
    for secret, old in as_before.items():
        new = derive_key(secret, HOST, 0).removeprefix("host0.")
        assert new[-1].isalnum() and is_key(old, new) and not is_key(new[:-1], new)
