"""What people ask for. Tables, rounds and teams count from 1; players go by their id."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bunco.game.prizes.stakes import Stakes
from bunco.game.raffles import Raffle
from bunco.game.wishes import Group


@dataclass(frozen=True, slots=True)
class StartRound:
    """Start the round that is seated."""

    round: int


@dataclass(frozen=True, slots=True)
class TakeBackStart:
    """The round has not started after all."""

    round: int


@dataclass(frozen=True, slots=True)
class Roll:
    """`dice`, `hits`, `mini` or a turn's `points`; with dice on screen, only the player."""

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
    """A Bunco, from anyone at the table. It needs no start and no pencil."""

    round: int
    player: int
    another: bool | None = None
    id: str | None = None


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the roll whose id is `command`, and all that followed from it."""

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
    """Lock a table's score after the bell; with `scores`, only if those are its scores."""

    round: int
    table: int
    scores: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class Reopen:
    """Unlock a table, until the next round starts."""

    round: int
    table: int
    keep_written: bool = True


@dataclass(frozen=True, slots=True)
class SetResult:
    """Decide a table from paper, or correct it in any round. What is left out stays."""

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
    """Say who won at a table. It needs no start and no bell, and replaces an earlier report."""

    round: int
    table: int
    winners: tuple[int, ...] = ()
    scores: tuple[int, ...] | None = None
    only_if_open: bool = False


@dataclass(frozen=True, slots=True)
class GiveTraveller:
    """Say who has the traveler now; with `round`, that she has just rolled for it."""

    player: int
    round: int | None = None


@dataclass(frozen=True, slots=True)
class TakeBackTraveller:
    """Undo the tap that said that `player` rolled for the traveler."""

    player: int
    round: int


@dataclass(frozen=True, slots=True)
class EndNight:
    """Go to the prizes now."""

    round: int | None = None


@dataclass(frozen=True, slots=True)
class ResumeNight:
    """Play on after the night was ended early."""


@dataclass(frozen=True, slots=True)
class AddGame:
    """Play one more game. `game` is its number, so that two hosts add it once."""

    game: int


@dataclass(frozen=True, slots=True)
class ChangeRules:
    """Change house rules, from the first round that has not begun."""

    set: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class StartFinals:
    """Go on to the finals now, between two rounds or without the missing cards."""


@dataclass(frozen=True, slots=True)
class Announce:
    """Show `text` on every screen. With `minutes`, or without `text`, it is a break."""

    text: str = ""
    minutes: int | None = None


@dataclass(frozen=True, slots=True)
class EndAnnouncement:
    """Take the announcement down."""


@dataclass(frozen=True, slots=True)
class EndBreak:
    """End the break."""


@dataclass(frozen=True, slots=True)
class HoldDraw:
    """Draw a winner. `number` counts the night's draws from 1, so that two taps hold one."""

    number: int
    raffle: Raffle = field(default_factory=Raffle)


@dataclass(frozen=True, slots=True)
class DrawAgain:
    """A draw's winner, the player or ticket `absent`, is not here."""

    number: int
    absent: int


@dataclass(frozen=True, slots=True)
class UndoDrawAgain:
    """The draw goes back to `winner`, who was last said not to be here."""

    number: int
    winner: int


@dataclass(frozen=True, slots=True)
class HideDraw:
    """Take the latest draw off the screens."""


@dataclass(frozen=True, slots=True)
class DrawSeats:
    """Seat everyone for round 1, or draw again before it starts."""

    as_listed: bool = False


@dataclass(frozen=True, slots=True)
class ChooseLayout:
    """Before play: in teams with ghosts, or each for herself."""

    layout: str


@dataclass(frozen=True, slots=True)
class SwapSeats:
    """Let two players change places before the round starts."""

    round: int
    player: int
    other: int


@dataclass(frozen=True, slots=True)
class SetGroups:
    """Before play: say who starts together."""

    groups: tuple[Group, ...]


@dataclass(frozen=True, slots=True)
class StartTogether:
    """Before play: a player joins the group of `other`; without `other`, she leaves hers."""

    player: int
    other: int | None = None


@dataclass(frozen=True, slots=True)
class KeepAtTable:
    """A player stays at `table` all night; without `table`, she moves again."""

    player: int
    table: int | None = None


@dataclass(frozen=True, slots=True)
class AddPlayer:
    """A guest arrives, perhaps to take the seat of one who leaves."""

    name: str
    replaces: int | None = None


@dataclass(frozen=True, slots=True)
class RemovePlayer:
    """A player leaves, keeping the rounds they played."""

    player: int


@dataclass(frozen=True, slots=True)
class ReturnPlayer:
    """A player who left comes back."""

    player: int


@dataclass(frozen=True, slots=True)
class RenamePlayer:
    """Change a player's name everywhere."""

    player: int
    name: str


@dataclass(frozen=True, slots=True)
class NameTable:
    """Give a table a name and a symbol; empty text takes them away."""

    table: int
    name: str = ""
    symbol: str = ""


@dataclass(frozen=True, slots=True)
class TimeIsUp:
    """Ring a timed round's bell."""

    round: int


@dataclass(frozen=True, slots=True)
class RollFor:
    """Dice on screen: roll for a player who does not, from now until they take over."""

    round: int
    player: int


@dataclass(frozen=True, slots=True)
class TakeOver:
    """Dice on screen: a player who was being rolled for is back."""

    player: int


@dataclass(frozen=True, slots=True)
class CallBunco:
    """Dice on screen: call the Bunco that the dice show."""

    round: int
    player: int


@dataclass(frozen=True, slots=True)
class LoseBunco:
    """Dice on screen: the time to call has run out."""

    round: int
    player: int


@dataclass(frozen=True, slots=True)
class Pause:
    """Dice on screen: stop all tables."""

    until_someone_returns: bool = False


@dataclass(frozen=True, slots=True)
class Unpause:
    """Dice on screen: play on."""


@dataclass(frozen=True, slots=True)
class SetWaits:
    """Dice on screen: the seconds to roll (0 for no limit) and to call a Bunco."""

    countdown: int | None = None
    call_seconds: int | None = None


@dataclass(frozen=True, slots=True)
class SetStakes:
    """Agree on other prizes, or another pot."""

    stakes: Stakes


@dataclass(frozen=True, slots=True)
class AwardPrize:
    """Give a prize to `winners`, whatever the cards say; without them, go by the cards again."""

    prize: str
    winners: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class RollOff:
    """Record who won the roll-off for a shared prize; without `winner`, the program rolls it."""

    prize: str
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class SetPaid:
    """Note that a player has paid the buy-in; without `player`, that all who play have."""

    player: int | None = None
    paid: bool = True
    absent_too: bool = False


@dataclass(frozen=True, slots=True)
class EnterCard:
    """Caller mode: a paper card's totals. They replace earlier ones, unless `only_if_new`."""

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
    """Caller mode: take back a card that was typed in."""

    player: int


@dataclass(frozen=True, slots=True)
class LateTap:
    """A tap that waited on a phone until after its table had a result."""

    tap: Roll | ShoutBunco | Undo


@dataclass(frozen=True, slots=True)
class KeepingSeats:
    """Carry out `command` knowing that the round that is seated is being played."""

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
    | SetStakes
    | AwardPrize
    | RollOff
    | SetPaid
    | EnterCard
    | RemoveCard
    | TakeBackStart
    | TakeBackTraveller
    | UndoDrawAgain
    | LateTap
    | KeepingSeats
)
