"""The members and substitutes."""

from bunco.club.club import Person
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import as_shown
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link, Panel


class Listed(View):
    """One person's row. People can edit their own details, and the organizer can edit anyone's."""

    person: Person
    can_change: bool
    is_open: bool
    other_role: tuple[str, str] | None
    was: str


class AddPerson(View):
    name: str


def person_fields(person: Person) -> dict[str, str]:
    return {"name": person.name, "phone": person.phone, "address": person.address}


class People(ClubScreen):
    paths = ("/people",)
    tab = "people"

    def content(self) -> Content:
        say, typed = self.words.say, self.typed

        def listed(person: Person) -> Listed:
            was = as_shown(person_fields(person))
            if refused := typed["action"] == "describe" and typed["person"] == str(person.id):
                was = typed["was"]
                person = Person(
                    person.id, typed["name"], person.role, typed["phone"], typed["address"]
                )
            other = (
                ("substitute", say("Make a substitute"))
                if person.role == "member"
                else ("member", say("Make a member"))
            )
            return Listed(
                person,
                self.organizer or person.id == self.person,
                refused,
                other if self.organizer else None,
                was,
            )

        groups = {"member": say("Members"), "substitute": say("Substitutes")}
        content: list[Content] = [
            Panel(heading, rows)
            for role, heading in groups.items()
            if (rows := [listed(each) for each in self.club.active if each.role == role])
        ]
        if self.organizer:
            add = AddPerson(typed["name"] if typed["action"] == "add-person" else "")
            content += [add, Link(f"{self.home}/settings", say("Settings, links and files"))]
        return content
