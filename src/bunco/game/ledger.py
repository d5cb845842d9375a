"""A ledger: lines of money that came in or went out, in the currency's smallest unit."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.refusal import Malformed


@dataclass(frozen=True, slots=True)
class Line:
    """Money in, or out if `amount` is negative. A mistake is `voided`, and never erased.

    A line for dues names its `payer`, and the `period` that it pays for.
    """

    id: str
    amount: int
    note: str
    at: float
    voided: bool = False
    payer: int | None = None
    period: str = ""

    def checked(self) -> Self:
        if not 0 < abs(self.amount) <= MOST_MONEY:
            raise Malformed("no-amount")
        return replace(self, note=tidy(self.note, LONGEST_LABEL))


def total(lines: Iterable[Line]) -> int:
    return sum(line.amount for line in lines if not line.voided)
