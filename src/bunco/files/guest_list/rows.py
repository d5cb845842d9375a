"""A parsed guest list: every row, whether it is checked, and why."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, NamedTuple, get_args

from bunco.files.sheets.grid import Choice
from bunco.game.players import LONGEST_NAME, MOST_PLAYERS, tidy
from bunco.game.refusal import Malformed
from bunco.game.wishes import Group

NameRole = Literal["name", "first", "last"]
SeatRole = Literal["coming", "table", "table-down", "order"]
MoneyRole = Literal["paid", "amount", "total", "tickets"]
Role = Literal[NameRole, SeatRole, MoneyRole, "phone", "address", "member", "ignore"]
NAME_ROLES: tuple[Role, ...] = get_args(NameRole)
LeftOut = Literal["heading", "no-name", "hidden", "not-coming", "answered-again"]
InDoubt = Literal["remark", "second-ticket", "two-in-one", "same-name", "odd", "odd-amount"]
Why = Literal["", LeftOut, InDoubt]
_TABLES = {str(table): table for table in range(1, MOST_PLAYERS // 4 + 1)}


@dataclass(frozen=True, slots=True)
class Row:
    """A person from a `line` of the sheet. The reason `why` it stands out quotes `text`.

    People with the same `group` start together. So do those with none, and the same `order`.
    """

    name: str
    ticked: bool = True
    why: Why = ""
    text: str = ""
    line: int = 0
    group: str = ""
    order: str = ""
    paid: bool | None = None
    amount: str = ""
    tickets: int = 0
    substitute: bool = False
    phone: str = ""
    address: str = ""


class Value(NamedTuple):
    text: str
    rows: int
    counts: bool


class Column(NamedTuple):
    """A column that is not empty. The host checks those of its `values` that count."""

    at: int
    heading: str
    samples: list[str]
    role: Role
    values: list[Value]


@dataclass(frozen=True)
class How:
    """The host's choices, which overrule the guesses. `column` is the command line's `--column`.

    `guest_of` is the name for a ticket that has none, with "…" for the buyer's.
    """

    column: str = ""
    sheet: str = ""
    encoding: str = ""
    start: int | None = None
    roles: dict[int, Role] = field(default_factory=dict)
    counted: dict[int, dict[str, bool]] = field(default_factory=dict)
    guest_of: str = ""


@dataclass
class GuestList:
    """A parsed list. `top` has its first rows as text, and `start` is the first guest's.

    If `unclear`, no heading says which of several columns has the names.
    """

    rows: list[Row] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    top: list[str] = field(default_factory=list)
    start: int = 0
    unclear: bool = False

    @property
    def coming(self) -> list[Row]:
        return [row for row in self.rows if row.ticked and row.name]

    @property
    def names(self) -> list[str]:
        return [row.name for row in self.coming]

    @property
    def is_plain(self) -> bool:
        """Whether it is nothing but names."""
        has_more = any(row != Row(row.name, line=row.line) for row in self.rows)
        return not (has_more or self.choices or self.columns[1:])

    def paid(self, first: int = 1) -> list[int] | None:
        """Return the ids of the players who have paid, or None if the list does not say."""
        paid = [player for player, row in enumerate(self.coming, first) if row.paid]
        return paid if any(row.paid is not None for row in self.rows) else None

    def prices(self, read: Callable[[str], int], first: int = 1) -> dict[int, int]:
        """Return what each player's ticket cost. An order with one amount is shared evenly."""
        orders: defaultdict[object, dict[int, int]] = defaultdict(dict)
        for player, row in enumerate(self.coming, first):
            if row.amount:
                orders[row.order or player][player] = read(row.amount)
        # An order's payment still counts when its buyer, or a ticket with no name, has no seat.
        for row in self.rows:
            is_unseated = not row.ticked and row.paid and row.amount and row.why != "not-coming"
            order = orders.get(row.order, {}) if is_unseated else {}
            if order and (row.why == "second-ticket" or not any(order.values())):
                order[min(order)] += read(row.amount)
        prices: dict[int, int] = {}
        for order in orders.values():
            each, odd = divmod(sum(order.values()), len(order))
            shared = {player: each + (at < odd) for at, player in enumerate(order)}
            prices |= shared if sum(map(bool, order.values())) == 1 else order
        return prices

    def wishes(self, first: int = 1) -> list[Group]:
        """Return the player ids that share a table, a group or an order, however many they are."""
        found: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        groups = {row.order: row.group for row in self.coming if row.order and row.group}
        for player, row in enumerate(self.coming, first):
            if (group := row.group or groups.get(row.order, "")) or row.order:
                found[group.casefold(), "" if group else row.order].append(player)
        return [Group((*ids,), _TABLES.get(label.lstrip("0"))) for (label, _), ids in found.items()]

    def groups(self, first: int = 1) -> list[Group]:
        """Return the wishes to seat by. More than four at a table are a group, with no number."""
        groups = (Group(wish.players) if wish.players[4:] else wish for wish in self.wishes(first))
        return [group for group in groups if group.table or len(group.players) > 1]


def number_duplicates(rows: list[Row], taken: Iterable[str] = ()) -> list[Row]:
    """Number duplicate names, so that the second Anne becomes "Anne (2)"."""
    # A name that is too long is refused later, when the host can shorten it in the form.
    rows = [replace(r, name=tidy(r.name, 10 * LONGEST_NAME)) if r.ticked else r for r in rows]
    seen = {name.casefold() for name in taken}
    reserved = seen | {row.name.casefold() for row in rows if row.ticked}
    # Keep a counter per name. Otherwise 2,000 identical names would take two million tries.
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for at, row in enumerate(rows):
        if row.ticked and row.name.casefold() in seen:
            stem = row.name[: LONGEST_NAME - len(f" ({MOST_PLAYERS})")]
            numbered = (f"{stem} ({number})" for number in numbers[stem.casefold()])
            free = next(each for each in numbered if each.casefold() not in reserved)
            flagged = replace(row, why="same-name", text=row.name)
            rows[at] = replace(row if row.why == "second-ticket" else flagged, name=free)
        elif row.ticked and row.name:
            seen.add(row.name.casefold())
    return [row for row in rows if row.name or not row.ticked]


def check_length(names: int) -> None:
    if names > MOST_PLAYERS:
        raise Malformed("too-many-players", most=MOST_PLAYERS)
