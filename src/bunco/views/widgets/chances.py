"""Charts of when the night may end, and of whether its dice were fair."""

from typing import NamedTuple

from bunco.odds.luck import luck
from bunco.odds.pace import Likely
from bunco.views.core.context import NightContext
from bunco.views.core.view import View
from bunco.views.widgets.controls import Time, time_of
from bunco.words.language import Words


class Bar(NamedTuple):
    x: float
    y: float
    likely: bool


class Ending(View):
    """A chart of the chance of each finishing time, with the likely range highlighted."""

    bars: list[Bar]
    times: list[Time]


class Fairness(View):
    rolls: str
    faces: list[tuple[int, int, str]]
    low: int
    band: int
    width: float
    buncos: str
    ordinary: bool
    is_open: bool


def ending(words: Words, likely: Likely, since: float) -> Ending | None:
    if len(likely.bars) <= 2:
        return None
    tallest, first, last = max(bar[1] for bar in likely.bars), likely.bars[0][0], likely.bars[-1][0]
    bars = [
        Bar(at + 0.08, round(10 - 10 * chance / tallest, 2), likely.p10 <= seconds <= likely.p90)
        for at, (seconds, chance) in enumerate(likely.bars)
    ]
    return Ending(
        bars, [time_of(words, since + each) for each in (first, (first + last) / 2, last)]
    )


def fairness(ctx: NightContext, is_open: bool = True) -> Fairness | None:
    dice, number = luck(ctx.night), ctx.words.number
    if not dice.rolls:
        return None
    usual, buncos = dice.faces[1], dice.buncos
    return Fairness(
        ctx.say(
            "Rolls tonight: %(rolls)s. Fair dice would show each number about %(expected)s times,"
            " and anything from %(low)s to %(high)s is ordinary luck.",
            rolls=number(dice.rolls),
            expected=number(round(usual.expected)),
            low=number(usual.low),
            high=number(usual.high),
        ),
        [(face, tally.seen, number(tally.seen)) for face, tally in dice.faces.items()],
        usual.low,
        usual.high - usual.low,
        max(usual.high * 1.15, *(tally.seen for tally in dice.faces.values())),
        ctx.say(
            "Buncos: %(seen)s. Chance gives one in 216 rolls, so about %(expected)s tonight;"
            " %(low)s to %(high)s is ordinary.",
            seen=number(buncos.seen),
            expected=number(round(buncos.expected, 1)),
            low=number(buncos.low),
            high=number(buncos.high),
        ),
        dice.ordinary,
        is_open,
    )
