"""Commands for the referee. Tables, rounds and teams count from 1; players are given by id."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bunco.game.details import Details
from bunco.game.fundraiser import Fundraiser
from bunco.game.ledger import Line
from bunco.game.prizes.stakes import Stakes
from bunco.game.raffles import Raffle
from bunco.game.wishes import Group


@dataclass(frozen=True, slots=True)
class StartRound:
    """Start the round that is seated."""

    round: int


@dataclass(frozen=True, slots=True)
class TakeBackStart:
    """Undo the start of a round in which nothing has been played."""

    round: int


@dataclass(frozen=True, slots=True)
class Roll:
    """Enter `dice`, `hits`, `mini` or a turn's `points`. With dice on screen, only `player`."""

    round: int
    player: int | None = None
    dice: tuple[int, ...] | None = None
    hits: int | None = None
    mini: bool = False
    called: bool = True
    table: int | None = None
    team: int | None = None
    id: str | None = None
    points: int | None = None
    another: bool | None = None
    starts: bool = False


@dataclass(frozen=True, slots=True)
class ShoutBunco:
    """Report a Bunco from anyone at the table, even without the pencil or a started round."""

    round: int
    player: int
    another: bool | None = None
    id: str | None = None


@dataclass(frozen=True, slots=True)
class Undo:
    """Undo the roll whose id is `command`, along with its effects."""

    round: int
    command: str


@dataclass(frozen=True, slots=True)
class RingBell:
    """Ring the bell by hand."""

    round: int


@dataclass(frozen=True, slots=True)
class WithdrawBell:
    """Take back a bell that was rung by hand."""

    round: int


@dataclass(frozen=True, slots=True)
class Confirm:
    """Lock a table's score after the bell. If `scores` is given, it must match the table's."""

    round: int
    table: int
    scores: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class Reopen:
    """Unlock a table's result. This is allowed until the next round begins."""

    round: int
    table: int
    keep_written: bool = True


@dataclass(frozen=True, slots=True)
class SetResult:
    """Enter or correct a table's result in any round. Omitted values are kept."""

    round: int
    table: int
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None
    buncos: Mapping[int, int] | None = None
    forget_scores: bool = False
    only_if_open: bool = False
    ring_bell: bool = False
    other_partners: bool = False
    minis: Mapping[int, int] | None = None
    wipeouts: Mapping[int, int] | None = None


@dataclass(frozen=True, slots=True)
class ReportWin:
    """Report who won at a table, replacing any earlier report. No start or bell is needed."""

    round: int
    table: int
    winners: tuple[int, ...] = ()
    scores: tuple[int, ...] | None = None
    only_if_open: bool = False


@dataclass(frozen=True, slots=True)
class GiveTraveller:
    """Give the traveler to `player`. With `round`, record that they just rolled for it."""

    player: int
    round: int | None = None


@dataclass(frozen=True, slots=True)
class TakeBackTraveller:
    """Undo the report that `player` rolled for the traveler."""

    player: int
    round: int


@dataclass(frozen=True, slots=True)
class EndNight:
    """End the night early and go to the prizes."""

    round: int | None = None


@dataclass(frozen=True, slots=True)
class ResumeNight:
    """Resume a night that was ended early."""


@dataclass(frozen=True, slots=True)
class AddGame:
    """Add one more game. `game` is its number, so that two hosts cannot add it twice."""

    game: int


@dataclass(frozen=True, slots=True)
class ChangeRules:
    """Change house rules, starting with the first round that has not begun."""

    set: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class StartFinals:
    """Start the finals early: between two rounds, or without waiting for missing cards."""


@dataclass(frozen=True, slots=True)
class Announce:
    """Show `text` on every screen. With `minutes`, or without `text`, it is a break."""

    text: str = ""
    minutes: int | None = None


@dataclass(frozen=True, slots=True)
class EndAnnouncement:
    """Remove the announcement from the screens."""


@dataclass(frozen=True, slots=True)
class EndBreak:
    """End the break."""


@dataclass(frozen=True, slots=True)
class HoldDraw:
    """Draw a raffle winner. `number` counts draws from 1, so a double tap draws only once."""

    number: int
    raffle: Raffle = field(default_factory=Raffle)


@dataclass(frozen=True, slots=True)
class DrawAgain:
    """Draw a new winner because the player or ticket `absent` is not here."""

    number: int
    absent: int


@dataclass(frozen=True, slots=True)
class UndoDrawAgain:
    """Give a draw back to `winner`, who was the last to be marked absent."""

    number: int
    winner: int


@dataclass(frozen=True, slots=True)
class UndoDraw:
    """Cancel the latest drawing, which `winner` won, as if it had not been held."""

    number: int
    winner: int


@dataclass(frozen=True, slots=True)
class HideDraw:
    """Remove the latest draw from the screens."""


@dataclass(frozen=True, slots=True)
class DrawSeats:
    """Seat everyone for round 1, or draw again before it starts."""

    as_listed: bool = False


@dataclass(frozen=True, slots=True)
class ChooseLayout:
    """Before play: choose between teams with ghosts and individual play."""

    layout: str


@dataclass(frozen=True, slots=True)
class SwapSeats:
    """Swap two players' seats before the round starts."""

    round: int
    player: int
    other: int


@dataclass(frozen=True, slots=True)
class SetGroups:
    """Before play: set the groups of players who start together."""

    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class StartTogether:
    """Before play: add `player` to the group of `other`, or to no group without `other`."""

    player: int
    other: int | None = None


@dataclass(frozen=True, slots=True)
class KeepAtTable:
    """Keep a player at `table` all night. Without `table`, let them move again."""

    player: int
    table: int | None = None


