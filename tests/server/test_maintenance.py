import weakref
from contextlib import contextmanager

from bunco.game.commands import StartRound
from bunco.live import maintenance as upkeep
from bunco.live.nights import BATCH
from bunco.live.opening import Setup
from tests.support.live import Live


def test_the_computer_stays_awake_until_the_night_has_been_idle_and_leaves_memory(
    tmp_path, monkeypatch
):
    happened = []

    @contextmanager
    def presenting(on_fail):
        happened.append("awake")
        yield
        happened.append("may sleep")

    monkeypatch.setattr(upkeep.keep, "presenting", presenting)

    async def scenario(live):
        nights, run_once = live.nights, upkeep.Maintenance(live.nights).run_once
        await run_once()
        assert happened == []
        code = (await live.create(Setup(["Anne", "Bea"]))).code
        night = weakref.ref((await nights.find(code)).night)
        live.clock.moment += 29 * 60
        await run_once()
        assert happened == ["awake"]
        live.clock.moment += 2 * 60
        await run_once()
        assert (happened, night()) == (["awake", "may sleep"], None)
        assert (await nights.find(code)).night.present == [1, 2]

    Live.run(tmp_path, scenario)


def test_the_use_of_more_nights_than_fit_one_batch_is_noted(tmp_path):
    async def scenario(live):
        rooms = [await live.create(Setup(["Anne", "Bea"])) for _ in range(BATCH + 1)]
        before = rooms[0].version
        live.clock.moment += 6 * 60
        for room in rooms:
            await live.send(room, StartRound(1))
        await live.nights.record_use()
        headings = [await live.log.night(room.code) for room in rooms]
        assert {heading.used_at for heading in headings} == {live.clock.moment}
        assert {heading.entries for heading in headings} == {before + 1}

    Live.run(tmp_path, scenario)
