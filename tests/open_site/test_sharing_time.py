"""The server's time, shared between visitors."""

import asyncio
import contextvars
import os
import sys

import httpx
import pytest

from bunco.game.commands import StartRound
from bunco.live import background, shares, worker
from bunco.live.meters import Allowance, Load
from bunco.live.opening import Setup
from bunco.live.shares import Share, charged, current_share, is_play
from bunco.web import fairness
from tests.support.clubs import clocked_server
from tests.support.live import Live
from tests.support.pages import Visitor, ask


def beside_others(part):
    """Her share of a site where others have taken that part of the last minute."""
    now, site = [0.0], Load()
    hers, theirs = (Share(lambda: now[0], site) for _ in range(2))
    for now[0] in range(60):
        theirs.spend(part)
    return hers


def test_an_allowance_is_overdrawn_and_fills_again():
    now = [0.0]
    allowance = Allowance(rate=0.5, most=2, clock=lambda: now[0])
    allowance.spend(2)
    assert allowance.wait == 0
    allowance.spend(1)
    assert allowance.wait == 2
    now[0] = 6
    assert (allowance.wait, allowance.untouched) == (0, True)


@pytest.mark.parametrize(
    ("steps", "stalled"), [([0.5], False), ([0.005] * 600, False), ([0.1] * 30, True)]
)
def test_long_steps_cost_more_but_one_alone_stalls_nobody(steps, stalled):
    now = [0.0]
    share = Share(lambda: now[0])
    for seconds in steps:
        share.spend(seconds)
    now[0] = 3 * sum(steps)
    assert (share.wait > 0) is stalled


@pytest.mark.parametrize(
    ("others", "playing", "wait"),
    [(0, False, 0), (0.5, False, 2), (0.5, True, 0), (0.05, False, 0.2)],
)
def test_all_but_play_gives_way_as_far_as_others_keep_the_site_busy(others, playing, wait):
    hers = beside_others(others)

    def ask():
        is_play.set(playing)
        for _ in range(60):
            hers.spend(0.005)

    contextvars.copy_context().run(ask)
    # Of 0.3 seconds, 0.2 are free. The rest takes twenty times as long, or at least a gap.
    assert hers.gives_way_for == pytest.approx(wait)


@pytest.mark.parametrize(
    ("others", "step", "gap"), [(0.5, 0.003, 0), (0.5, 0.014, 0.1), (0.5, 2, 0.2), (0, 0.014, 0)]
)
def test_on_a_busy_site_a_long_step_is_followed_by_a_gap(others, step, gap):
    hers = beside_others(others)
    hers.spend(step)
    # Four milliseconds are free, and the rest takes ten times as long, up to a fifth of a second.
    assert hers.gap == pytest.approx(gap)


@pytest.mark.parametrize(
    ("work", "leaves_gaps"), [("create", True), ("command", True), ("play", False), ("find", False)]
)
def test_nothing_that_tables_wait_for_leaves_gaps(tmp_path, monkeypatch, work, leaves_gaps):
    class Crowded(Share):
        gives_way_for, gaps = 0, 0

        @property
        def gap(self):
            self.gaps += 1
            return 0.001

    async def scenario(live):
        room = await live.create(setup := Setup(players=[*"ABCDEFGH"], as_listed=True))
        monkeypatch.setattr(background, "SLICE_SECONDS", -1)
        current_share.set(share := Crowded())
        is_play.set(work == "play")
        if work == "create":
            await live.create(setup)
        elif work == "find":
            await live.restarted().nights.find(room.code)
        else:
            await live.send(room, StartRound(1))
        assert (share.gaps > 0) is leaves_gaps
        assert is_play.get() is (work == "play")

    Live.run(tmp_path, scenario)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the idle priority")
def test_a_job_takes_a_spare_core_only_while_others_keep_the_site_busy(tmp_path):
    async def scenario(live):
        for others, priority in ((0, os.SCHED_OTHER), (0.5, os.SCHED_IDLE), (0, os.SCHED_OTHER)):
            current_share.set(beside_others(others))
            assert await live.nights.worker.run(os.sched_getscheduler, 0) == priority

    Live.run(tmp_path, scenario)


@pytest.mark.parametrize(("others", "wait"), [(0, 0), (0.5, 5)])
def test_on_a_busy_site_jobs_get_a_tenth_of_the_time(tmp_path, monkeypatch, others, wait):
    monkeypatch.setattr(worker, "monotonic", iter([0, 1.5]).__next__)

    async def scenario(live):
        current_share.set(hers := beside_others(others))
        assert await live.nights.worker.run(abs, -1) == 1
        # Of a second and a half, one second is free.
        assert hers.jobs.wait == pytest.approx(wait)

    Live.run(tmp_path, scenario)


def test_visitors_whose_jobs_must_wait_keep_nobody_else_waiting(tmp_path):
    async def scenario(live):
        async def long_job(share):
            current_share.set(share)
            async with live.nights.worker.long_job("a night") as run:
                return await run(abs, -1)

        waiting = []
        for share in (Share() for _ in range(worker.PROCESSES)):
            share.jobs = Allowance(1, 0, lambda: 0)
            share.jobs.spend(3600)
            waiting.append(asyncio.create_task(long_job(share)))
        assert await asyncio.wait_for(asyncio.create_task(long_job(Share())), 60) == 1
        assert not any(task.done() for task in waiting)

    Live.run(tmp_path, scenario)


@pytest.mark.parametrize("carrier", ["socket", "polling"])
def test_a_pad_opens_and_taps_while_its_halls_pages_give_way(tmp_path, monkeypatch, carrier):
    with clocked_server(tmp_path) as server:
        night = server.night()
        night.do("start-round", round=1)
        phone = Visitor(server).with_key(night, night.table_key(2))
        monkeypatch.setattr(fairness, "is_loopback", lambda network: False)
        monkeypatch.setattr(Share, "gives_way_for", 3600)
        monkeypatch.setattr(shares, "LONGEST_REST", 3600)
        with pytest.raises(httpx.ReadTimeout):
            phone.get(night.home, timeout=0.3)
        with getattr(phone, carrier)(night, "pad?table=2") as pad:
            for _ in range(2):
                assert ask(pad, "roll", round=1, player=5, hits=1)["status"] == "accepted"


def test_work_is_charged_for_its_steps_and_can_be_cancelled():
    class Steps(list):
        spend = list.append

    async def work(ended):
        try:
            await asyncio.sleep(0)
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async def scenario():
        current_share.set(steps := Steps([0]))
        task = asyncio.create_task(charged(work(ended := [])))
        for _ in range(5):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        assert (len(steps[1:]), ended, task.cancelled()) == (3, [True], True)

    asyncio.run(scenario())
