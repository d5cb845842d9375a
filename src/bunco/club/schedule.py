"""A club's regular dates: generating them, and changing the schedule."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from dateutil.relativedelta import relativedelta, weekday

from bunco.club import dates
from bunco.club.club import Club, Meeting, Repeat, Settings
from bunco.game.refusal import Malformed

LISTED = 12


def repeat_of(settings: Settings) -> Repeat:
    """Return how the club repeats. Monthly from a fifth weekday means the last."""
    is_fifth = settings.repeat == "monthly" and settings.first.day > 28
    return "monthly-last" if is_fifth else settings.repeat


def nth_date(settings: Settings, number: int) -> datetime:
    """Return the schedule's date at index `number`, counting from 0."""
    first = settings.first
    match repeat_of(settings):
        case "weekly" | "none":
            return first + timedelta(weeks=number)
        case "monthly":
            day, nth = 1, (first.day + 6) // 7
        case "monthly-last":
            day, nth = 31, -1
    return first + relativedelta(months=number, day=day, weekday=weekday(first.weekday(), nth))


def check_schedule(settings: Settings) -> None:
    if nth_date(settings, 0) != settings.first:
        raise Malformed("not-the-last", value=settings.first.date().isoformat())


def scheduled_ahead(club: Club, now: float) -> list[datetime]:
    """Return the coming dates that the schedule has generated, except those already played."""
    played = {each.starts.date() for each in club.meetings.values() if each.played}
    since = club.wall_time(now) - dates.MEETING_WINDOW
    ahead: list[datetime] = []
    for number in reversed(range(club.settings.made)):
        if (starts := nth_date(club.settings, number)) <= since:
            break
        ahead[:0] = [] if starts.date() in played else [starts]
    return ahead


def needs_more(club: Club, now: float) -> bool:
    has_more = club.settings.repeat != "none" or not club.settings.made
    has_room = len(club.meetings) < dates.MOST_MEETINGS
    return has_more and has_room and len(dates.upcoming(club, now)) < LISTED


def add_scheduled_meetings(club: Club, now: float) -> None:
    """Add scheduled meetings until enough are upcoming. Missed dates use up no turn to host."""
    while needs_more(club, now):
        made = club.settings.made
        while made and dates.is_past(club, nth_date(club.settings, made), now):
            made += 1
        club.settings = replace(club.settings, made=made + 1)
        _add(club, nth_date(club.settings, made))


def _add(club: Club, starts: datetime) -> None:
    """Add a meeting for the next host in turn, unless that day already has one."""
    members = [club.people[each] for each in club.members]
    later = [each for each in members if each.hosting_turn > club.settings.last_host]
    host = next(iter(later or members), None)
    meeting = dates.on_day(club, starts.date()) or dates.add_meeting(
        club, starts, host.id if host else None
    )
    if host and meeting.host == host.id:
        club.settings = replace(club.settings, last_host=host.hosting_turn)


def reschedule(club: Club, first: datetime, repeat: Repeat, now: float) -> None:
    """Change the schedule, matching meetings by day.

    A meeting on a day that both schedules have stays there. Otherwise it moves to a new day in the
    same month or week, and people answer again. If there is none, it is removed, unless someone has
    entered something for it. Dates that were added or moved by hand stay on their day.
    """
    old, old_days = club.settings, [each.date() for each in scheduled_ahead(club, now)]
    count = 1 if repeat == "none" else LISTED
    club.settings = replace(old, first=first, repeat=repeat, made=count)
    check_schedule(club.settings)
    new_days = [nth_date(club.settings, number).date() for number in range(count)]
    by_week = old.repeat == repeat == "weekly"
    dropped = [day for day in old_days if day not in new_days]
    missing = []
    for day in (day for day in new_days if day not in old_days and not dates.on_day(club, day)):
        if was := next((each for each in dropped if _same_period(each, day, by_week)), None):
            dropped.remove(was)
            _move(club, was, day)
        else:
            missing.append(day)
    _remove_unused(club, dropped)
    for meeting in dates.unstarted(club, now):
        if meeting.starts.time() == old.first.time() or meeting.day == first.date():
            starts = datetime.combine(meeting.day, first.time())
            club.meetings[meeting.id] = replace(meeting, starts=starts)
    # The organizer asked for the first date, even if that month's meeting was moved elsewhere.
    taken = (day for day in new_days if missing and dates.on_day(club, day))
    for day in sorted({*missing, *taken} | ({first.date()} - {*old_days})):
        _add(club, datetime.combine(day, first.time()))


def _same_period(one: date, other: date, by_week: bool) -> bool:
    if by_week:
        return one.isocalendar()[:2] == other.isocalendar()[:2]
    return (one.year, one.month) == (other.year, other.month)


def _move(club: Club, was: date, day: date) -> None:
    """Move a meeting to another day. An answer was about the old day, so it is cleared."""
    if meeting := dates.on_day(club, was):
        starts = datetime.combine(day, meeting.starts.time())
        club.meetings[meeting.id] = replace(dates.without_answers(club, meeting), starts=starts)


def _remove_unused(club: Club, days: list[date]) -> None:
    """Remove the meetings on these days that nobody has touched, and give back their turns."""
    referred_to = {change.meeting for change in club.changes.values()}
    paid_for = {line.period for line in club.payments.values()}

    def is_used(meeting: Meeting) -> bool:
        entered = (meeting.place, meeting.note, meeting.theme, meeting.brings, meeting.played)
        answered = (meeting.away, meeting.waiting, meeting.confirmed, meeting.maybe)
        linked = meeting.id in referred_to or meeting.period in paid_for
        return linked or any(entered) or any(answered)

    found = (dates.on_day(club, day) for day in days)
    unused = [meeting for meeting in found if meeting and not is_used(meeting)]
    last_id = max([club.settings.last_id, *club.meetings])
    for meeting in unused:
        del club.meetings[meeting.id]
    if unused:
        before = (each for each in dates.in_order(club) if each.starts < unused[0].starts)
        hosts = [club.people[each.host].hosting_turn for each in before if each.host]
        club.settings = replace(club.settings, last_id=last_id, last_host=[0, *hosts][-1])
