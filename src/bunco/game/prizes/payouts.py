"""Sharing out the pot, exactly: payouts, charity and what is left over always add up to it."""

from fractions import Fraction
from typing import NamedTuple

from bunco.game.kept import worked_out_once
from bunco.game.night import Night
from bunco.game.prizes.awards import awards
from bunco.game.prizes.stakes import WHOLE_POT, Share


class Payout(NamedTuple):
    player: int
    prize: str
    amount: int


class Accounts(NamedTuple):
    """The pot is everyone's buy-in, `owing` included. `cut` means the shares came to more.

    What is `waiting` for a roll-off is neither paid out nor left over.
    """

    pot: int
    payouts: list[Payout]
    charity: int
    left_over: int
    owing: list[int]
    cut: bool
    waiting: int
    # The payouts, if those who are level share instead of rolling off.
    if_shared: list[Payout]


@worked_out_once
def payers(night: Night) -> list[int]:
    """Those who take part, and anyone whose money the host is holding."""
    paying = night.paid | night.taking_part(night.guests)
    return [each.id for each in night.guests if each.id in paying]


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

    tied = {award.prize.key for award in awarded if award.needs_roll_off}

    def shared_out(rest: int) -> tuple[list[Payout], int, int]:
        def in_coins(share: Share, ways: int = 1) -> int:
            return (
                (rest if share.rest else claim(share) * scale) // (ways * terms.coin) * terms.coin
            )

        shared = [
            Payout(player, award.prize.key, in_coins(award.prize.share, len(award.winners)))
            for award in awarded
            for player in award.winners
            if award.prize.share and not night.players[player].computer
        ]
        waits = (each.prize.share for each in awarded if each.waits or each.needs_roll_off)
        return (
            shared,
            rest if terms.charity.rest else in_coins(terms.charity),
            sum(map(in_coins, waits)),
        )

    shared, charity, waiting = shared_out(rest=0)
    paid = sum(payout.amount for payout in shared if payout.prize not in tied)
    shared, charity, waiting = shared_out(rest=pot - charity - waiting - paid)
    payouts = [payout for payout in shared if payout.prize not in tied]
    left_over = pot - charity - waiting - sum(payout.amount for payout in payouts)
    owing = [player for player in people if player not in night.paid]
    return Accounts(pot, payouts, charity, left_over, owing, claimed > pot, waiting, shared)
