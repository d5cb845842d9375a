"""The members and substitutes."""

from typing import NamedTuple

from bunco.club.actions import Actions
from bunco.club.club import Person, Role
from bunco.club.people import Listed
from bunco.files.guest_list import pasted_guests
from bunco.game.refusal import Malformed
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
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
    _listed: list[Listed]

    def content(self) -> Content:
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
        names = Field(say("Add people"), "names", self.typed["names"], help, required=True, rows=3)
        return Form([names, Box("pair", ways)], {})

    async def prepare(self) -> None:
        role: Role = "member" if self.typed["action"] == "member" else "substitute"
        self.check_is_organizer()
        self._listed = await self.live_club.worker.run(_listed, self.typed["names"], role)

    def submit(self, act: Actions) -> None:
        act.add_people(self._listed)


def _listed(text: str, role: Role) -> list[Listed]:
    guests = pasted_guests(text)
    rows = [row for row in guests.rows if row.why not in ("heading", "footer")]
    if guests.unclear or not rows or not all(row.name for row in rows):
        raise Malformed("one-name-per-line")
    if twice := next((row for row in rows if row.why == "same-name"), None):
        raise Malformed("duplicate-name", name=twice.text)
    return [
        Listed(r.name, "substitute" if r.substitute else role, r.phone, r.address) for r in rows
    ]
