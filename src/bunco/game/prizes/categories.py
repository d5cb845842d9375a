"""The prize categories. Each ranks the players in tiers, best first; players in a tier are tied."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from bunco.game.night import Night
from bunco.game.prizes.highlights import bunco_order, traveler_order
from bunco.game.prizes.standings import Standing
from bunco.game.rules.options import N_

Tiers = list[list[int]]


class Category(NamedTuple):
    """A prize category. Only one that `counts` a figure on the card can have runners-up."""

    label: str
    tiers: Callable[[Night, list[Standing]], Tiers]
    counts: str | None = None


def _by(counts: str, cards: list[Standing]) -> Tiers:
    """Group the players by the figure named `counts`, highest first."""
    tiers = defaultdict(list)
    for card in cards:
        tiers[getattr(card, counts)].append(card.player)
    return [tiers[count] for count in sorted(tiers, reverse=True)]


def _most(label: str, counts: str) -> Category:
    """Build a category for the highest count. A count of zero wins nothing."""
    return Category(
        label, lambda night, cards: _by(counts, [c for c in cards if getattr(c, counts)]), counts
    )


def _fewest_points(night: Night, cards: list[Standing]) -> Tiers:
    """Rank only players with a score in every round, or a late arrival would win."""
    rounds = night.rounds_played or 1
    whole = [card for card in cards if card.wins + card.losses >= rounds and not card.unscored]
    return _by("points", whole)[::-1]


def _fifty_fifty(night: Night, cards: list[Standing]) -> Tiers:
    """Find equal wins and losses over every round, or playing just two could win."""
    rounds = night.rounds_played or 1
    return [[card.player for card in cards if 2 * card.wins == 2 * card.losses >= rounds]]


def _traveller(night: Night, cards: list[Standing]) -> Tiers:
    """Rank the holders, latest first. If the latest left early, only the host knows who has it."""
    holders = [[holder] for holder in traveler_order(night)]
    return [] if holders and night.left_early(holders[0][0]) else holders


def _door(night: Night, cards: list[Standing]) -> Tiers:
    drawn = night.door_draw if night.finished else ()
    here = night.taking_part(p for p in map(night.players.__getitem__, drawn) if p.present)
    return [[player] for player in drawn if player in here]


def _champion(night: Night, cards: list[Standing]) -> Tiers:
    return [[night.champion]] if night.champion else []


CATEGORIES = {
    "most-wins": _most(N_("Most wins"), "wins"),
    "most-buncos": _most(N_("Most Buncos"), "buncos"),
    "most-losses": _most(N_("Most losses"), "losses"),
    "most-points": _most(N_("Most points"), "points"),
    "fewest-points": Category(N_("Fewest points"), _fewest_points, "points"),
    "most-minis": _most(N_("Most minis"), "minis"),
    "most-wipeouts": _most(N_("Most wipeouts"), "wipeouts"),
    "first-bunco": Category(N_("First Bunco"), lambda night, cards: bunco_order(night)),
    "last-bunco": Category(N_("Last Bunco"), lambda night, cards: bunco_order(night, last=True)),
    "traveller": Category(N_("Last to hold the traveler"), _traveller),
    "fifty-fifty": Category(N_("As many wins as losses"), _fifty_fifty),
    "door": Category(N_("Door prize"), _door),
    "champion": Category(N_("Champion"), _champion),
    "by-hand": Category(N_("Awarded by the host"), lambda night, cards: []),
}
