"""The members and substitutes."""

from bunco.club.club import Person
from bunco.views.club import ClubVisit
from bunco.views.frame import Page
from bunco.views.parts.controls import Link, Panel
from bunco.views.typed import as_drawn
from bunco.views.view import Content, View


class Listed(View):
    """She can change her own details, and the organizer anyone's."""

    person: Person
    can_change: bool
    is_open: bool
    other_role: tuple[str, str] | None
    was: str


class AddPerson(View):
    name: str


def person_fields(person: Person) -> dict[str, str]:
    return {"name": person.name, "phone": person.phone, "address": person.address}


def people_page(visit: ClubVisit) -> Page:
    say, typed = visit.words.say, visit.typed

    def listed(person: Person) -> Listed:
        was = as_drawn(person_fields(person))
        if refused := typed["action"] == "describe" and typed["person"] == str(person.id):
            was = typed["was"]
            person = Person(person.id, typed["name"], person.role, typed["phone"], typed["address"])
        other = (
            ("substitute", say("Make a substitute"))
            if person.role == "member"
            else ("member", say("Make a member"))
        )
        return Listed(
            person,
            visit.organizer or person.id == visit.person,
            refused,
            other if visit.organizer else None,
            was,
        )

    groups = {"member": say("Members"), "substitute": say("Substitutes")}
    content: list[Content] = [
        Panel(heading, rows)
        for role, heading in groups.items()
        if (rows := [listed(each) for each in visit.club.active if each.role == role])
    ]
    if visit.organizer:
        add = AddPerson(typed["name"] if typed["action"] == "add-person" else "")
        content += [add, Link(f"{visit.home}/settings", say("Settings, links and files"))]
    return visit.page("people", content)
