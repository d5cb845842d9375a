"""The club's front page: the next meeting, and the visitor's answer to it."""

import re
from urllib.parse import quote

from bunco.club import dates
from bunco.club.club import Meeting
from bunco.club.seats import free_seats
from bunco.game.players import FEWEST_PLAYERS
from bunco.live.room import NotFound
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link, Note, dotted
from bunco.views.widgets.lists import NameButtons
from bunco.words import club as club_words
from bunco.words.language import Words

CHANGES_SHOWN = 15


class WhoAreYou(View):
    home: str
    names: NameButtons
    typed: str


class Answers(View):
    home: str
    meeting: int
    person: int
    coming: bool
    away: bool
    status: str


class Message(View):
    heading: str
    shown: str
    text: str
    sms: str


class Start(View):
    home: str
    meeting: int
    label: str
    style: str


class StartEarly(View):
    """A start button behind a confirmation, since starting turns everyone's link into a card."""

    question: str
    start: Start


class MeetingCard(View):
    when: str
    where: str
    above: Content
    count: str
    coming: list[tuple[str, bool]]
    others: list[str]
    below: Content


class Changes(View):
    lines: list[tuple[str, str]]


class Me(View):
    home: str
    name: str


class Next(ClubScreen):
    """The next meeting, and the visitor's answer to it."""

    paths = ("/next",)
    socket_name, socket_params = "next", ("seated",)
    tab = "next"

    def content(self) -> Content:
        club, say = self.club, self.words.say
        meeting = dates.next_meeting(club, self.now)
        content: list[Content] = [
            None if self.person else _who_are_you(self),
            meeting_card(self, meeting, leads=True)
            if meeting
            else Note(say("No date is set."), "panel"),
            _changes(self),
            Me(self.home, club.people[self.person].name) if self.person else None,
        ]
        if self.organizer:
            # Put the invitation and the meeting first, since an organizer does more than answer.
            content[:2] = [_invitation(self), content[1], content[0]]
        return content


class Home(Next):
    """The club's own address. While the visitor is playing, it leads to their card."""

    paths = ("",)
    socket_name = "home"

    def instead(self) -> str | None:
        meeting = self.playing
        return f"{self.home}/meetings/{meeting.id}/card" if meeting else None

    def check_still_admitted(self) -> None:
        """Once the night starts, the page must reload in order to be redirected."""
        super().check_still_admitted()
        if self.playing:
            raise NotFound("not-found")


def _who_are_you(screen: ClubScreen) -> WhoAreYou:
    people = sorted(
        screen.club.active,
        key=lambda each: (each.role != "member", screen.words.name_order(each.name)),
    )
    return WhoAreYou(
        screen.home,
        NameButtons([(each.id, each.name, False) for each in people]),
        screen.typed["name"],
    )


def _invitation(screen: ClubScreen) -> Content:
    """Offer the organizer an invitation to send, until someone else has made a change."""
    if any(each.by and each.by != screen.person for each in screen.club.changes.values()):
        return None
    say = screen.words.say
    text = say(
        "%(club)s has one link for dates and answers: %(link)s",
        club=screen.club.settings.name,
        link=screen.link(),
    )
    own = Link(
        f"{screen.home}/settings#organizer", say("Your own link, as the organizer"), "centred"
    )
    return [_message(screen.words, say("Send it to the group"), text), own]


def _message(words: Words, heading: str, text: str, link: str = "", phone: str = "") -> Message:
    """Return a message to send. A `link` at the end of `text` is sent but not displayed."""
    digits = "".join(each for each in phone if each in "+0123456789")
    # Android's messaging app cuts the text at an ampersand, even an encoded one.
    spelled_out = words.say("and")
    body = re.sub(r" ?& ?", f" {spelled_out} ", text)
    sms = f"sms:{digits}?&body={quote(body, safe='')}"
    return Message(heading, text.removesuffix(link), text, sms)


def where(screen: ClubScreen, meeting: Meeting) -> str:
    say, host = screen.words.say, meeting.host
    hosts = (
        say("%(name)s hosts", name=screen.club.people[host].name) if host else say("Needs a host")
    )
    return dotted([hosts, screen.club.place_of(meeting)])


