"""The page for answering on behalf of others."""

from typing import NamedTuple

from bunco.club.actions import Actions
from bunco.views.club.messages import about_seats
from bunco.views.club.rsvp import submit_answer
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Field, Form, Link, dotted, submit
from bunco.words.club import when


class Attendee(NamedTuple):
    person: int
    name: str
    state: str
    said: list[bool]
    can_be_seated: bool


class Attendees(View):
    heading: str
    people: list[Attendee]
    can_remove: bool


class AnswerForOthers(ClubScreen):
    paths = ("/meetings/{meeting}/answers",)
    tab = "dates"
    serves_parties = True

    def check_admission(self) -> None:
        super().check_admission()
        if self.party:
            self.check_is_organizer()

    def content(self) -> Content:
        meeting = self.meeting
        people = [self._attendee(each) for each in self.in_order(p.id for p in self.club.active)]
        name = Field(
            self.say("Someone who is not on the list"), "name", self.typed["name"], required=True
        )
        return [
            about_seats(self, meeting),
            Attendees(when(self.words, meeting.held), people, self.party),
            Form([name, submit(self.say("Add as coming"), "add")], {}) if self.organizer else None,
            Link(self.home if self.party else self.address_of(meeting), self.say("Done")),
        ]

    def _attendee(self, person: int) -> Attendee:
        meeting, say = self.meeting, self.say
        waits, who = person in meeting.waiting, self.club.people[person]
        state = [
            say("Waiting") if waits else "",
            say("Substitute") if who.role == "substitute" and not self.party else "",
            say("%(name)s's friend", name=self.name(who.invited_by)) if who.invited_by else "",
        ]
        said = [meeting.answer_of(person) == each for each in ("yes", "maybe", "no")]
        return Attendee(person, who.name, dotted(state), said, waits and self.organizer)

    def submit(self, act: Actions) -> str:
        person, query = self.typed.number("person"), ""
        match self.typed["action"]:
            case "seat":
                act.seat(person, self.meeting.id)
            case "remove":
                act.remove_person(person)
            case "add":
                person = act.add_substitute(self.typed["name"])
                act.answer(person, self.meeting.id, "yes")
            case _:
                query = submit_answer(self, act, self.meeting, person)
        return f"{self.visitor.path}{query}#person-{person}"
