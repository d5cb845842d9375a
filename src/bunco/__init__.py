"""Bunco, the dice party game. The library is `bunco.game`."""

__version__ = "3.0.0"
