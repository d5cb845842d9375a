"""One person's details, and what the organizer can do about them."""

from bunco.club import money
from bunco.club.actions import Actions
from bunco.club.club import Person
from bunco.files.guest_list.names import split_contacts
from bunco.files.guest_list.sheet import LONGEST_CELL
from bunco.game.refusal import Malformed
from bunco.live.room import NotFound
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import as_shown
from bunco.views.core.view import Content
from bunco.views.widgets.controls import Box, Field, Fold, Form, Note, Select, options, submit


def _fields(person: Person) -> dict[str, str]:
    return {"name": person.name, "phone": person.phone, "address": person.address}


class OnePerson(ClubScreen):
    paths = ("/people/{person}",)
    tab = "people"

    @property
    def _subject(self) -> Person:
        if not (person := self.club.people.get(self.params.number("person"))):
            raise NotFound("not-found")
        return person

    def check_admission(self) -> None:
        super().check_admission()
        if self._subject.id != self.person:
            self.check_is_organizer()

    def content(self) -> Content:
        say, person = self.say, self._subject
        fields = _fields(person) | (self.typed if self.typed["action"] == "describe" else {})
        help = say(
            "Those with the club's link see these. Its calendar link also shows the address"
            " of each coming meeting's host."
        )
        contact = [
            Field(say("Phone, if you like"), "phone", fields["phone"], type="tel"),
            Field(say("Address, if you like"), "address", fields["address"], help),
        ]
        details: Content = [
            Field(say("Name"), "name", fields["name"], required=True),
            None if person.left else contact,
            submit(say("Save"), "describe", "primary large"),
        ]
        was = fields.get("was") or as_shown(_fields(person))
        return [
            Form(details, {"was": was}),
            self._for_the_organizer(person) if self.organizer else None,
        ]

    def _for_the_organizer(self, person: Person) -> Content:
        say, name = self.say, person.name
        everyone = self.in_order(each for each in self.club.people if each != person.id)
        choices = {"": say("Choose a name")} | {str(p): self.name(p) for p in everyone}
        same = Select(say("Who?"), "same", options(choices, ""))
        moves = Note(say("All of %(name)s's results and dues go to that person.", name=name))
        merge = self._fold(
            say("Same person as someone else"), "merge", [same, moves], say("Join the two")
        )
        if person.left:
            return Box("panel folds", merge)
        stays = Note(
            say("This removes their seats, phone number and address. Their results are kept.")
        )
        remove = self._fold(
            say("Remove from the club"),
            "remove",
            [self._debt(person), stays],
            say("Remove %(name)s", name=name),
        )
        if person.role == "substitute":
            promote = Form(submit(say("Make a member"), "member"), {}, "stack")
            return [promote, Box("panel folds", [merge, remove])]
        demote = Form(submit(say("Make a substitute"), "substitute"), {}, "stack")
        return [demote, Box("panel folds", [self._replace(person), merge, remove])]

    def _debt(self, person: Person) -> Note | None:
        if not (unpaid := len(money.owing(self.club, self.now).get(person.id, ()))):
            return None
        text = self.say(
            "%(name)s still owes %(amount)s in dues. After this, it is no longer listed.",
            name=person.name,
            amount=self.money(unpaid * self.club.settings.dues),
        )
        return Note(text, "panel caution")

    def _replace(self, person: Person) -> Fold:
        say = self.say
        substitutes = {each.name: each.name for each in self.club.active if each.role != "member"}
        choices = options({"": say("Someone new")} | substitutes, self.typed["substitute"])
        help = say("The new member gets %(name)s's seats and turns to host.", name=person.name)
        fields: Content = [
            self._debt(person),
            Select(say("Who takes over?"), "substitute", choices) if substitutes else None,
            Field(say("The new member's name"), "new", self.typed["new"], help),
        ]
        return self._fold(say("Replace this member"), "replace", fields, say("Replace"))

    def _fold(self, heading: str, action: str, content: Content, label: str) -> Fold:
        form = Form([content, submit(label, action)], {}, "stack")
        return Fold(heading, form, is_open=self.typed["action"] == action)

    def submit(self, act: Actions) -> str:
        typed, person = self.typed, act.club.people[self._subject.id]
        match typed["action"]:
            case "member":
                act.set_role(person.id, "member")
            case "substitute":
                act.set_role(person.id, "substitute")
            case "replace":
                name, phone, _ = split_contacts(typed["new"][:LONGEST_CELL].strip())
                member = act.replace_member(person.id, typed["substitute"] or " ".join(name))
                if phone and not typed["substitute"]:
                    act.describe(member.id, member.name, phone, member.address)
            case "merge" if not typed["same"]:
                raise Malformed("choose-a-person")
            case "merge":
                act.merge(person.id, typed.number("same"))
            case "remove":
                act.remove_person(person.id)
            case _:
                new = typed.over(_fields(person))
                act.describe(person.id, new["name"], new["phone"], new["address"])
        return f"{self.home}/people"
