"""A night's open screens. A tap reaches its own table at once, and the overviews in a moment."""

import asyncio
import logging
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Collection, Hashable, Iterable
from functools import partial
from time import perf_counter
from typing import Literal, Protocol

from bunco.game.refusal import Refusal
from bunco.live.access.rights import Sender
from bunco.live.background import SLICE_SECONDS, in_background
from bunco.live.broadcast.changes import Changes, Cue
from bunco.live.broadcast.throttle import Throttle
from bunco.live.commit_lock import CommitLock

logger = logging.getLogger(__name__)

OVERVIEW_SECONDS = 0.5
LISTS_SECONDS = 5.0
# More screens than this are refreshed in the background, with taps served in between.
MOST_AT_ONCE = 100

# Why a screen is refreshed. Each reason affects only some of its regions.
Reason = Literal["tap", "overview", "lists", "traveller", "forecast"]


class OpenScreen(Protocol):
    @property
    def sender(self) -> Sender: ...

    @property
    def overview(self) -> bool:
        """Whether it shows other tables than its own."""

    @property
    def hears_every_table(self) -> bool:
        """Whether it gets every table's cues."""

    @property
    def sends(self) -> bool:
        """Whether it sends the taps that wait on its device."""

    @property
    def playing(self) -> bool:
        """Whether a person rolls dice on it."""

    @property
    def guest(self) -> bool:
        """Whether it is on someone else's device than the host's."""

    def table(self) -> int | None:
        """Return the table that it currently follows."""

    def refresh(self, only: Reason | None = None) -> None:
        """Render all regions, or those that this reason affects, and queue the changed ones."""

    def cue(self, cue: Cue) -> None: ...

    def disconnect(self) -> None: ...


class OpenScreens:
    """A room's connected screens, indexed by table, with a backlog of refreshes and cues."""

    def __init__(self, lock: CommitLock) -> None:
        self.table_of: dict[OpenScreen, int | None] = {}
        self.players: set[OpenScreen] = set()
        self.guest_has_come = False
        # The HTML of regions at the night's current version, shared by all who show them.
        self.rendered: dict[Hashable, str] = {}
        self._lock = lock
        self._at_table: defaultdict[int | None, set[OpenScreen]] = defaultdict(set)
        self._devices: Counter[str | None] = Counter()
        self._overviews: set[OpenScreen] = set()
        self._listeners: set[OpenScreen] = set()
        self._keyless: set[OpenScreen] = set()
        self._cues: deque[tuple[OpenScreen, Cue]] = deque()
        self._backlog: OrderedDict[tuple[OpenScreen, Reason | None], None] = OrderedDict()
        self._catching_up = False
        self._overviews_due = Throttle(
            OVERVIEW_SECONDS, partial(self.refresh_overviews, "overview")
        )
        self._lists_due = Throttle(LISTS_SECONDS, partial(self.refresh_overviews, "lists"))
        self._traveller_due = Throttle(
            OVERVIEW_SECONDS, partial(self._refresh_later, self.table_of, "traveller")
        )

    def __len__(self) -> int:
        return len(self.table_of)

    def has_room_for(self, screen: OpenScreen, most: int) -> bool:
        """Whether the screen fits. Keyless ones count apart, so they cannot crowd out pads."""
        keyless = len(self._keyless)
        return (keyless if screen.sender.keyless else len(self) - keyless) < most

    def add(self, screen: OpenScreen) -> None:
        screen.refresh()
        self._index_by_table(screen)
        self._devices[screen.sender.device] += screen.sends
        if screen.sender.keyless:
            self._keyless.add(screen)
        if screen.overview:
            self._overviews.add(screen)
        if screen.hears_every_table:
            self._listeners.add(screen)
        if screen.playing:
            self.players.add(screen)
        # The desk says whether any phone has connected, and which tables have one.
        if self.table_of[screen] or (screen.guest and not self.guest_has_come):
            self.guest_has_come |= screen.guest
            self._overviews_due()

    def remove(self, screen: OpenScreen) -> None:
        table = self.table_of.pop(screen)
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

    def disconnect_all(self) -> None:
        for screen in self.table_of:
            screen.disconnect()

    def update(self, changes: Changes) -> None:
        """Refresh the screens that a commit has affected, and send its cues."""
        self.rendered = {}
        few = len(changes.changed) <= MOST_AT_ONCE
        if changes.everyone or not few:
            self._at_table.clear()
            self._backlog.clear()
            for screen in self.table_of:
                self._index_by_table(screen)
            self._refresh_all(self.table_of)
        else:
            if self._overviews:
                self._overviews_due()
            if changes.unseated:
                waiting = self._at_table[None]
                self._refresh_all([s for s in waiting if s.sender.player in changes.unseated])
            if changes.lists:
                self._lists_due()
            if changes.traveller:
                self._traveller_due()
        # These are never put off, so that a tap's answer arrives together with its new score.
        for table in changes.tapped | changes.changed if few else changes.tapped - changes.changed:
            for screen in self._at_table[table]:
                self.refresh(screen, None if table in changes.changed else "tap")
        for cue in changes.cues:
            recipients = self._at_table[cue.table] | self._listeners if cue.table else self.table_of
            self._cues += ((screen, cue) for screen in recipients)
        if len(self._cues) <= MOST_AT_ONCE:
            while self._cues:
                self._do_next()
        self._catch_up_soon()

    def refresh(self, screen: OpenScreen, only: Reason | None) -> None:
        """Refresh one screen now, or as soon as the room can be read."""
        if not self._lock.ready:
            self._refresh_later([screen], only)
            return
        try:
            screen.refresh(only)
        except Exception:
            # One broken screen must not stop the others from being refreshed.
            logger.exception("A screen could not be rendered")

    def refresh_overviews(self, only: Reason) -> None:
        self._refresh_later(self._overviews, only)
        # Refresh the desk and the board ahead of what may be a thousand cards.
        for screen in self._overviews:
            self._backlog.move_to_end((screen, only), last=False)

    def _index_by_table(self, screen: OpenScreen) -> None:
        table = self.table_of[screen] = screen.table()
        self._at_table[table].add(screen)

    def _refresh_all(self, screens: Collection[OpenScreen]) -> None:
        if len(screens) > MOST_AT_ONCE:
            self._refresh_later(screens, None)
            return
        for screen in screens:
            self.refresh(screen, None)

    def _refresh_later(self, screens: Iterable[OpenScreen], only: Reason | None) -> None:
        self._backlog.update(((screen, only), None) for screen in screens)
        self._catch_up_soon()

    def _catch_up_soon(self) -> None:
        if (self._cues or self._backlog) and not self._catching_up:
            self._catching_up = True
            in_background(self._catch_up())

    async def _catch_up(self) -> None:
        """Work through the cues and the backlog, a slice at a time."""
        try:
            while self._cues or self._backlog:
                await self._lock.wait()
                # Each also costs a write to its socket later, so the count is limited too.
                until, left = perf_counter() + SLICE_SECONDS, MOST_AT_ONCE
                while (self._cues or self._backlog) and left and perf_counter() < until:
                    self._do_next()
                    left -= 1
                await asyncio.sleep(0)
        except Refusal:
            pass  # Every screen is refreshed once the room has been loaded again.
        finally:
            self._catching_up = False

    def _do_next(self) -> None:
        if self._cues:
            screen, cue = self._cues.popleft()
            screen.cue(cue)
            return
        (screen, only), _ = self._backlog.popitem(last=False)
        if screen in self.table_of:
            self.refresh(screen, only)
