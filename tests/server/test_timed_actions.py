"""Dice on screen over time, with a clock that only the test moves."""

from itertools import groupby, pairwise

import pytest

from bunco.game import commands as c
from bunco.game import record
from bunco.game.pacing import turn_at
from bunco.game.ways import VirtualDice
from bunco.live.opening import Setup
from bunco.views.player.dice import Play
from tests.support.game import refused
from tests.support.live import Live, as_player
from tests.support.recount import check_turns, check_whole_night


@pytest.fixture
def run(tmp_path):
    return lambda scenario: Live.run(tmp_path, scenario)


async def started(live, people=("Anne",), seats=4, changes=None, **dice):
    """Anne is player 1, has her screen open, and rolls first."""
    dice = VirtualDice(seats=seats, **dice)
    room = await live.create(Setup(people, changes=changes or {}, as_listed=True, dice=dice))
    page = live.open(room, Play, player=1) if people else None
    await live.send(room, c.StartRound(1))
    return room, page


def rolls(room):
    return [roll for round in room.night.rounds for roll in round.rolls.values()]


def test_computers_play_a_whole_night_at_a_human_pace_with_a_pause_for_moving(run):
    async def scenario(live):
        room, _ = await started(live, (), seats=10)
        await live.clock.advance(3600)
        check_whole_night(record(room.night))
        check_turns(record(room.night))
        for earlier, later in pairwise(room.night.rounds):
            assert later.started_at - max(roll.at for roll in earlier.rolls.values()) >= 8
            for table in later.tables:
                assert all(1.49 < b.at - a.at < 4 for a, b in pairwise(table.rolls))
        assert not live.clock.alarms

    run(scenario)


def test_who_does_not_roll_is_rolled_for_after_the_countdown_and_takes_over_again(run):
    async def scenario(live):
        room, page = await started(live, changes={"goal": 100})
        assert f'data-until="{live.clock.moment + 16.5}"' in (await page.shown())["play/action"]
        await live.clock.advance(16.4)
        assert rolls(room) == []
        await live.clock.advance(0.2)
        assert [roll.player for roll in rolls(room)] == [1]
        assert "I am back" in (await page.shown())["play/action"]

        await live.clock.advance(40)
        assert max(b.at - a.at for a, b in pairwise(rolls(room))) < 4
        await live.send(room, c.TakeOver(1), as_player(1))
        hers = sum(roll.player == 1 for roll in rolls(room))
        await live.clock.advance(14)
        assert sum(roll.player == 1 for roll in rolls(room)) == hers

    run(scenario)


def test_the_host_can_lengthen_the_countdown_or_switch_it_off(run):
    async def scenario(live):
        room, _ = await started(live)
        await live.send(room, c.SetWaits(countdown=60))
        await live.clock.advance(60)
        await live.send(room, c.SetWaits(countdown=0))
        await live.clock.advance(3600)
        assert rolls(room) == []
        await live.send(room, c.RollFor(1, 1))
        assert len(rolls(room)) == 1

    run(scenario)


def test_a_fast_finger_gains_nothing(run):
    async def scenario(live):
        room, _ = await started(live, ("Anne", "Bea"), seats=2)
        await live.send(room, c.Roll(1, 1), as_player(1))
        due = turn_at(room.night, room.night.round.tables[0]).player
        await live.clock.advance(1.4)
        with refused("dice-rolling"):
            await live.send(room, c.Roll(1, due), as_player(due))
        await live.clock.advance(0.11)
        await live.send(room, c.Roll(1, due), as_player(due))

    run(scenario)


def test_a_pause_stops_the_dice_the_countdown_and_a_timed_round(run):
    async def scenario(live):
        room, _ = await started(live, changes={"ends_on": "timer", "round_seconds": 30})
        await live.clock.advance(10)
        await live.send(room, c.Pause())
        await live.clock.advance(600)
        with refused("paused"):
            await live.send(room, c.Roll(1, 1), as_player(1))
        await live.send(room, c.Unpause())
        await live.clock.advance(14)
        assert rolls(room) == []
        await live.clock.advance(5.9)
        assert rolls(room)
        assert not room.night.round.bell
        await live.clock.advance(0.2)
        assert room.night.round.bell

    run(scenario)


def test_a_night_whose_people_have_all_gone_pauses_itself_until_one_is_back(run):
    async def scenario(live):
        room, page = await started(live)
        live.close(room, page)
        await live.clock.advance(600)
        assert room.night.pause
        assert rolls(room) == []
        live.open(room, Play, player=1)
        await live.clock.advance(14)
        assert (room.night.pause, rolls(room)) == (None, [])
        await live.clock.advance(2)
        assert rolls(room)

    run(scenario)


def test_after_a_restart_play_resumes_and_no_roll_is_made_twice(run):
    async def scenario(live):
        room, _ = await started(live, seats=8)
        await live.clock.advance(10)
        before = rolls(room)
        live = live.restarted()
        await live.clock.advance(300)
        room = await live.nights.find(room.code)
        live.open(room, Play, player=1)
        await live.clock.advance(14)
        assert all(roll.player != 1 for roll in rolls(room)), "Her countdown starts afresh"
        await live.clock.advance(3600)
        assert rolls(room)[: len(before)] == before != []
        check_whole_night(record(room.night))
        check_turns(record(room.night))

    run(scenario)


