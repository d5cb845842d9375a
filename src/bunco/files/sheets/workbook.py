"""Reads one sheet of an xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable
from itertools import islice
from typing import Any

from defusedxml.ElementTree import iterparse

from bunco.files.sheets.grid import MOST_COLUMNS, MOST_ROWS, Cells, Hidden, cells_of, check_rows
from bunco.game.refusal import Malformed, Refusal, TooLarge

LARGEST_UNPACKED = 30_000_000
MOST_SHEETS = 20

# Whether a sheet with these first rows is the kind that is wanted.
Suits = Callable[[list[Cells]], bool]
# One sheet's rows and title, and the titles of all that have rows.
Found = tuple[list[Cells], str, list[str]]

# Matches from a row's first value to its end. Counting these is much faster than parsing.
_FILLED_ROW = re.compile(rb"<(?:\w+:)?[vt](?: [^<>]*)?>\s*[^<\s].*?(?:row>|\Z)", re.DOTALL)


def read_workbook(content: bytes, wanted: str, suits: Suits) -> Found:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise TooLarge("unpacks-too-large", megabytes=LARGEST_UNPACKED // 1_000_000)
            sheets = filter(re.compile(r"worksheets/[^/]+\.xml$").search, archive.namelist())
            lengths = {path: _filled_rows(archive.read(path)) for path in sheets}
        # Fail early if even the shortest non-empty sheet has too many rows.
        check_rows(min(filter(None, lengths.values()), default=0))
        with warnings.catch_warnings(action="ignore"):
            return _chosen_sheet(content, wanted, suits, lengths)
    except Refusal:
        raise
    except Exception:
        # A damaged workbook can make its reader raise nearly anything.
        raise Malformed("not-a-list") from None


def _filled_rows(sheet: bytes) -> int:
    return sum(1 for _ in islice(_FILLED_ROW.finditer(sheet), MOST_ROWS + 1))


def _chosen_sheet(content: bytes, wanted: str, suits: Suits, lengths: dict[str, int]) -> Found:
    """Read the `wanted` sheet, or else the first that `suits`, starting with the active one."""
    # openpyxl is slow to import. It parses with defusedxml if that is installed.
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
    reader.read()
    visible = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
    visible.sort(key=lambda sheet: sheet is not reader.wb.active)
    tops = {sheet.title: [*_rows(sheet, 30).values()] for sheet in visible[:MOST_SHEETS]}
    titles = [title for title, top in tops.items() if top]
    if wanted and wanted not in titles:
        raise Malformed("no-such-sheet", value=wanted, choices=titles)
    if not titles:
        return [], "", []
    title = wanted or max(titles, key=lambda each: suits(tops[each]))
    [path] = (link.target for sheet, link in reader.parser.find_sheets() if sheet.name == title)
    check_rows(lengths.get(path, 0))
    rows = _rows(reader.wb[title], MOST_ROWS + 1)
    check_rows(len(rows))
    # In read-only mode, openpyxl does not report which rows are hidden.
    parts = iterparse(reader.archive.open(path))
    hidden = {part.get("r") for _, part in parts if part.get("hidden") in ("1", "true")}
    return [Hidden(row) if str(n) in hidden else row for n, row in rows.items()], title, titles


def _rows(sheet: Any, most: int) -> dict[int, Cells]:
    # Exporters often state the wrong size.
    sheet.reset_dimensions()
    every = islice(sheet.iter_rows(max_col=MOST_COLUMNS), 5 * MOST_ROWS)
    rows = ((number, _cells(row)) for number, row in enumerate(every, 1))
    return dict(islice(((number, row) for number, row in rows if any(row)), most))


def _cells(row: Any) -> Cells:
    used = [at for at, cell in enumerate(row) if cell.value is not None]
    if not used:
        return []
    # A workbook stores a date as its midnight.
    cells = [t.removesuffix(" 00:00:00") for t in cells_of(c.value for c in row[: used[-1] + 1])]
    return Hidden(cells) if any(row[at].font.strike for at in used[:2]) else cells
