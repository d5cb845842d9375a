"""A cache for totals such as the standings, cleared by any event that can change them."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from bunco.game.night import Night

Value = TypeVar("Value")


def cached_per_night(compute: Callable[[Night], Value]) -> Callable[[Night], Value]:
    """Cache a function of the score cards in `Night.cache`. Callers must not alter its value."""

    @wraps(compute)
    def cached(night: Night) -> Value:
        if compute not in night.cache:
            night.cache[compute] = compute(night)
        value: Value = night.cache[compute]
        return value

    return cached
