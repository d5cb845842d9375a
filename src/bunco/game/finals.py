"""The finals: who goes on, and where they sit. They touch no card."""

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
    """Those who were here when the lots were drawn, best first."""
    merits = _merits(night)
    return sorted(filter(merits.__contains__, night.lots), key=merits.__getitem__, reverse=True)


def decided_by_lot(night: Night) -> list[int]:
    """In the order drawn: those who were level for the last places, if not all got one."""
    if not night.finals:
        return []
    merits, first = _merits(night), night.finals[0].table_of
    line = min((merits[player] for player in first if player in merits), default=None)
    level = [p for p in seeding(night) if merits[p] == line and night.players[p].present]
    return [] if all(player in first for player in level) else level


def played_at(night: Night, stage: Round) -> dict[int, int]:
    """A table of the finals comes to one who stays at hers. Its place goes to any it ousts."""
    places = {table.number: table.number for table in stage.tables}
    for player, home in reversed(kept_at(night, night.tables_to_print).items()):
        if table := stage.table_of.get(player):
            ousted = {number: places[table.number] for number, at in places.items() if at == home}
            places |= ousted | {table.number: home}
    return places


def place_of_table(night: Night, round: Round, table: int) -> int:
    """The table of the room at which this table of the round is played."""
    return played_at(night, round).get(table, table) if round.final else table


def table_played_at(night: Night, round: Round, place: int) -> Table | None:
    """The round's table that is played there, or else the one with that number."""
    places = played_at(night, round).items() if round.final else ()
    return round.table(next((number for number, at in places if at == place), place))


def seat_finals(night: Night, chance: Random) -> list[e.Event]:
    """The next stage; or the coming one again, if a correction or a departure has changed it."""
    round = night.rounds[-1]
    again = round.final and not round.begun
    if round.final and round.begun and (not round.complete or night.played_out):
        return []
    lots = _lots(night, chance)
    night, before = night.with_players(lots), night.rounds[-1 - again]
    line = seeding(night)
    entrants = _winners(night, before, line) if before.final else _best(night, line)
    seating = _seeded(entrants)
    if again and seating == round.seating:
        return lots
    return [*lots, e.RoundSeated(before.number + 1, seating, teams=False, final=True)]


def _lots(night: Night, chance: Random) -> list[e.Event]:
    """Drawn once, so that no correction can be used to draw again."""
    order, drawn = list(night.lots), set(night.lots)
    for player in night.present:
        if player not in drawn and night.can_be_a_finalist(player):
            order.insert(chance.randint(0, len(order)), player)
    return [e.LotsDrawn(tuple(order))] if len(order) > len(drawn) else []


def _best(night: Night, line: list[int]) -> list[int]:
    """The next in line takes the very place of one who has left, so nobody else must move."""
    here = [player for player in line if night.players[player].present]
    size = finalists_of(night.rules, len(here))
    best = line[:size]
    reserves = (player for player in here if player not in best)
    entrants = [*filter(None, (p if p in here else next(reserves, None) for p in best))]
    return entrants if size else (here or night.present)[:4]


def _winners(night: Night, stage: Round, line: list[int]) -> list[int]:
    """For a winner who has left, the next in line is the best of the others at her table."""
    entrants: list[int] = []
    for table in stage.tables:
        points = dict(zip(table.seats, table.scores or (), strict=False))
        others = sorted(table.seats, key=lambda player: -points.get(player, 0))
        waiting = (player for player in (*line, *night.present) if player not in stage.table_of)
        for player in (*table.winners, *others, *waiting):
            if night.players[player].present and player not in entrants:
                entrants.append(player)
                break
    return entrants


def _seeded(entrants: Sequence[int]) -> e.Seating:
    """To and fro across the tables, so that the best meet last: 1, 8, 9 and 16 share one."""
    count = -(-len(entrants) // 4)
    tables: list[list[int]] = [[] for _ in range(count)]
    for place, player in enumerate(entrants):
        lap, at = divmod(place, count)
        tables[-1 - at if lap % 2 else at].append(player)
    return tuple(map(tuple, tables))
