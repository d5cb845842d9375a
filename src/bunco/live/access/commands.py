"""Commands about names, keys and pencils."""

from dataclasses import dataclass

from bunco.game.commands import Roll
from bunco.live.access.keys import Role


@dataclass(frozen=True, slots=True)
class TakePencil:
    """Become the device that keeps this table's score."""

    round: int
    table: int


@dataclass(frozen=True, slots=True)
class OwnRoll(Roll):
    """A roll at a table where players tap their own turns, and nobody has the pencil."""


@dataclass(frozen=True, slots=True)
class ClaimName:
    """Claim a name as a guest. With `move`, take it even if another phone has claimed it."""

    player: int
    move: bool = False


@dataclass(frozen=True, slots=True)
class JoinLobby:
    """Add a guest's own name, before the draw or to take a computer player's seat."""

    name: str


@dataclass(frozen=True, slots=True)
class RenewKey:
    """Stop a key from working and make a new one. For a player, this frees the name."""

    role: Role
    subject: int = 0


@dataclass(frozen=True, slots=True)
class SetAddress:
    """Set the public address for this night's links, such as a tunnel's."""

    url: str


@dataclass(frozen=True, slots=True)
class SetJoining:
    """Let guests claim and add names with the join code, or stop them."""

    open: bool


@dataclass(frozen=True, slots=True)
class AcceptTallies:
    """After the bell, confirm every table that has a leader, except where the pad is offline."""

    round: int


@dataclass(frozen=True, slots=True)
class DismissAlerts:
    """Mark the night's first `count` alerts as read."""

    count: int


@dataclass(frozen=True, slots=True)
class AddMoney:
    """Add money that came in, such as "200", or an expense, such as "-150"."""

    label: str
    amount: str
    # Needed only if the night has none yet, and it is not USD.
    currency: str = ""
    # Names the line, so that it can be voided and is added only once.
    line: str = ""


AccessCommand = (
    SetJoining
    | AcceptTallies
    | TakePencil
    | ClaimName
    | JoinLobby
    | RenewKey
    | SetAddress
    | DismissAlerts
    | AddMoney
)
