"""The parts of a pad that a tap leaves as they were. Drawing them again was most of its cost."""

from functools import lru_cache
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from bunco.game.round import Round
from bunco.game.rules.house import Rules
from bunco.game.rules.taps import named_taps
from bunco.game.table import Table
from bunco.words.names import Names

CHIPS = 12


class PadParts:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment

    def chips(self, names: Names, table: Table) -> Markup:
        """The latest rolls, newest first."""
        sides, chips = [names.side(side) for side in table.sides], []
        for roll in table.rolls[: -CHIPS - 1 : -1]:
            who = names.player(roll.player) if roll.player else sides[roll.side]
            chips.append(_drawn(self._environment, "chip", roll=roll, who=who, teams=table.teams))
        return Markup("".join(chips))

    def keys(
        self, names: Names, rules: Rules, round: Round, table: Table, side: int | None
    ) -> Markup:
        """Individuals share one row of named keys, which belongs to no side."""
        lanes: tuple[tuple[int | None, str], ...] = ()
        if side is not None and table.own_points_count:
            lanes = tuple((player, names.player(player)) for player in table.sides[side])
        elif side is not None:
            lanes = ((None, names.side(table.sides[side])),)
        taps = named_taps(rules, round.target) if table.teams or side is None else ()
        where = {"number": round.number, "table": table.number, "side": side}
        return Markup(_drawn(self._environment, "keys", lanes=lanes, taps=taps, **where))


# Enough for every chip and key in the largest room.
@lru_cache(maxsize=6000)
def _drawn(environment: Environment, part: str, **context: Any) -> str:
    return environment.get_template(f"parts/{part}.html").render(context)
