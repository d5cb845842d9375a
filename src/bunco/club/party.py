"""A party: a club with one date."""

from dataclasses import replace
from datetime import datetime

from bunco.club import dates, people, schedule
from bunco.club.club import Club, Meeting, Role
from bunco.club.settings import change_settings
from bunco.game.refusal import Untimely


def meeting_of(club: Club) -> Meeting:
    return next(iter(club.meetings.values()))


def move(club: Club, starts: datetime, now: float) -> None:
    meeting = meeting_of(club)
    if starts != meeting.starts:
        dates.check_not_past(club, starts, now)
        club.meetings[meeting.id] = replace(dates.unplayed(club, meeting.id), starts=starts)
        club.settings = replace(club.settings, first=starts)


def make_monthly(club: Club, name: str, host: int | None, now: float) -> None:
    """Turn the party into a monthly club, whose members are those who came.

    The place, note and theme were for that one date, so they move to it.
    """
    if not (was := club.settings).party:
        raise Untimely("already-a-club")
    meeting = meeting_of(club)
    came = {*(meeting.summary.cards if meeting.summary else meeting.coming), *filter(None, [host])}
    for person in club.active:
        role: Role = "member" if person.id in came else person.role
        club.people[person.id] = replace(person, role=role, invited_by=None)
    club.meetings[meeting.id] = replace(
        meeting, host=host, place=was.place, note=was.note, theme=was.theme
    )
    settings = replace(was, name=name, party=False, place="", note="", theme="")
    seats = was.seats or people.seats_for(len(club.members)) or None
    settings = replace(settings, first=meeting.starts, repeat="monthly", made=1, seats=seats)
    change_settings(club, replace(settings, last_host=host or 0), now)
    schedule.add_scheduled_meetings(club, now)
