"""One meeting: when and where it is, the visitor's answer, and who is coming."""

from urllib.parse import urlencode

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.club import Meeting
from bunco.club.seats import free_seats
from bunco.files.club_calendar import google_link
from bunco.game.players import FEWEST_PLAYERS
from bunco.views.club.messages import about_seats
from bunco.views.club.screen import ClubScreen
from bunco.views.club.winners import prizes_won
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link, Note, buttons, dotted
from bunco.words import club as club_words


class Answers(View):
    address: str
    person: int
    coming: bool
    away: bool
    status: str
    brings: str


class Start(View):
    address: str
    label: str
    style: str


class StartEarly(View):
    """A start button behind a confirmation, since starting turns everyone's link into a card."""

    question: str
    start: Start


class WhoIsComing(View):
    """`confirmed` has the name of each person who said yes, and what they are bringing."""

    count: str
    confirmed: list[tuple[str, str]]
    others: list[str]


class MeetingCard(View):
    when: str
    where: str
    note: str
    content: Content


class ToCalendar(View):
    file: str
    google: str


class OneMeeting(ClubScreen):
    paths = ("/meetings/{meeting}",)
    tab = "dates"

    def content(self) -> Content:
        meeting, say = self.meeting, self.say
        is_ahead = meeting in dates.unstarted(self.club, self.now) and not meeting.skipped
        file = f"{self.home}/files/meeting-{meeting.id}.ics"
        answer_for = Link(
            self.address_of(meeting, "answers"), say("Answer for someone"), "button grows"
        )
        change = Link(self.address_of(meeting, "change"), say("Change this date"), "button grows")
        return [
            meeting_card(self, meeting),
            buttons(
                answer_for if is_ahead else None, change if is_ahead or self.runs(meeting) else None
            ),
            Link(self.address_of(meeting, "print"), say("Print score cards")) if is_ahead else None,
            ToCalendar(file, google_link(self.club, self.now, meeting)) if is_ahead else None,
            _start_early(self, meeting) if is_ahead else None,
        ]

    def submit(self, act: Actions) -> str:
        typed, meeting = self.typed, self.meeting
        is_next = meeting == dates.next_meeting(self.club, self.now)
        address = self.home if is_next else self.address_of(meeting)
        if typed["action"] == "bring":
            act.bring(typed.number("person"), meeting.id, typed["brings"])
            return address
        return address + answer(act, self)


def answer(act: Actions, screen: ClubScreen) -> str:
    """Record a posted answer. If it frees a seat, returns a query that names who got it."""
    coming = screen.typed["coming"] == "yes"
    seated = act.answer(screen.typed.number("person"), screen.meeting.id, coming)
    query = urlencode({"seated": seated or [0]}, doseq=True)
    return "" if coming or not act.club.settings.seats else f"?{query}"


def where(screen: ClubScreen, meeting: Meeting) -> str:
    say, host = screen.say, meeting.hosted_by
    is_over = meeting.played or dates.is_past(screen.club, meeting.held, screen.now)
    nobody = "" if is_over or meeting.place or screen.club.settings.place else say("Needs a host")
    hosts = say("%(name)s hosts", name=screen.name(host)) if host else nobody
    if is_over:
        return dotted(
            [say("Host: %(name)s", name=screen.name(host)) if host else "", meeting.place]
        )
    return dotted([hosts, screen.club.details_of(meeting).place])


def meeting_card(screen: ClubScreen, meeting: Meeting, lists_people: bool = True) -> MeetingCard:
    words, is_past = screen.words, dates.is_past(screen.club, meeting.held, screen.now)
    when = (club_words.date if is_past else club_words.when)(words, meeting.held)
    if meeting.skipped:
        return MeetingCard(when, screen.say("Canceled"), "", None)
    content: Content
    if meeting.summary or is_past:
        share = Link(screen.address_of(meeting, "picture"), screen.say("Share the picture"))
        content = [
            prizes_won(screen, meeting),
            share if meeting.summary else None,
            _way_in(screen, meeting),
        ]
    else:
        is_open = not meeting.night
        content = [
            [_answers(screen, meeting), about_seats(screen, meeting)] if is_open else None,
            _way_in(screen, meeting),
            _who_is_coming(screen, meeting) if lists_people else None,
        ]
    note = meeting.note if is_past else screen.club.details_of(meeting).note
    return MeetingCard(when, where(screen, meeting), note, content)


