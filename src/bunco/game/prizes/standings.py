"""Score cards, totalled from the tables. Nothing here is stored, so a correction just shows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from itertools import zip_longest

from bunco.game.events import CardEntered
from bunco.game.night import Night, worked_out_once
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind
from bunco.game.table import Table


@dataclass(slots=True)
class Standing:
    """`points` leaves out the `unscored` rounds, whose scores nobody wrote down."""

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


# For each count on a card, everyone's by their id; and last, the tables they have played at.
_COLUMNS = len(fields(Standing))
_WINS, _POINTS = 0, 4


@worked_out_once
def standings(night: Night) -> list[Standing]:
    """Everyone who takes part, best first."""
    totals = zip(*(_summed(night, night.card_rounds, at) for at in range(_COLUMNS)), strict=True)
    cards = {
        player: Standing(player, *counts[:-1])
        for player, counts in enumerate(totals)
        if counts[-1] and not night.players[player].ghost
    }
    cards |= {player: _from_paper(card) for player, card in night.cards.items()}
    for player in night.present:
        if player not in cards and night.takes_part(night.players[player]):
            cards[player] = Standing(player)
    on_points = night.on_points

    def order(card: Standing) -> tuple[object, ...]:
        return _merit(on_points, card), card.player in night.cards, -card.player

    return sorted(cards.values(), key=order, reverse=True)


@worked_out_once
def ranked(night: Night) -> list[tuple[int, Standing]]:
    """The standings with their places. Those who are level share one."""
    places: dict[tuple[int, int], int] = {}
    on_points = night.on_points
    return [
        (places.setdefault(_merit(on_points, card), place), card)
        for place, card in enumerate(standings(night), 1)
    ]


def _merit(on_points: bool, card: Standing) -> tuple[int, int]:
    return (card.points, 0) if on_points else (card.wins, card.buncos)


def _from_paper(card: CardEntered) -> Standing:
    unscored = card.wins + card.losses if card.points is None else 0
    counts = (card.wins, card.losses, card.buncos, card.minis, card.points or 0, card.wipeouts)
    return Standing(card.player, *counts, unscored=unscored)


def standing_of(night: Night, player: int) -> Standing:
    if player in night.cards:
        return _from_paper(night.cards[player])
    columns: list[Counter[int]] = [Counter() for _ in range(_COLUMNS)]
    _count(
        (round.table_of[player] for round in night.card_rounds if player in round.table_of), columns
    )
    return Standing(player, *(column[player] for column in columns[:-1]))


@worked_out_once
def game_winners(night: Night) -> dict[int, list[int]]:
    """The winners of each finished game."""
    length, played = len(night.rules.targets), night.card_rounds
    games = [played[first : first + length] for first in range(0, len(played), length)]
    return {
        rounds[0].game: _winners_of(night, rounds)
        for rounds in games
        if len(rounds) == length and rounds[-1].complete
    }


def _winners_of(night: Night, game: list[Round]) -> list[int]:
    on_wins = 2 * sum(not round.one_table for round in game) > len(game)
    counted = enumerate(_summed(night, game, _WINS if on_wins else _POINTS))
    counts = {player: n for player, n in counted if n > 0 and not night.players[player].ghost}
    best = max(counts.values(), default=0)
    return [player for player, count in counts.items() if count == best]


def columns_of(night: Night, round: Round) -> list[list[int]]:
    """What one round adds to the cards. Only a round that has changed is counted again."""
    if "columns" not in round.derived:
        round.derived["columns"] = [[0] * (max(night.players) + 1) for _ in range(_COLUMNS)]
        _count(round.tables, round.derived["columns"])
    columns: list[list[int]] = round.derived["columns"]
    return columns


def _summed(night: Night, rounds: list[Round], column: int) -> list[int]:
    parts = (columns_of(night, round)[column] for round in rounds)
    return list(map(sum, zip_longest(*parts, fillvalue=0)))


def _count(tables: Iterable[Table], columns: Sequence[list[int] | Counter[int]]) -> None:
    wins, losses, buncos, minis, points, wipeouts, unscored, played = columns
    triples = {Kind.BUNCO: buncos, Kind.MINI: minis, Kind.WIPEOUT: wipeouts}
    for table in tables:
        result = table.result
        if table.written:
            for kind, column in triples.items():
                for player, count in table.counted(kind).items():
                    column[player] += count
        for roll in () if table.written else table.triples:
            if roll.credit:
                triples[roll.kind][roll.credit] += 1
        for player, side in table.side_of.items() if table.rolls or result or table.written else ():
            played[player] += 1
            if result:
                (wins if player in result.winners else losses)[player] += 1
                if result.scores:
                    points[player] += result.scores[side]
                else:
                    unscored[player] += 1
