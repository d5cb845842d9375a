"""Three six-sided dice."""

from collections.abc import Sequence
from itertools import product
from random import Random

from bunco.game.refusal import Malformed

Dice = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
EVERY_ROLL: tuple[Dice, ...] = tuple(product(FACES, repeat=3))


def roll_dice(chance: Random) -> Dice:
    return chance.choice(EVERY_ROLL)


def checked_dice(dice: Sequence[int]) -> Dice:
    if len(dice) != 3 or not all(face in FACES for face in dice):
        raise Malformed("bad-dice")
    return tuple(dice)
