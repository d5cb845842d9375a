import re
import socket as sockets
from contextlib import ExitStack

from tests.support.pages import Visitor, ask, receive, text_of, until

GUESTS = [f"Guest {number}" for number in range(1, 119)]


def test_accepting_tallies_skips_level_tables_and_offline_pads_and_the_desk_shows_those_first(
    server,
):
    night = server.night(GUESTS)
    night.do("start-round", round=1)
    for table in range(1, 28):
        night.do("roll", round=1, table=table, team=1, points=1, starts=True)
    pads = {table: Visitor(server).with_key(night, night.table_key(table)) for table in (28, 29)}
    with pads[28].socket(night, "pad?table=28") as online:
        ask(online, "roll", round=1, table=28, team=1, points=1, starts=True)
        with pads[29].socket(night, "pad?table=29") as gone:
            ask(gone, "roll", round=1, table=29, team=1, points=1, starts=True)
        assert night.send("accept-tallies", round=1).status_code == 409
        night.do("ring-bell", round=1)
        desk = Visitor(server).with_key(night, night.host_key).read(f"{night.home}/desk")
        assert "Accept 28 scores" in desk
        assert re.findall(r"Table (\d+)", desk)[:3] == ["29", "30", "1"]
        night.do("accept-tallies", round=1)
    assert [t["table"] for t in night.record()["rounds"][0]["tables"] if not t["winners"]] == [
        29,
        30,
    ]


def test_the_board_pages_through_a_large_room(server):
    night = server.night(GUESTS)
    night.do("start-round", round=1)
    with Visitor(server).socket(night, "board") as board:
        pages = []
        for _ in range(4):
            shown = until(board, lambda message: "board/room" in message.get("regions", {}))
            pages.append(re.findall(r"Table (\d+)", text_of(shown["regions"]["board/room"])))
            board.send("turn")
    assert [(page[0], page[-1]) for page in pages] == [
        ("1", "12"),
        ("13", "24"),
        ("25", "30"),
        ("1", "12"),
    ]


def test_every_phone_in_a_large_room_is_told_where_to_go_when_its_section_or_the_room_is_ready(
    server,
):
    night = server.night(GUESTS, set={"section_tables": 2})
    keys, visitor = night.get("keys")["players"], Visitor(server)
    with ExitStack() as stack:
        cards = {}
        for player in range(1, 106):
            visitor.cookies.set("bunco-key-player", keys[str(player)])
            cards[player] = stack.enter_context(visitor.socket(night, "card"))

        def told(player, words):
            until(
                cards[player],
                lambda m: words in text_of(m.get("regions", {}).get("card/where", "")),
            )

        night.do("set-result", round=1, table=3, winners=[9, 11])
        night.do("set-result", round=1, table=4, winners=[13, 15])
        told(10, "Go to table 4")
        night.decide_round()
        for player in cards:
            told(player, "Round 2")


def test_a_client_that_never_reads_holds_up_nobody(server, night):
    night.do("start-round", round=1)
    visitor = Visitor(server).with_key(night, night.table_key(2))
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    deaf = visitor.socket(night, "pad?table=2", sock=narrow, max_queue=1, close_timeout=0)
    with deaf, visitor.socket(night, "pad?table=2") as pad:
        receive(pad)
        # Megabytes, which is more than the deaf one's buffers hold.
        for _ in range(700):
            assert (
                ask(pad, "roll", round=1, table=2, team=1, points=1, starts=True)["status"]
                == "accepted"
            )
    assert night.table(2)["scores"] == [700, 0]


def test_the_desk_learns_that_a_pad_has_gone_and_come_back(server, night):
    night.do("start-round", round=1)
    night.do("ring-bell", round=1)
    phone = Visitor(server).with_key(night, night.table_key(2))
    with Visitor(server).as_owner().socket(night, "desk") as desk:

        def says_offline(offline):
            shown = (receive(desk).get("regions", {}).get("desk/tables") for _ in range(10))
            assert any(("pad is offline" in tables) == offline for tables in shown if tables)

        with phone.socket(night, "pad?table=2") as pad:
            ask(pad, "roll", round=1, table=2, team=1, points=1, starts=True)
        says_offline(True)
        with phone.socket(night, "pad?table=2"):
            says_offline(False)


def test_standings_and_rounds_come_in_pages_that_leave_nobody_out(server):
    night, guest = server.night([f"Guest {number}" for number in range(1, 205)]), Visitor(server)
    night.decide_round()

    def named(address):
        return re.findall(r"Guest (\d+)", guest.read(f"{night.home}/{address}"))

    pages = [named(f"results?page={page}") for page in (1, 2, 3)]
    # Seats 1 and 3 won, and those who are level stand in the order of the list.
    assert sum(pages, []) == [str(n) for n in (*range(1, 205, 2), *range(2, 205, 2))]  # noqa: RUF017
    assert ([len(page) for page in pages], named("results?page=99")) == ([100, 100, 4], pages[2])
    assert "103 Guest 204" in guest.read(f"{night.home}/results?name=204")
    assert len({*named("rounds/1"), *named("rounds/1?page=2")}) == 204
    with guest.socket(night, "results?page=3") as socket:
        assert re.findall(r"Guest (\d+)", receive(socket)["regions"]["results"]) == pages[2]


def test_history_is_paged_from_the_newest(server):
    night, host = server.night(GUESTS), Visitor(server).as_owner()
    for _ in range(6):
        night.decide_round()
    for number in range(30):
        night.do("rename-player", player=1, name=f"Anne {number}")
    newest, older = (host.get(f"{night.home}/history?page={page}").text for page in (1, 2))
    assert [page.count("<li>") for page in (newest, older)] == [200, 11]
    assert (
        newest.index("to Anne 29") < newest.index("to Anne 0") < newest.index("Round 6, table 30")
    )
    assert ("Earlier" in newest, "Earlier" in older, "Opened the night" in older) == (
        True,
        False,
        True,
    )


def test_the_desk_is_sent_its_finishing_time_when_that_has_been_worked_out(server, night):
    with Visitor(server).as_owner().socket(night, "desk") as desk:
        assert receive(desk)["regions"]["desk/finish"] == ""
        night.do("start-round", round=1)
        until(desk, lambda message: "Ends at about" in str(message))


def test_a_list_past_the_limit_is_refused_and_2000_equal_names_are_told_apart(server):
    owner = Visitor(server).as_owner()
    refused = owner.post("/", data={"names": ", ".join(f"Guest {n}" for n in range(300_000))})
    assert (refused.status_code, "at most 2000 players" in refused.text) == (422, True)
    shown = owner.post("/", data={"names": "Anne\n" * 2000}).text
    numbered = {"Anne", *(f"Anne ({n})" for n in range(2, 2001))}
    assert set(re.findall(r'name="row-\d+" value="([^"]*)"', shown)) == numbered
