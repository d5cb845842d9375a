"""The log of who changed what, kept because anyone with the link can answer under any name."""

from dataclasses import replace

from bunco.club.club import Change, Club, Summary

KEPT = 200


def note(
    club: Club,
    now: float,
    by: int | None,
    what: str,
    person: int | None = None,
    meeting: int | None = None,
    amount: int = 0,
) -> None:
    number = max(club.changes, default=0) + 1
    club.changes[number] = Change(number, now, by, what, person, meeting, amount)
    club.changes.pop(number - KEPT, None)


def remove_night(club: Club, now: float, by: int | None, meeting: int) -> None:
    """Detach a deleted night from its meeting, and log what that took out of the kitty."""
    found = club.meetings[meeting]
    club.meetings[meeting] = replace(found, night=None, players=(), summary=None)
    lost = found.summary.left_over if found.summary else 0
    note(club, now, by, "night-deleted", meeting=meeting, amount=lost)


def recount_night(club: Club, now: float, meeting: int, summary: Summary | None) -> None:
    """Update a meeting's summary, and log it if an existing one changed or was removed."""
    was = club.meetings[meeting].summary
    club.meetings[meeting] = replace(club.meetings[meeting], summary=summary)
    if was and not summary:
        note(club, now, None, "night-reopened", meeting=meeting)
    elif was and summary and (was.cards, was.left_over) != (summary.cards, summary.left_over):
        note(club, now, None, "night-changed", meeting=meeting)
