"""The form for one table's result."""

from typing import Any

from bunco.game.refusal import Malformed
from bunco.game.table import Table, leader
from bunco.views.typed import Typed


def result_in(form: Typed, table: Table) -> dict[str, Any]:
    """Only what was altered, so that a form left open overwrites nothing newer."""

    def typed(name: str) -> str:
        return form[name].strip()

    def altered(name: str) -> bool:
        return typed(name) != typed(f"was-{name}")

    fields = [f"score-{side}" for side in range(len(table.sides))]
    scores, new_scores = [typed(name) for name in fields if typed(name)], any(map(altered, fields))
    winners = typed("winners").split() or _ahead(table, scores)
    if not winners:
        raise Malformed("no-winner")
    if not table.teams and not scores and (new_scores or not any(table.scores or ())):
        raise Malformed("needs-scores")
    # Winners that the scores still showing contradict are asked about, not saved without them.
    restated = new_scores or winners != _ahead(table, scores)
    return {
        "only_if_open": "only_if_open" in form,
        "ring_bell": True,
        "winners": winners,
        "scores": scores if scores and restated else None,
        "forget_scores": not scores and new_scores,
        "buncos": {
            player: typed(f"buncos-{player}") or 0
            for player in table.seats
            if altered(f"buncos-{player}")
        },
    }


def _ahead(table: Table, scores: list[str]) -> list[str]:
    """Whoever has typed every score need not also say who won."""
    numbers = [int(score) for score in scores if score.isdecimal() and len(score) < 10]
    side = leader(numbers) if len(numbers) == len(table.sides) else None
    return [] if side is None else list(map(str, table.sides[side]))
