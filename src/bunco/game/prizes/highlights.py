"""The order of the night's Buncos, and who has the traveler."""

from collections.abc import Iterator
from typing import NamedTuple

from bunco.game.caching import cached_per_night
from bunco.game.events import TravellerGiven
from bunco.game.night import Night
from bunco.game.round import Round
from bunco.game.rules.scoring import Kind, score


class Highlight(NamedTuple):
    """A Bunco or a traveler move. `timed` is false for a paper Bunco: only its round is known."""

    player: int
    bunco: bool
    takes_traveller: bool
    timed: bool


@cached_per_night
def traveller_holder(night: Night) -> int | None:
    return next(traveler_order(night), None)


def traveler_order(night: Night) -> Iterator[int]:
    """Yield the players who have held the traveler, latest first."""
    if night.rules.traveller != "none":
        for round in reversed(night.card_rounds):
            for highlight in reversed(_highlights(round)):
                if highlight.takes_traveller:
                    yield highlight.player


def bunco_order(night: Night, last: bool = False) -> list[list[int]]:
    """Return tiers of the players who rolled Buncos, earliest first, or latest first if `last`.

    A Bunco from paper could have come at any time in its round, so it ties with the leading one.
    """
    order = []
    for round in reversed(night.card_rounds) if last else night.card_rounds:
        buncos = [each for each in _highlights(round) if each.bunco]
        timed = [each.player for each in (reversed(buncos) if last else buncos) if each.timed]
        order.append(timed[:1] + [each.player for each in buncos if not each.timed])
        order += [[player] for player in timed[1:]]
    return order


def _highlights(round: Round) -> list[Highlight]:
    """Return the tapped highlights, adjusted to match the Bunco counts that the host entered."""
    written = {number: table for number, table in round.entry_order.items() if table.host_counts}
    allowed = {number: table.buncos for number, table in written.items()}
    untapped = {
        number: list((table.buncos - table.rolled(Kind.BUNCO)).elements())
        for number, table in written.items()
    }
    highlights = []
    for roll in round.highlights.values():
        if isinstance(roll, TravellerGiven):
            # Only the latest counts, since a handover also corrects the one before it.
            if roll is round.handovers[-1]:
                highlights.append(Highlight(roll.player, False, True, timed=True))
            continue
        player, bunco = roll.credit, roll.kind is Kind.BUNCO
        if player and bunco and roll.table in written:
            allowed[roll.table][player] -= 1
            if allowed[roll.table][player] < 0:
                # A Bunco that the host moved to a neighbor's card keeps its place in the order.
                player = untapped[roll.table].pop() if untapped[roll.table] else None
        if player:
            highlights.append(Highlight(player, bunco, roll.takes_traveller, timed=True))
    travels = score((round.target,) * 3, round.target, round.rules).takes_traveller
    # Paper Buncos go first, so that a roll with a known time decides who has the traveler.
    from_paper = (player for players in untapped.values() for player in players)
    return [Highlight(player, True, travels, timed=False) for player in from_paper] + highlights
