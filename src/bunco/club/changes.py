"""The log of who changed what, kept because anyone with the link can answer under any name."""

from bunco.club.club import Change, Club

KEPT = 200


def note(
    club: Club,
    now: float,
    by: int | None,
    what: str,
    person: int | None = None,
    meeting: int | None = None,
    amount: int = 0,
    text: str = "",
) -> None:
    number = max(club.changes, default=0) + 1
    club.changes[number] = Change(number, now, by, what, person, meeting, amount, text)
    club.changes.pop(number - KEPT, None)