def meeting_card(screen: ClubScreen, meeting: Meeting, leads: bool) -> MeetingCard:
    club, words, say = screen.club, screen.words, screen.words.say
    seats, here = club.settings.seats, len(meeting.coming)
    confirmed = {club.people[each].name for each in meeting.confirmed}
    waiting = [club.people[each].name for each in meeting.waiting]
    others = [
        say("Waiting: %(names)s.", names=words.listing(waiting)) if waiting else "",
        say("Can't come: %(names)s.", names=words.listing(screen.names(meeting.away)))
        if meeting.away
        else "",
    ]
    is_open = not meeting.night and not meeting.skipped
    details = Link(
        f"{screen.home}/meetings/{meeting.id}", say("Who is coming, and changes"), "button quiet"
    )
    return MeetingCard(
        club_words.when(words, meeting.starts),
        say("Skipped") if meeting.skipped else where(screen, meeting),
        [
            [_answers(screen, meeting), _messages(screen, meeting)] if is_open else None,
            _start(screen, meeting, leads),
        ],
        say("In: %(here)s of %(all)s", here=here, all=seats)
        if seats
        else say("In: %(here)s", here=here),
        [(name, name in confirmed) for name in screen.names(meeting.coming)],
        [*filter(None, others)],
        details if leads and is_open else None,
    )


def _start(screen: ClubScreen, meeting: Meeting, leads: bool) -> Content:
    say = screen.words.say
    if meeting.night:
        host = Start(screen.home, meeting.id, say("Host desk"), "quiet")
        if meeting.summary:
            results = Link(f"/n/{meeting.night}/results", say("Results"), "button primary")
            return [results, host if screen.organizer else None]
        label = say("To my card") if screen.person in meeting.players else say("Follow the night")
        return [
            Link(f"{screen.home}/meetings/{meeting.id}/card", label, "button primary large"),
            host,
        ]
    if meeting.skipped or len(meeting.coming) < FEWEST_PLAYERS:
        return None
    if dates.is_tonight(screen.club, meeting, screen.now) and screen.person not in meeting.away:
        plays = screen.organizer or screen.person in meeting.coming
        return Start(
            screen.home, meeting.id, say("Start tonight"), "gold large" if plays else "quiet"
        )
    question = say(
        "It is set for %(date)s. Starting it seats everyone and ends the answering.",
        date=club_words.when(screen.words, meeting.starts),
    )
    start = Start(screen.home, meeting.id, say("Start it now"), "")
    return None if leads else StartEarly(question, start)


def _answers(screen: ClubScreen, meeting: Meeting) -> Answers | None:
    if not (me := screen.person):
        return None
    say = screen.words.say
    status = say("You have a seat.") if me in meeting.coming else ""
    if me in meeting.waiting:
        status = say(
            "You are number %(place)s in line for a seat.", place=meeting.waiting.index(me) + 1
        )
    elif not status and me not in meeting.away:
        status = say("There is a seat for you, if you say yes.")
        if free_seats(screen.club, meeting) == 0:
            status = say("All seats are taken. Say yes, and you get the next that is free.")
    said_yes = me in meeting.confirmed or me in meeting.waiting
    return Answers(screen.home, meeting.id, me, said_yes, me in meeting.away, status)


def _messages(screen: ClubScreen, meeting: Meeting) -> Content:
    """Return messages for whoever freed a seat to send, since the app sends none itself."""
    club, words, link = screen.club, screen.words, screen.link()
    newly_seated = [each for each in meeting.coming if str(each) in screen.params.every("seated")]
    told = [
        _message(
            words,
            words.say("Tell %(name)s", name=club.people[each].name),
            club_words.seat_is_yours(words, club, meeting, each, link),
            link,
            club.people[each].phone,
        )
        for each in newly_seated
    ]
    asks = (
        screen.person in meeting.away
        or "seated" in screen.params
        or (screen.organizer and meeting.away)
    )
    wanted = club_words.players_needed_message(words, club, meeting, link) if asks else ""
    return [
        told,
        _message(words, words.say("Ask for a substitute"), wanted, link) if wanted else None,
    ]


def _changes(screen: ClubScreen) -> Changes | None:
    club, words = screen.club, screen.words
    lines = [
        (
            dotted(
                [
                    club_words.when(words, club.wall_time(each.at)),
                    club_words.who(words, club, each.by),
                ]
            ),
            club_words.what_changed(words, club, each),
        )
        for each in [*club.changes.values()][: -CHANGES_SHOWN - 1 : -1]
    ]
    return Changes(lines) if lines else None
