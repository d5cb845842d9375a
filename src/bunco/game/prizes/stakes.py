"""The stakes: prizes, how ties are settled, and the pot. Money is in its smallest unit."""

from dataclasses import dataclass

from bunco.game.refusal import Malformed

WHOLE_POT = 10_000
MOST_MONEY = 10**12


@dataclass(frozen=True, slots=True)
class Share:
    """A part of the pot: a fixed amount, hundredths of a percent, or all that is left."""

    amount: int = 0
    basis_points: int = 0
    rest: bool = False

    def __post_init__(self) -> None:
        if not (0 <= self.amount <= MOST_MONEY and 0 <= self.basis_points <= WHOLE_POT):
            raise Malformed("bad-share")

    def __bool__(self) -> bool:
        return bool(self.amount or self.basis_points or self.rest)


NO_SHARE = Share()


@dataclass(frozen=True, slots=True)
class Prize:
    """A prize. `place` 2 is the runner-up.

    The label identifies a prize awarded by hand, and each `further` door prize after the first.
    """

    category: str
    label: str = ""
    place: int = 1
    share: Share = NO_SHARE
    further: bool = False

    @property
    def key(self) -> str:
        """An id that is unique among the night's prizes and does not depend on list position."""
        if self.category == "by-hand" or self.further:
            return f"{self.category}/{self.label}"
        return self.category if self.place == 1 else f"{self.category}/{self.place}"


@dataclass(frozen=True, slots=True)
class Pot:
    """The buy-in and the charity's share. `coin` is the smallest amount that can be paid out."""

    currency: str
    buy_in: int
    charity: Share = NO_SHARE
    coin: int = 1

    def __post_init__(self) -> None:
        if not (0 < self.buy_in <= MOST_MONEY and 0 < self.coin <= MOST_MONEY):
            raise Malformed("bad-pot")


@dataclass(frozen=True, slots=True)
class Stakes:
    """The prizes and the pot. `prizes` is None for the usual ones, which depend on turnout."""

    prizes: tuple[Prize, ...] | None = None
    one_each: bool = False
    roll_offs: bool = False
    pot: Pot | None = None
