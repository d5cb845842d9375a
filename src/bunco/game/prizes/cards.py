"""Checks on numbers entered from paper: which totals a card has, and whether they look right."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bunco.game.caching import cached_per_night
from bunco.game.events import CardEntered
from bunco.game.night import Night
from bunco.game.prizes.awards import agreed_prizes
from bunco.game.round import Round
from bunco.game.rules.house import Rules, ghosts_for
from bunco.game.rules.scoring import Kind
from bunco.game.table import TRIPLES, Table

# The most Buncos that one player is likely to roll in one round.
LIKELY_BUNCOS = 3


class CardCheck(NamedTuple):
    """The result of checking the cards. `odd` ones are unlikely or do not add up to `rounds`."""

    rounds: int
    missing: list[int]
    odd: list[int]
    wins: int
    losses: int
    room_adds_up: bool

    @property
    def looks_wrong(self) -> bool:
        return bool(self.odd) or not self.room_adds_up


@cached_per_night
def counted_triples(night: Night) -> dict[Kind, str]:
    """Return the triples that are counted: Buncos, and minis or wipeouts if they have a prize."""
    prizes = {prize.category for prize in agreed_prizes(night)} | {"most-buncos"}
    return {kind: name for kind, name in TRIPLES.items() if f"most-{name}" in prizes}


def minis_are_known(night: Night) -> bool:
    """Whether mini counts are complete: they have a prize, or every roll was tapped."""
    rounds = night.card_rounds
    all_seen = any(r.rolls for r in rounds) and not any(r.has_unseen_rolls for r in rounds)
    return all_seen or Kind.MINI in counted_triples(night)


def totals_on_a_card(night: Night) -> tuple[str, ...]:
    return ("wins", "losses", *counted_triples(night).values(), "points")


def likely_on_a_card(night: Night) -> dict[str, int]:
    """Return the highest likely value of each total. More is probably a typo or the wrong box."""
    rounds = night.rounds_played
    few, points = max(rounds, 6), highest_likely_score(night.rules) * (rounds + 1) // 2
    counts = {"wins": rounds, "losses": rounds, "buncos": few, "minis": 3 * few, "wipeouts": few}
    return counts | {"points": points}


@cached_per_night
def unlikely_results(night: Night) -> list[tuple[Round, Table]]:
    written = (
        (round, table) for round in night.rounds for table in round.decided_by("table", "host")
    )
    return [
        (round, table)
        for round, table in written
        if is_unlikely(round.rules, table.scores, table.buncos if table.host_counts else {})
    ]


def is_unlikely(rules: Rules, scores: Iterable[int] | None, buncos: Mapping[int, int]) -> bool:
    high = max(scores or (), default=0) > highest_likely_score(rules)
    return high or max(buncos.values(), default=0) > LIKELY_BUNCOS


def highest_likely_score(rules: Rules) -> int:
    """Return the score of one side in a very long round with several Buncos."""
    length = rules.round_seconds // 8 if rules.ends_on == "timer" else rules.goal
    return 2 * length + LIKELY_BUNCOS * max(rules.bunco_points, rules.mini_points)


def never_came(night: Night, player: int) -> bool:
    seated = night.seated
    return not night.players[player].present and not (seated and player in seated.table_of)


def check_cards(night: Night) -> CardCheck:
    rounds, cards = night.rounds_played, night.cards.values()
    missing = [player for player in night.present if player not in night.cards]
    wins, losses = sum(card.wins for card in cards), sum(card.losses for card in cards)
    adds_up, likely = _adds_up(night, wins, losses), likely_on_a_card(night).items()

    def is_odd(card: CardEntered) -> bool:
        high = any((getattr(card, name) or 0) > most for name, most in likely)
        return high or card.wins + card.losses != rounds or never_came(night, card.player)

    odd = [card.player for card in cards if is_odd(card)]
    return CardCheck(rounds, missing, odd, wins, losses, adds_up or bool(missing))


def maybe_swapped(night: Night, check: CardCheck) -> list[int]:
    """Return the players whose wins and losses, if swapped, would make the room add up."""

    def adds_up_without(card: CardEntered) -> bool:
        moved = card.wins - card.losses
        return _adds_up(night, check.wins - moved, check.losses + moved)

    return [card.player for card in night.cards.values() if adds_up_without(card)]


def _adds_up(night: Night, wins: int, losses: int) -> bool:
    rounds, players = _rounds_and_players(night)
    if not night.teams:
        return wins == rounds * night.tables_to_print
    # Ghosts have no cards, and each can have won or lost every round.
    return abs(wins - losses) <= ghosts_for(players) * rounds


@cached_per_night
def _rounds_and_players(night: Night) -> tuple[int, int]:
    return night.rounds_played, len(night.present)
