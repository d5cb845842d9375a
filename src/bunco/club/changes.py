"""Who changed what, since anyone with the link can answer under any name."""

from bunco.club import seats
from bunco.club.club import Change, Club

KEPT = 200


def note(
    club: Club,
    now: float,
    by: int | None,
    what: str,
    person: int | None = None,
    meeting: int | None = None,
) -> None:
    number = max(club.changes, default=0) + 1
    club.changes[number] = Change(number, now, by, what, person, meeting)
    club.changes.pop(number - KEPT, None)


def answer(
    club: Club, now: float, by: int | None, person: int, meeting: int, coming: bool
) -> list[int]:
    """Noted only if it is news. Returns the others who get a seat by it."""
    before = club.meeting(meeting)
    seated = seats.answer(club, meeting, person, coming)
    if club.meetings[meeting] != before:
        note(club, now, by, "coming" if coming else "away", person, meeting)
    return seated
