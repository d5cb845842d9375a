"""A club in words: its dates, its changes, and the messages that it writes for a phone to send."""

from datetime import datetime
from functools import lru_cache

from babel.dates import format_date, format_skeleton, format_time

from bunco.club.club import ORGANIZER, Change, Club, Meeting
from bunco.club.seats import free_seats
from bunco.game.rules.options import N_
from bunco.words.language import Words

_CHANGES = {
    "coming": N_("%(name)s is in for %(day)s."),
    "away": N_("%(name)s can't come on %(day)s."),
    "seated": N_("%(name)s was given a seat on %(day)s."),
    "host": N_("The host of %(day)s was changed."),
    "moved": N_("The meeting of %(day)s was changed."),
    "started": N_("The night of %(day)s was started."),
    "person": N_("%(name)s's details were changed."),
    "joined": N_("%(name)s was added."),
    "left": N_("%(name)s has left."),
    "settings": N_("The club's settings were changed."),
}


# Babel is slow, and a page has dozens of dates.
@lru_cache(maxsize=2000)
def day(words: Words, moment: datetime) -> str:
    # Translators: the CLDR skeleton for a weekday, a day and a month.
    return format_skeleton(words.say("MMMMEEEEd"), moment, locale=words.locale)


@lru_cache(maxsize=2000)
def date(words: Words, moment: datetime) -> str:
    return format_date(moment, "long", locale=words.locale)


@lru_cache(maxsize=2000)
def when(words: Words, moment: datetime) -> str:
    return f"{day(words, moment)}, {format_time(moment, 'short', locale=words.locale)}"


def who(words: Words, club: Club, by: int | None) -> str:
    if by == ORGANIZER:
        return words.say("The organizer")
    return club.people[by].name if by else words.say("Someone with the link")


def what_changed(words: Words, club: Club, change: Change) -> str:
    name = club.people[change.person].name if change.person else ""
    its = day(words, club.meetings[change.meeting].starts) if change.meeting else ""
    return words.say(_CHANGES.get(change.what, _CHANGES["settings"]), name=name, day=its)


def seats_wanted(words: Words, club: Club, meeting: Meeting, link: str) -> str:
    """Empty if there are none."""
    if not (free := free_seats(club, meeting)):
        return ""
    return words.count(
        "%(club)s: we need one more on %(when)s. Can you come? %(link)s",
        "%(club)s: we need %(num)s more on %(when)s. Can you come? %(link)s",
        free,
        club=club.settings.name,
        when=when(words, meeting.starts),
        link=link,
    )


def seat_is_yours(words: Words, club: Club, meeting: Meeting, person: int, link: str) -> str:
    return words.say(
        "%(name)s, a seat is yours at %(club)s on %(when)s. %(link)s",
        name=club.people[person].name,
        club=club.settings.name,
        when=when(words, meeting.starts),
        link=link,
    )
