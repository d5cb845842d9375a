import asyncio

from bunco.live.clock import Clock


async def settled():
    """Every command is saved and answered, and every screen that is due is drawn."""
    while others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.gather(*others)


class FakeClock(Clock):
    """Stands still until a test moves it."""

    def __init__(self):
        self.moment = 1000.0
        self.alarms = {}

    def now(self):
        return self.moment

    def at(self, moment, action):
        alarm = object()
        self.alarms[alarm] = (moment, action)
        return lambda: self.alarms.pop(alarm, None)

    async def advance(self, seconds):
        """Rings each alarm at its own moment, and lets the scribe write after each."""
        end = self.moment + seconds
        for _ in range(100_000):
            await settled()
            alarm = min(self.alarms, key=lambda each: self.alarms[each][0], default=None)
            if alarm is None or self.alarms[alarm][0] > end:
                self.moment = end
                return
            moment, action = self.alarms.pop(alarm)
            self.moment = max(self.moment, moment)
            action()
        raise AssertionError("The alarms never stopped")
