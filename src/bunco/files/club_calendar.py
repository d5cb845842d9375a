"""A club's meetings for calendars: a feed to subscribe to, and one date as a file or a link.

Times are in UTC, which every calendar reads alike, and the words are in the club's language.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from urllib.parse import urlencode

from bunco.club import dates
from bunco.club.club import Club, Meeting
from bunco.live.expiry import NOTICE
from bunco.words import club as club_words
from bunco.words.language import words_in

LENGTH, REMINDER, KEPT_IN_CALENDARS = timedelta(hours=3), timedelta(days=1), timedelta(days=60)


class _Event(NamedTuple):
    """A calendar event. The fields are named after iCalendar properties."""

    uid: str
    dtstamp: datetime
    dtstart: date
    dtend: date
    sequence: int
    summary: str
    status: str = "CONFIRMED"
    location: str = ""
    description: str = ""


def calendar(club: Club, code: str, now: float, deleted_at: float | None = None) -> bytes:
    """Return the feed. Skipped dates show as canceled, and none is listed after `deleted_at`."""
    since = club.wall_time(now) - KEPT_IN_CALENDARS
    until = club.wall_time(deleted_at) if deleted_at else datetime.max
    listed = (each for each in dates.in_order(club) if since < each.held < until)
    events = [_event(club, code, now, each) for each in listed]
    # Add the warning early, because calendar apps fetch a feed only occasionally.
    if deleted_at and now > deleted_at - 2 * NOTICE:
        events.append(_warning(club, code, deleted_at))
    return _to_ical(events, club.settings.name)


def one_date(club: Club, code: str, now: float, meeting: int) -> bytes:
    return _to_ical([_event(club, code, now, club.meetings[meeting])])


def google_link(club: Club, now: float, meeting: Meeting) -> str:
    event = _event(club, "", now, meeting)
    span = f"{event.dtstart:%Y%m%dT%H%M%SZ}/{event.dtend:%Y%m%dT%H%M%SZ}"
    query = {"action": "TEMPLATE", "text": event.summary, "dates": span, "location": event.location}
    return f"https://calendar.google.com/calendar/render?{urlencode(query)}"


def _event(club: Club, code: str, now: float, meeting: Meeting) -> _Event:
    words, details = words_in(club_words.language_of(club)), club.details_of(meeting)
    title, host = details.title, meeting.hosted_by
    if host and not (meeting.place or club.settings.place):
        title = words.say("%(club)s at %(name)s's", club=title, name=club.people[host].name)
    starts = datetime.fromtimestamp(details.starts, UTC)
    # The feed's link gets shared, so past and skipped meetings omit the address.
    is_past = now >= (over_at := (starts + dates.MEETING_WINDOW).timestamp())
    return _Event(
        f"{code}-{meeting.id}@bunco",
        datetime.fromtimestamp(max(meeting.revised_at, over_at * is_past), UTC),
        starts,
        starts + LENGTH,
        meeting.revision + is_past,
        title,
        "CANCELLED" if meeting.skipped else "CONFIRMED",
        *(() if is_past or meeting.skipped else (details.place, details.note)),
    )


def _warning(club: Club, code: str, deleted_at: float) -> _Event:
    """Return an event that warns of the club's deletion and spans the month before it."""
    words, last_day = words_in(club_words.language_of(club)), club.wall_time(deleted_at)
    text = words.say(
        "%(club)s will be deleted on %(date)s, unless someone opens its link.",
        club=club.settings.name,
        date=club_words.date(words, last_day),
    )
    first_day, made_at = club.wall_time(deleted_at - NOTICE), deleted_at - 2 * NOTICE
    uid, stamp = f"{code}-deleted-{last_day:%Y%m%d}@bunco", datetime.fromtimestamp(made_at, UTC)
    return _Event(uid, stamp, first_day.date(), last_day.date(), 0, text)


def _to_ical(events: Iterable[_Event], name: str = "") -> bytes:
    # icalendar is slow to import, and only the worker process needs it.
    from icalendar import Alarm, Calendar, Event, vText

    class Text(vText):
        def to_ical(self) -> bytes:
            """Escape backslashes. The library would turn a backslash and N into a line break."""
            return rb"\\".join(vText(part).to_ical() for part in self.split("\\"))

    feed = Calendar(prodid="-//Bunco//Dates//EN", version="2.0")
    if name:
        feed["x-wr-calname"] = Text(name)
    for each in events:
        event, reminder = Event(), Alarm(action="DISPLAY")
        for field, value in each._asdict().items():
            if value != "":
                event.add(field, Text(value) if isinstance(value, str) else value)
        reminder.add("trigger", -REMINDER)
        reminder.add("description", Text(each.summary))
        if each.status != "CANCELLED":
            event.add_component(reminder)
        feed.add_component(event)
    return bytes(feed.to_ical())
