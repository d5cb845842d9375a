"""A night file is refused with its cause, or it opens, shows every page and can be finished."""

import gzip
import json
import os
from collections import Counter
from copy import deepcopy
from pathlib import Path
from random import Random

import httpx
import pytest

from bunco.files import exports
from bunco.files.saved_night import open_night
from bunco.game import Refusal, record
from bunco.game import commands as c
from bunco.game.night import Stage
from bunco.live.access.keys import KeyHolder
from bunco.live.facts import write_facts
from bunco.live.replay import replay_and_run
from bunco.views.core.screen import every_screen
from bunco.web.addresses import Addresses
from bunco.web.app import create_app
from bunco.web.site import Site
from bunco.words.language import words_in
from bunco.words.refusals import explain
from tests.support.game import Play
from tests.support.live import Live
from tests.support.muddle import muddled_night

# Saved by the first release itself, with what its faults let happen.
FIRST_RELEASE = sorted(Path(__file__).with_name("first_release").glob("*.bunco"))
HEADER = {"format": "bunco-night/1", "title": "Friday", "created_at": 1000.0}
ENGLISH = words_in("en")
# Set it higher for a longer search.
EFFORT = int(os.environ.get("BUNCO_FUZZ", "1"))


@pytest.fixture(autouse=True)
def no_forecasts(monkeypatch):
    """Every desk would set a worker simulating, and none of these stays open for the answer."""
    monkeypatch.setattr("bunco.live.forecast.in_background", lambda work: work.close())


def lines_of(log):
    """Each is an id, a command, a sender, a time and events, all open to editing."""
    return [
        [f"id {number}", "command", "host", at, json.loads(write_facts(events))]
        for number, (_, at, events) in enumerate(log)
    ]


def file_of(lines, header=HEADER):
    rows = [header, *([*line[:-1], json.dumps(line[-1])] for line in lines)]
    return gzip.compress("\n".join(map(json.dumps, rows)).encode(), 1)


def why_not(content):
    with pytest.raises(Refusal) as refused:
        open_night(content)
    return explain(ENGLISH, refused.value)


async def works(live, opened):
    room = await live.nights.create_from_entries(*opened)
    await shows_every_page(live, room)
    await finish(live, room)
    await shows_every_page(live, room)
    await live.nights.delete(room)


async def shows_every_page(live, room):
    if not hasattr(live, "app"):
        live.app = create_app(Site(live.nights, "owner", Addresses("127.0.0.1", 2121)))
    paths = [path for kind in every_screen() for path in kind.paths]
    cookies = {"bunco-key-owner": "owner", "bunco-key-player": room.key(KeyHolder("player", 1))}
    transport = httpx.ASGITransport(live.app)
    async with httpx.AsyncClient(
        transport=transport, base_url="http://bunco", cookies=cookies
    ) as client:
        for path in paths:
            parts = ("1" if "{" in part else part for part in path.split("/"))
            page = await client.get(f"/n/{room.code}" + "/".join(parts))
            assert page.status_code < 500, path
            assert page.status_code == 200 or path not in ("/desk", "/history", "/results"), path
    await room.lock.wait()
    for sheet in ("results", "rounds", "prizes"):
        exports.csv(room.night, ENGLISH, sheet)


async def finish(live, room):
    """To the last round, not by ending it early."""
    if room.night.ended_early:
        await live.send(room, c.ResumeNight())
    while len(room.night.present) < 2:
        await live.send(room, c.AddPlayer(f"Extra {room.night.next_id}"))
    if not room.night.round:
        await live.send(room, c.DrawSeats())
    for number in range(len(room.night.rounds), room.night.rules.rounds + 1):
        if room.night.way.knows_seats:
            for table in [table for table in room.night.round.tables if not table.result]:
                await live.send(room, c.SetResult(number, table.number, table.sides[0]))
            continue
        if number > len(room.night.rounds) or not room.night.round.started:
            await live.send(room, c.StartRound(number))
        if not room.night.round.bell:
            await live.send(room, c.RingBell(number))
    while room.night.stage is Stage.FINALS:
        stage = room.night.round
        for table in [table for table in stage.tables if not table.result]:
            await live.send(room, c.SetResult(stage.number, table.number, table.sides[0]))
    if not room.night.way.knows_seats and not room.night.finished:
        await live.send(room, c.EndNight())
    assert room.night.finished