@pytest.mark.parametrize(("waits", "points"), [(6.4, 21), (6.6, 0)])
def test_a_bunco_must_be_called_in_time(run, monkeypatch, waits, points):
    async def scenario(live):
        room, page = await started(live, changes={"must_call": True})
        with monkeypatch.context() as loaded:
            loaded.setattr(room.chance, "choice", lambda rolls: (1, 1, 1))
            await live.send(room, c.Roll(1, 1), as_player(1))
        assert "call-bunco" in (await page.shown())["play/action"]
        await live.clock.advance(waits)
        if points:
            await live.send(room, c.CallBunco(1, 1), as_player(1))
        with refused("no-bunco-to-call"):
            await live.send(room, c.CallBunco(1, 1), as_player(1))
        assert [(roll.dice, roll.points) for roll in rolls(room)] == [((1, 1, 1), points)]

    run(scenario)


def test_a_timed_round_with_real_dice_rings_by_itself_also_after_a_restart(run):
    async def scenario(live):
        room = await live.create(
            Setup(["Anne", "Bea"], changes={"ends_on": "timer"}, as_listed=True)
        )
        await live.send(room, c.StartRound(1))
        await live.send(room, c.Roll(1, 1, (1, 1, 1)))
        await live.clock.advance(100)
        live = live.restarted()
        room = await live.nights.find(room.code)
        await live.clock.advance(79)
        assert not room.night.round.bell
        await live.clock.advance(2)
        assert room.night.round.bell

    run(scenario)


@pytest.mark.parametrize("gap", ["restart", "ended"])
def test_time_when_nobody_could_play_does_not_count_in_a_timed_round(run, gap):
    async def scenario(live):
        room, _ = await started(live, changes={"ends_on": "timer", "round_seconds": 10})
        if gap == "restart":
            live = live.restarted()
            await live.clock.advance(300)
            room = await live.nights.find(room.code)
            live.open(room, Play, player=1)
        else:
            await live.send(room, c.EndNight())
            await live.clock.advance(300)
            await live.send(room, c.ResumeNight())
        await live.clock.advance(9)
        assert (room.night.round.bell, rolls(room)) == (False, [])
        await live.clock.advance(2)
        assert room.night.round.bell

    run(scenario)


@pytest.mark.parametrize("first", ["the alarm", "a tap"])
@pytest.mark.parametrize(("countdown", "asleep"), [(15, 300), (0, 8)])
def test_time_that_the_computer_sleeps_does_not_count(run, first, countdown, asleep):
    async def scenario(live):
        timed = {"ends_on": "timer", "round_seconds": 10}
        room, _ = await started(live, ("Anne", "Bea"), 2, timed, countdown=countdown)
        await live.clock.advance(0.1)
        live.clock.moment += asleep
        if first == "a tap":
            await live.send(room, c.Roll(1, 1), as_player(1))
        await live.clock.advance(9)
        assert not room.night.round.bell
        assert not any(player.away for player in room.night.people)
        assert len(rolls(room)) == (first == "a tap")
        await live.clock.advance(2)
        assert room.night.round.bell

    run(scenario)


def test_an_invited_player_is_rolled_for_only_once_she_has_gone_or_someone_asks(run):
    async def scenario(live):
        room, anne = await started(live, ("Anne", "Bea"), 2, only_if_disconnected=True)
        bea = live.open(room, Play, player=2)
        await live.clock.advance(600)
        # A page that is reloaded is gone for a moment.
        live.close(room, anne)
        await live.clock.advance(3)
        anne = live.open(room, Play, player=1)
        await live.clock.advance(600)
        assert rolls(room) == []
        assert "Roll for Anne" in (await bea.shown())["play/action"]
        live.close(room, anne)
        await live.clock.advance(14)
        assert rolls(room) == []
        await live.clock.advance(1.2)
        assert [roll.player for roll in rolls(room)] == [1]

    run(scenario)


def test_another_player_can_roll_for_her_and_set_waits_still_sets_a_countdown(run):
    async def scenario(live):
        room, _ = await started(live, ("Anne", "Bea"), 2, only_if_disconnected=True)
        live.open(room, Play, player=2)
        await live.send(room, c.SetWaits(countdown=30))
        await live.clock.advance(31.6)
        assert [roll.player for roll in rolls(room)] == [1]

        room, _ = await started(live, ("Anne", "Bea"), 2, only_if_disconnected=True)
        await live.send(room, c.RollFor(1, 1), as_player(2))
        assert [roll.player for roll in rolls(room)] == [1]

    run(scenario)


def test_someone_who_is_connected_is_rolled_for_one_turn_only(run):
    async def scenario(live):
        changes = {"goal": 100, "bunco_points": 1}
        room, anne = await started(live, changes=changes, only_if_disconnected=True)
        await live.send(room, c.RollFor(1, 1))
        await live.clock.advance(600)
        assert [player for player, _ in groupby(roll.player for roll in rolls(room))].count(1) == 1
        assert "Your turn!" in (await anne.shown())["play/action"]

    run(scenario)


def test_nobody_is_told_to_roll_again_after_the_bell(run):
    async def scenario(live):
        # Two of five first rolls score.
        for _ in range(40):
            changes = {"goal": 100, "at_bell": "finish-turn"}
            room, page = await started(live, seats=8, countdown=0, changes=changes)
            await live.send(room, c.Roll(1, 1), as_player(1))
            if "Roll again!" in " ".join((await page.shown()).values()):
                break
        await live.send(room, c.RingBell(1))
        shown = " ".join((await page.shown()).values())
        assert "Your turn!" in shown and "Roll again!" not in shown

    run(scenario)
