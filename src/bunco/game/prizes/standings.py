"""Score cards, totalled from the tables. Nothing here is stored, so a correction just shows."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from itertools import compress, starmap, zip_longest
from operator import add, attrgetter, sub
from typing import Any

from bunco.game.events import CardEntered
from bunco.game.kept import Columns, worked_out_once
from bunco.game.night import Night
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


_COLUMNS = len(fields(Standing))
_WINS, _POINTS = 0, 4


@worked_out_once
def standings(night: Night) -> list[Standing]:
    """Everyone who takes part, best first."""
    *counts, played = summed(night, night.card_rounds)
    rows = compress(zip(range(len(played)), *counts, strict=True), played)
    cards = {row[0]: Standing(*row) for row in rows if not night.players[row[0]].ghost}
    cards |= {player: _from_paper(card) for player, card in night.cards.items()}
    others = (night.players[id] for id in night.players.keys() - cards.keys())
    for id in night.taking_part(each for each in others if each.present and not each.ghost):
        cards[id] = Standing(id)
    # Among those who are level: cards that are in, and then by id.
    in_order = sorted(sorted(cards), key=night.cards.__contains__, reverse=True)
    return sorted(map(cards.__getitem__, in_order), key=_merit(night), reverse=True)


@worked_out_once
def ranked(night: Night) -> list[tuple[int, Standing]]:
    """The standings with their places. Those who are level share one."""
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
    counts = summed(night, game, game[0].game)[_WINS if on_wins else _POINTS]
    for best in sorted(set(counts) - {0}, reverse=True):
        level = [player for player, count in enumerate(counts) if count == best]
        if winners := [player for player in level if not night.players[player].ghost]:
            return winners
    return []


def summed(night: Night, rounds: list[Round], game: int | None = None) -> Columns:
    """The last sum of that game, or of the night, put right for the rounds that have changed."""
    parts = {id(part): part for part in (_columns_of(night, round) for round in rounds)}
    before, total = night.running_sums.setdefault(game, ({}, [[]] * _COLUMNS))
    for key in before.keys() ^ parts.keys():
        sign, part = (add, parts[key]) if key in parts else (sub, before[key])
        total = [
            list(starmap(sign, zip_longest(*both, fillvalue=0)))
            for both in zip(total, part, strict=True)
        ]
    night.running_sums[game] = parts, total
    return total


def _columns_of(night: Night, round: Round) -> Columns:
    """What one round adds to the cards. Only a round that has changed is counted again."""
    if "columns" not in round.derived:
        round.derived["columns"] = [[0] * (max(night.players) + 1) for _ in range(_COLUMNS)]
        _count(round.tables, round.derived["columns"])
    columns: Columns = round.derived["columns"]
    return columns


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
