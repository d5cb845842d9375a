"""Bunco, the dice party game. The library is `bunco.game`."""

__version__ = "1.0.0"
