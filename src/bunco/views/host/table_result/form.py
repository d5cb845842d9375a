"""Parses the form for one table's result."""

from itertools import combinations
from typing import Any

from bunco.game.events import Seats
from bunco.game.prizes.cards import is_unlikely
from bunco.game.refusal import Malformed
from bunco.game.rules.house import Rules
from bunco.game.table import TRIPLES, Table, leader
from bunco.views.core.fields import Fields


def side_value(side: Seats) -> str:
    return " ".join(map(str, side))


def other_pairs(table: Table) -> list[Seats]:
    """Return the unplanned pairs. A table's sign names no partners, so any two may have paired."""
    return [
        pair for pair in combinations(table.seats, 2) if table.teams and pair not in table.sides
    ]


def numbers_in(form: Fields) -> str:
    """Return the typed scores and Buncos as one string, to record which ones were confirmed."""
    return ",".join(
        value.strip() for name, value in form.items() if name.startswith(("score", "buncos"))
    )


def result_in(form: Fields, table: Table, rules: Rules) -> dict[str, Any]:
    """Return the SetResult fields. Unedited values are omitted so a stale form undoes nothing."""

    def typed(name: str) -> str:
        return form[name].strip()

    def altered(name: str) -> bool:
        return typed(name) != typed(f"was-{name}")

    fields = [f"score-{side}" for side in range(len(table.sides))]
    scores, new_scores = [typed(name) for name in fields if typed(name)], any(map(altered, fields))
    untouched = table.result and not new_scores and typed("winners") and not altered("winners")
    if untouched:
        scores = []
    for score in scores:
        if not score.isdecimal():
            raise Malformed("bad-score", value=score)
    if scores and not table.teams:
        scores = [typed(name) or "0" for name in fields]
    chosen = side_value(table.winners) if untouched else typed("winners")
    winners = chosen.split() or _leading_side(table, scores)
    if not winners:
        raise Malformed("no-winner")
    if table.on_points and not scores and (new_scores or not any(table.scores or ())):
        raise Malformed("needs-scores")
    other_partners = chosen in map(side_value, other_pairs(table))
    if other_partners and len(_numbers(scores)) == 2:
        # The fields are labeled for the planned pairs, so give the winners the higher score.
        scores = [*map(str, sorted(_numbers(scores), reverse=str(table.seats[0]) in winners))]
    counts = {
        name: {p: typed(f"{name}-{p}") or "0" for p in table.seats if altered(f"{name}-{p}")}
        for name in TRIPLES.values()
    }
    buncos = dict(enumerate(_numbers([*counts["buncos"].values()])))
    for side, points in zip(table.sides, _numbers(scores), strict=False):
        least = rules.bunco_points * sum(_numbers([typed(f"buncos-{p}") for p in side]))
        if points < least and not (rules.wipeout or other_partners):
            raise Malformed("bunco-needs-points", points=least)
    doubtful = is_unlikely(rules, _numbers(scores) if new_scores else (), buncos)
    if doubtful and form["sure"] != numbers_in(form):
        raise Malformed("unlikely-number")
    # If the winners contradict the scores shown, send the scores so the result is refused.
    restated = new_scores or winners != _leading_side(table, scores)
    return {
        "only_if_open": "only_if_open" in form,
        "ring_bell": True,
        "winners": winners,
        "other_partners": other_partners,
        "scores": scores if scores and restated else None,
        "forget_scores": not scores and new_scores,
        **counts,
    }


def _numbers(typed: list[str]) -> list[int]:
    return [int(each) for each in typed if each.isdecimal() and len(each) < 10]


def _leading_side(table: Table, scores: list[str]) -> list[str]:
    """Return the side with the highest score, if all are typed, so no winner need be picked."""
    numbers = _numbers(scores)
    side = leader(numbers) if len(numbers) == len(table.sides) else None
    return [] if side is None else list(map(str, table.sides[side]))
