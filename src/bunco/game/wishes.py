"""Seating wishes: groups that start together, and the limit on players who stay at a table."""

from dataclasses import dataclass

MOST_STAYING = 2


@dataclass(frozen=True, slots=True)
class Group:
    """Players who start together, at `table` if it is given and has room."""

    players: tuple[int, ...]
    table: int | None = None
