"""What a draw is held for, and among whom."""

from dataclasses import dataclass
from typing import Literal

from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.refusal import Malformed

HIGHEST_TICKET = 999_999_999
MOST_DRAWS = 500

Among = Literal["everyone", "no-prize", "tickets"]


@dataclass(frozen=True, slots=True)
class Raffle:
    """Tickets run from `first` to `last`. A 50/50 has `takings`, in the smallest unit."""

    label: str = ""
    among: Among = "everyone"
    first: int = 0
    last: int = 0
    takings: int = 0
    currency: str = ""

    def check(self) -> None:
        if self.among == "tickets" and not 0 <= self.first <= self.last <= HIGHEST_TICKET:
            raise Malformed("bad-tickets")
        coded = len(self.currency) == 3 and self.currency.isascii() and self.currency.isupper()
        if not 0 <= self.takings <= MOST_MONEY or (self.takings and not coded):
            raise Malformed("bad-pot")

    @property
    def winners_half(self) -> int:
        """An odd cent goes to the cause."""
        return self.takings // 2
