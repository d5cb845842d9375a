"""The visitor's answer to a meeting or a party, and the list of who is coming."""

from typing import NamedTuple, cast, get_args
from urllib.parse import urlencode

from bunco.club.actions import Actions
from bunco.club.club import Answer, Meeting
from bunco.club.seats import free_seats
from bunco.game.refusal import Forbidden, Malformed
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import View


class Reply(NamedTuple):
    value: Answer
    label: str
    chosen: bool


class Friend(NamedTuple):
    person: int
    name: str


class Replies(View):
    replies: list[Reply]


class Extras(View):
    """What someone who said yes can add."""

    brings: str
    friend: str
    friends: list[Friend]
    is_open: bool


class Rsvp(View):
    meeting: int
    person: int
    replies: Replies
    status: str
    extras: Extras | None


class WhoIsComing(View):
    """`confirmed` has the name of each person who said yes, and what they are bringing."""

    count: str
    confirmed: list[tuple[str, str]]
    others: list[str]


def replies(screen: ClubScreen, chosen: Answer | None) -> Replies:
    say = screen.say
    labels: dict[Answer, str] = {
        "yes": say("I'm in"),
        "no": say("Can't come"),
        "maybe": say("Maybe"),
    }
    return Replies([Reply(value, label, value == chosen) for value, label in labels.items()])


def rsvp(screen: ClubScreen, meeting: Meeting) -> Rsvp | None:
    if not (me := screen.person):
        return None
    say, typed, said = screen.say, screen.typed, meeting.answer_of(me)
    status = say("You have a seat.") if me in meeting.coming else ""
    if me in meeting.waiting:
        place = meeting.waiting.index(me) + 1
        status = say("You are number %(place)s in line for a seat.", place=place)
    elif said == "no":
        status = say("Thanks for letting us know.")
    elif not status:
        status = say("There is a seat for you, if you say yes.")
        if free_seats(screen.club, meeting) == 0:
            status = say("All seats are taken. Say yes, and you get the next that is free.")
    friends = [
        Friend(each.id, each.name)
        for each in screen.club.active
        if each.invited_by == me and meeting.answer_of(each.id) == "yes"
    ]
    brings = typed.get("brings", meeting.brings.get(me, ""))
    extras = Extras(brings, typed["friend"], friends, typed["action"] == "extras")
    return Rsvp(meeting.id, me, replies(screen, said), status, extras if said == "yes" else None)


def submit_answer(screen: ClubScreen, act: Actions, meeting: Meeting, person: int) -> str:
    """Carry out a posted answer. If it frees a seat, returns a query that names who got it."""
    typed = screen.typed
    if act.club.settings.party and not act.answers_for(person):
        raise Forbidden("host-only")
    if typed["action"] == "extras":
        act.bring(person, meeting.id, typed["brings"])
        if typed["friend"].strip():
            act.bring_friend(person, meeting.id, typed["friend"])
        return ""
    if (said := typed["coming"]) not in get_args(Answer):
        raise Malformed("bad-request")
    seated = act.answer(person, meeting.id, cast(Answer, said))
    frees_a_seat = seated or (said == "no" and act.club.settings.seats)
    return "?" + urlencode({"seated": seated or [0]}, doseq=True) if frees_a_seat else ""


def who_is_coming(screen: ClubScreen, meeting: Meeting) -> WhoIsComing:
    say, club, here = screen.say, screen.club, len(meeting.coming)
    confirmed = screen.in_order(each for each in meeting.coming if each in meeting.confirmed)
    expected = {*club.members, *meeting.coming}
    expected |= {each.id for each in club.active if club.settings.party}
    silent = [each for each in expected if not meeting.answer_of(each)]
    waiting = screen.words.listing(map(screen.name, meeting.waiting))
    others = [
        meeting.maybe and say("Maybe: %(names)s.", names=screen.names(meeting.maybe)),
        waiting and say("Waiting: %(names)s.", names=waiting),
        silent and say("No answer yet: %(names)s.", names=screen.names(silent)),
        meeting.away and say("Can't come: %(names)s.", names=screen.names(meeting.away)),
    ]
    seats = club.settings.seats
    count = say("Coming: %(here)s", here=here)
    if seats:
        # A member has a seat without answering, so not everyone who is counted has said yes.
        count = say("Seats taken: %(here)s of %(all)s", here=here, all=seats)
    return WhoIsComing(
        count,
        [(screen.name(each), meeting.brings.get(each, "")) for each in confirmed],
        [str(line) for line in others if line],
    )
