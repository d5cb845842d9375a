"""Sharing out the pot, exactly: payouts, charity and what is left over always add up to it."""

from fractions import Fraction
from typing import NamedTuple

from bunco.game.night import Night, worked_out_once
from bunco.game.prizes.awards import awards
from bunco.game.prizes.stakes import WHOLE_POT, Share


class Payout(NamedTuple):
    player: int
    prize: str
    amount: int


class Accounts(NamedTuple):
    """The pot is everyone's buy-in, `owing` included. `cut` means the shares came to more."""

    pot: int
    payouts: list[Payout]
    charity: int
    left_over: int
    owing: list[int]
    cut: bool


@worked_out_once
def payers(night: Night) -> list[int]:
    """Those who take part, and anyone whose money the host is holding."""
    return [each.id for each in night.guests if each.id in night.paid or night.takes_part(each)]


@worked_out_once
def accounts(night: Night) -> Accounts | None:
    terms = night.stakes.pot
    if not terms:
        return None
    people, awarded = payers(night), awards(night)
    pot = terms.buy_in * len(people)

    def claim(share: Share) -> Fraction:
        return share.amount + Fraction(pot * share.basis_points, WHOLE_POT)

    # If fewer came than the fixed amounts were meant for, every share gives way alike.
    claimed = claim(terms.charity) + sum(claim(award.prize.share) for award in awarded)
    scale = pot / claimed if claimed > pot else 1

    def in_coins(share: Share, ways: int = 1) -> int:
        return claim(share) * scale // (ways * terms.coin) * terms.coin

    payouts = [
        Payout(player, award.prize.key, in_coins(award.prize.share, len(award.winners)))
        for award in awarded
        for player in award.winners
        if award.prize.share and not night.players[player].computer
    ]
    charity = in_coins(terms.charity)
    left_over = pot - charity - sum(payout.amount for payout in payouts)
    owing = [player for player in people if player not in night.paid]
    return Accounts(pot, payouts, charity, left_over, owing, cut=claimed > pot)
