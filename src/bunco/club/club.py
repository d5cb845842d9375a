"""A club's state. Its parts are frozen, so a change replaces one and is easy to detect."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, Self
from zoneinfo import ZoneInfo

from bunco.game.commands import NameTable
from bunco.game.prizes.stakes import Stakes
from bunco.game.refusal import Malformed
from bunco.game.rules.house import STANDARD, Rules

Role = Literal["member", "substitute"]
Repeat = Literal["weekly", "monthly", "none"]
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


@dataclass(frozen=True, slots=True)
class Card:
    wins: int
    losses: int
    buncos: int
    winnings: int


@dataclass(frozen=True, slots=True)
class Summary:
    """A finished night's results as of its log's `version`. `cards` is keyed by person id."""

    version: int
    cards: dict[int, Card]
    left_over: int


@dataclass(frozen=True, slots=True)
class Meeting:
    """A club date. `starts` is local time. `players` holds person ids in order of player id."""

    id: int
    starts: datetime
    host: int | None = None
    place: str = ""
    skipped: bool = False
    coming: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    confirmed: tuple[int, ...] = ()
    night: str | None = None
    players: tuple[int, ...] = ()
    summary: Summary | None = None
    # Calendar apps treat the highest revision as the current one.
    revision: int = 0
    revised_at: float = 0.0


@dataclass(frozen=True, slots=True)
class Payment:
    """A payment into the kitty, or out of it if `amount` is negative."""

    id: str
    amount: int
    note: str
    at: float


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


@dataclass(frozen=True, slots=True)
class Settings:
    """A club's settings.

    `seats` is None for a drop-in group. `made` counts the dates generated from `first`.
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


@dataclass
class Club:
    settings: Settings
    people: dict[int, Person] = field(default_factory=dict)
    meetings: dict[int, Meeting] = field(default_factory=dict)
    payments: dict[str, Payment] = field(default_factory=dict)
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

    @property
    def active(self) -> list[Person]:
        return [person for person in self.people.values() if not person.left]

    @property
    def members(self) -> list[int]:
        return [person.id for person in self.active if person.role == "member"]

    def person(self, person: int) -> Person:
        if person not in self.people or self.people[person].left:
            raise Malformed("unknown-person", value=person)
        return self.people[person]

    def meeting(self, meeting: int) -> Meeting:
        if meeting not in self.meetings:
            raise Malformed("unknown-meeting", value=meeting)
        return self.meetings[meeting]

    def place_of(self, meeting: Meeting) -> str:
        return meeting.place or (self.people[meeting.host].address if meeting.host else "")
