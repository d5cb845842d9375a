"""Bunco, the dice party game. The library is `bunco.game`."""

__version__ = "2.0.0"
