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


class CardHeader(View):
    name: str
    totals: dict[str, object]


def _games(night: Night, marks: list[Mark | None]) -> Iterator[Game]:
    length, targets, before = len(night.rules.targets), night.targets, None
    for at in range(0, len(marks), length):
        its = targets[at : at + length]
        yield Game([] if its == before else its, marks[at : at + length])
        before = its


def score_card(ctx: NightContext, player: int) -> ScoreCard | None:
    night, rules = ctx.night, ctx.night.rules
    if not night.way.knows_seats:
        return None
    marks: list[Mark | None] = [None] * rules.rounds
    for at, round in enumerate(night.card_rounds):
        if (table := round.table_of.get(player)) and table.result:
            marks[at] = Mark(
                player in table.winners, score(table, table.side_of[player]) if table.scores else ""
            )
    return ScoreCard([*_games(night, marks)], rules.games > 1)


def card_header(ctx: NightContext, player: int) -> CardHeader:
    """Return the player's name and totals, which stay above the card's buttons."""
    night, names = ctx.night, ctx.names
    if not night.begun or night.lacks_card(player):
        return CardHeader(names.player(player), {})
    card = standing_of(night, player)
    counts = {name: getattr(card, name) for name in totals_on_a_card(night)}
    totals = {**counts, "points": names.points(card)}
    if not card.has_points:
        del totals["points"]
    named = {names.total(name): total for name, total in totals.items()}
    return CardHeader(names.player(player), named)
