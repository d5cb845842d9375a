"""The host's commands for prizes and the pot."""

from difflib import SequenceMatcher
from random import Random

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import person
from bunco.game.night import Night
from bunco.game.prizes.awards import Award, awards, checked_stakes
from bunco.game.prizes.stakes import Prize
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.dice import roll_dice
from bunco.game.rules.options import nearest


def set_stakes(night: Night, command: c.SetStakes) -> list[e.Event]:
    stakes = checked_stakes(command.stakes, night.rules)
    has_amounts = night.prices or any(not line.voided for line in night.lines.values())
    if stakes.pot and has_amounts and stakes.pot.currency != night.currency:
        raise Malformed("wrong-currency", value=stakes.pot.currency, currency=night.currency)
    # A by-hand prize is keyed by its name, and must keep its winner when the name is corrected.
    before, after = night.stakes.prizes or (), stakes.prizes or ()
    kept = [
        e.PrizeAwarded(new.key, night.overruled[old.key], old.key in night.extra_prizes)
        for old, new in zip(before, after, strict=False)
        if old.key in night.overruled
        and new.key not in (prize.key for prize in before)
        and old.key not in (prize.key for prize in after)
        and _is_respelled(old, new)
    ]
    return [e.StakesSet(stakes), *kept]


def _is_respelled(old: Prize, new: Prize) -> bool:
    """Whether only the spelling changed. A different prize must not inherit the winner."""
    was, now = old.label.casefold(), new.label.casefold()
    alike = SequenceMatcher(None, was, now).ratio() >= 0.75
    same_number = [*filter(str.isdigit, was)] == [*filter(str.isdigit, now)]
    return old.category == new.category == "by-hand" and alike and same_number


def award_prize(night: Night, command: c.AwardPrize) -> list[e.Event]:
    prize = _award(night, command.prize).prize
    if command.winners is None:
        return [e.PrizeAwarded(command.prize, None)]
    winners = sorted({person(night, player).id for player in command.winners})
    extra = prize.category == "by-hand" and not night.waits_for_awards
    return [e.PrizeAwarded(command.prize, tuple(winners), extra)]


def roll_off(night: Night, command: c.RollOff, chance: Random) -> list[e.Event]:
    tied = (award := _award(night, command.prize)).level
    among = tuple(tied)
    if len(tied) < 2 or not night.finished:
        raise Untimely("no-roll-off")
    if command.winner is not None:
        if command.winner not in tied:
            raise Untimely("not-level", name=person(night, command.winner).name)
        return [e.RolledOff(command.prize, command.winner, among=among)]
    if award.roll_off:
        raise AlreadyDone("rolled-off")
    while len(tied) > 1:
        throws = {player: roll_dice(chance) for player in tied}
        highest = max(map(sum, throws.values()))
        tied = [player for player in tied if sum(throws[player]) == highest]
    return [e.RolledOff(command.prize, tied[0], throws, among)]


def _award(night: Night, key: str) -> Award:
    by_key = {award.prize.key: award for award in awards(night)}
    if key not in by_key:
        known = list(by_key)
        raise Malformed("unknown-prize", value=key, choices=known, nearest=nearest(key, known))
    return by_key[key]
