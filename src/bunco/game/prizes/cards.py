"""Paper cards: which totals they have, and whether those add up."""

from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.awards import agreed_prizes
from bunco.game.rules.house import ghosts_for


class CardCheck(NamedTuple):
    """`odd` cards have wins and losses that do not come to `rounds`, or too many Buncos."""

    rounds: int
    missing: list[int]
    odd: list[int]
    wins: int
    losses: int
    room_adds_up: bool


def totals_on_a_card(night: Night) -> tuple[str, ...]:
    """Nobody counts minis unless there is a prize for them."""
    minis = any(prize.category == "most-minis" for prize in agreed_prizes(night))
    return ("wins", "losses", "buncos", *["minis"] * minis, "points")


def check_cards(night: Night) -> CardCheck:
    rounds, cards = night.rounds_played, night.cards.values()
    missing = [player for player in night.present if player not in night.cards]
    wins, losses = sum(card.wins for card in cards), sum(card.losses for card in cards)
    # Ghosts have no cards, and each can have won or lost every round.
    ghosts = ghosts_for(len(night.present))
    adds_up = abs(wins - losses) <= ghosts * rounds if night.teams else wins == rounds
    # Most likely the points went in the wrong box.
    most_buncos = max(rounds, 6)
    odd = [c.player for c in cards if c.wins + c.losses != rounds or c.buncos > most_buncos]
    return CardCheck(rounds, missing, odd, wins, losses, adds_up or bool(missing))
