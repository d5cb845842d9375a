"""One table in one round: who sits there, what they rolled, and how it ended."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from bunco.game.events import Rolled, Seats
from bunco.game.rules.house import Rules
from bunco.game.rules.scoring import Kind

HEAD_TABLE = 1

# Whether a table is one of a room's tables, the only table, or in the finals.
Setting = Literal["room", "only", "final"]

SYMBOLS = ("crown", "star", "heart", "moon", "sun", "flower", "leaf", "drop", "bolt", "tree")

# The rolls that go on a card, and what their counts are called.
TRIPLES = {Kind.BUNCO: "buncos", Kind.MINI: "minis", Kind.WIPEOUT: "wipeouts"}


# Who gave a result: a pad that confirmed its tapped score, the table's players, or the host.
Source = Literal["pad", "table", "host"]


class Result(NamedTuple):
    """How a table's round ended. The scores may be unknown, unless they came from the pad."""

    winners: Seats
    scores: tuple[int, ...] | None
    source: Source


def leader(scores: Sequence[int]) -> int | None:
    """Return the side with the highest score, or None if there is a tie for it."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


class Table:
    """One table in a round. A side is a team, or a single player in individual play."""

    def __init__(
        self, number: int, seats: Seats, teams: bool, rules: Rules, setting: Setting = "room"
    ) -> None:
        self.number, self.teams, self.rules = number, teams, rules
        # In a race, the first player to reach the goal wins, even if a late tap passes them.
        self.race = not teams and setting != "room"
        self.on_points = not teams and setting == "only"
        self._sit(seats)
        can_ring = rules.ends_on == "any-table" or (
            number == HEAD_TABLE and rules.ends_on != "timer"
        )
        self.goal = rules.goal if can_ring else None
        self.own_points_count = not teams or (can_ring and rules.ends_on == "player")
        self.result: Result | None = None
        self.decided_at = 0.0
        # The result that was reopened. Its scores are used again unless someone taps a roll.
        self.reopened: Result | None = None
        # By kind and player: the count that the host entered, and how many were tapped by then.
        self.host_counts: dict[tuple[Kind, int], tuple[int, int]] = {}
        self.showing: Rolled | None = None
        # The ids of the rolls that were shouted.
        self.shouts: tuple[str, ...] = ()
        self._clear()

    def _sit(self, seats: Seats) -> None:
        self.seats = seats
        self.sides = (seats[0::2], seats[1::2]) if self.teams else tuple((seat,) for seat in seats)
        self.side_of = {player: seat % len(self.sides) for seat, player in enumerate(seats)}

    def _clear(self) -> None:
        self.rolls: list[Rolled] = []
        # The rolls that go on a card, so that totaling a night need not look at every roll.
        self.triples: list[Rolled] = []
        self.tally = [0] * len(self.sides)
        self.own_points = dict.fromkeys(self.seats, 0)
        self.reached_goal: Rolled | None = None
        # The first roll here that rings the bell, or would have.
        self.rang: Rolled | None = None

    def reseat(self, seats: Seats) -> None:
        """Change partners. Rolls follow their player, and a ghost's go to its new partner.

        The rolls that reached the goal and rang the bell stay the same.
        """
        rolls, ended = self.rolls, (self.reached_goal, self.rang)
        self._sit(seats)
        self._clear()
        for roll in rolls:
            if roll.player:
                by_ghost = roll.credit not in (None, roll.player)
                credit = self.partner_of(roll.player) if by_ghost else roll.credit
                self.add(roll._replace(side=self.side_of[roll.player], credit=credit))
            else:
                self.add(roll)
        self.reached_goal, self.rang = ended

    def add(self, roll: Rolled) -> None:
        self.rolls.append(roll)
        self.showing = self.reopened = None
        if roll.kind in TRIPLES:
            self.triples.append(roll)
            if roll.kind is Kind.BUNCO and self.rules.bunco_rings:
                self.rang = self.rang or roll
        if roll.points:
            points = self.tally[roll.side] = self.tally[roll.side] + roll.points
            if self.own_points_count and roll.player is not None:
                points = self.own_points[roll.player] = self.own_points[roll.player] + roll.points
            if self.goal and points >= self.goal and not self.reached_goal:
                self.reached_goal, self.rang = roll, self.rang or roll
        elif roll.kind is Kind.WIPEOUT:
            self.tally[roll.side] = 0
            self.own_points.update(dict.fromkeys(self.sides[roll.side], 0))

    def remove_roll(self, undone: Rolled) -> None:
        """Remove a roll and recount. Subtracting would get a wipeout or the bell wrong."""
        self.shouts = tuple(each for each in self.shouts if each != undone.id)
        surviving = [roll for roll in self.rolls if roll.id != undone.id]
        self._clear()
        for roll in surviving:
            self.add(roll)

    @property
    def tapped(self) -> bool:
        """Whether someone is tapping the score. If not, the tally is partial or empty."""
        return len(self.rolls) > len(self.shouts)

    @property
    def last_throw(self) -> Rolled | None:
        """The latest roll, whether it is counted or is a Bunco waiting to be called."""
        return self.showing or (self.rolls[-1] if self.rolls else None)

    def player_after(self, roll: Rolled) -> int:
        """Return who has the dice next: the same player, or the one to their left."""
        player = roll.player or self.seats[roll.side]
        return (
            player
            if roll.rolls_again
            else self.seats[self.seats.index(player) + 1 - len(self.seats)]
        )

    def partner_of(self, player: int) -> int | None:
        return self.seats[self.seats.index(player) - 2] if self.teams else None

    @property
    def leading_side(self) -> int | None:
        """The side that would win if the table confirmed now, or None during a tie."""
        if self.reached_goal and self.race:
            return self.reached_goal.side
        return leader(self.tally)

    @property
    def source(self) -> Source | None:
        """Who gave the result, or None while the table is open."""
        return self.result.source if self.result else None

    @property
    def last_entered_scores(self) -> tuple[int, ...] | None:
        """The scores of the result, or of the result that was reopened."""
        result = self.result or self.reopened
        return result.scores if result else None

    @property
    def scores(self) -> tuple[int, ...] | None:
        """The result's scores (None if it was entered without them), or else the tally."""
        return self.result.scores if self.result else tuple(self.tally)

    @property
    def winners(self) -> Seats:
        return self.result.winners if self.result else ()

    @property
    def losers(self) -> Seats:
        return tuple(seat for seat in self.seats if self.result and seat not in self.winners)

    def rolled(self, kind: Kind) -> Counter[int]:
        """Count the rolls of this kind that each player is credited with."""
        return Counter(roll.credit for roll in self.triples if roll.kind is kind and roll.credit)

    def enter_counts(self, kind: Kind, counts: Mapping[int, int]) -> None:
        for player, count in counts.items():
            self.host_counts[kind, player] = (count, self.rolled(kind)[player])

    def entered_counts(self, kind: Kind) -> dict[int, int]:
        """Return the host's counts, plus later taps that those counts cannot already include."""
        return {
            player: count + max(self.rolled(kind)[player] - max(count, tapped), 0)
            for (entered_kind, player), (count, tapped) in self.host_counts.items()
            if entered_kind is kind
        }

    def counted(self, kind: Kind) -> Counter[int]:
        return Counter({**self.rolled(kind), **self.entered_counts(kind)})

    @property
    def buncos(self) -> Counter[int]:
        return self.counted(Kind.BUNCO)
