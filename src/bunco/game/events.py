"""What happened. Events are stored for good: a field may be added with a default, never changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bunco.game.prizes.stakes import Stakes
from bunco.game.raffles import Raffle
from bunco.game.rules.dice import Dice
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import Kind
from bunco.game.ways import VirtualDice
from bunco.game.wishes import Group

Seats = tuple[int, ...]
Seating = tuple[Seats, ...]


@dataclass(frozen=True, slots=True)
class NightOpened:
    """`at_the_door` is how many are on a list of guests who are not here until they check in.

    With `as_listed`, the first seating follows the list, whenever it is made.
    `edition` goes up when a release changes how prizes or finals come out, so that a stored night
    keeps its winners. `Night` says what each edition changed.
    """

    rules: Rules
    preset: str = "standard"
    stakes: Stakes = field(default_factory=Stakes)
    caller_mode: bool = False
    at_the_door: int = 0
    as_listed: bool = False
    edition: int = 1


@dataclass(frozen=True, slots=True)
class PlayerAdded:
    player: int
    name: str
    ghost: bool = False
    replaces: int | None = None
    computer: bool = False


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    player: int


@dataclass(frozen=True, slots=True)
class PlayerReturned:
    player: int


@dataclass(frozen=True, slots=True)
class PlayerRenamed:
    player: int
    name: str
    was: str


@dataclass(frozen=True, slots=True)
class TableNamed:
    table: int
    name: str
    symbol: str


@dataclass(frozen=True, slots=True)
class GroupsSet:
    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class KeptAtTable:
    """With no `table`, she moves again."""

    player: int
    table: int | None


@dataclass(frozen=True, slots=True)
class RoundSeated:
    """Replaces any earlier seating of the same round. It is `drawn`, or follows from the last."""

    round: int
    seating: Seating
    teams: bool
    drawn: bool = False
    final: bool = False
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class SectionSeated:
    """The seats that follow `round`, from table `first` on, while other sections still play."""

    round: int
    first: int
    seating: Seating
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class SeatsSwapped:
    round: int
    player: int
    other: int


@dataclass(frozen=True, slots=True)
class SeatingWithdrawn:
    round: int


@dataclass(frozen=True, slots=True)
class RoundStarted:
    """One that was started `by_tap` is taken back with its last roll."""

    round: int
    at: float
    by_tap: bool = False


@dataclass(frozen=True, slots=True)
class RoundBegun:
    """Someone has said that it is being played, so nobody is seated again. No clock starts."""

    round: int


class Rolled(NamedTuple):
    """`side` indexes the table's scores; `credit` is whose card and traveler it concerns.

    A tuple, since nearly all events are these. It is stored as one, so the fields keep their order.
    """

    id: str
    round: int
    table: int
    side: int
    player: int | None
    credit: int | None
    dice: Dice | None
    kind: Kind
    points: int
    rolls_again: bool
    takes_traveller: bool
    after_bell: bool
    at: float


@dataclass(frozen=True, slots=True)
class BuncoShouted:
    """A roll like any other, except that it does not mean that the table is tapping its score."""

    roll: Rolled


@dataclass(frozen=True, slots=True)
class RollUndone:
    roll: Rolled


@dataclass(frozen=True, slots=True)
class BellRung:
    """By hand, by the timer, or `by_table`'s result. One that a roll rings follows the rolls."""

    round: int
    by_timer: bool = False
    by_table: int | None = None


@dataclass(frozen=True, slots=True)
class BellWithdrawn:
    round: int


@dataclass(frozen=True, slots=True)
class TableConfirmed:
    round: int
    table: int
    winners: Seats
    scores: tuple[int, ...]
    at: float


@dataclass(frozen=True, slots=True)
class ResultSet:
    """`buncos`, `minis` and `wipeouts` overrule the counts of those they name.

    One that is `reported` is the table's own word, which the table can change.
    """

    round: int
    table: int
    winners: Seats
    scores: tuple[int, ...] | None
    buncos: Mapping[int, int]
    at: float
    minis: Mapping[int, int] = field(default_factory=dict)
    wipeouts: Mapping[int, int] = field(default_factory=dict)
    reported: bool = False

    @property
    def counts(self) -> dict[Kind, Mapping[int, int]]:
        return {Kind.BUNCO: self.buncos, Kind.MINI: self.minis, Kind.WIPEOUT: self.wipeouts}


@dataclass(frozen=True, slots=True)
class PartnersChanged:
    """The same four, in the order that has the pairs who really played."""

    round: int
    table: int
    seats: Seats


@dataclass(frozen=True, slots=True)
class TableReopened:
    round: int
    table: int
    keep_written: bool = False


