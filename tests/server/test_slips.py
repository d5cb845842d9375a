"""Tables that tap only who won: what is asked, and what happens to taps that come late."""

import pytest

from tests.support.clubs import clocked_server
from tests.support.offers import Offers
from tests.support.pages import Visitor, ask, text_of
from tests.support.server import TWELVE


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with clocked_server(tmp_path_factory.mktemp("slips")) as running:
        yield running


def phone(night, player):
    return Visitor(night.server).with_key(night, night.player_key(player))


def host(night):
    return Visitor(night.server).with_key(night, night.host_key)


def send(visitor, night, type, **fields):
    with visitor.socket(night, "results") as socket:
        return ask(socket, type, **fields)


def after_round_1(server, seconds, **body):
    night = server.night(**body)
    for table, winners in enumerate([(1, 3), (5, 7), (9, 11)], 1):
        night.do("report-win", round=1, table=table, winners=winners)
    server.clock.moment += seconds
    return night


def seats(night):
    record = night.record()
    return [table["seats"] for table in (record["rounds"] + record["finals"])[-1]["tables"]]


def buncos(night):
    return {
        card["player"]: card["buncos"] for card in night.record()["standings"] if card["buncos"]
    }


def submit(visitor, page, form=0, **edits):
    """The form of a page that was fetched earlier, with its first button."""
    _, action, fields = Offers(page.text).forms[form].submissions()[0]
    return visitor.post(action or page.url.path, data={**as_data(fields), **edits})


def as_data(fields):
    return {name: [value for each, value in fields if each == name] for name, _ in fields}


CHANGE = {"round": 1, "table": 2, "winners": [6, 8]}


def test_a_change_right_after_the_round_reseats_without_a_question(server):
    night = after_round_1(server, 10)
    before = seats(night)
    assert send(phone(night, 5), night, "report-win", **CHANGE)["status"] == "accepted"
    assert {6, 8} < set(seats(night)[0])
    send(phone(night, 5), night, "report-win", **CHANGE | {"winners": [5, 7]})
    assert seats(night) == before


@pytest.mark.parametrize(("answer", "moves"), [("started", False), ("not-started", True)])
def test_a_later_change_asks_whether_the_next_round_has_started(server, answer, moves):
    night = after_round_1(server, 70)
    eve, before = phone(night, 5), night.record()
    asked = send(eve, night, "report-win", **CHANGE)
    assert asked["message"].startswith("Round 2: have they started playing?")
    assert (list(asked["asks"]), night.record()) == (["started", "not-started"], before)
    assert send(eve, night, "report-win", **CHANGE, answers=[answer])["status"] == "accepted"
    assert night.table(2, round=1)["winners"] == [6, 8]
    assert (night.record()["rounds"][1] != before["rounds"][1]) == moves


def test_a_program_cannot_be_asked_and_moves_nobody(server):
    night = after_round_1(server, 70)
    before = seats(night)
    night.do("report-win", key=night.table_key(2), **CHANGE)
    assert (night.table(2, round=1)["winners"], seats(night)) == ([6, 8], before)


@pytest.mark.parametrize(
    ("page", "fields", "rules"),
    [
        ("rounds/1/2", {"winners": "6 8"}, {}),
        ("rounds/1/2", {"winners": "5 7", "buncos-5": "2"}, {"targets": [1], "finalists": 4}),
        ("players", {"type": "add-player", "name": "Mia"}, {}),
        ("players/5", {"type": "remove-player", "player": "5"}, {}),
        ("rules/change", {"rotation": "ladder"}, {}),
    ],
)
def test_the_hosts_forms_ask_too(server, page, fields, rules):
    night = after_round_1(server, 70, set=rules)
    desk, before = host(night), night.record()
    seated, asked = seats(night), desk.post(f"{night.home}/{page}", data=fields)
    assert "have they started playing?" in text_of(asked.text)
    assert night.record() == before
    submit(desk, asked).raise_for_status()
    assert night.record() != before or fields.get("type") == "remove-player"
    assert seats(night) == seated


def test_reopening_the_last_round_asks_before_it_takes_the_seats_back(server):
    night = after_round_1(server, 70)
    assert list(send(phone(night, 5), night, "reopen", round=1, table=2)["asks"]) == ["not-started"]
    asked = host(night).post(f"{night.home}/rounds/1/2/reopen")
    assert len(night.record()["rounds"]) == 2
    submit(host(night), asked)
    assert len(night.record()["rounds"]) == 1


