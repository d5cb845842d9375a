"""The members and substitutes."""

from typing import NamedTuple

from bunco.club.actions import Actions
from bunco.club.club import Person, Role
from bunco.game.refusal import Malformed
from bunco.views.club.roster import Roster, listed_in
from bunco.views.club.screen import ClubScreen
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.widgets import guest_list
from bunco.views.widgets.controls import Box, Field, Fold, Form, Panel, submit


class PersonRow(NamedTuple):
    address: str
    name: str
    phone: str


class PeopleList(View):
    people: list[PersonRow]


class People(ClubScreen):
    paths = ("/people",)
    tab = "people"
    takes_files = True
    styles = guest_list.STYLES
    _roster: Roster | None = None
    _review: Content = None

    async def page(self) -> Page:
        self._review = await self._roster.review(self.words) if self._roster else None
        return await super().page()

    def content(self) -> Content:
        if self._review:
            return self._add()
        say, club = self.say, self.club
        members = [club.people[each] for each in club.members]
        substitutes = [each for each in club.active if each.role == "substitute"]
        past = [each for each in club.people.values() if each.left and self.organizer]
        return [
            Panel(say("Members, in hosting order"), self._list(members)) if members else None,
            Panel(say("Substitutes"), self._list(substitutes)) if substitutes else None,
            self._add() if self.organizer else None,
            Box("panel folds", Fold(say("Past members"), self._list(past))) if past else None,
        ]

    def _list(self, people: list[Person]) -> PeopleList:
        def row(person: Person) -> PersonRow:
            can_change = self.organizer or person.id == self.person
            address = f"{self.home}/people/{person.id}" if can_change else ""
            return PersonRow(address, person.name, person.phone)

        return PeopleList([*map(row, people)])

    def _add(self) -> Form:
        say = self.say
        help = say(
            "One per line. A phone number after a name is kept, also for someone listed above."
        )
        ways = [
            submit(say("Add as members"), "member"),
            submit(say("Add as substitutes"), "substitute"),
        ]
        label = say("More names, one per line") if self._review else say("Add people")
        names = Field(label, "names", self.typed["names"], help, rows=3)
        upload = Fold(say("Use a file instead"), guest_list.guest_file(self.words))
        return Form([self._review, names, Box("pair", ways), None if self._review else upload], {})

    async def prepare(self) -> None:
        self.check_is_organizer()
        self._roster = Roster(self.live_club.worker, self.typed, "names")
        await self._roster.read()

    @property
    def is_preview(self) -> bool:
        return bool(self._roster and self._roster.needs_review)

    def submit(self, act: Actions) -> None:
        assert self._roster
        role: Role = "member" if self.typed["action"] == "member" else "substitute"
        if not (listed := listed_in(self._roster.box, role)):
            raise Malformed("one-name-per-line")
        act.add_people(listed)
