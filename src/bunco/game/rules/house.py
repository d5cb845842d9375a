"""The house rules. A field added here reaches the form, the command line and the rules page."""

from dataclasses import dataclass, field, fields
from typing import Any

from bunco.game.refusal import Malformed
from bunco.game.rules.dice import FACES, Dice
from bunco.game.rules.options import N_, Choice, ChoiceOrDice, Number, Option, Targets

MOST_GAMES = 12
MOST_AT_ONE_TABLE = 7


def tables_for(players: int) -> int:
    return -(-players // 4)


def ghosts_for(players: int) -> int:
    return -players % 4


def rule(default: object, option: Option) -> Any:
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are the standard rules. A value that makes no sense raises `Malformed`."""

    games: int = rule(
        1,
        Number(
            label=N_("Games"),
            help=N_("Many groups play two to four."),
            topic="night",
            low=1,
            high=MOST_GAMES,
        ),
    )
    layout: str = rule(
        "auto",
        Option(
            label=N_("With four to seven players"),
            topic="night",
            choices=(
                Choice("auto", N_("One table, each for themselves")),
                Choice("tables", N_("Partners, with ghosts in empty seats")),
            ),
        ),
    )
    table_names: str = rule(
        "numbered",
        Option(
            label=N_("Table names"),
            topic="night",
            choices=(
                Choice("numbered", N_("Numbers")),
                Choice("high-middle-low", N_("High, middle and low")),
            ),
        ),
    )
    targets: tuple[int, ...] = rule(
        FACES,
        Targets(
            label=N_("Targets in a game"),
            help=N_("One for each round, such as 2,3,4,5,6."),
            topic="night",
            says=N_("Each round of a game has its own target: %(targets)s."),
        ),
    )
    bunco_points: int = rule(
        21,
        Number(
            label=N_("Points for a Bunco"),
            topic="scoring",
            says=N_("Three of the target is a Bunco, and scores %(bunco_points)s."),
            low=1,
            high=100,
        ),
    )
    mini_points: int = rule(
        5,
        Number(
            label=N_("Points for a mini"),
            topic="scoring",
            says=N_("Three of another number is a mini, and scores %(mini_points)s."),
            low=1,
            high=100,
        ),
    )
    mini_ends_turn: bool = rule(
        False,
        Option(
            label=N_("After a mini"),
            topic="scoring",
            choices=(
                Choice(False, N_("Roll again"), N_("Roll again after every roll that scores.")),
                Choice(
                    True,
                    N_("The turn ends"),
                    N_("Roll again after a roll that scores, except a mini: that ends your turn."),
                ),
            ),
        ),
    )
    must_call: bool = rule(
        False,
        Option(
            label=N_("Calling a Bunco"),
            topic="scoring",
            choices=(
                Choice(False, N_("It counts, called or not")),
                Choice(
                    True,
                    N_("It must be called"),
                    N_("Shout “Bunco!” A Bunco that is not called scores 0 and ends your turn."),
                ),
            ),
        ),
    )
    wipeout: bool = rule(
        False,
        Option(
            label=N_("Three ones"),
            topic="scoring",
            choices=(
                Choice(False, N_("Score like any three of a kind")),
                Choice(
                    True,
                    N_("Wipe out the round's points"),
                    N_(
                        "Three ones are a wipeout, unless the target is 1: your side's points"
                        " for the round drop to 0 and your turn ends."
                    ),
                ),
            ),
        ),
    )
    ends_on: str = rule(
        "team",
        Option(
            label=N_("The bell rings when"),
            topic="bell",
            choices=(
                Choice(
                    "team",
                    N_("A team at the head table reaches the goal"),
                    N_("The bell rings when a team at the head table reaches %(goal)s."),
                ),
                Choice(
                    "player",
                    N_("One player at the head table reaches the goal"),
                    N_(
                        "The bell rings when one player at the head table reaches %(goal)s alone."
                        " The team totals still decide who won."
                    ),
                ),
                Choice(
                    "any-table",
                    N_("A team at any table reaches the goal"),
                    N_("The bell rings when the first team at any table reaches %(goal)s."),
                ),
                Choice("timer", N_("The time is up")),
            ),
        ),
    )
    goal: int = rule(
        21,
        Number(
            label=N_("Goal"),
            help=N_("The points that ring the bell."),
            topic="bell",
            low=1,
            high=100,
            needs=("ends_on", ("team", "player", "any-table")),
        ),
    )
    round_seconds: int = rule(
        180,
        Number(
            label=N_("Seconds in a round"),
            topic="bell",
            says=N_("The bell rings after %(round_seconds)s."),
            low=1,
            high=3600,
            needs=("ends_on", ("timer",)),
        ),
    )
    at_bell: str = rule(
        "stop",
        Option(
            label=N_("At the bell"),
            topic="bell",
            choices=(
                Choice(
                    "stop",
                    N_("Everyone stops"),
                    N_("At the bell everyone stops. Points already rolled count."),
                ),
                Choice(
                    "finish-turn",
                    N_("A turn under way is played out"),
                    N_("A turn under way at the bell is played out, except where the bell rang."),
                ),
            ),
        ),
    )
    tie_break: str = rule(
        "roll-each-team",
        Option(
            label=N_("Tie-break"),
            topic="ties",
            choices=(
                Choice(
                    "roll-each-team",
                    N_("One roll for each side"),
                    N_(
                        "Each side gets one roll, starting with the player who is due."
                        " Still tied? The next players do the same."
                    ),
                ),
                Choice(
                    "turn-each-player",
                    N_("A whole turn for each player"),
                    N_(
                        "Everyone takes one whole turn, starting with the player who is due."
                        " Still tied? Go round again."
                    ),
                ),
                Choice(
                    "sudden-death",
                    N_("Single rolls until one side leads"),
                    N_("Take one roll each, starting with the player who is due, until one leads."),
                ),
            ),
        ),
    )
    rotation: str = rule(
        "winners-up",
        Option(
            label=N_("Who moves"),
            topic="moving",
            choices=(
                Choice(
                    "winners-up",
                    N_("Winners move up"),
                    N_(
                        "At the head table the winners stay and the losers go to the bottom table."
                        " Everywhere else the winners move up one table and the losers stay."
                    ),
                ),
                Choice(
                    "ladder",
                    N_("Winners up, losers down"),
                    N_(
                        "Winners move up one table and losers down one. Winners at the head table"
                        " and losers at the bottom table stay."
                    ),
                ),
                Choice(
                    "losers-move",
                    N_("Losers move"),
                    N_(
                        "Winners stay. Losers move one table towards the head table, and from"
                        " there to the bottom table."
                    ),
                ),
                Choice("stay", N_("Nobody moves"), N_("Everyone stays at the same table.")),
            ),
        ),
    )
    section_tables: int = rule(
        0,
        Number(
            label=N_("Tables in a section"),
            help=N_("For a large room. With 0 there are no sections."),
            topic="moving",
            says=N_(
                "The room is in sections of about %(section_tables)s tables. You move only within"
                " yours, and its first table counts as the head table for moving."
            ),
            low=0,
            high=500,
        ),
    )
    ghost_bunco: str = rule(
        "partner",
        Option(
            label=N_("A ghost's Bunco goes to"),
            topic="ghosts",
            choices=(
                Choice(
                    "partner",
                    N_("Its partner"),
                    N_("A ghost's Buncos and minis go on its partner's card."),
                ),
                Choice(
                    "nobody",
                    N_("Nobody"),
                    N_("A ghost's Buncos and minis go on nobody's card."),
                ),
            ),
        ),
    )
    traveller: str = rule(
        "none",
        ChoiceOrDice(
            label=N_("Traveler"),
            help=N_(
                "A teddy bear or bean bag that changes hands all night."
                " The order of the dice does not matter."
            ),
            topic="traveller",
            says=N_("The traveler goes to whoever last rolled %(traveller)s."),
            choices=(
                Choice("none", N_("No traveler")),
                Choice(
                    "bunco",
                    N_("Follows each Bunco"),
                    N_("The traveler goes to whoever last rolled a Bunco."),
                ),
                Choice(
                    "any-triple",
                    N_("Follows any three of a kind"),
                    N_("The traveler goes to whoever last rolled three of a kind."),
                ),
            ),
        ),
    )

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(name, getattr(self, name)))
        if self.section_tables == 1:
            raise Malformed("lone-table", option="section_tables")
        for each in fields(self):
            needs = OPTIONS[each.name].needs
            if needs and not self.applies(each.name) and getattr(self, each.name) != each.default:
                other, value = needs[0], getattr(self, needs[0])
                raise Malformed("rule-has-no-effect", option=each.name, other=other, value=value)

    def applies(self, name: str) -> bool:
        needs = OPTIONS[name].needs
        return not needs or getattr(self, needs[0]) in needs[1]

    @property
    def rounds(self) -> int:
        return self.games * len(self.targets)

    @property
    def timed(self) -> bool:
        return self.ends_on == "timer"

    @property
    def traveller_dice(self) -> Dice | None:
        """The traveler's own combination, lowest die first, if it has one."""
        return tuple(map(int, self.traveller.split("-"))) if self.traveller[0].isdigit() else None

    def place_of(self, round: int) -> tuple[int, int]:
        """The game that this round of the night belongs to, and its number within it."""
        games_before, rounds_before = divmod(round - 1, len(self.targets))
        return games_before + 1, rounds_before + 1

    def target_of(self, round: int) -> int:
        return self.targets[(round - 1) % len(self.targets)]

    def in_teams(self, players: int) -> bool:
        return players > MOST_AT_ONE_TABLE or (self.layout == "tables" and players >= 4)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}
STANDARD = Rules()
