"""Adding years of winners from a club's own spreadsheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from bunco.club import dates, people, results
from bunco.club.club import Club, Won
from bunco.game.prizes.stakes import Prize


class PastPrize(NamedTuple):
    prize: Prize
    winners: list[str]
    amount: int = 0


class PastNight(NamedTuple):
    """One row of the sheet, with names as they were typed."""

    day: date
    prizes: list[PastPrize]
    host: str = ""


def add_past_nights(club: Club, nights: Sequence[PastNight], same_as: Mapping[str, str]) -> int:
    """Add the nights whose day has no results yet, and return how many that was.

    `same_as` maps a casefolded name to the name of the person it stands for. Any other name that
    the club does not know becomes a past member.
    """
    ids: dict[str, int] = {}

    def person(name: str) -> int:
        if name not in ids:
            real = same_as.get(name.casefold(), name)
            ids[name] = people.add_past_member(club, same_as.get(real.casefold(), real))
        return ids[name]

    by_day = {each.day: each for each in club.meetings.values() if not each.skipped}
    new = [night for night in nights if night.day not in by_day or not by_day[night.day].played]
    for night in new:
        starts = datetime.combine(night.day, club.settings.first.time())
        meeting = by_day.get(night.day) or replace(dates.add_meeting(club, starts), coming=())
        host = person(night.host) if night.host else meeting.host
        club.meetings[meeting.id] = replace(meeting, host=host)
        prizes = [Won(p.prize, (*map(person, p.winners),), p.amount) for p in night.prizes]
        results.enter(club, meeting.id, (), {}, prizes)
    return len(new)
