"""Rows of cells, from text or from a sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from bunco.game.refusal import Malformed

MOST_ROWS = 20_000
MOST_COLUMNS = 200
SAMPLED = 100

Cells = list[str]


class Hidden(Cells):
    """A spreadsheet row that is hidden or struck out."""


class Choice(NamedTuple):
    """One way to read the file, and a sample of the result."""

    of: Literal["sheet", "encoding"]
    key: str
    sample: str
    chosen: bool


@dataclass
class Grid:
    rows: list[Cells]
    choices: list[Choice] = field(default_factory=list)
    # For a format that never has a header row, the headings that it implies, if any.
    implied: Cells | None = None


def cells_of(row: Iterable[object]) -> Cells:
    return [" ".join(str("" if cell is None else cell).split()) for cell in row]


def filled(rows: Iterable[Iterable[object]]) -> list[Cells]:
    return [*filter(any, map(cells_of, rows))]


def width(row: Cells) -> int:
    return sum(map(bool, row))


def cell_at(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def as_text(row: Cells) -> str:
    return " ".join(filter(None, row))


def samples_in(rows: list[Cells]) -> list[list[str]]:
    """Return the first values in each column."""
    return [
        [*islice(filter(None, (cell_at(row, at) for row in rows)), SAMPLED)]
        for at in range(max(map(len, rows), default=0))
    ]


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Malformed("too-many-rows", most=MOST_ROWS)
