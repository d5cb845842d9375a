"""Links, hints and seat numbers stay right after the night has changed."""

import pytest

from tests.support.pages import Visitor, ask, text_of

TWENTY = [f"Guest {number}" for number in range(1, 21)]


@pytest.fixture
def owner(server):
    return Visitor(server).as_owner()


def test_a_deleted_night_is_no_longer_offered_to_its_guests(server, owner, night):
    guest = Visitor(server)
    guest.submit(night.home, "Anne")
    assert "Back to your last night" in guest.read("/join")
    owner.post(f"{night.home}/delete").raise_for_status()
    assert "Back to your last night" not in guest.read("/join")


def test_three_who_confirm_at_once_get_no_error(server, night):
    night.do("start-round", round=1)
    night.do("roll", round=1, player=5, points=1)
    night.do("ring-bell", round=1)
    for table in (1, 3):
        night.do("set-result", round=1, table=table, winners=night.table(table)["seats"][::2])
    for player in (5, 6, 7):
        phone = Visitor(server).with_key(night, night.player_key(player))
        with phone.socket(night, "card") as socket:
            assert "error" not in ask(socket, "confirm", round=1, table=2)
    assert night.table(2, round=1)["winners"] == [5, 7]


def test_seat_numbers_stay_when_nobody_changes_chairs(server, owner):
    night = server.night(set={"rotation": "stay", "partners": "keep"})
    before = owner.read(f"{night.home}/seat?name=Bea")
    night.do("start-round", round=1)
    night.decide_round()
    assert "Table 1, seat 2" in before
    assert "Table 1, seat 2" in owner.read(f"{night.home}/seat?name=Bea")


def test_a_volunteer_whose_link_was_replaced_is_told_so(server, owner):
    night = owner.set_up({"names": "\n".join(TWENTY), "check-in": ""})
    volunteer = Visitor(server).with_key(night, owner.volunteers_key(night))
    with owner.socket(night, "desk") as socket:
        assert "error" not in ask(socket, "renew-key", role="volunteer")
    assert "Ask the host for a new one" in text_of(volunteer.get(f"{night.home}/door").text)


def test_signs_are_out_of_date_again_when_the_tables_change_back(server, owner):
    night = server.night(TWENTY)
    night.do("start-round", round=1)
    night.do("add-player", name="Latecomer")
    night.decide_round()
    assert "printed for 5 tables" in owner.read(f"{night.home}/desk")
    night.do("start-round", round=2)
    night.do("remove-player", player=1)
    night.decide_round()
    assert "printed for 6 tables" in owner.read(f"{night.home}/desk")


def test_a_guest_who_stays_at_one_table_is_offered_the_one_she_asked_for(owner):
    names = "Name,Table\n" + "\n".join(
        f"{name},{4 if at == 0 else ''}" for at, name in enumerate(TWENTY)
    )
    review = owner.post("/", data={"names": names})
    desk = owner.submit(review, "Check guests in at the door")
    page = owner.get(desk.url.path.replace("/desk", "/seats?player=1")).text
    assert "Stays there all night" in page and 'value="4"' in page
