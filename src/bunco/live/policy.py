"""What a server offers: whether anyone may host, how long nights are kept, and a night's quotas."""

from dataclasses import dataclass

from bunco.game.night import Night
from bunco.game.refusal import Refusal
from bunco.game.ways import VirtualDice

DAY = 24 * 3600
OPEN_SITE_KEEPS_DAYS = 180
CLUBS_KEPT_DAYS = 731

# Limits on an open site. A long night of 12 players has 10,000 entries; one of 1,500 has 200,000.
ENTRIES, ENTRIES_A_PLAYER = 30_000, 250
SCREENS, SCREENS_A_PLAYER = 100, 2
MOST_COMPUTERS = 32
MOST_AT_INSTANT_PACE = 16
LARGEST_SAVED_NIGHT, LARGEST_UNPACKED_NIGHT = 10_000_000, 60_000_000

# This limit applies to every site.
MOST_SCREENS = 3000


class QuotaExceeded(Refusal):
    """A quota is used up."""


@dataclass(frozen=True)
class SitePolicy:
    """A server's settings. On an `open` site, anyone may host.

    Nothing expires without `keep_days`. The owner's nights expire only with `expires_owners`.
    """

    open: bool = False
    keep_days: float = 0
    expires_owners: bool = False

    @property
    def code_length(self) -> int:
        """Letters in a join code. An open site's must be unguessable: ten letters are 41 bits."""
        return 10 if self.open else 5

    @property
    def club_days(self) -> float:
        return max(self.keep_days, CLUBS_KEPT_DAYS)

    def expires(self, by_visitor: bool) -> bool:
        return bool(self.keep_days) and (by_visitor or self.expires_owners)

    def most_screens(self, night: Night) -> int:
        """Return the limit on screens with a key. As many again are allowed without one."""
        quota = SCREENS + SCREENS_A_PLAYER * len(night.players)
        return min(quota, MOST_SCREENS) if self.open else MOST_SCREENS

    def check_entries(self, night: Night, entries: int) -> None:
        if self.open and entries >= (most := ENTRIES + ENTRIES_A_PLAYER * len(night.players)):
            raise QuotaExceeded("too-many-entries", most=most)

    def check_dice(self, dice: VirtualDice | None, people: int) -> None:
        if not self.open or not dice:
            return
        if dice.seats - people > MOST_COMPUTERS:
            raise QuotaExceeded("too-many-computers", most=MOST_COMPUTERS)
        if dice.pace == "instant" and max(dice.seats, people) > MOST_AT_INSTANT_PACE:
            raise QuotaExceeded("too-many-for-instant", most=MOST_AT_INSTANT_PACE)
