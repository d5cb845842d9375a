"""Who has a seat at a meeting, and who waits for one."""

from dataclasses import replace

from bunco.club.club import Club, Meeting
from bunco.club.dates import unplayed
from bunco.game.refusal import Untimely


def free_seats(club: Club, meeting: Meeting) -> int | None:
    """None in a drop-in group."""
    seats = club.settings.seats
    return None if seats is None else max(seats - len(meeting.coming), 0)


def answer(club: Club, meeting: int, person: int, coming: bool) -> list[int]:
    """Returns the others who get a seat by it. Saying the same again changes nothing."""
    found, person = _open(club, meeting), club.person(person).id
    if coming and person in (*found.coming, *found.waiting):
        if person not in found.confirmed:
            club.meetings[meeting] = replace(found, confirmed=(*found.confirmed, person))
        return []
    if not coming and person in found.away:
        return []
    found = without(found, person)
    if coming:
        found = replace(_queued(club, found, person), confirmed=(*found.confirmed, person))
    else:
        found = replace(found, away=(*found.away, person))
    club.meetings[meeting] = found
    if not coming and found.host == person:
        club.meetings[meeting] = replace(found, host=None, place="")
    return [each for each in fill(club, meeting) if each != person]


def seat(club: Club, meeting: int, person: int) -> None:
    """The organizer's: past the queue, and past the limit."""
    found = _open(club, meeting)
    if club.person(person).id not in found.coming:
        found = without(found, person)
        club.meetings[meeting] = replace(found, coming=(*found.coming, person))


def welcome(club: Club, meeting: Meeting, member: int) -> None:
    """A new member has her seat at once, unless substitutes have been given the last ones."""
    meeting = replace(without(meeting, member), confirmed=meeting.confirmed)
    if any(club.people[each].role != "member" for each in meeting.coming):
        club.meetings[meeting.id] = _queued(club, meeting, member)
    else:
        club.meetings[meeting.id] = replace(meeting, coming=(*meeting.coming, member))


def _queued(club: Club, meeting: Meeting, person: int) -> Meeting:
    """Members wait ahead of substitutes."""
    queue = sorted((*meeting.waiting, person), key=lambda each: club.people[each].role != "member")
    return replace(meeting, waiting=tuple(queue))


def fill(club: Club, meeting: int) -> list[int]:
    """Free seats go to those who wait."""
    found = club.meetings[meeting]
    seated = found.waiting[: free_seats(club, found)]
    if seated:
        waiting = found.waiting[len(seated) :]
        club.meetings[meeting] = replace(found, coming=found.coming + seated, waiting=waiting)
    return list(seated)


def without(meeting: Meeting, person: int) -> Meeting:
    def others(people: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(each for each in people if each != person)

    return replace(
        meeting,
        coming=others(meeting.coming),
        waiting=others(meeting.waiting),
        away=others(meeting.away),
        confirmed=others(meeting.confirmed),
    )


def _open(club: Club, meeting: int) -> Meeting:
    if (found := unplayed(club, meeting)).skipped:
        raise Untimely("meeting-skipped")
    return found
