"""Dividing the pot. Payouts, charity, held money and the leftover add up to it exactly."""

from fractions import Fraction
from typing import NamedTuple

from bunco.game.caching import cached_per_night
from bunco.game.night import Night
from bunco.game.prizes.awards import Award, awards, is_awarded_by_host
from bunco.game.prizes.stakes import WHOLE_POT, Share


class Payout(NamedTuple):
    player: int
    prize: str
    amount: int


class Accounts(NamedTuple):
    """How the pot is divided. It includes the buy-ins of the players still `owing`.

    `cut` means that the shares exceeded the pot and were scaled down. Money is `held` while its
    winner or its amount is still to be settled. `for_prizes` is what the prizes take, won or not.
    """

    pot: int
    payouts: list[Payout]
    charity: int
    left_over: int
    owing: list[int]
    cut: bool
    held: int
    for_prizes: int


@cached_per_night
def payers(night: Night) -> list[int]:
    """Return the guests who take part, and any others who have paid."""
    paying = night.paid | night.taking_part(night.guests)
    return [each.id for each in night.guests if each.id in paying]


@cached_per_night
def accounts(night: Night) -> Accounts | None:
    return _accounts(night, ties_share=False)


def accounts_if_ties_share(night: Night) -> Accounts | None:
    """Return the accounts as if players with a pending roll-off shared the prize instead."""
    return _accounts(night, ties_share=True)


def _accounts(night: Night, ties_share: bool) -> Accounts | None:
    if not (policy := night.stakes.pot):
        return None
    people, paying = payers(night), [each for each in awards(night) if each.prize.share]
    pot = sum(map(night.price_for, people))

    def claim(share: Share) -> Fraction:
        return share.amount + Fraction(pot * share.basis_points, WHOLE_POT)

    # If the pot is too small for the fixed amounts, scale every share down equally.
    claimed = claim(policy.charity) + sum(claim(award.prize.share) for award in paying)
    scale = pot / claimed if claimed > pot else 1

    def in_coins(share: Share, rest: int = 0, ways: int = 1) -> int:
        return (rest if share.rest else claim(share) * scale) // (ways * policy.coin) * policy.coin

    def paid_for(award: Award, rest: int = 0) -> list[Payout]:
        each = in_coins(award.prize.share, rest, len(award.winners) or 1)
        winners = (player for player in award.winners if not night.players[player].computer)
        return [Payout(player, award.prize.key, each) for player in winners]

    def taken_by(award: Award) -> int:
        """Return what it takes from the rest, which the host's choice of winners cannot change."""
        if award.is_open or (award.winners and is_awarded_by_host(night, award.prize)):
            return in_coins(award.prize.share)
        return sum(payout.amount for payout in paid_for(award))

    def can_change_the_rest(award: Award) -> bool:
        """Whether some of it may go unpaid: no winner, a computer winner or an uneven split."""
        to_a_computer = award.needs_roll_off and len(paid_for(award)) < len(award.winners)
        waits = award.waits_for if ties_share else award.waits or to_a_computer
        return bool(waits) and not award.prize.share.rest

    rest = pot - in_coins(policy.charity) - sum(map(taken_by, paying))
    rest_waits = any(map(can_change_the_rest, paying))
    charity, held = (0, 0)
    if policy.charity.rest and rest_waits:
        held = rest
    else:
        charity = rest if policy.charity.rest else in_coins(policy.charity)
    payouts: list[Payout] = []
    unpaid = 0
    for award in paying:
        is_open = award.is_open and not (ties_share and award.needs_roll_off)
        if is_open or (award.prize.share.rest and rest_waits):
            held += in_coins(award.prize.share, rest)
            unpaid += in_coins(award.prize.share, rest)
        elif award.winners or night.finished:
            payouts += paid_for(award, rest)
        else:
            unpaid += in_coins(award.prize.share, rest)
    paid_out = sum(payout.amount for payout in payouts)
    left_over = pot - charity - held - paid_out
    owing = [player for player in people if player not in night.paid]
    return Accounts(pot, payouts, charity, left_over, owing, claimed > pot, held, paid_out + unpaid)
