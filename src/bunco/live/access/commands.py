"""What people ask for about names, keys and pencils."""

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
    """At a table where everyone taps her own turns, and nobody has the pencil."""


@dataclass(frozen=True, slots=True)
class ClaimName:
    """A guest says who they are. With `move`, even if another phone has said the same."""

    player: int
    move: bool = False


@dataclass(frozen=True, slots=True)
class JoinLobby:
    """A guest adds their own name, before the draw or to take a computer player's seat."""

    name: str


@dataclass(frozen=True, slots=True)
class RenewKey:
    """Stop a key from working and make a new one. For a player, this frees the name."""

    role: Role
    subject: int = 0


@dataclass(frozen=True, slots=True)
class SetAddress:
    """The public address for this night's links, such as a tunnel's."""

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
    """The host has read the night's first `count` alerts."""

    count: int


AccessCommand = (
    SetJoining
    | AcceptTallies
    | TakePencil
    | ClaimName
    | JoinLobby
    | RenewKey
    | SetAddress
    | DismissAlerts
)
