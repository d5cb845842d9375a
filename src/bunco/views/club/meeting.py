"""One meeting: when and where it is, the visitor's answer, and who is coming."""

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.club import Meeting
from bunco.files.club_calendar import google_link
from bunco.game.players import FEWEST_PLAYERS
from bunco.views.club import follow_ups
from bunco.views.club.messages import about_seats
from bunco.views.club.rsvp import rsvp, submit_answer, who_is_coming
from bunco.views.club.screen import ClubScreen
from bunco.views.club.winners import prizes_won
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link, Note, buttons, dotted
from bunco.words import club as club_words


class Start(View):
    address: str
    label: str
    style: str


class StartEarly(View):
    """A start button behind a confirmation, since starting turns everyone's link into a card."""

    question: str
    start: Start


class MeetingCard(View):
    when: str
    where: str
    note: str
    content: Content
    zone: str = ""


class ToCalendar(View):
    file: str
    google: str


class OneMeeting(ClubScreen):
    paths = ("/meetings/{meeting}",)
    tab = "dates"

    def content(self) -> Content:
        meeting, say = self.meeting, self.say
        is_ahead = meeting in dates.unstarted(self.club, self.now) and not meeting.skipped
        answer_for = Link(
            self.address_of(meeting, "answers"), say("Answer for someone"), "button grows"
        )
        change = Link(self.address_of(meeting, "change"), say("Change this date"), "button grows")
        return [
            follow_ups.follow_ups(self, meeting),
            meeting_card(self, meeting),
            buttons(
                answer_for if is_ahead else None, change if is_ahead or self.runs(meeting) else None
            ),
            Link(self.address_of(meeting, "print"), say("Print score cards")) if is_ahead else None,
            to_calendar(self, meeting) if is_ahead else None,
            _start_early(self, meeting) if is_ahead else None,
        ]

    def submit(self, act: Actions) -> str:
        if self.typed["action"] in follow_ups.ACTIONS:
            return follow_ups.submit_follow_up(self, act, act.club.meeting(self.meeting.id))
        person = self.typed.number("person")
        return self.visitor.path + submit_answer(self, act, self.meeting, person)


def to_calendar(screen: ClubScreen, meeting: Meeting) -> ToCalendar:
    file = f"{screen.home}/files/meeting-{meeting.id}.ics"
    return ToCalendar(file, google_link(screen.club, screen.now, meeting))


def other_zone(screen: ClubScreen, meeting: Meeting) -> str:
    details = screen.club.details_of(meeting)
    zones = (details.timezone, screen.visitor.timezone)
    return club_words.in_another_zone(screen.words, details.starts, *zones)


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
            [rsvp(screen, meeting), about_seats(screen, meeting)] if is_open else None,
            _way_in(screen, meeting),
            who_is_coming(screen, meeting) if lists_people else None,
        ]
    zone = "" if is_past or meeting.played else other_zone(screen, meeting)
    note = meeting.note if is_past else screen.club.details_of(meeting).note
    return MeetingCard(when, where(screen, meeting), note, content, zone)


def _way_in(screen: ClubScreen, meeting: Meeting) -> Content:
    """Return the buttons that start the night, lead to it, or enter its winners."""
    say, club, start = screen.say, screen.club, screen.address_of(meeting, "night")
    winners = screen.address_of(meeting, "winners")
    if meeting.night:
        host = Start(start, say("Host screen"), "quiet")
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
    start = Start(screen.address_of(meeting, "night"), screen.say("Start it now"), "")
    return StartEarly(club_words.starting_early(screen.words, meeting), start)
