"""Seating wishes, as they are asked for."""

from dataclasses import dataclass

MOST_STAYING = 2


@dataclass(frozen=True, slots=True)
class Group:
    """They start together: at `table`, if that is given and can be."""

    players: tuple[int, ...]
    table: int | None = None