@dataclass(frozen=True, slots=True)
class AddPlayer:
    """Add a player. With `replaces`, that player leaves and the new one takes their seat."""

    name: str
    replaces: int | None = None


@dataclass(frozen=True, slots=True)
class RemovePlayer:
    """Mark a player as having left. The rounds they played still count."""

    player: int
    # Also take back their payment, if the wrong guest was checked in.
    unpaid: bool = False


@dataclass(frozen=True, slots=True)
class ReturnPlayer:
    """Bring back a player who left."""

    player: int


@dataclass(frozen=True, slots=True)
class RenamePlayer:
    """Change a player's name everywhere."""

    player: int
    name: str


@dataclass(frozen=True, slots=True)
class NameTable:
    """Give a table a name and a symbol. Empty text removes them."""

    table: int
    name: str = ""
    symbol: str = ""


@dataclass(frozen=True, slots=True)
class TimeIsUp:
    """Ring a timed round's bell."""

    round: int


@dataclass(frozen=True, slots=True)
class RollFor:
    """Dice on screen: roll for an inactive player until they take over again."""

    round: int
    player: int


@dataclass(frozen=True, slots=True)
class TakeOver:
    """Dice on screen: stop rolling for a player who is back."""

    player: int


@dataclass(frozen=True, slots=True)
class CallBunco:
    """Dice on screen: call the Bunco that the dice show."""

    round: int
    player: int


@dataclass(frozen=True, slots=True)
class LoseBunco:
    """Dice on screen: forfeit a Bunco that was not called in time."""

    round: int
    player: int


@dataclass(frozen=True, slots=True)
class Pause:
    """Dice on screen: pause all tables."""

    until_someone_returns: bool = False


@dataclass(frozen=True, slots=True)
class Unpause:
    """Dice on screen: resume play."""


@dataclass(frozen=True, slots=True)
class SetWaits:
    """Dice on screen: set the seconds allowed to roll (0 for no limit) and to call a Bunco."""

    countdown: int | None = None
    call_seconds: int | None = None
    only_if_disconnected: bool = False


@dataclass(frozen=True, slots=True)
class SetDetails:
    """Change the night's title, date or theme."""

    details: Details


@dataclass(frozen=True, slots=True)
class SetStakes:
    """Change the prizes or the pot."""

    stakes: Stakes


@dataclass(frozen=True, slots=True)
class AwardPrize:
    """Give a prize to `winners`, overriding the cards. Without `winners`, remove the override."""

    prize: str
    winners: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class RollOff:
    """Record who won the roll-off for a tied prize. Without `winner`, the app rolls it."""

    prize: str
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class SetPaid:
    """Mark a player's buy-in as paid or unpaid. Without `player`, mark everyone who plays."""

    player: int | None = None
    paid: bool = True
    absent_too: bool = False


@dataclass(frozen=True, slots=True)
class SetPrices:
    """Set what these players' tickets cost, in place of the buy-in, and whether they have paid."""

    prices: Mapping[int, int]
    currency: str
    paid: bool | None = None


@dataclass(frozen=True, slots=True)
class AddLine:
    line: Line
    currency: str


@dataclass(frozen=True, slots=True)
class VoidLine:
    line: str


@dataclass(frozen=True, slots=True)
class SetTakings:
    """Correct what a 50/50 took in."""

    number: int
    takings: int


@dataclass(frozen=True, slots=True)
class SetFundraiser:
    fundraiser: Fundraiser
    currency: str


@dataclass(frozen=True, slots=True)
class SetHouseNotes:
    """Set the group's own rules, as free text."""

    text: str


@dataclass(frozen=True, slots=True)
class EnterCard:
    """Caller mode: enter a paper card's totals, replacing earlier ones unless `only_if_new`."""

    player: int
    wins: int
    losses: int
    buncos: int = 0
    minis: int = 0
    points: int | None = None
    only_if_new: bool = False
    wipeouts: int = 0


@dataclass(frozen=True, slots=True)
class RemoveCard:
    """Caller mode: remove a card that was entered."""

    player: int


@dataclass(frozen=True, slots=True)
class LateTap:
    """Apply a tap that was queued on a phone until after its table had a result."""

    tap: Roll | ShoutBunco | Undo


@dataclass(frozen=True, slots=True)
class KeepingSeats:
    """Run `command` without changing the latest seating, which people are already playing in."""

    command: "Command"


Command = (
    StartRound
    | Roll
    | ShoutBunco
    | Undo
    | RingBell
    | WithdrawBell
    | Confirm
    | Reopen
    | SetResult
    | ReportWin
    | GiveTraveller
    | EndNight
    | ResumeNight
    | AddGame
    | ChangeRules
    | StartFinals
    | Announce
    | EndAnnouncement
    | EndBreak
    | HoldDraw
    | DrawAgain
    | HideDraw
    | DrawSeats
    | ChooseLayout
    | SwapSeats
    | SetGroups
    | StartTogether
    | KeepAtTable
    | AddPlayer
    | RemovePlayer
    | ReturnPlayer
    | RenamePlayer
    | NameTable
    | TimeIsUp
    | RollFor
    | TakeOver
    | CallBunco
    | LoseBunco
    | Pause
    | Unpause
    | SetWaits
    | SetDetails
    | SetStakes
    | AwardPrize
    | RollOff
    | SetPaid
    | SetPrices
    | AddLine
    | VoidLine
    | SetTakings
    | SetFundraiser
    | SetHouseNotes
    | EnterCard
    | RemoveCard
    | TakeBackStart
    | TakeBackTraveller
    | UndoDraw
    | UndoDrawAgain
    | LateTap
    | KeepingSeats
)