@pytest.mark.parametrize(("seconds", "status"), [(7, "refused"), (60, "accepted")])
@pytest.mark.parametrize("who", ["player", "host"])
def test_no_round_lasts_seconds_and_a_real_one_costs_one_tap(server, who, seconds, status):
    night = after_round_1(server, seconds)
    winners = seats(night)[2][0::2]
    sender = host(night) if who == "host" else phone(night, winners[0])
    result = {"round": 2, "table": 3, "winners": winners}
    assert send(sender, night, "report-win", **result)["status"] == status
    assert bool(night.table(3)["winners"]) == (status == "accepted")
    send(sender, night, "report-win", **result, answers=["round-is-over"])
    assert night.table(3)["winners"] == winners


@pytest.mark.parametrize(("answer", "round"), [("last-round", 1), ("this-round", 2)])
def test_a_bunco_while_everyone_moves_is_asked_about(server, answer, round):
    night = after_round_1(server, 7)
    shout, eve = {"round": 2, "player": 5, "another": False}, phone(night, 5)
    asked = send(eve, night, "shout-bunco", **shout)
    assert list(asked["asks"].values()) == ["Round 1", "Round 2"]
    send(eve, night, "shout-bunco", **shout, answers=[answer])
    assert [each["number"] for each in night.record()["rounds"] if each["rolls"]] == [round]


@pytest.mark.parametrize(
    ("answer", "result"), [("pad-is-right", ([5, 7], [11, 9])), ("pad-is-wrong", ([6, 8], None))]
)
def test_a_win_that_the_pad_contradicts_is_asked_about(server, answer, result):
    night = server.night()
    for team, points in ((1, 11), (2, 9)):
        night.do("roll", round=1, table=2, team=team, points=points, starts=True)
    night.do("ring-bell", round=1)
    asked = send(phone(night, 6), night, "report-win", **CHANGE)
    assert list(asked["asks"].values()) == ["Eve & Gro won 11–9", "Finn & Hans won"]
    send(phone(night, 6), night, "report-win", **CHANGE, answers=[answer])
    assert (night.table(2)["winners"], night.table(2)["scores"]) == result


WAITING = [
    {"table": 2, "team": 1, "points": 5},
    {"player": 5, "dice": [1, 1, 1], "id": "bunco"},
    {"table": 2, "team": 2, "points": 3},
]


def pad_that_went_offline(night):
    pad = Visitor(night.server).with_key(night, night.table_key(2))
    send(pad, night, "roll", round=1, table=2, team=1, points=1, starts=True)
    return pad


def flush(pad, night, taps=WAITING):
    return [send(pad, night, "roll", round=1, starts=True, **tap)["status"] for tap in taps]


@pytest.mark.parametrize("then", ["nothing", "next round", "two more rounds", "end-night"])
@pytest.mark.parametrize("written", [{}, {5: 1}], ids=["not written", "written by the host"])
def test_a_late_bunco_counts_once_in_its_own_round_and_the_host_is_told(server, then, written):
    night = server.night()
    pad = pad_that_went_offline(night)
    night.do("set-result", round=1, table=2, winners=[5, 7], buncos=written)
    for _ in range({"next round": 1, "two more rounds": 2}.get(then, 0)):
        night.decide_round()
        night.do("start-round", round=len(night.record()["rounds"]))
    if then == "end-night":
        night.do("end-night")
    if then != "two more rounds":
        assert "Round 1, table 2: The score pad is offline" in host(night).read(
            f"{night.home}/desk"
        )
    before = night.record()
    assert flush(pad, night) == ["refused", "accepted", "refused"]
    assert flush(pad, night, WAITING[1:2]) == ["accepted"]
    after = night.record()
    assert (buncos(night), after["rounds"][1:]) == ({5: 1}, before["rounds"][1:])
    assert after["rounds"][0]["tables"] == before["rounds"][0]["tables"]
    told = "Added to the cards: Bunco (Eve). Not counted in the result: +5 (Eve & Gro), +3 (Finn"
    assert told in host(night).read(f"{night.home}/desk")
    saved = host(night).get(f"{night.home}/files/night.bunco").content
    opened = Visitor(server).as_owner().post("/open", files={"night": saved}).raise_for_status()
    assert opened.url.path.endswith("/desk")


def test_a_late_bunco_that_someone_has_shouted_is_not_counted_twice(server):
    night = server.night()
    pad = pad_that_went_offline(night)
    night.do("shout-bunco", round=1, player=5)
    night.decide_round()
    night.do("start-round", round=2)
    assert (flush(pad, night)[1], buncos(night)) == ("refused", {5: 1})


