"""The screens that watch a night. A tap reaches its own table at once, and the room in a moment."""

import asyncio
import logging
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Hashable, Iterable
from functools import partial
from time import perf_counter
from typing import Literal, Protocol

from bunco.game.refusal import Refusal
from bunco.live.access.rights import Sender
from bunco.live.audience.news import Cue, News
from bunco.live.audience.throttle import Throttle
from bunco.live.background import SLICE_SECONDS, in_background
from bunco.live.gate import Gate

logger = logging.getLogger(__name__)

OVERVIEW_SECONDS = 0.5
LISTS_SECONDS = 5.0
# More screens than this are told in slices, with taps served in between.
SLICE = 100

Reason = Literal["tap", "overview", "lists", "traveller", "forecast", "urgent", "unshared"]


class Screen(Protocol):
    @property
    def sender(self) -> Sender: ...

    @property
    def overview(self) -> bool:
        """It shows other tables than its own."""

    @property
    def hears_every_table(self) -> bool: ...

    @property
    def sends(self) -> bool:
        """It sends the taps that wait on its device."""

    @property
    def playing(self) -> bool:
        """A person rolls dice on it."""

    @property
    def guest(self) -> bool:
        """It is not one of the host's own devices."""

    def table(self) -> int | None:
        """The table it follows just now."""

    def redraw(self, only: Reason | None = None) -> None:
        """Draw everything, or only the parts that this reason can change."""

    def has_missed_news(self) -> bool:
        """Since its page was last told anything."""

    def cue(self, cue: Cue) -> None: ...

    def dismiss(self) -> None: ...


class Audience:
    def __init__(self, gate: Gate) -> None:
        self.screens: dict[Screen, int | None] = {}
        self.players: set[Screen] = set()
        self.guest_has_come = False
        # What has been drawn for this version of the night, for all who show the same.
        self.drawn: dict[Hashable, str] = {}
        # Each table's chips as they were last drawn: the next tap shows all but one of them again.
        self.chips: dict[Hashable, dict[Hashable, str]] = {}
        self._gate = gate
        self._at_table: defaultdict[int | None, set[Screen]] = defaultdict(set)
        self._devices: Counter[str | None] = Counter()
        self._overviews: set[Screen] = set()
        self._listeners: set[Screen] = set()
        self._keyless: set[Screen] = set()
        self._cues: deque[tuple[Screen, Cue]] = deque()
        self._backlog: OrderedDict[tuple[Screen, Reason | None], None] = OrderedDict()
        self._catching_up = False
        self._overviews_due = Throttle(OVERVIEW_SECONDS, partial(self.redraw_overviews, "overview"))
        self._lists_due = Throttle(LISTS_SECONDS, partial(self.redraw_overviews, "lists"))
        self._traveller_due = Throttle(
            OVERVIEW_SECONDS, partial(self._put_off, self.screens, "traveller")
        )

    @property
    def up_to_date(self) -> bool:
        """All but the overviews have been drawn for this version."""
        return self._gate.ready and not (self._backlog or self._traveller_due.due)

    def has_room_for(self, screen: Screen, most: int) -> bool:
        """Onlookers are counted apart, so that they cannot crowd out a pad."""
        keyless = len(self._keyless)
        return (keyless if screen.sender.keyless else len(self.screens) - keyless) < most

    def add(self, screen: Screen) -> None:
        screen.redraw(None if screen.has_missed_news() else "unshared")
        self._seat(screen)
        self._devices[screen.sender.device] += screen.sends
        if screen.sender.keyless:
            self._keyless.add(screen)
        if screen.overview:
            self._overviews.add(screen)
        if screen.hears_every_table:
            self._listeners.add(screen)
        if screen.playing:
            self.players.add(screen)
        # The desk says whether any phone has got through, and which tables have one.
        if self.screens[screen] or (screen.guest and not self.guest_has_come):
            self.guest_has_come |= screen.guest
            self._overviews_due()

    def remove(self, screen: Screen) -> None:
        table = self.screens.pop(screen)
        self._at_table[table].discard(screen)
        self._devices[screen.sender.device] -= screen.sends
        if not self._devices[screen.sender.device]:
            del self._devices[screen.sender.device]
        for group in (self._overviews, self._listeners, self._keyless, self.players):
            group.discard(screen)
        if table:
            self._overviews_due()

    def has_device(self, device: str) -> bool:
        return self._devices[device] > 0

    def watches(self, table: int) -> bool:
        return bool(self._at_table[table])

    def dismiss(self) -> None:
        for screen in self.screens:
            screen.dismiss()

    def announce(self, news: News) -> None:
        self.drawn = {}
        if news.everyone or len(news.changed) > SLICE:
            self._at_table.clear()
            for screen in self.screens:
                self._seat(screen)
            if len(self.screens) > SLICE:
                self._backlog.clear()
                self._put_off(self.screens, "urgent")
            self._to_all(self.screens, None)
        else:
            if self._overviews:
                self._overviews_due()
            if news.unseated:
                self._to_all(
                    [s for s in self._at_table[None] if s.sender.player in news.unseated], None
                )
            if news.lists:
                self._lists_due()
            if news.traveller:
                self._traveller_due()
        # An answer travels with what it changed, so these never wait their turn.
        few = len(news.changed) <= SLICE
        for table in news.tapped | news.changed if few else news.tapped - news.changed:
            for screen in self._at_table[table]:
                self.redraw(screen, None if table in news.changed else "tap")
        for cue in news.cues:
            told = self._at_table[cue.table] | self._listeners if cue.table else self.screens
            self._cues += ((screen, cue) for screen in told)
        if len(self._cues) <= SLICE:
            while self._cues:
                self._next()
        self._catch_up_soon()

    def redraw(self, screen: Screen, only: Reason | None) -> None:
        """Now, unless the gate is shut."""
        if not self._gate.ready:
            self._put_off([screen], only)
            return
        try:
            screen.redraw(only)
        except Exception:
            # One broken screen must not keep the bell from the others.
            logger.exception("A screen could not be drawn")

    def redraw_overviews(self, only: Reason) -> None:
        self._put_off(self._overviews, only)
        # The host and the board go before a thousand cards.
        for screen in self._overviews:
            self._backlog.move_to_end((screen, only), last=False)

    def _seat(self, screen: Screen) -> None:
        table = self.screens[screen] = screen.table()
        self._at_table[table].add(screen)

    def _to_all(
        self, screens: dict[Screen, int | None] | list[Screen], only: Reason | None
    ) -> None:
        if len(screens) > SLICE:
            self._put_off(screens, only)
            return
        for screen in screens:
            self.redraw(screen, only)

    def _put_off(self, screens: Iterable[Screen], only: Reason | None) -> None:
        self._backlog.update(((screen, only), None) for screen in screens)
        self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if (self._cues or self._backlog) and not self._catching_up:
            self._catching_up = True
            in_background(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self._cues or self._backlog:
                await self._gate.wait()
                # Each also costs a write to its socket, which this clock does not see.
                until, left = perf_counter() + SLICE_SECONDS, SLICE
                while (self._cues or self._backlog) and left and perf_counter() < until:
                    self._next()
                    left -= 1
                await asyncio.sleep(0)
        except Refusal:
            pass  # Everything is drawn afresh when the night has been read again.
        finally:
            self._catching_up = False

    def _next(self) -> None:
        if self._cues:
            screen, cue = self._cues.popleft()
            screen.cue(cue)
            return
        (screen, only), _ = self._backlog.popitem(last=False)
        if screen in self.screens:
            self.redraw(screen, only)
