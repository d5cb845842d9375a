"""What each of a club's forms does to it, and who may send it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from bunco.club import changes, dates, money, people, seats
from bunco.club.club import Club, Role
from bunco.game.night import Night
from bunco.game.refusal import Malformed
from bunco.live.access.keys import Forbidden
from bunco.views.club import ClubVisit
from bunco.views.club.dates import meeting_fields
from bunco.views.club.new import played_like, repeat_in, seats_in
from bunco.views.club.people import person_fields
from bunco.views.club.settings import settings_fields
from bunco.views.typed import Typed
from bunco.words.language import LANGUAGES
from bunco.words.money import read_signed_amount


@dataclass
class Form:
    """`club` is the draft to change.

    `seated` is set by an answer that gives up a seat, and `joined` by one who adds herself.
    """

    visit: ClubVisit
    club: Club
    typed: Typed
    last_night: Night | None
    seated: list[int] | None = None
    joined: int | None = None

    @property
    def person(self) -> int:
        return self.typed.number("person")

    @property
    def meeting(self) -> int:
        return self.typed.number("meeting") or self.visit.given.number("meeting")

    @property
    def role(self) -> Role:
        return "member" if self.typed["role"] == "member" else "substitute"

    def note(self, what: str, person: int | None = None, meeting: int | None = None) -> None:
        changes.note(self.club, self.visit.now, self.visit.by, what, person, meeting)

    def carry_out(self) -> None:
        if self.typed["action"] not in ACTIONS:
            raise Malformed("bad-request")
        act, who = ACTIONS[self.typed["action"]]
        herself = who == "herself" and self.person == self.visit.person
        if not (self.visit.organizer or who == "member" or herself):
            raise Forbidden("organizer-only")
        act(self)


def _answer(form: Form) -> None:
    coming, visit = form.typed["coming"] == "yes", form.visit
    seated = changes.answer(form.club, visit.now, visit.by, form.person, form.meeting, coming)
    form.seated = None if coming else seated


def _seat(form: Form) -> None:
    seats.seat(form.club, form.meeting, form.person)
    form.note("seated", form.person, form.meeting)


def _set_host(form: Form) -> None:
    host = form.typed.over({"host": str(form.club.meeting(form.meeting).host or 0)}).number("host")
    dates.set_host(form.club, form.meeting, host or None)
    form.note("host", meeting=form.meeting)


def _swap_hosts(form: Form) -> None:
    # Sent twice, it would swap them back.
    if (form.club.meeting(form.meeting).host or 0) == form.typed.number("host"):
        dates.swap_hosts(form.club, form.meeting, form.typed.number("other"))
        form.note("host", meeting=form.meeting)


def _move(form: Form) -> None:
    typed = form.typed.over(meeting_fields(form.club.meeting(form.meeting)))
    starts = dates.read_time(typed["starts"], form.club.zone)
    if starts != form.club.meeting(form.meeting).starts:
        dates.check_not_past(form.club, starts, form.visit.now)
    dates.move(form.club, form.meeting, starts, typed["place"])
    form.note("moved", meeting=form.meeting)


def _skip(form: Form) -> None:
    dates.skip(form.club, form.meeting, form.typed["action"] == "skip")
    form.note("moved", meeting=form.meeting)


def _add_meeting(form: Form) -> None:
    starts = dates.read_time(form.typed["starts"], form.club.zone)
    dates.check_not_past(form.club, starts, form.visit.now)
    # A second tap adds no second meeting.
    if all(each.starts != starts or each.skipped for each in form.club.meetings.values()):
        form.note("moved", meeting=dates.add_meeting(form.club, starts).id)


def _repeat(form: Form) -> None:
    club, now = form.club, form.visit.now
    first, repeat = dates.read_time(form.typed["first"], club.zone), repeat_in(form.typed["repeat"])
    dates.check_not_past(club, first, now)
    dates.repeat_anew(club, replace(club.settings, first=first, repeat=repeat), now)
    form.note("settings")


def _pay(form: Form) -> None:
    typed = form.typed
    amount = read_signed_amount(typed["amount"], form.club.settings.currency)
    id, is_out = re.sub(r"[^0-9a-z]", "", typed["id"])[:64], typed["way"] == "out"
    money.pay(form.club, id, -abs(amount) if is_out else amount, typed["note"], form.visit.now)


def _take_back(form: Form) -> None:
    if line := form.club.payments.pop(form.typed["line"], None):
        changes.note(form.club, form.visit.now, form.visit.by, "line-removed", amount=line.amount)


def _add_person(form: Form) -> None:
    form.note("joined", people.add_person(form.club, form.typed["name"], form.role, form.visit.now))


def _add_me(form: Form) -> None:
    club, now = form.club, form.visit.now
    form.joined = people.add_person(club, form.typed["name"], "substitute", now)
    changes.note(club, now, form.joined, "joined", form.joined)


def _describe(form: Form) -> None:
    typed = form.typed.over(person_fields(form.club.person(form.person)))
    people.describe(form.club, form.person, typed["name"], typed["phone"], typed["address"])
    form.note("person", form.person)


def _set_role(form: Form) -> None:
    people.set_role(form.club, form.person, form.role, form.visit.now)
    form.note("person", form.person)


def _remove(form: Form) -> None:
    people.remove_person(form.club, form.person, form.visit.now)
    form.note("left", form.person)


def _settings(form: Form) -> None:
    club, typed = form.club, form.typed.over(settings_fields(form.club))
    people.rename_club(club, typed["name"])
    people.set_seats(club, seats_in(typed, len(club.members)), form.visit.now)
    if typed["language"] in LANGUAGES:
        club.settings = replace(club.settings, language=typed["language"])
    form.note("settings")


def _keep_rules(form: Form) -> None:
    club, night = form.club, form.last_night
    if not night:
        raise Malformed("bad-request")
    if pot := night.stakes.pot:
        money.set_currency(club, pot.currency)
    club.settings = played_like(club.settings, night)
    form.note("settings")


def _renew(form: Form) -> None:
    organizers = form.typed["action"] == "renew-organizer"
    changes.replace_link(form.club, form.visit.now, form.visit.by, organizers)


ACTIONS: dict[str, tuple[Callable[[Form], None], Literal["member", "herself", "organizer"]]] = {
    "answer": (_answer, "member"),
    "set-host": (_set_host, "member"),
    "swap-hosts": (_swap_hosts, "member"),
    "add-me": (_add_me, "member"),
    "describe": (_describe, "herself"),
    "remove": (_remove, "herself"),
    "seat": (_seat, "organizer"),
    "move": (_move, "organizer"),
    "skip": (_skip, "organizer"),
    "unskip": (_skip, "organizer"),
    "add-meeting": (_add_meeting, "organizer"),
    "repeat": (_repeat, "organizer"),
    "pay": (_pay, "organizer"),
    "take-back": (_take_back, "organizer"),
    "add-person": (_add_person, "organizer"),
    "set-role": (_set_role, "organizer"),
    "settings": (_settings, "organizer"),
    "keep-rules": (_keep_rules, "organizer"),
    "renew-member": (_renew, "organizer"),
    "renew-organizer": (_renew, "organizer"),
}
