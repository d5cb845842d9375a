"""When a club meets, and who hosts."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil.relativedelta import relativedelta, weekday
from dateutil.tz import datetime_exists

from bunco.club.club import Club, Meeting, Settings
from bunco.game.players import tidy
from bunco.game.refusal import Malformed, Untimely

LISTED = 12
MOST_MEETINGS = 2000
LONGEST_PLACE = 120
YEARS = range(2000, 2200)
# A meeting counts as tonight's from this long before it starts until this long after.
MEETING_WINDOW = timedelta(hours=12)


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
    if moment.year not in YEARS or ":" not in typed:
        raise Malformed("no-such-date", value=typed)
    if not datetime_exists(moment, moment.tzinfo or zone):
        raise Malformed("clocks-skip-it", value=typed)
    return (moment.astimezone(zone) if moment.tzinfo else moment).replace(tzinfo=None)


def nth_date(settings: Settings, number: int) -> datetime:
    """Return the schedule's date at index `number`, counting from 0.

    Monthly means the same weekday of the month, and a fifth weekday means the last.
    """
    first = settings.first
    if settings.repeat != "monthly":
        return first + timedelta(weeks=number)
    week = (first.day + 6) // 7
    day, nth = (31, -1) if week == 5 else (1, week)
    return first + relativedelta(months=number, day=day, weekday=weekday(first.weekday(), nth))


def in_order(club: Club) -> list[Meeting]:
    return sorted(club.meetings.values(), key=lambda meeting: meeting.starts)


def played(club: Club) -> list[Meeting]:
    return [meeting for meeting in in_order(club) if meeting.night]


def last_date(club: Club) -> float:
    """Return the start of the club's latest meeting as a timestamp."""
    starts = max((each.starts for each in club.meetings.values()), default=club.settings.first)
    return starts.replace(tzinfo=club.zone).timestamp()


def check_not_past(club: Club, starts: datetime, now: float) -> None:
    """Reject a past date, which no page would show."""
    if starts <= club.wall_time(now) - MEETING_WINDOW:
        raise Malformed("date-has-passed", value=starts.isoformat(" ", "minutes"))


def upcoming(club: Club, now: float) -> list[Meeting]:
    """Return tonight's and later unfinished meetings in order, including skipped ones."""
    since = club.wall_time(now) - MEETING_WINDOW
    ahead = (each for each in club.meetings.values() if each.starts > since and not each.summary)
    return sorted(ahead, key=lambda meeting: meeting.starts)


def next_meeting(club: Club, now: float) -> Meeting | None:
    return next((each for each in upcoming(club, now) if not each.skipped), None)


def is_tonight(club: Club, meeting: Meeting, now: float) -> bool:
    return abs(meeting.starts - club.wall_time(now)) < MEETING_WINDOW


def needs_more(club: Club, now: float) -> bool:
    return len(upcoming(club, now)) < LISTED


def add_scheduled_meetings(club: Club, now: float) -> None:
    """Add scheduled meetings until enough are upcoming. Missed dates use up no turn to host."""
    listed, since = len(upcoming(club, now)), club.wall_time(now) - MEETING_WINDOW
    while listed < LISTED and len(club.meetings) < MOST_MEETINGS:
        settings = club.settings
        if settings.repeat == "none" and settings.made:
            return
        starts = nth_date(settings, settings.made)
        club.settings = replace(settings, made=settings.made + 1)
        if starts > since or not settings.made:
            add_meeting(club, starts, _next_host(club))
            listed += starts > since


def _next_host(club: Club) -> int | None:
    members = club.members
    host = next(
        (each for each in members if each > club.settings.last_host), min(members, default=None)
    )
    club.settings = replace(club.settings, last_host=host or 0)
    return host


def add_meeting(club: Club, starts: datetime, host: int | None = None) -> Meeting:
    if len(club.meetings) >= MOST_MEETINGS:
        raise Untimely("too-many-meetings", most=MOST_MEETINGS)
    seated = () if club.settings.seats is None else tuple(club.members)
    meeting = Meeting(max(club.meetings, default=0) + 1, starts, host, coming=seated)
    club.meetings[meeting.id] = meeting
    return meeting


def unplayed(club: Club, meeting: int) -> Meeting:
    """Return the meeting, or refuse if its night has been started."""
    if (found := club.meeting(meeting)).night:
        raise Untimely("meeting-begun")
    return found


def note_revisions(was: Club, club: Club, now: float) -> None:
    """Increase the revision of each meeting whose calendar entry differs from that in `was`."""

    def shown(club: Club, meeting: Meeting) -> tuple[object, ...]:
        host = club.people[meeting.host].name if meeting.host else ""
        about = (club.settings.name, club.settings.language)
        return *about, meeting.starts, meeting.skipped, host, club.place_of(meeting)

    for meeting in list(club.meetings.values()):
        if (old := was.meetings.get(meeting.id)) and shown(was, old) != shown(club, meeting):
            club.meetings[meeting.id] = replace(meeting, revision=old.revision + 1, revised_at=now)
        elif not meeting.revised_at:
            club.meetings[meeting.id] = replace(meeting, revised_at=now)


def move(club: Club, meeting: int, starts: datetime, place: str) -> None:
    place = tidy(place, LONGEST_PLACE)
    club.meetings[meeting] = replace(unplayed(club, meeting), starts=starts, place=place)


def skip(club: Club, meeting: int, skipped: bool) -> None:
    club.meetings[meeting] = replace(unplayed(club, meeting), skipped=skipped)


def set_host(club: Club, meeting: int, host: int | None) -> None:
    """Set the host. A change clears the typed place, which belonged to the previous host."""
    found = unplayed(club, meeting)
    if host is not None and club.person(host).id in found.away:
        raise Untimely("host-is-away", name=club.people[host].name)
    if host != found.host:
        club.meetings[meeting] = replace(found, host=host, place="")


def swap_hosts(club: Club, one: int, other: int) -> None:
    hosts = (unplayed(club, other).host, unplayed(club, one).host)
    for meeting, host in zip((one, other), hosts, strict=True):
        set_host(club, meeting, host)


def repeat_anew(club: Club, settings: Settings, now: float) -> None:
    """Move the upcoming meetings to a new schedule, in order, keeping their hosts and answers."""
    ahead = [meeting for meeting in upcoming(club, now) if not meeting.night]
    kept = ahead[:1] if settings.repeat == "none" else ahead
    club.settings = replace(settings, made=len(kept))
    for number, meeting in enumerate(kept):
        club.meetings[meeting.id] = replace(meeting, starts=nth_date(settings, number))
    for meeting in ahead[len(kept) :]:
        skip(club, meeting.id, True)
