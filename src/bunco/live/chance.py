"""Randomness for dice and draws. It comes from the operating system, so nobody can predict it."""

from collections.abc import MutableSequence
from random import Random, SystemRandom
from typing import Any


class Chance(SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        """Shuffle with one fresh seed. A system call for each of 2,000 players would delay taps."""
        Random().shuffle(x)
