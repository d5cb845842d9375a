"""Simulating whole nights with the real engine, on every core."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from random import Random
from typing import TypeVar

from bunco.game.autoplay import play_round
from bunco.game.commands import DrawSeats
from bunco.game.night import Night
from bunco.game.referee import Referee

Measured = TypeVar("Measured")

# Players times nights per batch: about 0.1 seconds of work, enough to send to another process.
BATCH = 1500


@dataclass(frozen=True)
class Simulation:
    players: int
    preset: str
    changes: Mapping[str, object]
    seed: int

    def night(self, number: int) -> Night:
        """Play one night. Each has its own random seed, so it is the same on any core."""
        referee = Referee(Random(f"{self.seed}/{number}"))
        names = (f"Player {player}" for player in range(1, self.players + 1))
        referee.open(names, self.preset, self.changes)
        referee.play(DrawSeats())
        # A night only grows, so the garbage collector would scan it repeatedly and free nothing.
        gc.disable()
        try:
            while not referee.night.finished:
                play_round(referee)
        finally:
            gc.enable()
        return referee.night

    def nights(
        self, count: int, measure: Callable[[Night], Measured], cores: int = 0
    ) -> Iterator[Measured]:
        """Play `count` nights, and yield the result of `measure` for each, in order."""
        one, numbers = partial(self._measured, measure), range(1, count + 1)
        batch = max(BATCH // self.players, 1)
        cores = min(cores or os.cpu_count() or 1, count // batch)
        if cores < 2:
            yield from map(one, numbers)
        else:
            # Workers ignore Ctrl-C. The parent handles it and ends them.
            with Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
                yield from pool.imap(one, numbers, batch)

    def _measured(self, measure: Callable[[Night], Measured], number: int) -> Measured:
        return measure(self.night(number))
