"""Rows of cells, from text or from a sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bunco.files.guest_list.rows import Choice, Role

Cells = list[str]


class Hidden(Cells):
    """A spreadsheet row that is hidden or struck out."""


@dataclass
class Grid:
    """`roles` is set if the format itself says what the columns are, as a contacts file does."""

    rows: list[Cells]
    choices: list[Choice] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)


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
