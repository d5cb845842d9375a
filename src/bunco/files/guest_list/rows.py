"""A parsed guest list: every row, whether it is checked, and why."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, NamedTuple

from bunco.game.players import LONGEST_NAME, MOST_PLAYERS, tidy
from bunco.game.refusal import Malformed
from bunco.game.wishes import Group

LARGEST_FILE = 5_000_000
MOST_ROWS = 20_000

Why = Literal[
    "",
    "heading",
    "footer",
    "no-name",
    "address-only",
    "hidden",
    "not-coming",
    "unsure",
    "no-answer",
    "tickets",
    "two-in-one",
    "brought",
    "same-name",
    "number",
    "family",
    "wheelchair",
]


@dataclass(frozen=True, slots=True)
class Row:
    """A parsed row. It is in doubt if it is `ticked` and has a `why`. The reason quotes `text`."""

    name: str
    ticked: bool = True
    why: Why = ""
    text: str = ""
    group: str = ""
    paid: bool | None = None
    substitute: bool = False
    phone: str = ""
    address: str = ""


@dataclass(frozen=True)
class How:
    """The host's choices for reading a list. `column` is a heading, 2, 1+2, all or lines."""

    column: str = ""
    sheet: str = ""
    encoding: str = ""


class Choice(NamedTuple):
    """One way to read the list: a field of `How`, its value, and a sample of the result."""

    of: Literal["column", "sheet", "encoding"]
    key: str
    sample: str
    chosen: bool


@dataclass
class GuestList:
    """A parsed list.

    If `unclear`, the name column is a guess. `seats` counts tickets, if they outnumber the names.
    """

    rows: list[Row] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    unclear: bool = False
    seats: int = 0
    unused_question: str = ""

    @property
    def coming(self) -> list[Row]:
        return [row for row in self.rows if row.ticked and row.name]

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.coming]

    def paid(self, first: int = 1) -> list[int] | None:
        """Return the ids of the players who have paid, or None if the list does not say."""
        paid = [player for player, row in enumerate(self.coming, first) if row.paid]
        return paid if any(row.paid is not None for row in self.rows) else None

    def groups(self, first: int = 1) -> list[Group]:
        """Group the player ids. A number names a table only if no group has more than four."""
        by_label: defaultdict[str, list[int]] = defaultdict(list)
        for player, row in enumerate(self.coming, first):
            if row.group:
                by_label[row.group.casefold()].append(player)
        fit_tables = all(len(players) <= 4 for players in by_label.values())
        groups = (
            Group(tuple(players), int(label) if fit_tables and _is_table(label) else None)
            for label, players in by_label.items()
        )
        return [group for group in groups if group.table or len(group.players) > 1]


def _is_table(label: str) -> bool:
    return label.isdecimal() and len(label) < 4 and 1 <= int(label) <= MOST_PLAYERS // 4


def number_duplicates(rows: list[Row], taken: Iterable[str] = ()) -> list[Row]:
    """Number duplicate names, so that the second Anne becomes "Anne (2)"."""
    # A name that is too long is refused later, when the host can shorten it in the form.
    rows = [replace(r, name=tidy(r.name, 10 * LONGEST_NAME)) if r.ticked else r for r in rows]
    seen = {name.casefold() for name in taken}
    reserved = seen | {row.name.casefold() for row in rows if row.ticked}
    # Keep a counter per name. Otherwise 2,000 identical names would take two million tries.
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    distinct = []
    for row in rows:
        name = row.name
        if row.ticked and name.casefold() in seen:
            endings = (f" ({n})" for n in numbers[name[: LONGEST_NAME - 4].casefold()])
            numbered = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
            free = next(each for each in numbered if each.casefold() not in reserved)
            reserved.add(free.casefold())
            row = replace(row, name=free, why="same-name", text=name)
        if row.ticked and name:
            seen.add(row.name.casefold())
        if name or not row.ticked:
            distinct.append(row)
    return distinct


def check_length(names: int) -> None:
    if names > MOST_PLAYERS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)
