"""All of a night's money: what came in, what went out, and so what was raised."""

from collections import Counter
from typing import NamedTuple

from bunco.game.events import DrawHeld
from bunco.game.night import Night
from bunco.game.prizes.payouts import accounts, payers


class Takings(NamedTuple):
    """Amounts in the currency's smallest unit. What is `owed` is no part of what was received."""

    currency: str
    tickets: int
    other_income: int
    fifty_fifties: int
    spent: int
    pot_prizes: int
    winners_halves: int
    owed: int

    @property
    def received(self) -> int:
        return self.tickets + self.other_income + self.fifty_fifties

    @property
    def prizes(self) -> int:
        return self.pot_prizes + self.winners_halves

    @property
    def raised(self) -> int:
        return self.received - self.spent - self.prizes


def fifty_fifties(night: Night) -> list[DrawHeld]:
    currency = night.currency
    return [d for d in night.draws.values() if d.raffle.takings and d.raffle.currency == currency]


def owing(night: Night) -> list[int]:
    """Return the guests who take part and have something left to pay."""
    return [player for player in payers(night) if night.owes(player)]


def on_the_list(night: Night) -> list[int]:
    """Return the guests who were expected, whether or not they came."""
    walk_ins = {player.id for player in night.walk_ins}
    return [player.id for player in night.guests if player.id not in walk_ins]


def takings(night: Night) -> Takings | None:
    if not night.currency:
        return None
    amounts = [line.amount for line in night.lines.values() if not line.voided]
    raffles, sums = [draw.raffle for draw in fifty_fifties(night)], accounts(night)
    return Takings(
        night.currency,
        sum(map(night.price_for, night.paid)),
        sum(amount for amount in amounts if amount > 0),
        sum(raffle.takings for raffle in raffles),
        -sum(amount for amount in amounts if amount < 0),
        sums.for_prizes if sums else 0,
        sum(raffle.winners_half for raffle in raffles),
        sum(map(night.price_for, owing(night))),
    )


def raised(night: Night) -> Takings | None:
    """Return the takings if the night raises money, and so announces a total.

    Friends who only play for a pot do not, even if their list says that each paid the buy-in.
    """
    pot = night.stakes.pot
    for_charity = pot and pot.charity.rest and night.notes_payment
    tickets = {*night.prices.values()} - ({pot.buy_in} if pot and not pot.charity else set())
    has_more = night.lines or tickets or night.fundraiser.goal or fifty_fifties(night)
    return takings(night) if for_charity or has_more else None


def baskets_left(night: Night) -> list[str]:
    """Return the raffle baskets that have not been drawn, in the order of their list."""
    drawn = Counter(draw.raffle.label for draw in night.draws.values())
    left = []
    for basket in night.fundraiser.baskets:
        drawn[basket] -= 1
        left += [basket] * (drawn[basket] < 0)
    return left
