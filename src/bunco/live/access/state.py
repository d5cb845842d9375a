"""Who has which name, key and pencil."""

from typing import assert_never

from bunco.live.access.events import (
    AccessEvent,
    AddressSet,
    Alert,
    AlertsDismissed,
    ChangedAfterPrizes,
    JoiningSet,
    KeyRenewed,
    NameClaimed,
    PencilDropped,
    PencilTaken,
    TapCameLate,
)
from bunco.live.access.keys import KeyHolder


class Access:
    """The state that access events build. `claims` maps players to their devices."""

    def __init__(self) -> None:
        self.address: str | None = None
        self.open = True
        self.claims: dict[int, str] = {}
        self.added_themselves: set[int] = set()
        self.generations: dict[KeyHolder, int] = {}
        self._pencils: dict[tuple[int, int], PencilTaken] = {}
        self.alerts: list[Alert] = []
        self.alerts_read = 0

    def pencil(self, round: int, table: int) -> PencilTaken | None:
        """Return who has a table's pencil. It starts each round free, since scorekeepers move."""
        return self._pencils.get((round, table))

    def player_on_device(self, device: str | None) -> int | None:
        return next(
            (
                player
                for player, claimed_on in reversed(self.claims.items())
                if claimed_on == device
            ),
            None,
        )

    def apply(self, event: AccessEvent) -> None:
        match event:
            case PencilTaken():
                self._pencils[event.round, event.table] = event
            case PencilDropped():
                self._pencils.pop((event.round, event.table), None)
            case TapCameLate() | ChangedAfterPrizes():
                self.alerts.append(event)
            case AlertsDismissed():
                self.alerts_read = max(self.alerts_read, event.count)
            case NameClaimed():
                # Reinsert at the end, so that `player_on_device` finds a device's latest claim.
                self.claims.pop(event.player, None)
                self.claims[event.player] = event.device
                if event.typed:
                    self.added_themselves.add(event.player)
            case KeyRenewed():
                holder = KeyHolder(event.role, event.subject)
                self.generations[holder] = self.generations.get(holder, 0) + 1
                if event.role == "player":
                    self.claims.pop(event.subject, None)
            case JoiningSet():
                self.open = event.open
            case AddressSet():
                self.address = event.url
            case _:
                assert_never(event)
