"""What a server offers: whether anyone may host, how long nights are kept, and a night's quotas."""

from dataclasses import dataclass

from bunco.game.night import Night
from bunco.game.refusal import Refusal
from bunco.game.ways import VirtualDice

DAY = 24 * 3600
OPEN_SITE_KEEPS_DAYS = 180
CLUBS_KEPT_DAYS = 731

# On an open site. A long night of twelve has 10,000 entries, and one of 1,500 has 200,000.
ENTRIES, ENTRIES_A_PLAYER = 30_000, 250
SCREENS, SCREENS_A_PLAYER = 100, 2
MOST_COMPUTERS = 32
MOST_AT_INSTANT_PACE = 16
LARGEST_SAVED_NIGHT, LARGEST_UNPACKED_NIGHT = 10_000_000, 60_000_000

# Anywhere.
MOST_SCREENS = 3000


class QuotaExceeded(Refusal):
    """A quota is used up."""


@dataclass(frozen=True)
class SitePolicy:
    """With no `keep_days`, nothing expires. Nor do the owner's own, without `expires_owners`."""

    open: bool = False
    keep_days: float = 0
    expires_owners: bool = False

    @property
    def code_length(self) -> int:
        """Among strangers a code must be past guessing: ten of 18 letters are 41 bits."""
        return 10 if self.open else 5

    @property
    def club_days(self) -> float:
        return max(self.keep_days, CLUBS_KEPT_DAYS)

    def expires(self, by_visitor: bool) -> bool:
        return bool(self.keep_days) and (by_visitor or self.expires_owners)

    def most_screens(self, night: Night) -> int:
        """With a key; and as many again without."""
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
