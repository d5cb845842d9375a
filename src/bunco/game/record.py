"""The night record: a whole night as plain data, ready for JSON."""

from dataclasses import asdict, replace
from typing import Any

from bunco.game.night import Night
from bunco.game.prizes.awards import Award, awards
from bunco.game.prizes.payouts import accounts_if_ties_share
from bunco.game.prizes.standings import game_winners, standings
from bunco.game.prizes.takings import takings
from bunco.game.round import Round
from bunco.game.rules.house import Rules
from bunco.game.seating.groups import split_groups
from bunco.game.seating.staying import cannot_stay
from bunco.game.table import TRIPLES, Table

FORMAT = "bunco-record/1"
_COLUMNS = ("player", "wins", "losses", "buncos", "minis", "points")


def record(night: Night) -> dict[str, Any]:
    return (
        {
            "format": FORMAT,
            "rules": _rules(night.rules),
            "players": [
                {"id": player.id, "name": player.name, "ghost": player.ghost}
                | ({"computer": True} if player.computer else {})
                for player in night.players.values()
            ],
            "rounds": [_round(round) | _as_played(night, round) for round in night.card_rounds],
            "finals": [_round(round) for round in night.finals],
            "standings": [
                {name: getattr(card, name) for name in _COLUMNS} for card in standings(night)
            ],
            "prizes": [_prize(award) for award in awards(night)],
            "games": [
                {"game": game, "winners": best} for game, best in game_winners(night).items()
            ],
            "finished": night.finished,
        }
        | _pot(night)
        | _money(night)
        | ({"house_notes": night.house_notes} if night.house_notes else {})
        | _wishes(night)
        | _draws(night)
    )


def _rules(rules: Rules) -> dict[str, Any]:
    return asdict(rules) | {"targets": list(rules.targets)}


def _as_played(night: Night, round: Round) -> dict[str, Any]:
    played = replace(round.rules, games=night.rules.games)
    return {} if played == night.rules else {"rules": _rules(played)}


def _draws(night: Night) -> dict[str, Any]:
    draws = [
        asdict(draw.raffle) | {"winner": draw.winner, "absent": list(draw.absent)}
        for draw in night.draws.values()
    ]
    return {"draws": draws} if draws else {}


def _wishes(night: Night) -> dict[str, Any]:
    wishes = {
        "groups": [list(group.players) for group in night.groups],
        "stay": {str(player): table for player, table in night.stays.items()},
        "split_groups": [list(group.players) for group in split_groups(night)],
        "cannot_stay": cannot_stay(night),
    }
    return {"wishes": wishes} if night.groups or night.stays else {}


def _prize(award: Award) -> dict[str, Any]:
    prize = award.prize
    return (
        {"category": prize.category, "winners": award.winners}
        | ({"label": prize.label} if prize.label else {})
        | ({"place": prize.place} if prize.place > 1 else {})
        | ({"waits": True} if award.waits else {})
    )


def _pot(night: Night) -> dict[str, Any]:
    sums = accounts_if_ties_share(night)
    if not sums or not night.stakes.pot:
        return {}
    return {
        "pot": {
            "currency": night.stakes.pot.currency,
            "total": sums.pot,
            "payouts": [payout._asdict() for payout in sums.payouts],
            "held": sums.held,
            "charity": sums.charity,
            "left_over": sums.left_over,
            "owing": sums.owing,
        }
    }


def _money(night: Night) -> dict[str, Any]:
    found, parts = takings(night), ("currency", "received", "spent", "prizes", "raised", "owed")
    return {"money": {part: getattr(found, part) for part in parts}} if found else {}


def _round(round: Round) -> dict[str, Any]:
    return {
        "number": round.number,
        **({} if round.final else {"game": round.game}),
        "target": round.target,
        "tables": [
            {
                "table": table.number,
                "seats": list(table.seats),
                "scores": list(table.scores) if table.scores else None,
                "winners": list(table.winners),
            }
            | _written_counts(table)
            for table in round.tables
        ],
        "rolls": [
            {
                "table": roll.table,
                "player": roll.player,
                "dice": list(roll.dice) if roll.dice else None,
                "points": roll.points,
            }
            # When a tap has no dice or no player, give the kind or the team instead.
            | ({} if roll.dice else {"kind": roll.kind.value})
            | ({} if roll.player else {"team": roll.side + 1})
            for roll in round.rolls.values()
        ],
    } | _next_seats(round)


def _next_seats(round: Round) -> dict[str, Any]:
    ready = {table.number: table.seats for table in round.next_table.values() if not round.complete}
    return {"next": [{"table": n, "seats": list(ready[n])} for n in sorted(ready)]} if ready else {}


def _written_counts(table: Table) -> dict[str, Any]:
    return {
        name: {str(player): count for player, count in counts.items()}
        for kind, name in (TRIPLES.items() if table.host_counts else ())
        if (counts := table.entered_counts(kind))
    }
