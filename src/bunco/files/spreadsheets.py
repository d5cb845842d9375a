"""Writes CSV and xlsx files that Excel opens correctly, without treating names as formulas."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from bunco.files.results import Cell, Sheet
from bunco.words.language import Words

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def as_csv(words: Words, sheet: Sheet) -> bytes:
    """Write CSV for Excel: UTF-8 with a BOM, and semicolons if the locale has a decimal comma."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if "," in words.number(0.5) else ",")
    writer.writerows([_in_csv(words, cell) for cell in row] for row in sheet.lines)
    return text.getvalue().encode("utf-8-sig")


def _in_csv(words: Words, cell: Cell) -> Cell:
    if isinstance(cell, Decimal):
        return words.exact(cell)
    # CSV has no types, so an apostrophe must keep Excel from running a name as a formula.
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell


def as_xlsx(sheets: Sequence[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        page = book.create_sheet(sheet.title)
        page.freeze_panes = "A2"
        for number, row in enumerate(sheet.lines, 1):
            for column, value in enumerate(row, 1):
                cell = page.cell(number, column, value)
                if isinstance(value, str):
                    cell.data_type = "s"
                elif isinstance(value, Decimal):
                    # As many decimals as the currency has: 0.00.
                    cell.number_format = str(value * 0)
                if number == 1:
                    cell.font = Font(bold=True)
        for column, cells in enumerate(zip(*sheet.lines, strict=True), 1):
            widest = max(len(str(cell)) for cell in cells)
            page.column_dimensions[get_column_letter(column)].width = widest + 3
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
