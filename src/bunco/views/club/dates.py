"""The coming dates, and one meeting with all that can be changed about it."""

from typing import NamedTuple

from bunco.club import dates
from bunco.club.club import Meeting
from bunco.files.club_calendar import google_link
from bunco.live.room import Missing
from bunco.views.club import ClubVisit
from bunco.views.club.front import meeting_card, where
from bunco.views.frame import Page
from bunco.views.parts.controls import Options, options
from bunco.views.typed import as_drawn
from bunco.views.view import Content, View
from bunco.words import club as club_words

PAST_SHOWN = 12


class Dated(NamedTuple):
    address: str
    when: str
    detail: str
    skipped: bool


class DateList(View):
    dates: list[Dated]


class DatesPage(View):
    coming: DateList
    past: DateList | None
    calendar: str
    subscribe: str
    can_add: bool
    typed: str


class Ticked(NamedTuple):
    person: int
    name: str
    state: str
    coming: bool
    away: bool
    can_be_seated: bool


class MeetingChanges(View):
    people: list[Ticked]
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


def dates_page(visit: ClubVisit) -> Page:
    club, say = visit.club, visit.words.say

    def dated(meeting: Meeting) -> Dated:
        detail = say("Skipped") if meeting.skipped else where(visit, meeting)
        if visit.person in meeting.away and not meeting.skipped:
            detail += " · " + say("Can't come")
        when = (club_words.date if meeting.night else club_words.when)(visit.words, meeting.starts)
        return Dated(f"{visit.home}/meetings/{meeting.id}", when, detail, meeting.skipped)

    played = dates.played(club)[: -PAST_SHOWN - 1 : -1]
    feed = (
        f"{visit.site}/api/clubs/{visit.house.code}/calendar.ics?key={visit.house.key('calendar')}"
    )
    main = DatesPage(
        DateList([*map(dated, dates.upcoming(club, visit.now))]),
        DateList([*map(dated, played)]) if played else None,
        feed,
        "webcal://" + feed.partition("://")[2],
        visit.organizer,
        visit.typed["starts"],
    )
    return visit.page("dates", main)


def meeting_page(visit: ClubVisit) -> Page:
    if not (meeting := visit.club.meetings.get(visit.given.number("meeting"))):
        raise Missing("not-found")
    changes: Content = None
    if not meeting.night:
        file = f"{visit.home}/files/meeting-{meeting.id}.ics"
        to_calendar = ToCalendar(file, google_link(visit.club, visit.now, meeting))
        changes = [None if meeting.skipped else to_calendar, _changes(visit, meeting)]
    return visit.page("dates", [meeting_card(visit, meeting, leads=False), changes])


def _changes(visit: ClubVisit, meeting: Meeting) -> MeetingChanges:
    club, say, words = visit.club, visit.words.say, visit.words

    def ticked(person: int) -> Ticked:
        waits, coming = person in meeting.waiting, person in meeting.coming
        state = (
            say("Waiting") if waits else say("Substitute") * (club.people[person].role != "member")
        )
        name, away = club.people[person].name, person in meeting.away
        return Ticked(person, name, state, coming or waits, away, waits and visit.organizer)

    able = {p.id: p.name for p in club.active if p.id not in meeting.away}
    swaps = {
        other.id: f"{club_words.day(words, other.starts)}: {where(visit, other)}"
        for other in dates.upcoming(club, visit.now)
        if other.id != meeting.id and not other.night and not other.skipped
    }
    return MeetingChanges(
        [] if meeting.skipped else [ticked(person.id) for person in club.active],
        meeting.host or 0,
        options({0: say("Needs a host")} | able, meeting.host or 0),
        options(swaps, visit.typed["other"]) if swaps else None,
        visit.organizer,
        visit.typed.get("starts", meeting.starts.isoformat(timespec="minutes")),
        visit.typed.get("place", meeting.place),
        meeting.skipped,
        as_drawn({"host": meeting.host or 0}),
        (visit.typed["action"] == "move" and visit.typed["was"])
        or as_drawn(meeting_fields(meeting)),
    )
