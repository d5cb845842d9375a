"""The host's say over the prizes and the pot."""

from random import Random

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import person
from bunco.game.night import Night
from bunco.game.prizes.awards import Award, awards, checked_stakes
from bunco.game.prizes.payouts import payers
from bunco.game.refusal import AlreadyDone, Malformed, Untimely
from bunco.game.rules.dice import roll_dice
from bunco.game.rules.options import nearest


def set_stakes(night: Night, command: c.SetStakes) -> list[e.Event]:
    stakes = checked_stakes(command.stakes, night.rules)
    # A prize by hand goes by its name, and must keep its winner when the name is corrected.
    before, after = (
        [p.key for p in each.prizes or () if p.category == "by-hand"]
        for each in (night.stakes, stakes)
    )
    renamed = zip(
        (k for k in before if k not in after), (k for k in after if k not in before), strict=False
    )
    kept = [
        e.PrizeAwarded(new, night.overruled[old]) for old, new in renamed if old in night.overruled
    ]
    return [e.StakesSet(stakes), *kept]


def award_prize(night: Night, command: c.AwardPrize) -> list[e.Event]:
    _award(night, command.prize)
    if command.winners is None:
        return [e.PrizeAwarded(command.prize, None)]
    winners = sorted({person(night, player).id for player in command.winners})
    return [e.PrizeAwarded(command.prize, tuple(winners))]


def roll_off(night: Night, command: c.RollOff, chance: Random) -> list[e.Event]:
    level = _award(night, command.prize).level
    if len(level) < 2 or not night.finished:
        raise Untimely("no-roll-off")
    if command.winner is not None:
        if command.winner not in level:
            raise Untimely("not-level", name=person(night, command.winner).name)
        return [e.RolledOff(command.prize, command.winner)]
    if night.roll_offs.get(command.prize) in level:
        raise AlreadyDone("rolled-off")
    while len(level) > 1:
        totals = {player: sum(roll_dice(chance)) for player in level}
        highest = max(totals.values())
        level = [player for player in level if totals[player] == highest]
    return [e.RolledOff(command.prize, level[0])]


def set_paid(night: Night, command: c.SetPaid) -> list[e.Event]:
    if not night.stakes.pot:
        raise Untimely("no-pot")
    if command.player is not None:
        players = [person(night, command.player).id]
    elif command.absent_too:
        players = [player.id for player in night.guests]
    else:
        players = payers(night)
    return [e.PaidSet(tuple(players), command.paid)]


def _award(night: Night, key: str) -> Award:
    by_key = {award.prize.key: award for award in awards(night)}
    if key not in by_key:
        known = list(by_key)
        raise Malformed("unknown-prize", value=key, choices=known, nearest=nearest(key, known))
    return by_key[key]
