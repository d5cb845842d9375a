"""Score cards, totaled from the tables. They are not stored, so corrections apply at once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from bunco.game.caching import cached_per_night
from bunco.game.events import CardEntered
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.table import TRIPLES, Table


@dataclass(slots=True)
class Standing:
    """A player's totals. `points` omits the `unscored` rounds, whose scores nobody entered."""

    player: int
    wins: int = 0
    losses: int = 0
    buncos: int = 0
    minis: int = 0
    points: int = 0
    wipeouts: int = 0
    unscored: int = 0

    @property
    def has_points(self) -> bool:
        return not self.unscored or self.wins + self.losses > self.unscored


@cached_per_night
def standings(night: Night) -> list[Standing]:
    """Return the totals of everyone who takes part, best first."""
    cards = _totals(night, (table for round in night.card_rounds for table in round.tables))
    cards |= {player: _from_paper(card) for player, card in night.cards.items()}
    others = (night.players[id] for id in night.players.keys() - cards.keys())
    for id in night.taking_part(each for each in others if each.present and not each.ghost):
        cards[id] = Standing(id)
    # Tied players are ordered with entered cards first, and then by id.
    in_order = sorted(sorted(cards), key=night.cards.__contains__, reverse=True)
    return sorted(map(cards.__getitem__, in_order), key=_merit(night), reverse=True)


@cached_per_night
def ranked(night: Night) -> list[tuple[int, Standing]]:
    """Return the standings with their places. Tied players share a place."""
    places: dict[object, int] = {}
    merit = _merit(night)
    return [
        (places.setdefault(merit(card), place), card)
        for place, card in enumerate(standings(night), 1)
    ]


def _merit(night: Night) -> Callable[[Standing], Any]:
    return attrgetter("points") if night.on_points else attrgetter("wins", "buncos")


def _from_paper(card: CardEntered) -> Standing:
    unscored = card.wins + card.losses if card.points is None else 0
    counts = (card.wins, card.losses, card.buncos, card.minis, card.points or 0, card.wipeouts)
    return Standing(card.player, *counts, unscored=unscored)


def standing_of(night: Night, player: int) -> Standing:
    if player in night.cards:
        return _from_paper(night.cards[player])
    tables = (round.table_of[player] for round in night.card_rounds if player in round.table_of)
    return _totals(night, tables).get(player) or Standing(player)


@cached_per_night
def game_winners(night: Night) -> dict[int, list[int]]:
    """Return the winners of each finished game."""
    length, played = len(night.rules.targets), night.card_rounds
    games = [played[first : first + length] for first in range(0, len(played), length)]
    return {
        rounds[0].game: _winners_of(night, rounds)
        for rounds in games
        if len(rounds) == length and rounds[-1].complete
    }


def _winners_of(night: Night, game: list[Round]) -> list[int]:
    on_wins = 2 * sum(not round.one_table for round in game) > len(game)
    cards = _totals(night, (table for round in game for table in round.tables))
    counts = {player: card.wins if on_wins else card.points for player, card in cards.items()}
    best = max(counts.values(), default=0)
    return sorted(player for player, count in counts.items() if count == best > 0)


def _totals(night: Night, tables: Iterable[Table]) -> dict[int, Standing]:
    """Total the cards of the people who played at these tables. Ghosts have none."""
    cards: dict[int, Standing] = {}
    for table in tables:
        if not (table.rolls or table.result or table.host_counts):
            continue
        for player, side in table.side_of.items():
            card = cards.get(player) or cards.setdefault(player, Standing(player))
            if result := table.result:
                card.wins += player in result.winners
                card.losses += player not in result.winners
                card.points += result.scores[side] if result.scores else 0
                card.unscored += not result.scores
        for kind in {roll.kind for roll in table.triples} | {kind for kind, _ in table.host_counts}:
            for player, count in table.counted(kind).items():
                setattr(cards[player], TRIPLES[kind], getattr(cards[player], TRIPLES[kind]) + count)
    return {player: card for player, card in cards.items() if not night.players[player].ghost}
