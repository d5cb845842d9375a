"""A club's meetings, for calendars to subscribe to."""

from datetime import UTC, datetime, timedelta

from bunco.club import dates
from bunco.club.club import Club
from bunco.words.language import Words

LENGTH, REMINDER, KEPT_IN_CALENDARS = timedelta(hours=3), timedelta(days=1), timedelta(days=60)


def calendar(words: Words, club: Club, code: str, now: float) -> bytes:
    """In UTC, which every calendar reads alike. A skipped date stays, as cancelled."""
    from icalendar import Alarm, Calendar, Event

    name, since = club.settings.name, club.wall_time(now) - KEPT_IN_CALENDARS
    feed = Calendar(prodid="-//Bunco//Club//EN", version="2.0")
    feed.add("x-wr-calname", name)
    for meeting in (each for each in dates.in_order(club) if each.starts > since):
        starts, host = meeting.starts.replace(tzinfo=club.zone).astimezone(UTC), meeting.host
        title = (
            words.say("%(club)s at %(name)s's", club=name, name=club.people[host].name)
            if host
            else name
        )
        event, reminder = Event(), Alarm(action="DISPLAY")
        fields: dict[str, object] = {
            "uid": f"{code}-{meeting.id}@bunco",
            "dtstamp": datetime.fromtimestamp(now, UTC),
        }
        fields |= {"dtstart": starts, "dtend": starts + LENGTH, "sequence": meeting.revision}
        fields |= {"summary": title, "status": "CANCELLED" if meeting.skipped else "CONFIRMED"}
        fields |= {"location": place} if (place := club.place_of(meeting)) else {}
        for field, value in fields.items():
            event.add(field, value)
        reminder.add("trigger", -REMINDER)
        reminder.add("description", title)
        if not meeting.skipped:
            event.add_component(reminder)
        feed.add_component(event)
    return bytes(feed.to_ical())
