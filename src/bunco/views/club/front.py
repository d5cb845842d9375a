"""The club's front page: the next meeting, and the visitor's answer to it."""

from datetime import datetime, timedelta
from itertools import takewhile

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.live.room import NotFound
from bunco.views.club import invitation
from bunco.views.club.meeting import meeting_card
from bunco.views.club.messages import message
from bunco.views.club.rsvp import submit_answer
from bunco.views.club.screen import ClubScreen
from bunco.views.club.winners import never_ended, prizes_won
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Box, Fold, Link, Note, Panel
from bunco.views.widgets.lists import NameButtons
from bunco.words import club as club_words

# The last meeting stays on the front page for this long.
RECENT = timedelta(days=14)


class WhoAreYou(View):
    home: str
    names: NameButtons
    typed: str


class Next(ClubScreen):
    paths = ("/next",)
    socket_name, socket_params = "next", ("seated", "opened", "changed")
    tab = "next"
    serves_parties = True

    def content(self) -> Content:
        if self.party:
            return invitation.content(self)
        say, meeting = self.say, dates.next_meeting(self.club, self.now)
        # A member who has not picked a name sees the names once, as buttons.
        asks_first = not self.person and not self.organizer
        card: Content = Note(say("No date is set."), "panel")
        if meeting:
            more = Link(self.address_of(meeting), say("More about this date"), "button quiet")
            card = meeting_card(self, meeting, lists_people=not asks_first)
            card.content = [card.content, more]
        card = [self._canceled(), card]
        if asks_first:
            return [card, Panel(say("Who are you?"), self._who_are_you())]
        asks_later = Fold(
            say("Which name is yours?"), self._who_are_you(), is_open=bool(self.typed)
        )
        return [
            self._invitation() if self.organizer else None,
            never_ended(self) if self.organizer else None,
            self._missing_winners(),
            card,
            self._last_winners(),
            invitation.NotMe(self.home, self.name(self.person))
            if self.person
            else Box("panel folds", asks_later),
            self.button("settings", say("Settings"), "quiet") if self.organizer else None,
        ]

    def submit(self, act: Actions) -> str:
        if self.party:
            return self.home + invitation.submit_form(self, act)
        if "person" not in self.typed:
            act.join(self.typed["name"])
            return self.home
        # The page may have been open since before the next meeting became another.
        meeting = act.club.meeting(self.typed.number("meeting"))
        return self.home + submit_answer(self, act, meeting, self.typed.number("person"))

    def _who_are_you(self) -> WhoAreYou:
        people = self.in_order(each.id for each in self.club.active)
        people.sort(key=lambda each: self.club.people[each].role != "member")
        names = NameButtons([(each, self.name(each), False) for each in people])
        return WhoAreYou(self.home, names, self.typed["name"])

    def _invitation(self) -> Content:
        """Offer the link to send, until someone else has used it, and again after a restore."""
        say, link, is_restored = self.say, self.link(), "opened" in self.params
        is_in_use = any(each.by and each.by != self.person for each in self.club.changes.values())
        if is_in_use and not is_restored:
            return None
        name = self.club.settings.name
        text = say("%(club)s has one link for dates and answers: %(link)s", club=name, link=link)
        new_links = say("The club has new links here. Send the group this one.")
        return [
            Note(new_links, "panel caution") if is_restored else None,
            message(self.words, say("Send it to the group"), text, link),
        ]

    def _canceled(self) -> list[Note]:
        """Return a note for each canceled date before the next meeting."""
        skipped = takewhile(lambda each: each.skipped, dates.upcoming(self.club, self.now))
        days = (club_words.day(self.words, each.held) for each in skipped)
        return [Note(self.say("%(day)s is canceled.", day=day), "panel caution") for day in days]

    def _missing_winners(self) -> Link | None:
        last = next(iter(dates.earlier(self.club, self.now)), None)
        if not last or last.played or not self.runs(last) or not self._is_recent(last.held):
            return None
        label = self.say("Enter the winners of %(day)s", day=club_words.day(self.words, last.held))
        return Link(self.address_of(last, "winners"), label, "button gold large")

    def _last_winners(self) -> Panel | None:
        last = next(iter(dates.earlier(self.club, self.now)), None)
        if not last or not last.summary or not self._is_recent(last.held):
            return None
        heading = self.say("Winners of %(day)s", day=club_words.day(self.words, last.held))
        more = Link(self.address_of(last), self.say("More about that night"), "button quiet")
        return Panel(heading, [prizes_won(self, last), more])

    def _is_recent(self, moment: datetime) -> bool:
        return abs(self.club.wall_time(self.now) - moment) < RECENT


class Home(Next):
    """The club's own address. While the visitor is playing, it leads to their card."""

    paths = ("",)
    socket_name = "home"

    def instead(self) -> str | None:
        meeting = self.playing
        return self.address_of(meeting, "card") if meeting else None

    def check_still_admitted(self) -> None:
        """Once the night starts, the page must reload in order to be redirected."""
        super().check_still_admitted()
        if self.playing:
            raise NotFound("not-found")
