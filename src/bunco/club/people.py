"""Adding, changing and removing members and substitutes, and setting the number of seats."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bunco.club import dates, seats
from bunco.club.club import Club, Meeting, Person, Role
from bunco.game.details import LONGEST_PLACE
from bunco.game.players import FEWEST_PLAYERS, checked_names, tidy
from bunco.game.refusal import Malformed

MOST_PEOPLE = 200
# This includes the people who have left.
MOST_NAMES = 600
LONGEST_PHONE = 30


class Listed(NamedTuple):
    """Someone on a pasted list."""

    name: str
    role: Role
    phone: str = ""
    address: str = ""


def seats_for(members: int) -> int:
    """Round the number of members up to whole tables."""
    return members + -members % 4


def set_seats(club: Club, number: int | None, now: float) -> None:
    """Set the seat limit. Nobody loses a seat if it is lowered, and members may exceed it."""
    if number is not None and not FEWEST_PLAYERS <= number <= MOST_PEOPLE:
        raise Malformed(
            "bad-number", option="seats", value=number, low=FEWEST_PLAYERS, high=MOST_PEOPLE
        )
    club.settings = replace(club.settings, seats=number)
    for meeting in dates.unstarted(club, now):
        seats.fill(club, meeting.id)


def has_room(club: Club) -> bool:
    return len(club.active) < MOST_PEOPLE and len(club.people) < MOST_NAMES


def add_past_member(club: Club, name: str) -> int:
    """Add someone who is only in the club's history, unless the name is known. Returns the id."""
    [name] = checked_names([name])
    if known := club.named(name):
        return known.id
    if len(club.people) >= MOST_NAMES:
        raise Malformed("too-many-names", most=MOST_NAMES)
    id = max(club.people, default=0) + 1
    club.people[id] = Person(id, name, "member", left=True)
    return id


def add_person(club: Club, name: str, role: Role, now: float) -> int:
    """Add a person and return the id. Someone who returns under the same name keeps their id."""
    [name] = checked_names([name], (person.name for person in club.active))
    if len(club.active) >= MOST_PEOPLE:
        raise Malformed("too-many-people", most=MOST_PEOPLE)
    id = add_past_member(club, name)
    club.people[id] = Person(id, name, "substitute", turn=club.people[id].turn)
    set_role(club, id, role, now)
    return id


def add_listed(club: Club, people: Sequence[Listed], now: float) -> list[int]:
    """Add the new people on a list, and update the others' phones and addresses."""
    if len(people) > MOST_PEOPLE:
        raise Malformed("too-many-people", most=MOST_PEOPLE)
    ids = []
    for name, each in zip(checked_names(p.name for p in people), people, strict=True):
        known = club.named(name)
        ids.append(known.id if known and not known.left else add_person(club, name, each.role, now))
        was = club.people[ids[-1]]
        describe(club, was.id, was.name, each.phone or was.phone, each.address or was.address)
    return ids


def set_role(club: Club, person: int, role: Role, now: float) -> None:
    if (was := club.person(person)).role == role:
        return
    club.people[person] = replace(was, role=role, member_since=now)
    for meeting in dates.unstarted(club, now) if club.settings.seats is not None else ():
        if role == "member" and person not in (*meeting.coming, *meeting.away):
            seats.welcome(club, meeting, person)
        elif role == "substitute" and person not in (*meeting.confirmed, *meeting.away):
            _remove_from_meeting(club, meeting, person)
        seats.fill(club, meeting.id)


def describe(club: Club, person: int, name: str, phone: str, address: str) -> None:
    was, others = club.anyone(person), (p.name for p in club.people.values() if p.id != person)
    [name] = checked_names([name], others)
    phone, address = tidy(phone, LONGEST_PHONE), tidy(address, LONGEST_PLACE)
    club.people[person] = replace(was, name=name, phone=phone, address=address)


def remove_person(club: Club, person: int, now: float) -> None:
    """Mark someone as having left. Keep their results, but erase their phone and address."""
    was = club.person(person)
    club.people[person] = replace(was, phone="", address="", left=True)
    for meeting in [m for m in club.meetings.values() if was.address and was.address in m.place]:
        club.meetings[meeting.id] = replace(meeting, place="")
    unseat_those_who_left(club, now)


def unseat_those_who_left(club: Club, now: float) -> None:
    left = {person.id for person in club.people.values() if person.left}
    for meeting in dates.unstarted(club, now):
        named = {*meeting.coming, *meeting.waiting, *meeting.away, *meeting.maybe}
        named |= {*meeting.brings, meeting.host or 0}
        for person in left & named:
            _remove_from_meeting(club, club.meetings[meeting.id], person)
        seats.fill(club, meeting.id)


def replace_member(club: Club, member: int, name: str, now: float) -> int:
    """Give a member's seats and hosting turns to a substitute or a new person. Returns the id."""
    was, [name] = club.person(member), checked_names([name])
    known = club.named(name)
    is_substitute = known and known.role == "substitute" and not known.left and known != was
    new = known.id if known and is_substitute else add_person(club, name, "substitute", now)
    turns = (was.hosting_turn, club.people[new].hosting_turn)
    club.people[new] = replace(club.people[new], role="member", turn=turns[0], member_since=now)
    club.people[member] = replace(was, turn=turns[1])
    for meeting in dates.unstarted(club, now):
        meeting = replace(meeting, host=new) if meeting.host == member else meeting
        club.meetings[meeting.id] = meeting
        if club.settings.seats is None or new in (*meeting.coming, *meeting.away):
            continue
        if member in meeting.coming:
            seats.give_seat(club, meeting, new)
        else:
            seats.welcome(club, meeting, new)
    remove_person(club, member, now)
    return new


def _remove_from_meeting(club: Club, meeting: Meeting, person: int) -> None:
    brings = {each: what for each, what in meeting.brings.items() if each != person}
    host = None if meeting.host == person else meeting.host
    club.meetings[meeting.id] = replace(seats.without(meeting, person), host=host, brings=brings)
