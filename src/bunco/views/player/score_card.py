"""One player's wins and losses, round by round."""

from collections.abc import Iterator
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.cards import totals_on_a_card
from bunco.game.prizes.standings import standing_of
from bunco.views.core.context import NightContext
from bunco.views.core.view import View
from bunco.views.widgets.tables import score


class Mark(NamedTuple):
    won: bool
    score: str


class Game(NamedTuple):
    """One game's row on the card. `targets` is empty if they match the previous game's."""

    targets: list[int]
    marks: list[Mark | None]


class ScoreCard(View):
    games: list[Game]
    several: bool
    totals: dict[str, object]


def _games(night: Night, marks: list[Mark | None]) -> Iterator[Game]:
    length, targets, before = len(night.rules.targets), night.targets, None
    for at in range(0, len(marks), length):
        its = targets[at : at + length]
        yield Game([] if its == before else its, marks[at : at + length])
        before = its


def score_card(ctx: NightContext, player: int) -> ScoreCard | None:
    night, names, rules = ctx.night, ctx.names, ctx.night.rules
    if not night.way.knows_seats and not night.finished:
        return None
    marks: list[Mark | None] = [None] * rules.rounds
    for at, round in enumerate(night.card_rounds):
        if (table := round.table_of.get(player)) and table.result:
            marks[at] = Mark(
                player in table.winners, score(table, table.side_of[player]) if table.scores else ""
            )
    card = standing_of(night, player)
    counts = {name: getattr(card, name) for name in totals_on_a_card(night)}
    totals = {**counts, "points": names.points(card)}
    if not card.has_points:
        del totals["points"]
    return ScoreCard(
        [*_games(night, marks)] if night.way.knows_seats else [],
        rules.games > 1,
        {names.total(name): total for name, total in totals.items()},
    )
