"""The events of a night. They are stored, so never change a field. New ones need a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bunco.game.details import Details
from bunco.game.fundraiser import Fundraiser
from bunco.game.ledger import Line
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
    """The first event of a night. `at_the_door` counts listed guests who must check in.

    With `as_listed`, the first seating follows the list order, whenever it is made.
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
class DetailsSet:
    details: Details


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
    """A player stays at `table` all night, or moves again if it is None."""

    player: int
    table: int | None


@dataclass(frozen=True, slots=True)
class RoundSeated:
    """A round was seated or reseated. Unless `drawn`, the seats follow from earlier ones."""

    round: int
    seating: Seating
    teams: bool
    drawn: bool = False
    final: bool = False
    at: float = 0.0


@dataclass(frozen=True, slots=True)
class SectionSeated:
    """The section at table `first` got its seats for the round after `round`, ahead of others."""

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
    """A round started. A start `by_tap` is undone when all the tapped rolls are undone."""

    round: int
    at: float
    by_tap: bool = False


@dataclass(frozen=True, slots=True)
class RoundBegun:
    """A round is known to be in play, so it will not be reseated. This starts no clock."""

    round: int


class Rolled(NamedTuple):
    """A roll. `side` indexes the table's scores; `credit` is whose card and traveler it affects.

    It is a tuple because nearly all events are rolls. It is stored as one, so never reorder fields.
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
    """A Bunco was reported. It counts as a roll, but does not mean the table taps its score."""

    roll: Rolled


@dataclass(frozen=True, slots=True)
class RollUndone:
    roll: Rolled


@dataclass(frozen=True, slots=True)
class BellRung:
    """The bell was rung by hand, timer or result. A roll that rings it needs no such event."""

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
    """A result was entered. `buncos`, `minis` and `wipeouts` override the named players' counts.

    A `reported` result came from the table's own players, who can still change it.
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
    """A table's four players were reordered to match the pairs that actually played."""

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
    """The host reassigned the traveler, or it was `rolled` for at a table that taps no rolls."""

    round: int
    player: int
    rolled: bool = False


@dataclass(frozen=True, slots=True)
class TravellerTakenBack:
    """The round's latest `TravellerGiven` is undone."""

    round: int


@dataclass(frozen=True, slots=True)
class SlipForgotten:
    """Everything that began this round was undone, so it counts as not begun."""

    round: int


@dataclass(frozen=True, slots=True)
class RulesChanged:
    """The rules changed, starting with the first round that has not begun."""

    rules: Rules


@dataclass(frozen=True, slots=True)
class FinalsCalled:
    """The finals were started before every round was played or every card was entered."""


@dataclass(frozen=True, slots=True)
class LotsDrawn:
    """Lots were drawn to break ties for the finals. A player earlier in `order` ranks higher."""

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
    """A player or ticket won a draw. A redraw reuses `number`, with past winners in `absent`."""

    number: int
    raffle: Raffle
    winner: int
    absent: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DrawUndone:
    number: int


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
    """The dice on screen show a Bunco. It counts as `roll` if it is called in time."""

    roll: Rolled


@dataclass(frozen=True, slots=True)
class PlayerAway:
    """A player did not roll in time, so the app rolls for them until they are back."""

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
    """The host awarded a prize. If `winners` is None, the cards decide it again.

    An `extra` prize does not bar its winner from another, which may already have been announced.
    """

    prize: str
    winners: tuple[int, ...] | None
    extra: bool = False


@dataclass(frozen=True, slots=True)
class RolledOff:
    """A roll-off settled a tied prize. `throws` are the deciding dice, if the app rolled.

    `among` lists the players in it, and is empty in events stored by earlier releases.
    """

    prize: str
    winner: int
    throws: Mapping[int, Dice] = field(default_factory=dict)
    among: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DoorDrawn:
    """The door prize order was drawn. The first player in it who won nothing else wins."""

    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PaidSet:
    players: tuple[int, ...]
    paid: bool


@dataclass(frozen=True, slots=True)
class CurrencySet:
    currency: str


@dataclass(frozen=True, slots=True)
class PricesSet:
    """Unless it is 0, `usual` is what everyone else pays on a night with no pot."""

    prices: Mapping[int, int]
    usual: int = 0


@dataclass(frozen=True, slots=True)
class LineAdded:
    line: Line


@dataclass(frozen=True, slots=True)
class LineVoided:
    line: str


@dataclass(frozen=True, slots=True)
class TakingsSet:
    number: int
    takings: int


@dataclass(frozen=True, slots=True)
class FundraiserSet:
    fundraiser: Fundraiser


@dataclass(frozen=True, slots=True)
class HouseNotesSet:
    text: str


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


# The events that have an `at` timestamp.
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
    | DetailsSet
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
    | CurrencySet
    | PricesSet
    | LineAdded
    | LineVoided
    | TakingsSet
    | FundraiserSet
    | HouseNotesSet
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
    | DrawUndone
    | DrawHidden
    | RoundBegun
    | TravellerTakenBack
)
