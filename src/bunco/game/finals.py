"""Who plays in the finals and where they sit. The finals do not affect the score cards."""

from collections.abc import Sequence
from random import Random

from bunco.game import events as e
from bunco.game.caching import cached_per_night
from bunco.game.night import Night
from bunco.game.prizes.standings import standings
from bunco.game.round import Round
from bunco.game.rules.house import finalists_of
from bunco.game.seating.staying import kept_at
from bunco.game.table import Table


@cached_per_night
def _merits(night: Night) -> dict[int, tuple[int, int, int]]:
    cards = standings(night)
    known = not any(card.unscored for card in cards)
    return {card.player: (card.wins, card.buncos, card.points * known) for card in cards}


def seeding(night: Night) -> list[int]:
    """Return the players who are in the drawn lots, best first. The lots break ties."""
    merits = _merits(night)
    return sorted(filter(merits.__contains__, night.lots), key=merits.__getitem__, reverse=True)


def decided_by_lot(night: Night) -> list[int]:
    """Return the players tied for the last places, in drawn order, unless all of them got in."""
    if not night.finals:
        return []
    merits, first = _merits(night), night.finals[0].table_of
    cutoff = min((merits[player] for player in first if player in merits), default=None)
    tied = [p for p in seeding(night) if merits[p] == cutoff and night.players[p].present]
    return [] if all(player in first for player in tied) else tied


def played_at(night: Night, stage: Round) -> dict[int, int]:
    """Map each table of a finals stage to the table in the room where it is played.

    A finalist who stays at one table plays there, and any table this displaces swaps with theirs.
    """
    places = {table.number: table.number for table in stage.tables}
    for player, home in reversed(kept_at(night, night.tables_to_print).items()):
        if table := stage.table_of.get(player):
            ousted = {number: places[table.number] for number, at in places.items() if at == home}
            places |= ousted | {table.number: home}
    return places


def place_of_table(night: Night, round: Round, table: int) -> int:
    """Return the number of the table in the room where this table of the round is played."""
    return played_at(night, round).get(table, table) if round.final else table


def table_played_at(night: Night, round: Round, place: int) -> Table | None:
    """Return the round's table that is played at `place`, or else the one with that number."""
    places = played_at(night, round).items() if round.final else ()
    return round.table(next((number for number, at in places if at == place), place))


def seat_finals(night: Night, chance: Random) -> list[e.Event]:
    """Seat the next stage, or reseat the upcoming one if a correction or departure changed it."""
    round = night.rounds[-1]
    again = round.final and not round.begun
    if round.final and round.begun and (not round.complete or night.all_rounds_complete):
        return []
    lots = _lots(night, chance)
    night, before = night.with_players(lots), night.rounds[-1 - again]
    ranking = seeding(night)
    entrants = _winners(night, before, ranking) if before.final else _best(night, ranking)
    seating = _seeded(entrants)
    if again and seating == round.seating:
        return lots
    return [*lots, e.RoundSeated(before.number + 1, seating, teams=False, final=True)]


def _lots(night: Night, chance: Random) -> list[e.Event]:
    """Add new players to the lots. The existing order is kept, so a correction cannot redraw."""
    order, drawn = list(night.lots), set(night.lots)
    for player in night.present:
        if player not in drawn and night.can_be_a_finalist(player):
            order.insert(chance.randint(0, len(order)), player)
    return [e.LotsDrawn(tuple(order))] if len(order) > len(drawn) else []


def _best(night: Night, ranking: list[int]) -> list[int]:
    """Pick the first stage's players. A reserve takes a leaver's place, so nobody else moves."""
    here = [player for player in ranking if night.players[player].present]
    size = finalists_of(night.rules, len(here))
    best = ranking[:size]
    reserves = (player for player in here if player not in best)
    entrants = [*filter(None, (p if p in here else next(reserves, None) for p in best))]
    return entrants if size else (here or night.present)[:4]


def _winners(night: Night, stage: Round, ranking: list[int]) -> list[int]:
    """Pick the next stage's players. A winner who left is replaced by the table's next best."""
    entrants: list[int] = []
    for table in stage.tables:
        points = dict(zip(table.seats, table.scores or (), strict=False))
        others = sorted(table.seats, key=lambda player: -points.get(player, 0))
        waiting = (player for player in (*ranking, *night.present) if player not in stage.table_of)
        for player in (*table.winners, *others, *waiting):
            if night.players[player].present and player not in entrants:
                entrants.append(player)
                break
    return entrants


def _seeded(entrants: Sequence[int]) -> e.Seating:
    """Seat in snake order, so that the best meet last: seeds 1, 8, 9 and 16 share a table."""
    count = -(-len(entrants) // 4)
    tables: list[list[int]] = [[] for _ in range(count)]
    for place, player in enumerate(entrants):
        lap, at = divmod(place, count)
        tables[-1 - at if lap % 2 else at].append(player)
    return tuple(map(tuple, tables))
