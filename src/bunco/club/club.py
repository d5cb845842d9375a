"""A club's state. Its parts are frozen, so a change replaces one and is easy to detect."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Literal, Self
from zoneinfo import ZoneInfo

from bunco.game.commands import NameTable
from bunco.game.details import Details
from bunco.game.ledger import Line
from bunco.game.prizes.stakes import Prize, Stakes
from bunco.game.refusal import Malformed
from bunco.game.rules.house import STANDARD, Rules

Role = Literal["member", "substitute"]
# "monthly" is the same weekday of the month, such as the second Thursday.
Repeat = Literal["weekly", "monthly", "monthly-last", "none"]
DuesPer = Literal["meeting", "year"]
Answer = Literal["yes", "maybe", "no"]
ORGANIZER = 0


@dataclass(frozen=True, slots=True)
class Person:
    """A member or substitute. Someone who has `left` stays in the club's history."""

    id: int
    name: str
    role: Role
    phone: str = ""
    address: str = ""
    left: bool = False
    # The person's place in the hosting order, if it was taken over from another member.
    turn: int = 0
    # Dues are owed from this time on.
    member_since: float = 0.0
    # The person whose friend this is, and who answers for them.
    invited_by: int | None = None

    @property
    def hosting_turn(self) -> int:
        return self.turn or self.id


@dataclass(frozen=True, slots=True)
class Card:
    """One person's results for one meeting."""

    wins: int = 0
    losses: int = 0
    buncos: int = 0
    winnings: int = 0


@dataclass(frozen=True, slots=True)
class Won:
    """A prize at one meeting. Its `winners` share the `amount`."""

    prize: Prize
    winners: tuple[int, ...]
    amount: int = 0


@dataclass(frozen=True, slots=True)
class Summary:
    """A meeting's results, either typed in or counted from its night's log at `version`.

    `cards` has everyone who played, by person id. If the night's pot was in an `other_currency`
    than the club's, none of its money is counted.
    """

    version: int
    cards: dict[int, Card]
    left_over: int = 0
    prizes: tuple[Won, ...] = ()
    other_currency: str = ""


@dataclass(frozen=True, slots=True)
class Meeting:
    """A club date. Its times are on the club's own clock.

    `players` has the person id of each of the night's players in order, or 0. `names` has what
    each player was called when that link was made.
    """

    id: int
    starts: datetime
    host: int | None = None
    place: str = ""
    note: str = ""
    theme: str = ""
    skipped: bool = False
    coming: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    confirmed: tuple[int, ...] = ()
    # A member who says maybe keeps the seat, and so is also `coming`.
    maybe: tuple[int, ...] = ()
    brings: dict[int, str] = field(default_factory=dict)
    night: str | None = None
    started_early: datetime | None = None
    players: tuple[int, ...] = ()
    names: tuple[str, ...] = ()
    summary: Summary | None = None
    # Calendar apps treat the highest revision as the current one.
    revision: int = 0
    revised_at: float = 0.0

    @property
    def held(self) -> datetime:
        """When the meeting is or was really held."""
        return self.started_early or self.starts

    @property
    def day(self) -> date:
        return self.held.date()

    @property
    def period(self) -> str:
        """The `period` of a ledger line that pays this meeting's dues."""
        return f"meeting-{self.id}"

    @property
    def played(self) -> bool:
        """Whether its night was started, or its results were typed in."""
        return bool(self.night or self.summary)

    def answer_of(self, person: int | None) -> Answer | None:
        if person in self.confirmed or person in self.waiting:
            return "yes"
        return "maybe" if person in self.maybe else "no" if person in self.away else None

    @property
    def hosted_by(self) -> int | None:
        """The host, unless that person can't come."""
        return None if self.host in self.away else self.host


@dataclass(frozen=True, slots=True)
class Change:
    """A log entry. `by` is a person id, `ORGANIZER`, or None for someone unidentified."""

    id: int
    at: float
    by: int | None
    what: str
    person: int | None = None
    meeting: int | None = None
    amount: int = 0
    text: str = ""


@dataclass(frozen=True, slots=True)
class Settings:
    """A club's settings.

    `seats` is None for a drop-in group. `made` counts the dates generated from `first`.
    `last_host` is the latest hosting turn that was given out, and `last_id` a meeting's latest id.
    """

    name: str
    timezone: str
    first: datetime
    repeat: Repeat
    seats: int | None = 12
    preset: str = "standard"
    rules: Rules = STANDARD
    stakes: Stakes = field(default_factory=Stakes)
    table_names: tuple[NameTable, ...] = ()
    currency: str = "USD"
    made: int = 0
    last_host: int = 0
    generations: dict[str, int] = field(default_factory=dict)
    # The language of the calendar feed. Empty if the club was stored without one.
    language: str = ""
    caller_mode: bool = False
    # Where the club meets, if not at each host's home.
    place: str = ""
    note: str = ""
    theme: str = ""
    dues: int = 0
    dues_per: DuesPer = "meeting"
    last_id: int = 0
    # A party is a club with one date and other words. Its guests are substitutes.
    party: bool = False
    house_notes: str = ""


@dataclass
class Club:
    settings: Settings
    people: dict[int, Person] = field(default_factory=dict)
    meetings: dict[int, Meeting] = field(default_factory=dict)
    payments: dict[str, Line] = field(default_factory=dict)
    changes: dict[int, Change] = field(default_factory=dict)

    def draft(self) -> Self:
        """Return a copy to modify, which can be discarded if the change is refused or not saved."""
        return replace(
            self,
            people=self.people.copy(),
            meetings=self.meetings.copy(),
            payments=self.payments.copy(),
            changes=self.changes.copy(),
        )

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.settings.timezone)

    def wall_time(self, now: float) -> datetime:
        return datetime.fromtimestamp(now, self.zone).replace(tzinfo=None)

    def timestamp(self, moment: datetime) -> float:
        return moment.replace(tzinfo=self.zone).timestamp()

    @property
    def active(self) -> list[Person]:
        return [person for person in self.people.values() if not person.left]

    @property
    def members(self) -> list[int]:
        """The members' ids, in hosting order."""
        members = (person for person in self.active if person.role == "member")
        return [person.id for person in sorted(members, key=lambda each: each.hosting_turn)]

    def named(self, name: str) -> Person | None:
        """Return the person with this name in any letter case, even one who has left."""
        return next((p for p in self.people.values() if p.name.casefold() == name.casefold()), None)

    def anyone(self, person: int) -> Person:
        if person not in self.people:
            raise Malformed("unknown-person", value=person)
        return self.people[person]

    def person(self, person: int) -> Person:
        """Return someone who is still in the club."""
        if self.anyone(person).left:
            raise Malformed("has-left", name=self.people[person].name)
        return self.people[person]

    def meeting(self, meeting: int) -> Meeting:
        if meeting not in self.meetings:
            raise Malformed("unknown-meeting", value=meeting)
        return self.meetings[meeting]

    def details_of(self, meeting: Meeting) -> Details:
        """Return a meeting's details. What it does not set comes from the club or its host."""
        settings, host = self.settings, meeting.hosted_by
        return Details(
            settings.name,
            self.timestamp(meeting.held),
            settings.timezone,
            meeting.place or settings.place or (self.people[host].address if host else ""),
            meeting.note or settings.note,
            meeting.theme or settings.theme,
        )
