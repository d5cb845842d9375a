"""The changes that people make to a club: who may make each, and how it is logged."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bunco.club import changes, dates, merging, money, party, people, results, schedule, seats
from bunco.club.club import ORGANIZER, Answer, Card, Club, Person, Repeat, Role, Settings, Won
from bunco.club.past_winners import PastNight, add_past_nights
from bunco.club.settings import change_settings
from bunco.game.ledger import Line
from bunco.game.refusal import Forbidden


@dataclass
class Actions:
    """Changes `club` for someone who has its link. `person` is who they say they are.

    Doing the same thing twice changes and logs nothing the second time.
    """

    club: Club
    now: float
    organizer: bool
    person: int | None = None

    @property
    def by(self) -> int | None:
        """The person that the club's log credits with the change."""
        return self.person or (ORGANIZER if self.organizer else None)

    def runs(self, meeting: int) -> bool:
        """Whether this is the organizer or that meeting's host."""
        host = self.club.meeting(meeting).hosted_by
        return self.organizer or (host is not None and host == self.person)

    # Any member may do these.

    def answers_for(self, person: int) -> bool:
        """Whether a party's page lets this visitor answer for the person."""
        inviter = self.club.anyone(person).invited_by
        return self.organizer or (self.person is not None and self.person in (person, inviter))

    def answer(self, person: int, meeting: int, said: Answer) -> list[int]:
        """Record an answer. Returns the others who get a seat as a result.

        The friends of someone who can't come are not expected either.
        """
        with self._logged({"yes": "coming", "no": "away"}.get(said, said), person, meeting):
            seated = seats.answer(self.club, meeting, person, said)
        for friend in self.club.active if said == "no" else ():
            if friend.invited_by == person and self.club.meetings[meeting].answer_of(friend.id):
                seated += self.answer(friend.id, meeting, "no")
        return [each for each in seated if each in self.club.meetings[meeting].coming]

    def bring_friend(self, inviter: int, meeting: int, name: str) -> None:
        """Say yes for a friend, adding the friend unless the inviter has brought them before."""
        club, inviter = self.club, self.club.person(inviter).id
        known = club.named(" ".join(name.split()))
        if not known or known.left or known.invited_by != inviter:
            known = club.people[self.add_substitute(name)]
            club.people[known.id] = replace(known, invited_by=inviter)
        self.answer(known.id, meeting, "yes")

    def bring(self, person: int, meeting: int, what: str) -> None:
        with self._logged("brings", person, meeting):
            seats.bring(self.club, meeting, person, what)

    def set_host(self, meeting: int, host: int | None) -> None:
        is_closed = self.club.meeting(meeting).played or self.club.settings.party
        self._require_organizer(unless=not is_closed)
        with self._logged("host", meeting=meeting):
            dates.set_host(self.club, meeting, host)

    def swap_hosts(self, meeting: int, other: int, host: int | None) -> None:
        """Swap two meetings' hosts if `host` still hosts `meeting`, so a double tap swaps once."""
        if self.club.meeting(meeting).host == host:
            with self._logged("host", meeting=meeting), self._logged("host", meeting=other):
                dates.swap_hosts(self.club, meeting, other)

    def add_substitute(self, name: str) -> int:
        person = people.add_person(self.club, name, "substitute", self.now)
        self._log("joined", person)
        return person

    def join(self, name: str) -> None:
        """Add oneself as a substitute, and be that person from now on."""
        self.person = people.add_person(self.club, name, "substitute", self.now)
        self._log("joined", self.person)

    # The organizer, or the person or host concerned.

    def describe(self, person: int, name: str, phone: str, address: str) -> None:
        self._require_organizer(unless=person == self.person)
        was = self.club.anyone(person).name
        with self._logged("person" if name == was else "renamed", person, text=was):
            people.describe(self.club, person, name, phone, address)

    def describe_meeting(
        self, meeting: int, starts: str, place: str, note: str, theme: str
    ) -> None:
        club, was = self.club, self.club.meeting(meeting).starts
        time = dates.read_time(starts, club.zone)
        self._require_organizer(unless=self.runs(meeting) and time == was)
        if time != was and not dates.is_past(club, was, self.now):
            dates.check_not_past(club, time, self.now)
        with self._logged("moved", meeting=meeting):
            dates.describe(club, meeting, time, place, note, theme)

    def enter_results(
        self, meeting: int, played: Collection[int], cards: Mapping[int, Card], won: Sequence[Won]
    ) -> None:
        self._require_organizer(unless=self.runs(meeting))
        with self._logged("results" if played or cards or won else "no-results", meeting=meeting):
            results.enter(self.club, meeting, played, cards, won)
            people.unseat_those_who_left(self.club, self.now)

    # Only the organizer.

    def seat(self, person: int, meeting: int) -> None:
        self._require_organizer()
        with self._logged("seated", person, meeting):
            seats.seat(self.club, meeting, person)

    def seat_exactly(self, meeting: int, here: Collection[int]) -> None:
        self._require_organizer()
        with self._logged("moved", meeting=meeting):
            seats.seat_exactly(self.club, meeting, here)

    def clear_answers(self, meeting: int) -> None:
        self._require_organizer()
        with self._logged("asked-again", meeting=meeting):
            found = dates.unplayed(self.club, meeting)
            self.club.meetings[meeting] = dates.without_answers(self.club, found)

    def change_party(self, settings: Settings, starts: str) -> None:
        self._require_organizer()
        with self._logged("settings"):
            change_settings(self.club, settings, self.now)
            party.move(self.club, dates.read_time(starts, self.club.zone), self.now)

    def make_monthly(self, name: str) -> None:
        self._require_organizer()
        with self._logged("schedule"):
            party.make_monthly(self.club, name, self.person, self.now)

    def skip_meeting(self, meeting: int, skipped: bool) -> None:
        self._require_organizer()
        with self._logged("skipped" if skipped else "moved", meeting=meeting):
            dates.skip(self.club, meeting, skipped)

    def add_meeting(self, starts: str) -> int:
        """Add a meeting, which may be in the past, unless there is one at that time."""
        self._require_organizer()
        time = dates.read_time(starts, self.club.zone)
        for each in self.club.meetings.values():
            if each.starts == time and not each.skipped:
                return each.id
        meeting = dates.add_meeting(self.club, time).id
        self._log("added", meeting=meeting)
        return meeting

    def set_schedule(self, first: str, repeat: Repeat) -> None:
        self._require_organizer()
        dates.check_not_past(self.club, time := dates.read_time(first, self.club.zone), self.now)
        with self._logged("schedule"):
            schedule.reschedule(self.club, time, repeat, self.now)

    def add_past_winners(self, nights: Sequence[PastNight], same_as: Mapping[str, str]) -> None:
        self._require_organizer()
        if added := add_past_nights(self.club, nights, same_as):
            self._log("past-winners", text=str(added))

    def pay(self, id: str, amount: int, note: str) -> None:
        self._require_organizer()
        if money.add_line(self.club, Line(id, amount, note, self.now)):
            self._log("line-added", amount=amount)

    def void(self, id: str) -> None:
        self._require_organizer()
        if (line := self.club.payments.get(id)) and not line.voided:
            money.void(self.club, line)
            self._log("line-voided", amount=line.amount)

    def set_dues_paid(self, person: int, period: str, paid: bool) -> None:
        """Add a line for someone's dues, or void it."""
        self._require_organizer()
        club, period = self.club, money.period_called(self.club, period).key
        if (line := money.dues_paid(club).get((period, person))) and not paid:
            self.void(line.id)
        elif paid and not line:
            # The API's ids are ASCII, so this cannot clash with one of them.
            id, amount = f"§{len(club.payments)}", club.settings.dues
            payer = club.person(person).id
            money.add_line(club, Line(id, amount, "", self.now, payer=payer, period=period))
            self._log("dues", person, amount=amount)

    def add_people(self, listed: Sequence[people.Listed]) -> None:
        self._require_organizer()
        before = self.club.people.copy()
        for person in people.add_listed(self.club, listed, self.now):
            if (was := before.get(person)) != self.club.people[person]:
                self._log("person" if was and not was.left else "joined", person)

    def set_role(self, person: int, role: Role) -> None:
        self._require_organizer()
        with self._logged("person", person):
            people.set_role(self.club, person, role, self.now)

    def remove_person(self, person: int) -> None:
        self._require_organizer()
        with self._logged("left", person):
            people.remove_person(self.club, person, self.now)

    def replace_member(self, member: int, name: str) -> Person:
        self._require_organizer()
        new = people.replace_member(self.club, member, name, self.now)
        self._log("replaced", new, text=self.club.people[member].name)
        return self.club.people[new]

    def merge(self, duplicate: int, person: int) -> None:
        self._require_organizer()
        merging.merge(self.club, duplicate, person, self.now)
        self._log("merged", person, text=self.club.people[duplicate].name)

    def change_settings(self, settings: Settings) -> None:
        self._require_organizer()
        with self._logged("settings"):
            change_settings(self.club, settings, self.now)

    def replace_link(self, organizers: bool) -> None:
        """Replace the organizer's links, or else the members' link and the calendar feed's."""
        self._require_organizer()
        was = self.club.settings.generations
        stopped = ["organizer", "handover"] if organizers else ["member", "calendar"]
        renewed = {each: was.get(each, 0) + 1 for each in stopped}
        self.club.settings = replace(self.club.settings, generations=was | renewed)
        self._log("organizers-link" if organizers else "members-link")

    def _require_organizer(self, unless: bool = False) -> None:
        if not (self.organizer or unless):
            raise Forbidden("organizer-only")

    @contextmanager
    def _logged(
        self, what: str, person: int | None = None, meeting: int | None = None, text: str = ""
    ) -> Iterator[None]:
        """Log the change that is made inside the block, if there is any."""
        before = self.club.draft()
        yield
        if self.club != before:
            self._log(what, person, meeting, text=text)

    def _log(
        self,
        what: str,
        person: int | None = None,
        meeting: int | None = None,
        amount: int = 0,
        text: str = "",
    ) -> None:
        changes.note(self.club, self.now, self.by, what, person, meeting, amount, text)
