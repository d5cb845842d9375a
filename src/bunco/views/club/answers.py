"""The page for answering on behalf of others."""

from typing import NamedTuple

from bunco.club.actions import Actions
from bunco.views.club.meeting import answer
from bunco.views.club.messages import about_seats
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link
from bunco.words.club import when


class Attendee(NamedTuple):
    person: int
    name: str
    state: str
    coming: bool
    away: bool
    can_be_seated: bool


class Attendees(View):
    heading: str
    people: list[Attendee]


class AnswerForOthers(ClubScreen):
    paths = ("/meetings/{meeting}/answers",)
    tab = "dates"

    def content(self) -> Content:
        meeting = self.meeting
        people = [self._attendee(each) for each in self.in_order(p.id for p in self.club.active)]
        return [
            about_seats(self, meeting),
            Attendees(when(self.words, meeting.held), people),
            Link(self.address_of(meeting), self.say("Done")),
        ]

    def _attendee(self, person: int) -> Attendee:
        meeting, say = self.meeting, self.say
        waits, is_member = person in meeting.waiting, self.club.people[person].role == "member"
        state = say("Waiting") if waits else "" if is_member else say("Substitute")
        coming, away = waits or person in meeting.confirmed, person in meeting.away
        return Attendee(person, self.name(person), state, coming, away, waits and self.organizer)

    def submit(self, act: Actions) -> str:
        person, query = self.typed.number("person"), ""
        if self.typed["action"] == "seat":
            act.seat(person, self.meeting.id)
        else:
            query = answer(act, self)
        return f"{self.visitor.path}{query}#person-{person}"
