"""Reading a club's posted forms, and passing each to its action."""

import re

from bunco.club.actions import Actions
from bunco.club.club import Role
from bunco.game.refusal import Malformed
from bunco.views.club.dates import meeting_fields
from bunco.views.club.new import repeat_in, seats_in
from bunco.views.club.people import person_fields
from bunco.views.club.settings import settings_fields
from bunco.views.core.fields import Fields
from bunco.words.language import LANGUAGES
from bunco.words.money import read_signed_amount


def submit(act: Actions, typed: Fields, meeting: int) -> list[int] | None:
    """Carry out a form. If it gives up a seat, returns those who get a seat as a result."""
    club, person = act.club, typed.number("person")
    role: Role = "member" if typed["role"] == "member" else "substitute"
    match typed["action"]:
        case "answer":
            seated = act.answer(person, meeting, coming := typed["coming"] == "yes")
            return None if coming else seated
        case "seat":
            act.seat(person, meeting)
        case "set-host":
            typed = typed.over({"host": str(club.meeting(meeting).host or 0)})
            act.set_host(meeting, typed.number("host") or None)
        case "swap-hosts":
            act.swap_hosts(meeting, typed.number("other"), typed.number("host") or None)
        case "move":
            typed = typed.over(meeting_fields(club.meeting(meeting)))
            act.move_meeting(meeting, typed["starts"], typed["place"])
        case "skip" | "unskip":
            act.skip_meeting(meeting, typed["action"] == "skip")
        case "add-meeting":
            act.add_meeting(typed["starts"])
        case "repeat":
            act.set_schedule(typed["first"], repeat_in(typed["repeat"]))
        case "pay":
            amount = read_signed_amount(typed["amount"], club.settings.currency)
            id, is_out = re.sub(r"[^0-9a-z]", "", typed["id"])[:64], typed["way"] == "out"
            act.pay(id, -abs(amount) if is_out else amount, typed["note"])
        case "take-back":
            act.remove_payment(typed["line"])
        case "add-person":
            act.add_person(typed["name"], role)
        case "add-me":
            act.join(typed["name"])
        case "describe":
            typed = typed.over(person_fields(club.person(person)))
            act.describe(person, typed["name"], typed["phone"], typed["address"])
        case "set-role":
            act.set_role(person, role)
        case "remove":
            act.remove_person(person)
        case "settings":
            typed = typed.over(settings_fields(club))
            language = typed["language"] if typed["language"] in LANGUAGES else None
            act.change_settings(typed["name"], seats_in(typed, len(club.members)), language)
        case "renew-member" | "renew-organizer":
            act.replace_link(typed["action"] == "renew-organizer")
        case _:
            raise Malformed("bad-request")
    return None
