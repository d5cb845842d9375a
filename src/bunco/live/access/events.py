"""Events about names, keys, pencils and the host's alerts. They share the game's log."""

from dataclasses import dataclass
from typing import Literal

from bunco.live.access.keys import Role

# Stands in for the pencil's device when players tap their own turns.
EVERYONE = "everyone"


@dataclass(frozen=True, slots=True)
class PencilTaken:
    round: int
    table: int
    device: str
    player: int | None


@dataclass(frozen=True, slots=True)
class NameClaimed:
    """A device claimed a name. A `typed` name was not listed; a `moved` one had another phone."""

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
    """A table's result or `player`'s card changed after the end, and changed these `prizes`."""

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
