import weakref
from contextlib import contextmanager

from bunco.live import upkeep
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
        nights, chores = live.nights, upkeep.Upkeep(live.nights).chores
        await chores()
        assert happened == []
        code = (await live.create(Setup(["Anne", "Bea"]))).code
        night = weakref.ref((await nights.find(code)).night)
        live.clock.moment += 29 * 60
        await chores()
        assert happened == ["awake"]
        live.clock.moment += 2 * 60
        await chores()
        assert (happened, night()) == (["awake", "may sleep"], None)
        assert (await nights.find(code)).night.present == [1, 2]

    Live.run(tmp_path, scenario)
