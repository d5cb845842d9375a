"""Sentences that describe a plan, shared by the setup form and the command line."""

from bunco.odds.planner import Duration, Plan
from bunco.words.language import Words


def what_to_bring(words: Words, plan: Plan) -> str:
    things = [
        words.count("%(num)s die", "%(num)s dice", plan.dice),
        words.count("%(num)s score card", "%(num)s score cards", plan.players),
    ]
    return words.say(
        "Bring %(dice)s, and %(cards)s if you use paper.", dice=things[0], cards=things[1]
    )


def seating(words: Words, plan: Plan) -> str:
    if not plan.teams and plan.tables == 1:
        return words.say("one table, without partners.")
    if not plan.teams:
        return words.say("%(tables)s tables, without partners.", tables=plan.tables)
    parts = [words.count("%(num)s table", "%(num)s tables", plan.tables)]
    if plan.ghosts:
        parts.append(words.count("%(num)s ghost", "%(num)s ghosts", plan.ghosts))
    return words.listing(parts) + "."


def length(words: Words, duration: Duration) -> str:
    low, likely, high = (
        words.duration(60 * max(round(seconds / 60), 1)) for seconds in duration.spread
    )
    if low == high:
        return words.say("It takes about %(likely)s.", likely=likely)
    return words.say(
        "It takes about %(likely)s. Eight nights out of ten take from %(low)s to %(high)s.",
        likely=likely,
        low=low,
        high=high,
    )


def buncos(words: Words, plan: Plan) -> str:
    return words.say(
        "Expect about %(mean)s Buncos. Nine nights out of ten have no more than %(most)s.",
        mean=words.number(round(plan.buncos, 1)),
        most=words.number(plan.buncos_p90),
    )


def assumptions(words: Words, plan: Plan) -> str:
    pace = words.say(
        "This assumes %(roll)s seconds for a roll and %(move)s seconds between rounds.",
        roll=words.number(plan.pace.roll),
        move=words.number(plan.pace.move),
    )
    return pace if plan.exact else pace + " " + words.say("The length of a round is simulated.")
