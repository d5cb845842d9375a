"""Who has a seat at a meeting, and who waits for one."""

from collections.abc import Collection
from dataclasses import replace

from bunco.club.club import Answer, Club, Meeting
from bunco.club.dates import unplayed
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.refusal import Untimely


def free_seats(club: Club, meeting: Meeting) -> int | None:
    """Return the number of free seats, or None for a drop-in group."""
    seats = club.settings.seats
    return None if seats is None else max(seats - len(meeting.coming), 0)


def answer(club: Club, meeting: int, person: int, said: Answer) -> list[int]:
    """Record an answer, and return the others who are seated as a result."""
    was, person = _open_meeting(club, meeting), club.person(person).id
    if was.answer_of(person) == said:
        return []
    is_member = club.people[person].role == "member" and club.settings.seats is not None
    keeps_seat = person in was.coming and (said == "yes" or (said == "maybe" and is_member))
    found = replace(without(was, person), coming=was.coming) if keeps_seat else without(was, person)
    match said:
        case "yes":
            found = found if keeps_seat else _queued(club, found, person)
            found = replace(found, confirmed=(*found.confirmed, person))
        case "maybe":
            found = replace(found, maybe=(*found.maybe, person))
        case "no":
            found = replace(found, away=(*found.away, person))
    club.meetings[meeting] = found
    return [each for each in fill(club, meeting) if each != person]


def seat_exactly(club: Club, meeting: int, here: Collection[int]) -> None:
    """Seat those who turned up and nobody else, whatever they answered."""
    for person in here:
        seat(club, meeting, person)
    found = club.meetings[meeting]
    club.meetings[meeting] = replace(found, coming=tuple(p for p in found.coming if p in here))


def seat(club: Club, meeting: int, person: int) -> None:
    """Seat someone for the organizer, bypassing the waiting list and the seat limit."""
    found = _open_meeting(club, meeting)
    if club.person(person).id not in found.coming:
        give_seat(club, found, person)


def give_seat(club: Club, meeting: Meeting, person: int) -> None:
    meeting = replace(without(meeting, person), confirmed=meeting.confirmed)
    club.meetings[meeting.id] = replace(meeting, coming=(*meeting.coming, person))


def bring(club: Club, meeting: int, person: int, what: str) -> None:
    """Record what someone is bringing. An empty `what` takes it back."""
    found, what = _open_meeting(club, meeting), tidy(what, LONGEST_LABEL)
    brings = found.brings | {club.person(person).id: what}
    club.meetings[meeting] = replace(found, brings={p: its for p, its in brings.items() if its})


def welcome(club: Club, meeting: Meeting, member: int) -> None:
    """Seat a new member at once, or put them on the waiting list if a substitute has a seat."""
    if any(club.people[each].role != "member" for each in meeting.coming):
        meeting = replace(without(meeting, member), confirmed=meeting.confirmed)
        club.meetings[meeting.id] = _queued(club, meeting, member)
    else:
        give_seat(club, meeting, member)


def _queued(club: Club, meeting: Meeting, person: int) -> Meeting:
    """Add someone to the waiting list, where members go ahead of substitutes."""
    queue = sorted((*meeting.waiting, person), key=lambda each: club.people[each].role != "member")
    return replace(meeting, waiting=tuple(queue))


def fill(club: Club, meeting: int) -> list[int]:
    """Give free seats to people on the waiting list, and return those who were seated."""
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
        maybe=others(meeting.maybe),
    )


def _open_meeting(club: Club, meeting: int) -> Meeting:
    if (found := unplayed(club, meeting)).skipped:
        raise Untimely("meeting-skipped")
    return found
