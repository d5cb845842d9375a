"""The house rules. A new field appears in the form, the command line and the rules page."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from bunco.game.refusal import Malformed
from bunco.game.rules.dice import FACES, Dice
from bunco.game.rules.options import N_, Choice, ChoiceOrDice, Number, Option, Targets, nearest

MOST_GAMES = 12
MOST_AT_ONE_TABLE = 7
FINAL_SIZES = (4, 16, 64)
# The rotations that work in individual play. The others move whole teams.
_INDIVIDUAL_ROTATIONS = ("winners-up", "stay")
_MOVING = ("layout", "rotation", "partners", "section_tables")
_FINALS = N_(
    "After the last game, the best %(finalists)s players go to the finals. They "
    "are ranked by wins, then Buncos, then points, and a drawing breaks a tie. "
    "The finals have no partners and no bell. The first at each table to reach "
    "%(goal)s moves on, until there is one champion."
)
_A_PLAYER_RINGS = N_("The bell rings when a player at the head table reaches %(goal)s.")
_TIED_PLAYERS_ROLL = N_(
    "Players who are tied for the lead roll once each, in order, until one is ahead."
)


def tables_for(players: int) -> int:
    return -(-players // 4)


def ghosts_for(players: int) -> int:
    return -players % 4


def rule(default: object, option: Option) -> Any:
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A set of house rules, standard by default. An invalid value raises `Malformed`."""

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
            label=N_("Partners or not"),
            topic="night",
            choices=(
                Choice("auto", N_("Partners from eight players; fewer share one table")),
                Choice("tables", N_("Partners, with ghosts in empty seats")),
                Choice("individual", N_("No partners, three to five at a table")),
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
                    _A_PLAYER_RINGS,
                ),
                Choice(
                    "player",
                    N_("One player at the head table reaches the goal"),
                    N_(
                        "The bell rings when one player at the head table reaches %(goal)s alone."
                        " The team totals still decide who won."
                    ),
                    _A_PLAYER_RINGS,
                ),
                Choice(
                    "any-table",
                    N_("A team at any table reaches the goal"),
                    N_("The bell rings when the first team at any table reaches %(goal)s."),
                    N_("The bell rings when the first player at any table reaches %(goal)s."),
                ),
                Choice("timer", N_("The time is up")),
            ),
        ),
    )
    goal: int = rule(
        21,
        Number(
            label=N_("Goal"),
            help=N_("The points that ring the bell, or win a final."),
            topic="bell",
            low=1,
            high=100,
            needs={"ends_on": ("team", "player", "any-table"), "finalists": ("4", "16", "64")},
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
            needs={"ends_on": ("timer",)},
        ),
    )
    bunco_rings: bool = rule(
        False,
        Option(
            label=N_("A Bunco at any table"),
            topic="bell",
            choices=(
                Choice(False, N_("Only scores")),
                Choice(True, N_("Rings the bell"), N_("A Bunco at any table rings the bell too.")),
            ),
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
                    N_("A turn in progress is finished"),
                    N_(
                        "Whoever is rolling when the bell rings finishes that turn, except at the "
                        "table that rang it."
                    ),
                ),
                Choice(
                    "everyone-rolls",
                    N_("Everyone gets a turn"),
                    N_(
                        "Whoever is rolling when the bell rings finishes that turn, and anyone who "
                        "has not had a turn takes one, except at the table that rang it."
                    ),
                ),
            ),
        ),
    )
    tie_break: str = rule(
        "roll-each-team",
        Option(
            label=N_("Tiebreaker"),
            topic="ties",
            choices=(
                Choice(
                    "roll-each-team",
                    N_("One roll for each side"),
                    N_(
                        "Each side gets one roll, starting with the player whose turn is next. "
                        "Still tied? The next players do the same."
                    ),
                    _TIED_PLAYERS_ROLL,
                ),
                Choice(
                    "turn-each-player",
                    N_("A whole turn for each player"),
                    N_(
                        "Everyone takes one whole turn, starting with the player whose turn is "
                        "next. Still tied? Go around again."
                    ),
                    N_("Players who are tied for the lead each take a turn, until one is ahead."),
                ),
                Choice(
                    "sudden-death",
                    N_("Single rolls until one side leads"),
                    N_(
                        "Take one roll each, starting with the player whose turn is next, until "
                        "one is ahead."
                    ),
                    _TIED_PLAYERS_ROLL,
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
                    N_(
                        "Each table's winner moves up one table. At the head table the winner"
                        " stays, and the lowest score goes to the bottom table."
                    ),
                ),
                Choice(
                    "winners-move",
                    N_("All winners move"),
                    N_(
                        "Losers stay. Winners move up one table, and from the head table to the"
                        " bottom table."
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
                        "Winners stay. Losers move one table toward the head table, and from there "
                        "to the bottom table."
                    ),
                ),
                Choice(
                    "stay", N_("The same table all night"), N_("Everyone stays at the same table.")
                ),
            ),
        ),
    )
    partners: str = rule(
        "change",
        Option(
            label=N_("Partners"),
            topic="moving",
            choices=(
                Choice(
                    "change", N_("Change every round"), N_("You get a new partner every round."), ""
                ),
                Choice("keep", N_("Stay together"), N_("You keep your partner all night."), ""),
            ),
            needs={"layout": ("auto", "tables")},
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
    finalists: int = rule(
        0,
        Option(
            label=N_("Finals"),
            topic="finals",
            choices=(
                Choice(0, N_("No finals")),
                Choice(4, N_("A final for the best 4"), _FINALS),
                Choice(16, N_("Semifinals for the best 16"), _FINALS),
                Choice(64, N_("Quarterfinals for the best 64"), _FINALS),
            ),
        ),
    )

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(name, getattr(self, name)))
        if self.section_tables == 1:
            raise Malformed("lone-table", option="section_tables")
        if self.layout == "individual" and self.rotation not in _INDIVIDUAL_ROTATIONS:
            raise Malformed("rotation-needs-teams", value=self.rotation)
        for each in fields(self):
            if getattr(self, each.name) != each.default and not self.applies(each.name):
                value = getattr(self, other := next(iter(OPTIONS[each.name].needs)))
                raise Malformed("rule-has-no-effect", option=each.name, other=other, value=value)

    def applies(self, name: str) -> bool:
        return OPTIONS[name].applies({other: getattr(self, other) for other in OPTIONS[name].needs})

    @property
    def rounds(self) -> int:
        return self.games * len(self.targets)

    @property
    def timed(self) -> bool:
        return self.ends_on == "timer"

    @property
    def fixed_length(self) -> bool:
        return self.timed and not self.bunco_rings

    @property
    def any_table_rings(self) -> bool:
        return self.ends_on == "any-table" or self.bunco_rings

    @property
    def new_partners(self) -> bool:
        return self.partners == "change"

    @property
    def keeps_chairs(self) -> bool:
        return self.rotation == "stay" and (self.partners == "keep" or self.layout == "individual")

    @property
    def for_finals(self) -> "Rules":
        """The rules for the finals: each table races to the goal, and the traveler stays put."""
        no_bell = {"bunco_rings": False, "at_bell": "stop", "ends_on": "any-table"}
        return self.changed(no_bell | {"traveller": "none", "section_tables": 0})

    def changed(self, changes: Mapping[str, Any]) -> "Rules":
        """Return a changed copy. An option that no longer applies goes back to its default."""
        for name in changes:
            if name not in OPTIONS:
                known, near = list(OPTIONS), nearest(name, OPTIONS)
                raise Malformed("unknown-option", value=name, choices=known, nearest=near)
        values: dict[str, Any] = {
            name: OPTIONS[name].read(name, value) for name, value in changes.items()
        }
        changed = {name: getattr(self, name) for name in OPTIONS} | values
        for name, option in OPTIONS.items():
            if not option.applies(changed):
                values.setdefault(name, getattr(STANDARD, name))
        return replace(self, **values)

    def differences(self, other: "Rules") -> list[str]:
        """Return the options that differ from `other` and affect how a round is played."""
        of_a_round = (name for name in OPTIONS if name not in ("games", "finalists"))
        return [name for name in of_a_round if getattr(self, name) != getattr(other, name)]

    def same_movement_as(self, other: "Rules") -> bool:
        return all(getattr(self, name) == getattr(other, name) for name in _MOVING)

    @property
    def traveller_dice(self) -> Dice | None:
        """The dice that take the traveler, lowest first, if the rule names a combination."""
        return tuple(map(int, self.traveller.split("-"))) if self.traveller[0].isdigit() else None

    def place_of(self, round: int) -> tuple[int, int]:
        """Return the game that this round of the night belongs to, and its number within it."""
        games_before, rounds_before = divmod(round - 1, len(self.targets))
        return games_before + 1, rounds_before + 1

    def target_of(self, round: int) -> int:
        return self.targets[(round - 1) % len(self.targets)]

    def in_teams(self, players: int, so_far: bool = False) -> bool:
        """Whether to play in teams. Teams used `so_far` continue, so that cards stay comparable."""
        if self.layout == "individual":
            return False
        return so_far or players > MOST_AT_ONE_TABLE or (self.layout == "tables" and players >= 4)

    def table_sizes(self, players: int, teams: bool | None = None) -> list[int]:
        """Return the size of each table, largest first, including ghosts."""
        if self.in_teams(players) if teams is None else teams:
            return [4] * tables_for(players)
        tables = max((players + 2) // 4, 1) if self.layout == "individual" else 1
        return [players // tables + (at < players % tables) for at in range(tables)]

    def at_one_table(self, players: int) -> bool:
        """Whether everyone plays individually at one table, where points decide the game."""
        return not self.in_teams(players) and len(self.table_sizes(players)) == 1

    def other_layout(self, players: int) -> str | None:
        """Return another layout worth offering for this many players, if there is one."""
        if not self.in_teams(players):
            return "tables" if players >= 4 else None
        if players <= MOST_AT_ONE_TABLE:
            return "auto"
        too_many_ghosts = ghosts_for(players) > 1 and self.rotation in _INDIVIDUAL_ROTATIONS
        return "individual" if too_many_ghosts else None


def finalists_of(rules: Rules, players: int) -> int:
    """Return the largest finals size that rules and turnout allow. Two or three players give 4."""
    most = min(rules.finalists, max(players, FINAL_SIZES[0]) if players > 1 else 0)
    return max((size for size in FINAL_SIZES if size <= most), default=0)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}
STANDARD = Rules()
