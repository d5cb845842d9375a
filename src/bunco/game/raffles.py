"""The settings of a raffle draw: what it is for and who can win."""

from dataclasses import dataclass
from typing import Literal

from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.refusal import Malformed

HIGHEST_TICKET = 999_999_999
MOST_DRAWS = 500
LONGEST_PREFIX = MOST_DIGITS = 12

Among = Literal["everyone", "no-prize", "tickets"]


@dataclass(frozen=True, slots=True)
class Raffle:
    """A raffle. Tickets run from `first` to `last`. A 50/50 has `takings`, in the smallest unit.

    A ticket is printed as `prefix` plus its number padded to `digits`, such as B007.
    """

    label: str = ""
    among: Among = "everyone"
    first: int = 0
    last: int = 0
    takings: int = 0
    currency: str = ""
    prefix: str = ""
    digits: int = 0

    def check(self) -> None:
        if self.among == "tickets" and not 0 <= self.first <= self.last <= HIGHEST_TICKET:
            raise Malformed("bad-tickets")
        printable = len(self.prefix) <= LONGEST_PREFIX and self.prefix.isprintable()
        if not printable or not 0 <= self.digits <= MOST_DIGITS:
            raise Malformed("bad-tickets")
        coded = len(self.currency) == 3 and self.currency.isascii() and self.currency.isupper()
        if not 0 <= self.takings <= MOST_MONEY or (self.takings and not coded):
            raise Malformed("bad-pot")

    def ticket(self, number: int) -> str:
        return self.prefix + str(number).zfill(self.digits)

    def has_tickets_like(self, other: "Raffle") -> bool:
        return self.among == "tickets" and self.prefix.casefold() == other.prefix.casefold()

    @property
    def winners_half(self) -> int:
        """The winner's share of a 50/50. An odd cent goes to the cause."""
        return self.takings // 2
