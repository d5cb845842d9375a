"""Sentences about the seating wishes that could not be met."""

from bunco.game.night import Night
from bunco.game.seating.groups import displaced_groups, split_groups
from bunco.game.seating.staying import cannot_stay
from bunco.words.language import Words
from bunco.words.names import Names


def unmet_wishes(words: Words, night: Night) -> list[str]:
    names, say = Names(words, night), words.say
    lines = [
        say("%(name)s cannot stay at table %(table)s.", name=names.player(p), table=night.stays[p])
        for p in cannot_stay(night)
    ]
    if night.begun:
        return lines
    split = split_groups(night)
    lines += [
        say("%(names)s could not all start together.", names=names.some_players(each.players, 9))
        for each in split
    ]
    return lines + [
        say(
            "%(names)s could not start at table %(table)s.",
            names=names.players(each.players),
            table=each.table,
        )
        for each in displaced_groups(night)
        if each not in split
    ]
