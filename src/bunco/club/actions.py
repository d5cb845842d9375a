"""The changes that people make to a club: who may make each, and how it is logged."""

from dataclasses import dataclass, replace

from bunco.club import changes, dates, money, people, seats
from bunco.club.club import ORGANIZER, Club, Repeat, Role, Settings
from bunco.game.commands import NameTable
from bunco.game.night import Night
from bunco.game.refusal import Forbidden


@dataclass
class Actions:
    """Changes `club` for someone who has its link. `person` is who they say they are."""

    club: Club
    now: float
    organizer: bool
    person: int | None = None

    @property
    def by(self) -> int | None:
        """The person that the club's log credits with the change."""
        return self.person or (ORGANIZER if self.organizer else None)

    # Any member may do these.

    def answer(self, person: int, meeting: int, coming: bool) -> list[int]:
        """Say whether someone is coming. Returns the others who get a seat as a result."""
        before = self.club.meeting(meeting)
        seated = seats.answer(self.club, meeting, person, coming)
        if self.club.meetings[meeting] != before:
            self._log("coming" if coming else "away", person, meeting)
        return seated

    def set_host(self, meeting: int, host: int | None) -> None:
        dates.set_host(self.club, meeting, host)
        self._log("host", meeting=meeting)

    def swap_hosts(self, meeting: int, other: int, host: int | None) -> None:
        """Swap two meetings' hosts if `host` still hosts `meeting`, so a double tap swaps once."""
        if self.club.meeting(meeting).host == host:
            dates.swap_hosts(self.club, meeting, other)
            self._log("host", meeting=meeting)

    def join(self, name: str) -> None:
        """Add oneself as a substitute, and be that person from now on."""
        self.person = people.add_person(self.club, name, "substitute", self.now)
        self._log("joined", self.person)

    # The organizer, or the person concerned.

    def describe(self, person: int, name: str, phone: str, address: str) -> None:
        self._require_organizer(unless=person == self.person)
        people.describe(self.club, person, name, phone, address)
        self._log("person", person)

    def remove_person(self, person: int) -> None:
        self._require_organizer(unless=person == self.person)
        people.remove_person(self.club, person, self.now)
        self._log("left", person)

    # Only the organizer.

    def seat(self, person: int, meeting: int) -> None:
        self._require_organizer()
        seats.seat(self.club, meeting, person)
        self._log("seated", person, meeting)

    def move_meeting(self, meeting: int, starts: str, place: str) -> None:
        self._require_organizer()
        time = dates.read_time(starts, self.club.zone)
        if time != self.club.meeting(meeting).starts:
            dates.check_not_past(self.club, time, self.now)
        dates.move(self.club, meeting, time, place)
        self._log("moved", meeting=meeting)

    def skip_meeting(self, meeting: int, skipped: bool) -> None:
        self._require_organizer()
        dates.skip(self.club, meeting, skipped)
        self._log("moved", meeting=meeting)

    def add_meeting(self, starts: str) -> None:
        """Add a meeting unless there is one at that time, so a double tap adds only one."""
        self._require_organizer()
        time = dates.read_time(starts, self.club.zone)
        dates.check_not_past(self.club, time, self.now)
        if all(each.starts != time or each.skipped for each in self.club.meetings.values()):
            self._log("moved", meeting=dates.add_meeting(self.club, time).id)

    def set_schedule(self, first: str, repeat: Repeat) -> None:
        self._require_organizer()
        club, time = self.club, dates.read_time(first, self.club.zone)
        dates.check_not_past(club, time, self.now)
        dates.repeat_anew(club, replace(club.settings, first=time, repeat=repeat), self.now)
        self._log("settings")

    def pay(self, id: str, amount: int, note: str) -> None:
        self._require_organizer()
        money.pay(self.club, id, amount, note, self.now)

    def remove_payment(self, id: str) -> None:
        self._require_organizer()
        if payment := self.club.payments.pop(id, None):
            changes.note(self.club, self.now, self.by, "line-removed", amount=payment.amount)

    def add_person(self, name: str, role: Role) -> None:
        self._require_organizer()
        self._log("joined", people.add_person(self.club, name, role, self.now))

    def set_role(self, person: int, role: Role) -> None:
        self._require_organizer()
        people.set_role(self.club, person, role, self.now)
        self._log("person", person)

    def change_settings(self, name: str, seats: int | None, language: str | None) -> None:
        self._require_organizer()
        people.rename_club(self.club, name)
        people.set_seats(self.club, seats, self.now)
        if language:
            self.club.settings = replace(self.club.settings, language=language)
        self._log("settings")

    def play_like(self, night: Night) -> None:
        """Use this night's rules, prizes and table names from now on."""
        self._require_organizer()
        if pot := night.stakes.pot:
            money.set_currency(self.club, pot.currency)
        self.club.settings = played_like(self.club.settings, night)
        self._log("settings")

    def replace_link(self, organizers: bool) -> None:
        """Replace the organizer's link, or else the members' link and the calendar feed's."""
        self._require_organizer()
        was = self.club.settings.generations
        stopped = ["organizer"] if organizers else ["member", "calendar"]
        renewed = {each: was.get(each, 0) + 1 for each in stopped}
        self.club.settings = replace(self.club.settings, generations=was | renewed)
        self._log("organizers-link" if organizers else "members-link")

    def _require_organizer(self, unless: bool = False) -> None:
        if not (self.organizer or unless):
            raise Forbidden("organizer-only")

    def _log(self, what: str, person: int | None = None, meeting: int | None = None) -> None:
        changes.note(self.club, self.now, self.by, what, person, meeting)


def played_like(settings: Settings, night: Night) -> Settings:
    """Return the settings with this night's rules, prizes and table names."""
    tables = tuple(NameTable(t.table, t.name, t.symbol) for t in night.table_names.values())
    return replace(
        settings,
        preset=night.preset,
        rules=night.opening_rules,
        stakes=night.stakes,
        table_names=tables,
    )