@dataclass(frozen=True, slots=True)
class TravellerGiven:
    """By the host, or else it was `rolled` for at a table that taps no rolls."""

    round: int
    player: int
    rolled: bool = False


@dataclass(frozen=True, slots=True)
class TravellerTakenBack:
    """The round's latest `TravellerGiven` is undone."""

    round: int


@dataclass(frozen=True, slots=True)
class SlipForgotten:
    """Whatever began this round is taken back, so it has not begun."""

    round: int


@dataclass(frozen=True, slots=True)
class RulesChanged:
    """They hold from the first round that has not begun."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class FinalsCalled:
    """Before every round was played, or every card was in."""


@dataclass(frozen=True, slots=True)
class LotsDrawn:
    """Among those who are level for a place in the finals, the earlier in `order` goes first."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Announced:
    text: str
    at: float
    until: float | None = None

    @property
    def is_break(self) -> bool:
        return bool(self.until) or not self.text


@dataclass(frozen=True, slots=True)
class AnnouncementEnded:
    pass


@dataclass(frozen=True, slots=True)
class BreakEnded:
    pass


@dataclass(frozen=True, slots=True)
class DrawHeld:
    """`winner` is a player or a ticket. It replaces a draw of this number, won by the `absent`."""

    number: int
    raffle: Raffle
    winner: int
    absent: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DrawHidden:
    pass


@dataclass(frozen=True, slots=True)
class GameAdded:
    game: int


@dataclass(frozen=True, slots=True)
class NightEnded:
    at: float


@dataclass(frozen=True, slots=True)
class NightResumed:
    at: float


@dataclass(frozen=True, slots=True)
class VirtualDiceSet:
    dice: VirtualDice


@dataclass(frozen=True, slots=True)
class BuncoShowing:
    """The dice on screen show a Bunco, which is `roll` if it is called in time."""

    roll: Rolled


@dataclass(frozen=True, slots=True)
class PlayerAway:
    """They did not roll, and are rolled for until they are back."""

    player: int


@dataclass(frozen=True, slots=True)
class PlayerBack:
    player: int


@dataclass(frozen=True, slots=True)
class Paused:
    at: float
    until_someone_returns: bool


@dataclass(frozen=True, slots=True)
class Unpaused:
    at: float


@dataclass(frozen=True, slots=True)
class StakesSet:
    stakes: Stakes


@dataclass(frozen=True, slots=True)
class PrizeAwarded:
    """By the host. With no `winners` at all, the prize goes by the cards again.

    An `extra` prize does not count against its winner, who may have been announced for another.
    """

    prize: str
    winners: tuple[int, ...] | None
    extra: bool = False


@dataclass(frozen=True, slots=True)
class RolledOff:
    """`throws` are the dice that decided it, if the program rolled.

    It was `among` these players. Earlier releases did not store them.
    """

    prize: str
    winner: int
    throws: Mapping[int, Dice] = field(default_factory=dict)
    among: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DoorDrawn:
    """Everyone, in the order drawn. The prize goes to the first who won nothing else."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PaidSet:
    players: tuple[int, ...]
    paid: bool


@dataclass(frozen=True, slots=True)
class CardEntered:
    player: int
    wins: int
    losses: int
    buncos: int
    minis: int
    points: int | None
    wipeouts: int = 0


@dataclass(frozen=True, slots=True)
class CardRemoved:
    player: int


# Those with an `at`.
Timed = (
    Rolled
    | RoundSeated
    | SectionSeated
    | RoundStarted
    | TableConfirmed
    | ResultSet
    | NightEnded
    | NightResumed
    | Paused
    | Unpaused
    | Announced
)

Event = (
    NightOpened
    | PlayerAdded
    | PlayerLeft
    | PlayerReturned
    | PlayerRenamed
    | TableNamed
    | RoundSeated
    | SectionSeated
    | SeatsSwapped
    | SeatingWithdrawn
    | RoundStarted
    | Rolled
    | RollUndone
    | BellRung
    | BellWithdrawn
    | TableConfirmed
    | ResultSet
    | TableReopened
    | TravellerGiven
    | GameAdded
    | NightEnded
    | NightResumed
    | VirtualDiceSet
    | BuncoShowing
    | PlayerAway
    | PlayerBack
    | Paused
    | Unpaused
    | StakesSet
    | PrizeAwarded
    | RolledOff
    | DoorDrawn
    | PaidSet
    | CardEntered
    | CardRemoved
    | PartnersChanged
    | BuncoShouted
    | RulesChanged
    | SlipForgotten
    | GroupsSet
    | KeptAtTable
    | FinalsCalled
    | LotsDrawn
    | Announced
    | AnnouncementEnded
    | BreakEnded
    | DrawHeld
    | DrawHidden
    | RoundBegun
    | TravellerTakenBack
)
