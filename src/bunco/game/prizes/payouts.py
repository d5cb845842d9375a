"""Sharing out the pot, exactly: payouts, charity, what is held and what is left add up to it."""

from fractions import Fraction
from typing import NamedTuple

from bunco.game.caching import cached_per_night
from bunco.game.night import Night
from bunco.game.prizes.awards import Award, awards, is_the_hosts_to_award
from bunco.game.prizes.stakes import WHOLE_POT, Share


class Payout(NamedTuple):
    player: int
    prize: str
    amount: int


class Accounts(NamedTuple):
    """The pot is everyone's buy-in, `owing` included. `cut` means the shares came to more.

    Money is `held` while its winner or its amount is still to be settled.
    """

    pot: int
    payouts: list[Payout]
    charity: int
    left_over: int
    owing: list[int]
    cut: bool
    held: int


@cached_per_night
def payers(night: Night) -> list[int]:
    """Those who take part, and anyone whose money the host is holding."""
    paying = night.paid | night.taking_part(night.guests)
    return [each.id for each in night.guests if each.id in paying]


@cached_per_night
def accounts(night: Night) -> Accounts | None:
    return _accounts(night, ties_share=False)


def accounts_if_ties_share(night: Night) -> Accounts | None:
    """As things stand, if those who have yet to roll off shared instead."""
    return _accounts(night, ties_share=True)


def _accounts(night: Night, ties_share: bool) -> Accounts | None:
    if not (policy := night.stakes.pot):
        return None
    people, paying = payers(night), [each for each in awards(night) if each.prize.share]
    pot = policy.buy_in * len(people)

    def claim(share: Share) -> Fraction:
        return share.amount + Fraction(pot * share.basis_points, WHOLE_POT)

    # If fewer came than the fixed amounts were meant for, every share gives way alike.
    claimed = claim(policy.charity) + sum(claim(award.prize.share) for award in paying)
    scale = pot / claimed if claimed > pot else 1

    def in_coins(share: Share, rest: int = 0, ways: int = 1) -> int:
        return (rest if share.rest else claim(share) * scale) // (ways * policy.coin) * policy.coin

    def paid_for(award: Award, rest: int = 0) -> list[Payout]:
        each = in_coins(award.prize.share, rest, len(award.winners) or 1)
        winners = (player for player in award.winners if not night.players[player].computer)
        return [Payout(player, award.prize.key, each) for player in winners]

    def taken_by(award: Award) -> int:
        """What the host's choice leaves of a share is left over, so it never moves the rest."""
        if award.is_open or (award.winners and is_the_hosts_to_award(night, award.prize)):
            return in_coins(award.prize.share)
        return sum(payout.amount for payout in paid_for(award))

    def can_change_the_rest(award: Award) -> bool:
        """It may go to nobody, to a computer player, or to several with coins to spare."""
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
    for award in paying:
        is_open = award.is_open and not (ties_share and award.needs_roll_off)
        if is_open or (award.prize.share.rest and rest_waits):
            held += in_coins(award.prize.share, rest)
        else:
            payouts += paid_for(award, rest)
    left_over = pot - charity - held - sum(payout.amount for payout in payouts)
    owing = [player for player in people if player not in night.paid]
    return Accounts(pot, payouts, charity, left_over, owing, claimed > pot, held)
