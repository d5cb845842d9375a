"""The club's list of dates, and the page for viewing and changing one meeting."""

from typing import NamedTuple

from bunco.club import dates
from bunco.club.club import Meeting
from bunco.files.club_calendar import google_link
from bunco.live.access.keys import CLUB_CALENDAR
from bunco.live.room import NotFound
from bunco.views.club.front import meeting_card, where
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import as_shown
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Options, options
from bunco.words import club as club_words

PAST_SHOWN = 12


class DateRow(NamedTuple):
    address: str
    when: str
    detail: str
    skipped: bool


class DateList(View):
    dates: list[DateRow]


class DatesPage(View):
    coming: DateList
    past: DateList | None
    calendar: str
    subscribe: str
    can_add: bool
    typed: str


class Attendee(NamedTuple):
    person: int
    name: str
    state: str
    coming: bool
    away: bool
    can_be_seated: bool


class MeetingChanges(View):
    people: list[Attendee]
    host: int
    hosts: Options
    swaps: Options | None
    organizer: bool
    starts: str
    place: str
    skipped: bool
    host_was: str
    was: str


class ToCalendar(View):
    file: str
    google: str


def meeting_fields(meeting: Meeting) -> dict[str, str]:
    return {"starts": meeting.starts.isoformat(timespec="minutes"), "place": meeting.place}


class Dates(ClubScreen):
    paths = ("/dates",)
    tab = "dates"

    def content(self) -> Content:
        club, say = self.club, self.words.say

        def date_row(meeting: Meeting) -> DateRow:
            detail = say("Skipped") if meeting.skipped else where(self, meeting)
            if self.person in meeting.away and not meeting.skipped:
                detail += " · " + say("Can't come")
            when = (club_words.date if meeting.night else club_words.when)(
                self.words, meeting.starts
            )
            return DateRow(f"{self.home}/meetings/{meeting.id}", when, detail, meeting.skipped)

        played = dates.played(club)[: -PAST_SHOWN - 1 : -1]
        site, key = self.visitor.addresses()[0], self.live_club.key(CLUB_CALENDAR)
        feed = f"{site}/api/clubs/{self.live_club.code}/calendar.ics?key={key}"
        return DatesPage(
            DateList([*map(date_row, dates.upcoming(club, self.now))]),
            DateList([*map(date_row, played)]) if played else None,
            feed,
            "webcal://" + feed.partition("://")[2],
            self.organizer,
            self.typed["starts"],
        )


class OneMeeting(ClubScreen):
    paths = ("/meetings/{meeting}",)
    tab = "dates"

    def content(self) -> Content:
        if not (meeting := self.club.meetings.get(self.params.number("meeting"))):
            raise NotFound("not-found")
        changes: Content = None
        if not meeting.night:
            file = f"{self.home}/files/meeting-{meeting.id}.ics"
            to_calendar = ToCalendar(file, google_link(self.club, self.now, meeting))
            changes = [None if meeting.skipped else to_calendar, _changes(self, meeting)]
        return [meeting_card(self, meeting, leads=False), changes]


def _changes(screen: ClubScreen, meeting: Meeting) -> MeetingChanges:
    club, say, words = screen.club, screen.words.say, screen.words

    def attendee(person: int) -> Attendee:
        waits, coming = person in meeting.waiting, person in meeting.coming
        state = (
            say("Waiting") if waits else say("Substitute") * (club.people[person].role != "member")
        )
        name, away = club.people[person].name, person in meeting.away
        return Attendee(person, name, state, coming or waits, away, waits and screen.organizer)

    able = {p.id: p.name for p in club.active if p.id not in meeting.away}
    swaps = {
        other.id: f"{club_words.day(words, other.starts)}: {where(screen, other)}"
        for other in dates.upcoming(club, screen.now)
        if other.id != meeting.id and not other.night and not other.skipped
    }
    return MeetingChanges(
        [] if meeting.skipped else [attendee(person.id) for person in club.active],
        meeting.host or 0,
        options({0: say("Needs a host")} | able, meeting.host or 0),
        options(swaps, screen.typed["other"]) if swaps else None,
        screen.organizer,
        screen.typed.get("starts", meeting.starts.isoformat(timespec="minutes")),
        screen.typed.get("place", meeting.place),
        meeting.skipped,
        as_shown({"host": meeting.host or 0}),
        (screen.typed["action"] == "move" and screen.typed["was"])
        or as_shown(meeting_fields(meeting)),
    )
