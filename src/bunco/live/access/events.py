"""What happened to names, keys and pencils. These share the night's log but are not the game's."""

from dataclasses import dataclass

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


AccessEvent = JoiningSet | PencilTaken | NameClaimed | KeyRenewed | AddressSet
