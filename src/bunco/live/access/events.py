"""Names, keys, pencils and the host's alerts. These share the night's log with the game."""

from dataclasses import dataclass
from typing import Literal

from bunco.live.access.keys import Role

# In place of a device: each player taps her own turns.
EVERYONE = "everyone"


@dataclass(frozen=True, slots=True)
class PencilTaken:
    round: int
    table: int
    device: str
    player: int | None


@dataclass(frozen=True, slots=True)
class NameClaimed:
    """It was `typed` by the guest and not on the list, or `moved` from another phone."""

    player: int
    device: str
    typed: bool = False
    moved: bool = False


@dataclass(frozen=True, slots=True)
class KeyRenewed:
    role: Role
    subject: int


@dataclass(frozen=True, slots=True)
class AddressSet:
    url: str


@dataclass(frozen=True, slots=True)
class JoiningSet:
    open: bool


@dataclass(frozen=True, slots=True)
class PencilDropped:
    round: int
    table: int


@dataclass(frozen=True, slots=True)
class TapCameLate:
    """The tap with this `id` came after its table's result. `kind` is a roll's, or "won"."""

    id: str
    round: int
    table: int
    kind: str
    points: int
    players: tuple[int, ...]
    outcome: Literal["stored", "undone", "refused"]


@dataclass(frozen=True, slots=True)
class ChangedAfterPrizes:
    """A table's result changed, or else `player`'s card. These `prizes` came out differently."""

    sender: str
    round: int
    table: int
    player: int | None
    prizes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class AlertsDismissed:
    """The host has read the night's first `count` alerts."""

    count: int


Alert = TapCameLate | ChangedAfterPrizes
AccessEvent = (
    JoiningSet
    | PencilTaken
    | PencilDropped
    | NameClaimed
    | KeyRenewed
    | AddressSet
    | Alert
    | AlertsDismissed
)
