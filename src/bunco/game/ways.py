"""The ways of playing a night, and the settings for dice on screen."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from bunco.game.players import MOST_PLAYERS
from bunco.game.refusal import Malformed
from bunco.game.rules.house import Rules, tables_for

LONGEST_WAIT = 600
# The choices offered to a host, in seconds.
COUNTDOWNS = (15, 30, 60, 0)
CALL_TIMES = (3, 5, 10, 20)


class Way(Enum):
    """A way of playing. Use its properties or a full `match`, so mypy flags a new way's gaps."""

    REAL_DICE = "real"
    CALLER_MODE = "caller"
    ON_SCREEN = "virtual"

    @property
    def has_pads(self) -> bool:
        """Whether people tap their rolls on a pad, and can undo them."""
        match self:
            case Way.REAL_DICE:
                return True
            case Way.CALLER_MODE | Way.ON_SCREEN:
                return False

    @property
    def knows_seats(self) -> bool:
        """Whether the app knows each round's seats and results. If not, players follow signs."""
        match self:
            case Way.REAL_DICE | Way.ON_SCREEN:
                return True
            case Way.CALLER_MODE:
                return False

    @property
    def rolls_dice(self) -> bool:
        """Whether the app rolls, and so knows whose turn it is and keeps the night moving."""
        match self:
            case Way.ON_SCREEN:
                return True
            case Way.REAL_DICE | Way.CALLER_MODE:
                return False


@dataclass(frozen=True, slots=True, kw_only=True)
class VirtualDice:
    """The settings for dice on screen.

    Computer players bring the count up to `seats`, and to whole tables if `fill_tables`.
    `countdown` is how many seconds a person has to roll, or 0 for no limit.
    With `only_if_disconnected`, it runs only for someone whose screen is not connected.
    `call_seconds` is how long they have to call a Bunco, if the rules require that.
    In a `practice` game, every table waits for the learner.
    """

    seats: int = 0
    fill_tables: bool = False
    one_device: bool = False
    pace: Literal["human", "instant"] = "human"
    countdown: int = 15
    call_seconds: int = 5
    practice: bool = False
    only_if_disconnected: bool = False

    def __post_init__(self) -> None:
        if self.seats > MOST_PLAYERS:
            raise Malformed("too-many-players", most=MOST_PLAYERS)
        for name, low in (("countdown", 0), ("call_seconds", 1)):
            value = getattr(self, name)
            if not low <= value <= LONGEST_WAIT:
                raise Malformed("bad-number", option=name, value=value, low=low, high=LONGEST_WAIT)

    def seats_for(self, people: int, rules: Rules, in_teams: bool = False) -> int:
        """Return the total number of players, including computer players."""
        seats = max(people, self.seats)
        fills = self.fill_tables and rules.in_teams(seats, so_far=in_teams)
        return 4 * tables_for(seats) if fills else seats
