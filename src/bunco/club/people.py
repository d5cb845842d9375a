"""Adding, changing and removing members and substitutes, and setting the number of seats."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.club import dates, seats
from bunco.club.club import Club, Meeting, Person, Role, Settings
from bunco.game.players import FEWEST_PLAYERS, LONGEST_LABEL, checked_names, tidy
from bunco.game.refusal import Malformed

MOST_PEOPLE = 200
LONGEST_PHONE = 30


def new_club(
    settings: Settings, members: Sequence[str], substitutes: Sequence[str], now: float
) -> Club:
    if len(members) + len(substitutes) > MOST_PEOPLE:
        raise Malformed("too-many-people", most=MOST_PEOPLE)
    if not members:
        raise Malformed("club-needs-members")
    club = Club(settings)
    for number, name in enumerate(checked_names([*members, *substitutes]), 1):
        club.people[number] = Person(
            number, name, "member" if number <= len(members) else "substitute"
        )
    rename_club(club, settings.name)
    set_seats(club, settings.seats, now)
    dates.add_scheduled_meetings(club, now)
    return club


def seats_for(members: int) -> int:
    """Round the number of members up to whole tables."""
    return members + -members % 4


def rename_club(club: Club, name: str) -> None:
    if not (name := tidy(name, LONGEST_LABEL)):
        raise Malformed("club-needs-name")
    club.settings = replace(club.settings, name=name)


def set_seats(club: Club, number: int | None, now: float) -> None:
    """Set the seat limit. Nobody loses a seat if it is lowered, and members may exceed it."""
    if number is not None and not FEWEST_PLAYERS <= number <= MOST_PEOPLE:
        raise Malformed(
            "bad-number", option="seats", value=number, low=FEWEST_PLAYERS, high=MOST_PEOPLE
        )
    club.settings = replace(club.settings, seats=number)
    for meeting in _unstarted_meetings(club, now):
        seats.fill(club, meeting.id)


def add_person(club: Club, name: str, role: Role, now: float) -> int:
    """Add a person and return the id. Someone who returns under the same name keeps their id."""
    [name] = checked_names([name], (person.name for person in club.active))
    returning = next(
        (p for p in club.people.values() if p.name.casefold() == name.casefold()), None
    )
    if not returning and len(club.people) >= MOST_PEOPLE:
        raise Malformed("too-many-people", most=MOST_PEOPLE)
    person = returning.id if returning else len(club.people) + 1
    club.people[person] = Person(person, name, "substitute")
    set_role(club, person, role, now)
    return person


def set_role(club: Club, person: int, role: Role, now: float) -> None:
    was = club.person(person)
    club.people[person] = replace(was, role=role)
    if role == was.role or club.settings.seats is None:
        return
    for meeting in _unstarted_meetings(club, now):
        if role == "member" and person not in (*meeting.coming, *meeting.away):
            seats.welcome(club, meeting, person)
        elif role == "substitute" and person not in (*meeting.confirmed, *meeting.away):
            _remove_from_meeting(club, meeting, person)
        seats.fill(club, meeting.id)


def describe(club: Club, person: int, name: str, phone: str, address: str) -> None:
    was, others = club.person(person), (p.name for p in club.people.values() if p.id != person)
    [name] = checked_names([name], others)
    phone, address = tidy(phone, LONGEST_PHONE), tidy(address, dates.LONGEST_PLACE)
    club.people[person] = replace(was, name=name, phone=phone, address=address)


def remove_person(club: Club, person: int, now: float) -> None:
    """Mark someone as having left. Keep their results, but erase their phone and addresses."""
    club.people[person] = replace(club.person(person), phone="", address="", left=True)
    for meeting in [each for each in club.meetings.values() if each.host == person and each.place]:
        club.meetings[meeting.id] = replace(meeting, place="")
    for meeting in _unstarted_meetings(club, now):
        _remove_from_meeting(club, meeting, person)
        seats.fill(club, meeting.id)


def _remove_from_meeting(club: Club, meeting: Meeting, person: int) -> None:
    club.meetings[meeting.id] = seats.without(meeting, person)
    if meeting.host == person:
        dates.set_host(club, meeting.id, None)


def _unstarted_meetings(club: Club, now: float) -> list[Meeting]:
    return [meeting for meeting in dates.upcoming(club, now) if not meeting.night]