def test_a_late_bunco_that_was_undone_on_the_pad_is_not_counted(server):
    night = server.night()
    pad = pad_that_went_offline(night)
    night.decide_round()
    flush(pad, night, WAITING[1:2])
    assert send(pad, night, "undo", round=1, command="bunco")["status"] == "accepted"
    assert not buncos(night) and "came late" not in host(night).read(f"{night.home}/desk")


def test_a_confirmed_score_stands_and_the_host_hears_what_was_refused(server):
    night = server.night()
    pad = pad_that_went_offline(night)
    night.do("ring-bell", round=1)
    night.do("confirm", round=1, table=2)
    assert flush(pad, night) == ["refused", "accepted", "refused"]
    assert send(pad, night, "report-win", **CHANGE, only_if_open=True)["status"] == "refused"
    assert (night.table(2)["scores"], buncos(night)) == ([1, 0], {5: 1})
    told = "Not counted in the result: +5 (Eve & Gro), +3 (Finn & Hans), Won (Finn & Hans)."
    assert told in host(night).read(f"{night.home}/desk")


def test_the_traveler_between_rounds_begins_nothing(server):
    night = after_round_1(server, 5, set={"traveller": "any-triple"})
    eve = phone(night, 5)
    send(eve, night, "give-traveller", round=2, player=5)
    assert "Eve took the traveler. Undo" in eve.read(f"{night.home}/card")
    night.do("report-win", **CHANGE)
    assert {6, 8} < set(seats(night)[0])
    assert "Eve has the traveler" in eve.read(f"{night.home}/card")


def test_an_earlier_drawing_is_asked_about_and_can_be_given_back(server):
    night = server.night()
    for number in (1, 2):
        night.do("hold-draw", number=number, raffle={})
    desk, first = host(night), night.record()["draws"][0]
    asked = desk.post(f"{night.home}/draws", data={"number": 1, "absent": first["winner"]})
    assert "Take it back and draw another winner?" in text_of(asked.text)
    assert night.record()["draws"][0] == first
    submit(desk, asked)
    assert night.record()["draws"][0]["absent"] == [first["winner"]]
    submit(desk, desk.get(f"{night.home}/draws"), form=3)
    assert night.record()["draws"][0] == first


def test_history_opens_after_a_final_is_taken_back(server):
    night = after_round_1(server, 0, set={"targets": [1], "finalists": 4})
    night.do("shout-bunco", id="slip", round=2, player=seats(night)[0][3])
    night.do("undo", round=2, command="slip")
    night.do("add-game", game=2)
    assert "Undid “Bunco”" in host(night).read(f"{night.home}/history")


def test_a_changed_rule_is_announced_with_its_round_and_not_shown_as_in_force(server):
    night = server.night()
    night.do("start-round", round=1)
    night.do("change-rules", set={"bunco_points": 25})
    guest, news = phone(night, 1), "New rules from round 2. Points for a Bunco: 25."
    assert news in guest.read(f"{night.home}/card")
    page = guest.read(f"{night.home}/rules")
    assert news in page and "25" not in page.replace(news, "")
    night.decide_round()
    assert news in guest.read(f"{night.home}/board")
    assert "25" in guest.read(f"{night.home}/rules").replace(news, "")
    night.do("start-round", round=2)
    assert news not in guest.read(f"{night.home}/card")


def test_every_page_sends_a_finalist_who_stays_to_the_same_table(server):
    night = server.night(set={"targets": [1], "finalists": 4}, stay={"9": 3})
    night.do("shout-bunco", round=1, player=9)
    night.decide_round()
    desk = host(night)
    for page in ("seat?name=Ida", "door?name=Ida", "players"):
        text = desk.read(f"{night.home}/{page}")
        assert "Table 3" in text and "Table 1" not in text, page
    for page in ("board", "rounds/2", "rounds/2/1"):
        assert "played at table 3" in desk.read(f"{night.home}/{page}"), page
    assert desk.get(f"{night.home}/rounds/2?table=3").url.path == f"{night.home}/rounds/2/1"
    assert "Stay at table 3" in phone(night, 9).read(f"{night.home}/card")


def walk_in(night, **answer):
    key = Visitor(night.server).as_owner().volunteers_key(night)
    form = {"type": "add-player", "name": "Mia", **answer}
    return text_of(
        Visitor(night.server).with_key(night, key).post(f"{night.home}/door", data=form).text
    )


@pytest.mark.parametrize(("players", "seconds"), [(11, 70), (12, 5)])
def test_a_walk_in_who_takes_a_ghosts_seat_or_comes_at_once_needs_no_question(
    server, players, seconds
):
    night = server.night(TWELVE[:players])
    server.clock.moment += seconds
    assert "Mia is checked in." in walk_in(night)


