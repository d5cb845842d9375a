"""The club's front: the next meeting, and her answer to it."""

import re
from urllib.parse import quote

from bunco.club import dates
from bunco.club.club import Meeting
from bunco.club.seats import free_seats
from bunco.game.players import FEWEST_PLAYERS
from bunco.views.club import ClubVisit
from bunco.views.frame import Page
from bunco.views.parts.controls import Link, Note, dotted
from bunco.views.parts.lists import NameButtons
from bunco.views.view import Content, View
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
    news: str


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
    """Behind a question: it turns everyone's link into tonight's card."""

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


def next_page(visit: ClubVisit) -> Page:
    club, say = visit.club, visit.words.say
    meeting = dates.next_meeting(club, visit.now)
    content: list[Content] = [
        None if visit.person else _who_are_you(visit),
        meeting_card(visit, meeting, leads=True)
        if meeting
        else Note(say("No date is set."), "panel"),
        _changes(visit),
        Me(visit.home, club.people[visit.person].name) if visit.person else None,
    ]
    if visit.organizer:
        # She has other things to do here than answer.
        content[:2] = [_invitation(visit), content[1], content[0]]
    return visit.page("next", content, follows=True)


def _who_are_you(visit: ClubVisit) -> WhoAreYou:
    people = sorted(
        visit.club.active,
        key=lambda each: (each.role != "member", visit.words.name_order(each.name)),
    )
    return WhoAreYou(
        visit.home,
        NameButtons([(each.id, each.name, False) for each in people]),
        visit.typed["name"],
    )


def _invitation(visit: ClubVisit) -> Content:
    """Until somebody else has used the link."""
    if any(each.by and each.by != visit.person for each in visit.club.changes.values()):
        return None
    say = visit.words.say
    text = say(
        "%(club)s has one link for dates and answers: %(link)s",
        club=visit.club.settings.name,
        link=visit.link(),
    )
    own = Link(
        f"{visit.home}/settings#organizer", say("Your own link, as the organizer"), "centred"
    )
    return [_message(visit.words, say("Send it to the group"), text), own]


def _message(words: Words, heading: str, text: str, link: str = "", phone: str = "") -> Message:
    """The `link` at its end is sent, but need not be read."""
    digits = "".join(each for each in phone if each in "+0123456789")
    # Android's messaging app cuts the text at an ampersand, even an encoded one.
    spelled_out = words.say("and")
    body = re.sub(r" ?& ?", f" {spelled_out} ", text)
    sms = f"sms:{digits}?&body={quote(body, safe='')}"
    return Message(heading, text.removesuffix(link), text, sms)


def where(visit: ClubVisit, meeting: Meeting) -> str:
    say, host = visit.words.say, meeting.host
    hosts = (
        say("%(name)s hosts", name=visit.club.people[host].name) if host else say("Needs a host")
    )
    return dotted([hosts, visit.club.place_of(meeting)])


def meeting_card(visit: ClubVisit, meeting: Meeting, leads: bool) -> MeetingCard:
    club, words, say = visit.club, visit.words, visit.words.say
    seats, here = club.settings.seats, len(meeting.coming)
    confirmed = {club.people[each].name for each in meeting.confirmed}
    waiting = [club.people[each].name for each in meeting.waiting]
    others = [
        say("Waiting: %(names)s.", names=words.listing(waiting)) if waiting else "",
        say("Can't come: %(names)s.", names=words.listing(visit.names(meeting.away)))
        if meeting.away
        else "",
    ]
    is_open = not meeting.night and not meeting.skipped
    details = Link(
        f"{visit.home}/meetings/{meeting.id}", say("Who is coming, and changes"), "button quiet"
    )
    return MeetingCard(
        club_words.when(words, meeting.starts),
        say("Skipped") if meeting.skipped else where(visit, meeting),
        [
            [_answers(visit, meeting), _messages(visit, meeting)] if is_open else None,
            _start(visit, meeting, leads),
        ],
        say("In: %(here)s of %(all)s", here=here, all=seats)
        if seats
        else say("In: %(here)s", here=here),
        [(name, name in confirmed) for name in visit.names(meeting.coming)],
        [*filter(None, others)],
        details if leads and is_open else None,
    )


def _start(visit: ClubVisit, meeting: Meeting, leads: bool) -> Content:
    say = visit.words.say
    if meeting.night:
        host = Start(visit.home, meeting.id, say("Host desk"), "quiet")
        if meeting.summary:
            results = Link(f"/n/{meeting.night}/results", say("Results"), "button primary")
            return [results, host if visit.organizer else None]
        label = say("To my card") if visit.person in meeting.players else say("Follow the night")
        return [
            Link(f"{visit.home}/meetings/{meeting.id}/card", label, "button primary large"),
            host,
        ]
    if meeting.skipped or len(meeting.coming) < FEWEST_PLAYERS:
        return None
    if dates.is_tonight(visit.club, meeting, visit.now) and visit.person not in meeting.away:
        plays = visit.organizer or visit.person in meeting.coming
        return Start(
            visit.home, meeting.id, say("Start tonight"), "gold large" if plays else "quiet"
        )
    question = say(
        "It is set for %(date)s. Starting it seats everyone and ends the answering.",
        date=club_words.when(visit.words, meeting.starts),
    )
    start = Start(visit.home, meeting.id, say("Start it now"), "")
    return None if leads else StartEarly(question, start)


def _answers(visit: ClubVisit, meeting: Meeting) -> Answers | None:
    if not (me := visit.person):
        return None
    say = visit.words.say
    news = say("You have a seat.") if me in meeting.coming else ""
    if me in meeting.waiting:
        news = say(
            "You are number %(place)s in line for a seat.", place=meeting.waiting.index(me) + 1
        )
    elif not news and me not in meeting.away:
        news = say("There is a seat for you, if you say yes.")
        if free_seats(visit.club, meeting) == 0:
            news = say("All seats are taken. Say yes, and you get the next that is free.")
    said_yes = me in meeting.confirmed or me in meeting.waiting
    return Answers(visit.home, meeting.id, me, said_yes, me in meeting.away, news)


def _messages(visit: ClubVisit, meeting: Meeting) -> Content:
    """For whoever has freed a seat: the product sends nothing itself."""
    club, words, link = visit.club, visit.words, visit.link()
    lucky = [each for each in meeting.coming if str(each) in visit.given.every("seated")]
    told = [
        _message(
            words,
            words.say("Tell %(name)s", name=club.people[each].name),
            club_words.seat_is_yours(words, club, meeting, each, link),
            link,
            club.people[each].phone,
        )
        for each in lucky
    ]
    asks = (
        visit.person in meeting.away
        or "seated" in visit.given
        or (visit.organizer and meeting.away)
    )
    wanted = club_words.seats_wanted(words, club, meeting, link) if asks else ""
    return [
        told,
        _message(words, words.say("Ask for a substitute"), wanted, link) if wanted else None,
    ]


def _changes(visit: ClubVisit) -> Changes | None:
    club, words = visit.club, visit.words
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
