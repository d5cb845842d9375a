"""The server's time, shared between visitors."""

import asyncio
import contextvars

import httpx
import pytest

from bunco.live import shares
from bunco.live.meters import Allowance, Load
from bunco.live.shares import Share, charged, current_share, is_play
from bunco.web import fairness
from tests.support.clubs import clocked_server
from tests.support.pages import Visitor, ask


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
    [(0, False, 0), (0.5, False, 2), (0.5, True, 0), (0.05, False, 0)],
)
def test_all_but_play_gives_way_as_far_as_others_keep_the_site_busy(others, playing, wait):
    now, site = [0.0], Load()
    hers, theirs = (Share(lambda: now[0], site) for _ in range(2))
    for now[0] in range(60):
        theirs.spend(others)

    def ask():
        is_play.set(playing)
        for _ in range(60):
            hers.spend(0.005)

    contextvars.copy_context().run(ask)
    # Of 0.3 seconds, 0.2 are free. The rest takes twenty times as long.
    assert hers.gives_way_for == pytest.approx(wait)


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
