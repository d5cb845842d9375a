"""The screens that watch a night. A tap reaches its own table at once, and the room in a moment."""

import asyncio
import logging
import time
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from typing import Literal, Protocol

from bunco.live.audience.news import Cue, News
from bunco.live.audience.throttle import Throttle

logger = logging.getLogger(__name__)

MOST_SCREENS = 3000
OVERVIEW_SECONDS = 0.5
LISTS_SECONDS = 5.0
# More screens than this are redrawn in slices, with taps served in between.
SLICE = 100
SLICE_SECONDS = 0.005

Reason = Literal["tap", "overview", "lists", "traveller", "urgent"]
# What was drawn during one announcement, so that screens showing the same thing share the work.
Drawn = dict[Hashable, str]


class Watcher(Protocol):
    @property
    def overview(self) -> bool:
        """It shows other tables than its own."""

    @property
    def hears_every_table(self) -> bool: ...

    @property
    def playing(self) -> bool:
        """A person rolls dice on it."""

    @property
    def guest(self) -> bool:
        """It is not one of the host's own devices."""

    @property
    def keyless(self) -> bool:
        """It has shown only the join code."""

    @property
    def device(self) -> str | None: ...

    @property
    def player(self) -> int | None: ...

    def table(self) -> int | None:
        """The table it follows just now."""

    def redraw(self, drawn: Drawn, only: Reason | None = None) -> None:
        """Draw everything, or only the parts that this reason can change."""

    def cue(self, cue: Cue) -> None: ...

    def dismiss(self) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.watchers: dict[Watcher, int | None] = {}
        self.players: set[Watcher] = set()
        self.guest_has_come = False
        self._at_table: defaultdict[int | None, set[Watcher]] = defaultdict(set)
        self._overviews: set[Watcher] = set()
        self._listeners: set[Watcher] = set()
        self._keyless: set[Watcher] = set()
        self._backlog: deque[tuple[Watcher, Reason | None]] = deque()
        self._drawn: Drawn = {}
        self._redraw_overviews = Throttle(OVERVIEW_SECONDS, self._redrawing("overview"))
        self._redraw_lists = Throttle(LISTS_SECONDS, self._redrawing("lists"))
        self._redraw_traveller = Throttle(OVERVIEW_SECONDS, lambda: self._in_slices("traveller"))

    def has_room_for(self, watcher: Watcher) -> bool:
        """Onlookers are counted apart, so that they cannot crowd out a pad."""
        keyless = len(self._keyless)
        return (keyless if watcher.keyless else len(self.watchers) - keyless) < MOST_SCREENS

    def add(self, watcher: Watcher) -> None:
        self._seat(watcher)
        if watcher.keyless:
            self._keyless.add(watcher)
        if watcher.overview:
            self._overviews.add(watcher)
        if watcher.hears_every_table:
            self._listeners.add(watcher)
        if watcher.playing:
            self.players.add(watcher)
        # The desk says whether any phone has got through, and which tables have one.
        if self.watchers[watcher] or (watcher.guest and not self.guest_has_come):
            self.guest_has_come |= watcher.guest
            self._redraw_overviews()

    def remove(self, watcher: Watcher) -> None:
        table = self.watchers.pop(watcher)
        self._at_table[table].discard(watcher)
        for group in (self._overviews, self._listeners, self._keyless, self.players):
            group.discard(watcher)
        if table:
            self._redraw_overviews()

    def has_device(self, table: int, device: str) -> bool:
        return any(watcher.device == device for watcher in self._at_table[table])

    def watches(self, table: int) -> bool:
        return bool(self._at_table[table])

    def dismiss(self) -> None:
        for watcher in self.watchers:
            watcher.dismiss()

    def announce(self, news: News) -> None:
        self._drawn = {}
        tables = news.changed | news.tapped
        everyone = news.everyone or len(news.changed) > SLICE
        if everyone:
            self._at_table.clear()
            for watcher in self.watchers:
                self._seat(watcher)
            if len(self.watchers) <= SLICE:
                _redraw(self.watchers)
            else:
                self._backlog.clear()
                self._in_slices("urgent")
                self._in_slices(None)
        # An answer travels with what it changed, so these never wait their turn.
        for table in tables if len(news.changed) <= SLICE else news.tapped - news.changed:
            _redraw(self._at_table[table], None if table in news.changed else "tap")
        if not everyone:
            self._redraw_overviews()
            if news.unseated:
                _redraw(each for each in self._at_table[None] if each.player in news.unseated)
            if news.lists:
                self._redraw_lists()
            if news.traveller:
                self._redraw_traveller()
        for cue in news.cues:
            told = self._at_table[cue.table] | self._listeners if cue.table else self.watchers
            for watcher in told:
                watcher.cue(cue)

    def _seat(self, watcher: Watcher) -> None:
        table = self.watchers[watcher] = watcher.table()
        self._at_table[table].add(watcher)

    def _redrawing(self, only: Reason) -> Callable[[], None]:
        return lambda: _redraw(self._overviews, only)

    def _in_slices(self, only: Reason | None) -> None:
        if not self._backlog:
            asyncio.get_running_loop().call_soon(self._next_slice)
        self._backlog.extend((watcher, only) for watcher in self.watchers)

    def _next_slice(self) -> None:
        """A few milliseconds' worth."""
        until = time.perf_counter() + SLICE_SECONDS
        while self._backlog and time.perf_counter() < until:
            watcher, only = self._backlog.popleft()
            if watcher in self.watchers:
                _redraw([watcher], only, self._drawn)
        if self._backlog:
            asyncio.get_running_loop().call_soon(self._next_slice)


def _redraw(
    watchers: Iterable[Watcher], only: Reason | None = None, drawn: Drawn | None = None
) -> None:
    drawn = {} if drawn is None else drawn
    for watcher in watchers:
        try:
            watcher.redraw(drawn, only)
        except Exception:
            # One broken screen must not keep the bell from the others.
            logger.exception("A screen could not be drawn")
