"""Rows of cells, from text or from a sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bunco.files.guest_list.rows import Choice

Cells = list[str]


class Hidden(Cells):
    """A spreadsheet row that was hidden manually or by a filter."""


@dataclass
class Grid:
    """Rows of cells. If they were split from text, `lines` holds the same text unsplit."""

    rows: list[Cells]
    lines: list[str] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)


def cells_of(row: Iterable[object]) -> Cells:
    return [" ".join(str("" if cell is None else cell).split()) for cell in row]


def filled(rows: Iterable[Iterable[object]]) -> list[Cells]:
    return [*filter(any, map(cells_of, rows))]


def width(row: Cells) -> int:
    return sum(map(bool, row))


def cell_at(row: Cells, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def as_text(row: Cells) -> str:
    return " ".join(filter(None, row))
