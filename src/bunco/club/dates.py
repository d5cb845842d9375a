"""A club's meetings: finding, adding and changing them, and who hosts."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil.tz import datetime_exists

from bunco.club.club import Club, Meeting
from bunco.game.details import Details
from bunco.game.refusal import Malformed, Untimely
from bunco.themes import checked_theme

MOST_MEETINGS = 2000
YEARS = range(1971, 2150)
# A meeting is listed as the next one until this long after it starts.
MEETING_WINDOW = timedelta(hours=12)
# Any member can start the night from this long before the meeting.
DOORS_OPEN = timedelta(hours=3)


def checked_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Malformed("unknown-time-zone", value=name) from None


def read_time(typed: str, zone: ZoneInfo) -> datetime:
    """Parse a date and time as naive local time in `zone`, converting it if it has an offset."""
    try:
        moment = datetime.fromisoformat(typed.strip())
    except ValueError:
        raise Malformed("no-such-date", value=typed) from None
    if ":" not in typed:
        raise Malformed("no-such-date", value=typed)
    if moment.year not in YEARS:
        raise Malformed("bad-year", value=typed, low=YEARS[0], high=YEARS[-1])
    if not datetime_exists(moment, moment.tzinfo or zone):
        raise Malformed("clocks-skip-it", value=typed)
    return (moment.astimezone(zone) if moment.tzinfo else moment).replace(tzinfo=None)


def in_order(club: Club) -> list[Meeting]:
    return sorted(club.meetings.values(), key=lambda meeting: meeting.starts)


def with_nights(club: Club) -> list[Meeting]:
    return [meeting for meeting in in_order(club) if meeting.night]


def on_day(club: Club, day: date) -> Meeting | None:
    """Return a meeting on that day, preferring one that is not skipped."""
    found = [meeting for meeting in club.meetings.values() if meeting.day == day]
    return min(found, key=lambda meeting: meeting.skipped, default=None)


def last_date(club: Club) -> float:
    """Return the start of the club's latest meeting as a timestamp."""
    starts = (each.starts for each in club.meetings.values())
    return club.timestamp(max(starts, default=club.settings.first))


def is_past(club: Club, starts: datetime, now: float) -> bool:
    return starts <= club.wall_time(now) - MEETING_WINDOW


def check_not_past(club: Club, starts: datetime, now: float) -> None:
    if is_past(club, starts, now):
        raise Malformed("date-has-passed")


def upcoming(club: Club, now: float) -> list[Meeting]:
    """Return tonight's and later meetings without results, in order, including skipped ones."""
    since = club.wall_time(now) - MEETING_WINDOW
    ahead = (each for each in club.meetings.values() if each.held > since and not each.summary)
    return sorted(ahead, key=lambda meeting: meeting.held)


def unstarted(club: Club, now: float) -> list[Meeting]:
    return [meeting for meeting in upcoming(club, now) if not meeting.night]


def earlier(club: Club, now: float) -> list[Meeting]:
    """Return the meetings that are over, latest first, leaving out skipped ones."""
    since = club.wall_time(now) - MEETING_WINDOW
    over = (m for m in club.meetings.values() if (m.summary or m.held <= since) and not m.skipped)
    return sorted(over, key=lambda meeting: meeting.held, reverse=True)


def next_meeting(club: Club, now: float) -> Meeting | None:
    return next((each for each in upcoming(club, now) if not each.skipped), None)


def has_begun(club: Club, meeting: Meeting, now: float) -> bool:
    """Whether it is nearly time for the meeting, or later."""
    return club.wall_time(now) >= meeting.held - DOORS_OPEN


def add_meeting(club: Club, starts: datetime, host: int | None = None) -> Meeting:
    if len(club.meetings) >= MOST_MEETINGS:
        raise Untimely("too-many-meetings", most=MOST_MEETINGS)
    # A removed meeting's id is never used again, since links and calendars may still have it.
    id = max([club.settings.last_id, *club.meetings]) + 1
    club.settings = replace(club.settings, last_id=id, party=club.settings.party and id == 1)
    club.meetings[id] = without_answers(club, Meeting(id, starts, host))
    return club.meetings[id]


def unplayed(club: Club, meeting: int) -> Meeting:
    """Return the meeting, or refuse if it has a night or results."""
    if (found := club.meeting(meeting)).played:
        raise Untimely("meeting-begun" if found.night else "meeting-has-results")
    return found


def note_revisions(was: Club, club: Club, now: float) -> None:
    """Increase the revision of each meeting whose calendar entry differs from that in `was`."""

    def shown(club: Club, meeting: Meeting) -> tuple[object, ...]:
        host = club.people[meeting.host].name if meeting.host else ""
        details = replace(club.details_of(meeting), theme="")
        return details, club.settings.language, meeting.skipped, meeting.hosted_by and host

    shared_parts_changed = (was.settings, was.people) != (club.settings, club.people)
    for meeting in list(club.meetings.values()):
        old = was.meetings.get(meeting.id)
        may_differ = shared_parts_changed or old is not meeting
        if old and may_differ and shown(was, old) != shown(club, meeting):
            club.meetings[meeting.id] = replace(meeting, revision=old.revision + 1, revised_at=now)
        elif not meeting.revised_at:
            club.meetings[meeting.id] = replace(meeting, revised_at=now)


def describe(club: Club, meeting: int, starts: datetime, place: str, note: str, theme: str) -> None:
    found, details = club.meeting(meeting), Details(place=place, note=note, theme=theme).checked()
    if found.night and starts != found.starts:
        raise Untimely("meeting-begun")
    club.meetings[meeting] = replace(
        found, starts=starts, place=details.place, note=details.note, theme=checked_theme(theme)
    )


def without_answers(club: Club, meeting: Meeting) -> Meeting:
    coming = () if club.settings.seats is None else tuple(club.members)
    return replace(meeting, coming=coming, waiting=(), away=(), confirmed=(), maybe=())


def skip(club: Club, meeting: int, skipped: bool) -> None:
    club.meetings[meeting] = replace(unplayed(club, meeting), skipped=skipped)


def set_host(club: Club, meeting: int, host: int | None) -> None:
    found = club.meeting(meeting)
    if host is not None and club.person(host).id in found.away:
        raise Untimely("host-is-away", name=club.people[host].name)
    club.meetings[meeting] = replace(found, host=host)


def swap_hosts(club: Club, one: int, other: int) -> None:
    hosts = (unplayed(club, other).host, unplayed(club, one).host)
    for meeting, host in zip((one, other), hosts, strict=True):
        set_host(club, meeting, host)