def test_what_the_first_release_saved_still_opens(tmp_path):
    async def scenario(live):
        for path in FIRST_RELEASE:
            await works(live, open_night(path.read_bytes()))

    assert len(FIRST_RELEASE) == 9
    Live.run(tmp_path, scenario)


def test_whatever_the_referee_allows_opens_as_it_was():
    for seed in range(40 * EFFORT):
        night, log = muddled_night(seed)
        _, entries = open_night(file_of(lines_of(log)))
        assert replay_and_run(entries, "", record, ()) == record(night), seed


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def edit(lines, chance):
    # By the kind of event, or nearly all edits would be to rolls.
    kind = chance.choice(sorted({name for line in lines for name, _ in line[-1]}))
    line = chance.choice([line for line in lines if kind in dict(line[-1])])
    event = chance.choice([event for event in line[-1] if event[0] == kind])
    if chance.random() < 0.5:
        # With nothing after it, only the edit itself can be found fault with.
        del lines[lines.index(line) + 1 :]
    holder, key = chance.choice(list(places_in(event[1])))
    value = holder[key]
    match chance.randrange(10):
        case 0:
            lines.remove(line)
        case 1:
            line[-1].remove(event)
        case 2:
            lines.insert(chance.randint(1, len(lines)), ["copy", *line[1:-1], [event]])
        case 3:
            del holder[key]
        case 4:
            holder[key] = chance.choice([None, "", "x", [], {}, -1, 10**30, 1e18, [[1]], "\0"])
        case _ if isinstance(value, bool):
            holder[key] = not value
        case _ if isinstance(value, list):
            holder[key] = chance.choice([value[1:], value[::-1], value + value[:1]])
        case _ if isinstance(value, str):
            holder[key] = chance.choice([value[1:], "P1", "bunco", "timer", "door", value * 50])
        case _:
            holder[key] = chance.choice([0, -1, 1, 2, 3, 5, 9, 99])


@pytest.mark.parametrize("seed", range(8 * EFFORT))
@pytest.mark.slow
def test_an_edited_file_is_refused_with_its_cause_or_works(tmp_path, seed):
    async def scenario(live):
        chance, good, outcomes = Random(seed), lines_of(muddled_night(seed, 60)[1]), Counter()
        for _ in range(30):
            edit(lines := deepcopy(good), chance)
            try:
                opened = open_night(file_of(lines))
            except Refusal as refusal:
                assert explain(ENGLISH, refusal.params["cause"]) in explain(ENGLISH, refusal)
                outcomes["refused"] += 1
            else:
                await works(live, opened)
                outcomes["opened"] += 1
        assert set(outcomes) == {"refused", "opened"}

    Live.run(tmp_path, scenario)


@pytest.fixture
def lines():
    """Lines 2 to 9 of the file: opened, seated, started, a Bunco, two results, and two more."""
    play = Play(8, targets="1,2,3")
    log = [(None, 0.0, play.log[:-1]), (None, 0.0, play.log[-1:])]
    for command in (
        c.StartRound(1),
        c.Roll(1, 1, (1, 1, 1)),
        c.Confirm(1, 1),
        c.SetResult(1, 2, (5, 7), (9, 4), {5: 1}),
    ):
        log.append((command, 0.0, play.do(command)))
    for table in play.round.tables:
        log.append((None, 0.0, play.do(c.SetResult(2, table.number, table.sides[0]))))
    return lines_of(log)


ADDED = ["player-added", {"player": 9, "name": "p1"}]
POT = {"currency": "XYZ", "buy_in": 5}


