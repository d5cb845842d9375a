"""One player's wins and losses, round by round."""

from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.cards import totals_on_a_card
from bunco.game.prizes.standings import standing_of
from bunco.views.parts.tables import score
from bunco.views.scene import Scene
from bunco.views.view import View


class Mark(NamedTuple):
    won: bool
    score: str


class ScoreCard(View):
    targets: tuple[int, ...]
    games: list[list[Mark | None]]
    several: bool
    totals: dict[str, object]


def _targets(night: Night) -> tuple[int, ...]:
    """Those of the latest game as they were played, since the rules may have been changed."""
    targets, rounds = night.rules.targets, night.card_rounds
    played = rounds[(len(rounds) - 1) // len(targets) * len(targets) :]
    return (*(round.target for round in played), *targets[len(played) :])


def score_card(scene: Scene, player: int) -> ScoreCard | None:
    night, names, rules = scene.night, scene.names, scene.night.rules
    if not night.way.knows_seats and not night.finished:
        return None
    marks: list[Mark | None] = [None] * rules.rounds
    for at, round in enumerate(night.card_rounds):
        if (table := round.table_of.get(player)) and table.result:
            marks[at] = Mark(
                player in table.winners, score(table, table.side_of[player]) if table.scores else ""
            )
    length, card = len(rules.targets), standing_of(night, player)
    games = [marks[at : at + length] for at in range(0, len(marks), length)]
    counts = {name: getattr(card, name) for name in totals_on_a_card(night)}
    totals = {**counts, "points": names.points(card)}
    if not card.has_points:
        del totals["points"]
    return ScoreCard(
        _targets(night),
        games if night.way.knows_seats else [],
        rules.games > 1,
        {names.total(name): total for name, total in totals.items()},
    )