@pytest.mark.parametrize(("answer", "tables"), [("started", 3), ("not-started", 4)])
def test_a_walk_in_who_would_move_someone_in_round_1_is_asked_about(server, answer, tables):
    night = server.night()
    shown = seats(night)
    server.clock.moment += 70
    assert "Round 1: have they" in walk_in(night)
    assert seats(night) == shown
    assert "Mia is checked in." in walk_in(night, answer=answer)
    assert (len(seats(night)), seats(night) == shown) == (tables, answer == "started")


def test_round_1_keeps_its_seats_when_someone_leaves_in_the_middle_of_it(server):
    night = server.night(TWELVE[:9])
    shown, leaves = seats(night), {"type": "remove-player", "player": 1}
    server.clock.moment += 70
    assert "Round 1: have they" in host(night).post(f"{night.home}/players/1", data=leaves).text
    host(night).post(f"{night.home}/players/1", data=leaves | {"answer": "started"})
    assert seats(night) == shown
    assert "Anne is back" in host(night).read(f"{night.home}/players/1")


@pytest.mark.parametrize(("answer", "moves"), [("started", False), ("not-started", True)])
def test_a_section_that_has_moved_early_is_asked_too(server, answer, moves):
    night = server.night([f"G{n}" for n in range(1, 17)], set={"section_tables": 2})
    for table, winners in ((1, [1, 3]), (2, [5, 7])):
        night.do("report-win", round=1, table=table, winners=winners)
    shown = [table["seats"] for table in night.record()["rounds"][0]["next"]]
    server.clock.moment += 70
    guest = phone(night, 5)
    assert send(guest, night, "report-win", **CHANGE)["message"].startswith("Round 2: have they")
    send(guest, night, "report-win", **CHANGE, answers=[answer])
    for table, winners in ((3, [9, 11]), (4, [13, 15])):
        night.do("report-win", round=1, table=table, winners=winners)
    assert (night.table(2, round=1)["winners"], seats(night)[:2] != shown) == ([6, 8], moves)


def test_seats_that_were_kept_by_mistake_follow_the_result_once_that_is_taken_back(server):
    night = after_round_1(server, 40)
    send(phone(night, 5), night, "report-win", **CHANGE, answers=["started"])
    assert {5, 7} < set(seats(night)[0])
    assert send(host(night), night, "take-back-start", round=2)["status"] == "accepted"
    assert {6, 8} < set(seats(night)[0])
    assert "Finn & Hans won. Change" in phone(night, 5).read(f"{night.home}/card")


def test_a_bunco_on_a_pad_while_everyone_moves_rings_no_bell_unasked(server):
    night = after_round_1(server, 8)
    pad = Visitor(server).with_key(night, night.table_key(1))
    bunco = {"round": 2, "player": 1, "dice": [2, 2, 2], "starts": True}
    assert send(pad, night, "roll", **bunco)["code"] == "which-round"
    assert send(pad, night, "roll", **bunco, answers=["last-round"])["status"] == "accepted"
    assert (buncos(night), night.record()["rounds"][1]["rolls"]) == ({1: 1}, [])


def test_the_host_hears_of_taps_from_a_pad_that_missed_a_reseating(server):
    night = after_round_1(server, 5)
    pad, shown = Visitor(server).with_key(night, night.table_key(2)), seats(night)[1]
    night.do("report-win", **CHANGE)
    server.clock.moment += 70
    finns_side = shown[shown.index(6) % 2 :: 2]
    send(pad, night, "roll", round=2, player=6, dice=[2, 2, 2], starts=True)
    refused = send(pad, night, "report-win", round=2, table=2, winners=finns_side)
    assert refused["message"].startswith("The seats at table 2 have changed")
    desk = host(night).read(f"{night.home}/desk")
    assert "Not counted in the result: Bunco (Finn)" in desk and "in the result: Won (" in desk


def test_a_prize_whose_winner_is_unchecked_waits_again_until_it_is_dropped(server):
    prizes = [{"category": "by-hand", "label": "Hat", "share": "12"}]
    night = server.night(prizes=prizes, pot={"currency": "USD", "buy_in": "6"})
    night.do("award-prize", prize="by-hand/Hat", winners=[5])
    for fields, held in (({"was": "5"}, 1200), ({"drop": ""}, 0)):
        host(night).post(f"{night.home}/prizes/award?prize=by-hand/Hat", data=fields)
        assert night.record()["pot"]["held"] == held
