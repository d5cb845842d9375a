"""The club's list of dates."""

from typing import NamedTuple

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.club import Meeting
from bunco.live.access.keys import CLUB_CALENDAR
from bunco.views.club.meeting import where
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Box, Field, Fold, Form, dotted, submit
from bunco.words import club as club_words

PAST_SHOWN = 24


class DateRow(NamedTuple):
    address: str
    when: str
    detail: str
    skipped: bool


class DateList(View):
    dates: list[DateRow]


class Subscribe(View):
    feed: str
    webcal: str


class Dates(ClubScreen):
    paths = ("/dates",)
    tab = "dates"

    def content(self) -> Content:
        say, typed = self.say, self.typed["starts"]
        site, key = self.visitor.addresses()[0], self.live_club.key(CLUB_CALENDAR)
        feed = f"{site}/api/clubs/{self.live_club.code}/calendar.ics?key={key}"
        past = [self._row(each, True) for each in dates.earlier(self.club, self.now)[:PAST_SHOWN]]
        help = say("It can be in the past, so that you can enter its winners.")
        when = Field(say("When"), "starts", typed, help, required=True, type="datetime-local")
        add = Form([when, submit(say("Add a date"))], {}, "stack")
        folds = [
            Fold(say("Earlier nights"), DateList(past)) if past else None,
            Fold(say("Add a date"), add, is_open=bool(typed)) if self.organizer else None,
            Fold(
                say("Put the dates in my calendar"),
                Subscribe(feed, "webcal:" + feed.partition(":")[2]),
            ),
        ]
        ahead = [self._row(each, False) for each in dates.upcoming(self.club, self.now)]
        return [
            Box("panel", DateList(ahead)) if ahead else None,
            Box("panel folds", folds),
            self.button("schedule", say("Change the schedule")) if self.organizer else None,
        ]

    def _row(self, meeting: Meeting, is_past: bool) -> DateRow:
        say, details = self.say, [where(self, meeting)]
        if is_past and not meeting.summary:
            details.append(say("not finished") if meeting.night else say("no winners entered"))
        elif not is_past and self.person in meeting.away:
            details.append(say("Can't come"))
        when = (club_words.date if is_past else club_words.when)(self.words, meeting.held)
        detail = say("Canceled") if meeting.skipped else dotted(details)
        return DateRow(self.address_of(meeting), when, detail, meeting.skipped)

    def submit(self, act: Actions) -> str:
        return self.address_of(act.club.meetings[act.add_meeting(self.typed["starts"])])