@pytest.mark.parametrize(
    ("line", "field", "value", "cause"),
    [
        (3, "seating", [[1, 2, 3, 4], [5, 6, 7, 1]], "Line 3: P1 is on the list twice."),
        (3, "seating", [[1, 2, 3, 4], [5, 6, 7]], "Line 3: P8 is playing, but has no seat."),
        (3, "seating", [[1, 2, 3, 4, 8], [5, 6, 7]], "Line 3: The tables do not fit"),
        (3, "seating", [[1, 2, 3, 4], [5, 6, 7, 88]], "Line 3: There is no player number 88."),
        (3, "teams", False, "Line 3: The tables do not fit"),
        (4, "round", 2, "Line 4: That was for round 2, but this is round 1."),
        (4, "at", 2e9, "Line 4: Its time is impossible."),
        (5, 8, 50, "Line 5: A roll is not counted as the rules say."),
        (5, 5, 2, "Line 5: A roll is not counted as the rules say."),
        (5, 6, [1, 1, 7], "Line 5: A roll is three dice"),
        (5, 4, 5, "Line 5: P5 is not at that table"),
        (6, "winners", [2, 4], "Line 6: The result at table 1 is not what was rolled there."),
        (6, "scores", [21, 20], "Line 6: The result at table 1 is not what was rolled there."),
        (7, "winners", [1, 3], "Line 7: The winners at table 2 must be one side"),
        (7, "scores", [9, -4], "Line 7: Give 2 scores, each from 0 to 9999"),
        (7, "scores", [4, 9], "Line 7: The winners at table 2 do not have the highest score."),
        (7, "buncos", {"1": 1}, "Line 7: Player number 1 did not sit at table 2"),
        (7, "buncos", {"5": -1}, "Line 7: A count of Buncos, minis or wipeouts"),
        (7, "table", "two", "Line 7: “table” must be a whole number, not “two”."),
        (2, "rules", {"targets": [1]}, "Line 7: There are more rounds than the rules allow"),
        (2, "rules", {"goal": 0}, "Line 2: goal must be a whole number from 1 to 100"),
        (2, "preset", "house", "Line 2: There are no rules called “house”."),
        (2, "stakes", {"pot": POT}, "Line 2: There is no currency “XYZ”."),
    ],
)
def test_a_changed_value_is_named(lines, line, field, value, cause):
    lines[line - 2][-1][0][1][field] = value
    assert cause in why_not(file_of(lines))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda lines: lines.pop(4), "Line 6: The players move on, but a result is missing"),
        (lambda lines: lines.pop(3), "Line 5: A table is confirmed although the bell has not"),
        (lambda lines: lines.pop(0), "Line 2: A night is opened once"),
        (lambda lines: lines.clear(), "Line 1: A night is opened once"),
        (lambda lines: lines[-1][-1].pop(), "Line 9: Round 2 is over, but the seats for the next"),
        (lambda lines: lines.append(lines[2]), "Line 10: It has the same id"),
        (lambda lines: lines[-1][-1].append(ADDED), "Line 9: p1 is playing, but has no seat."),
        (lambda lines: lines[0][-1][2][1].update(name="p1"), "Two people are named “P1”."),
        (lambda lines: lines[2][-1].append(["danced", {}]), "Line 4: “danced” is unknown here."),
        (lambda lines: lines[2][-1].append(["joining-set", {"open": True}]), "Line 4: Keys and"),
        (lambda lines: lines[2].__setitem__(2, "player 9"), "Line 4: It was sent by “player 9”"),
        (lambda lines: lines[2].__setitem__(0, "\0"), "Line 4: It cannot be read."),
    ],
)
def test_what_is_missing_or_added_is_named(lines, change, cause):
    change(lines)
    assert cause in why_not(file_of(lines))


def test_what_cannot_be_read_at_all_is_named(lines):
    deep, header = b"[" * 9000, json.dumps(HEADER).encode() + b"\n"
    assert "not a night saved by Bunco" in why_not(gzip.compress(deep))
    assert "Line 2: It cannot be read." in why_not(gzip.compress(header + deep))
    assert "Line 2: It cannot be read." in why_not(header + b'["", "a", "host", 0, "%s"]' % deep)
    assert "cut short" in why_not(file_of(lines)[:-20])
    assert "Line 1: Its time" in why_not(file_of(lines, HEADER | {"created_at": -1e18}))


def test_a_file_that_a_browser_unpacked_and_an_editor_saved_opens(lines):
    text = gzip.decompress(file_of(lines)).decode().replace("\n", "\r\n") + "\r\n\r\n"
    heading, entries = open_night(text.encode("utf-8-sig"))
    assert (heading.title, heading.players, len([*entries.entries()])) == ("Friday", 8, 8)
