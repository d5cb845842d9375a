"""A night's row in the database."""

from typing import NamedTuple


class NightRow(NamedTuple):
    """The columns of `schema.nights`, in order."""

    id: int
    code: str
    secret: str
    title: str
    created_at: float
    players: int
    finished: bool
    used_at: float = 0.0
    entries: int = 0
    club: str | None = None
    by_visitor: bool = False
    host_resets: int = 0