def _who_is_coming(screen: ClubScreen, meeting: Meeting) -> WhoIsComing:
    say, seats, here = screen.say, screen.club.settings.seats, len(meeting.coming)
    confirmed = screen.in_order(each for each in meeting.coming if each in meeting.confirmed)
    answered = {*meeting.confirmed, *meeting.waiting, *meeting.away}
    silent = [each for each in {*screen.club.members, *meeting.coming} if each not in answered]
    waiting = screen.words.listing(map(screen.name, meeting.waiting))
    others = [
        silent and say("No answer yet: %(names)s.", names=screen.names(silent)),
        waiting and say("Waiting: %(names)s.", names=waiting),
        meeting.away and say("Can't come: %(names)s.", names=screen.names(meeting.away)),
    ]
    return WhoIsComing(
        say("In: %(here)s of %(all)s", here=here, all=seats)
        if seats
        else say("In: %(here)s", here=here),
        [(screen.name(each), meeting.brings.get(each, "")) for each in confirmed],
        [str(line) for line in others if line],
    )


def _way_in(screen: ClubScreen, meeting: Meeting) -> Content:
    """Return the buttons that start the night, lead to it, or enter its winners."""
    say, club, start = screen.say, screen.club, screen.address_of(meeting, "night")
    winners = screen.address_of(meeting, "winners")
    if meeting.night:
        host = Start(start, say("Host desk"), "quiet")
        if meeting.summary:
            results = Link(f"/n/{meeting.night}/results", say("All results"))
            return [results, host if screen.organizer else None]
        label = say("To my card") if screen.person in meeting.players else say("Follow the night")
        return [Link(screen.address_of(meeting, "card"), label, "button primary large"), host]
    if meeting.summary:
        return Link(winners, say("Change the winners")) if screen.runs(meeting) else None
    if not dates.has_begun(club, meeting, screen.now):
        return None
    is_tonight = not dates.is_past(club, meeting.held, screen.now)
    on_paper = club.settings.caller_mode or not is_tonight
    enter = Link(winners, say("Enter the winners"), "button gold large" if on_paper else "button")
    can_start = is_tonight and len(meeting.coming) >= FEWEST_PLAYERS
    plays = screen.organizer or screen.person in meeting.coming
    style = "quiet" if not plays else "" if on_paper else "gold large"
    ways: list[Content] = [
        enter if screen.runs(meeting) else None,
        Start(start, say("Start tonight"), style) if can_start else None,
    ]
    return ways if on_paper else ways[::-1]


def _start_early(screen: ClubScreen, meeting: Meeting) -> StartEarly | Note | None:
    is_early = not dates.has_begun(screen.club, meeting, screen.now)
    if not (is_early and screen.runs(meeting) and len(meeting.coming) >= FEWEST_PLAYERS):
        return None
    question = screen.say(
        "It is set for %(date)s. Starting it seats everyone and ends the answering.",
        date=club_words.when(screen.words, meeting.starts),
    )
    start = Start(screen.address_of(meeting, "night"), screen.say("Start it now"), "")
    return StartEarly(question, start)


def _answers(screen: ClubScreen, meeting: Meeting) -> Answers | None:
    if not (me := screen.person):
        return None
    say = screen.say
    status = say("You have a seat.") if me in meeting.coming else ""
    if me in meeting.waiting:
        place = meeting.waiting.index(me) + 1
        status = say("You are number %(place)s in line for a seat.", place=place)
    elif not status and me not in meeting.away:
        status = say("There is a seat for you, if you say yes.")
        if free_seats(screen.club, meeting) == 0:
            status = say("All seats are taken. Say yes, and you get the next that is free.")
    said_yes = me in meeting.confirmed or me in meeting.waiting
    brings = screen.typed.get("brings", meeting.brings.get(me, ""))
    return Answers(screen.address_of(meeting), me, said_yes, me in meeting.away, status, brings)
