"""Reads a club's own sheet of past winners, with a row per date and a column per prize."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cache
from itertools import chain
from typing import Any, Literal

from dateutil import parser

from bunco.club.dates import MOST_MEETINGS, YEARS
from bunco.club.past_winners import PastNight, PastPrize
from bunco.files.sheets import read_sheet
from bunco.files.sheets.delimited import cleaned, lines_of, possible_tables, share_split
from bunco.files.sheets.grid import Cells, Grid, as_text, cell_at, width
from bunco.game.players import checked_names
from bunco.game.prizes.awards import MOST_PRIZES
from bunco.game.refusal import Malformed, Refusal
from bunco.words.language import LANGUAGES, words_in
from bunco.words.money import read_amount
from bunco.words.names import prize_called

Role = Literal["date", "prize", "host", "ignore"]

MOST_COLUMNS = MOST_PRIZES + 10
_NUMERIC_DATE = re.compile(r"(?<![\d./-])(\d{1,2})[./-](\d{1,2})[./-]\d{2,4}\b")
_BETWEEN_NAMES = re.compile(r" ?[,;/&+] ?| (?:and|og) ")
_REMARK = re.compile(r"\(([^()]*)\)|([$€£] ?[\d.,]*\d)|(?<= )[-–]? ?\d+\b")
_NOBODY = re.compile(r"(?i)none|nobody|no one|n/?a|tie|ingen|(no game|cancell?ed|avlyst).*|[\W\d]*")
_HOST = re.compile(r"(?i)\b(host(ess)?|hosted by|vert(inne)?|hos)\b")
_NOT_A_PRIZE = re.compile(r"(?i)\b(notes?|comments?|theme|place|location|sted|tema|notat\w*)$")


@dataclass
class PastSheet:
    """What was read. `left_out` has each row that cannot be used, and why.

    `day_first` is None unless dates such as 3/4/2019 could be read either way.
    """

    headings: Cells
    rows: list[Cells]
    roles: list[Role]
    day_first: bool | None
    nights: list[PastNight] = field(default_factory=list)
    left_out: list[tuple[str, Refusal]] = field(default_factory=list)


def read_past_winners(
    text: str, currency: str, today: date, roles: Mapping[int, Role], day_first: bool
) -> PastSheet:
    """Read the sheet. `roles` overrides the guess for a column. Slow for a long sheet."""
    rows = [row[:MOST_COLUMNS] for row in _split_table(text).rows if width(row) > 1]
    if len(rows) > MOST_MEETINGS:
        raise Malformed("too-many-rows", most=MOST_MEETINGS)
    first = next((at for at, row in enumerate(rows[:10]) if any(map(_has_year, row))), None)
    if first is None:
        raise Malformed("sheet-needs-dates")
    if not first:
        raise Malformed("sheet-needs-headings")
    headings, rows = rows[first - 1], [row for row in rows[first:] if row != rows[first - 1]]
    headings += [""] * (max(map(len, rows)) - len(headings))
    guessed = _guess_roles(headings, rows)
    sheet = PastSheet(headings, rows, [roles.get(*each) for each in enumerate(guessed)], None)
    typed_dates = [" ".join(_cells(sheet, row, "date")) for row in rows]
    numbers = [found for found in map(_NUMERIC_DATE.search, typed_dates) if found]
    if any(max(int(each[1]), int(each[2])) > 12 for each in numbers):
        day_first = any(int(each[1]) > 12 for each in numbers)
    elif numbers:
        sheet.day_first = day_first
    days = set[date]()
    for typed, row in zip(typed_dates, rows, strict=True):
        try:
            night = _night(sheet, row, _read_day(typed, day_first, today), currency)
            if night.day in days:
                raise Malformed("date-twice", value=typed)
        except Refusal as refusal:
            sheet.left_out.append((as_text(row), refusal))
        else:
            days.add(night.day)
            sheet.nights.append(night)
    return sheet


def sheet_as_text(content: bytes) -> str:
    """Return a file's cells as if they had been pasted. A sheet with dates comes first."""
    grid = read_sheet(content, _split_table, lambda rows: any(map(_has_year, chain(*rows))))
    return "\n".join("\t".join(row) for row in grid.rows)


def _split_table(text: str) -> Grid:
    text = cleaned(text)
    return Grid(max(possible_tables(text, lines_of(text)), key=share_split))


def _cells(sheet: PastSheet, row: Cells, role: Role) -> list[str]:
    return [cell_at(row, at) for at, its in enumerate(sheet.roles) if its == role]


def _guess_roles(headings: Cells, rows: list[Cells]) -> list[Role]:
    def role(column: int) -> Role:
        cells = [cell for row in rows[:50] if (cell := cell_at(row, column))]
        if sum(map(_has_year, cells)) > len(cells) / 2 or _are_months(cells):
            return "date"
        has_names = any(_names_in(cell) for cell in cells)
        if not has_names or not headings[column] or _NOT_A_PRIZE.search(headings[column]):
            return "ignore"
        return "host" if _HOST.search(headings[column]) else "prize"

    return [*map(role, range(len(headings)))]


def _are_months(cells: list[str]) -> bool:
    """Whether the cells name months. April and June may be members, but not five such names."""
    months = [_date_words().month(cell) for cell in cells]
    return all(months) and len({*months}) >= min(len(months), 5) > 0


@cache
def _date_words() -> parser.parserinfo:
    """Return the names of months and weekdays in every language."""
    locales = [words_in(language).locale for language in LANGUAGES]

    def names(kind: str, number: int) -> Any:
        widths = ("wide", "abbreviated")
        forms = (getattr(each, kind)["format"][w][number] for each in locales for w in widths)
        return tuple(form.rstrip(".") for form in forms)

    class DateWords(parser.parserinfo):
        MONTHS = [names("months", n) + ("Sept",) * (n == 9) for n in range(1, 13)]  # noqa: RUF012
        WEEKDAYS = [names("days", n) for n in range(7)]  # noqa: RUF012

    return DateWords()


def _parse(typed: str, day_first: bool = False, month: int = 1) -> date | None:
    """Parse a date, giving it year 1, `month` and day 1 if it lacks those."""
    day_first = day_first and bool(_NUMERIC_DATE.search(typed))
    try:
        default = datetime(1, month, 1)
        return parser.parse(typed[:60], _date_words(), default=default, dayfirst=day_first).date()
    except (ValueError, OverflowError):
        return None


def _has_year(cell: str) -> bool:
    is_small_number = cell.replace(".", "").isdecimal() and len(cell) < 4
    return not is_small_number and bool((day := _parse(cell)) and day.year in YEARS)


def _read_day(typed: str, day_first: bool, today: date) -> date:
    day = _parse(typed, day_first)
    if not day or day.year not in YEARS or day != _parse(typed, day_first, month=2):
        raise Malformed("not-a-day", value=typed)
    if day > today:
        raise Malformed("date-is-ahead", value=typed)
    return day


def _names_in(cell: str) -> list[str]:
    if _NOBODY.fullmatch(cell):
        return []
    names = (name.strip(" -–:") for name in _BETWEEN_NAMES.split(_REMARK.sub("", cell[:400])))
    return [name for name in names if not _NOBODY.fullmatch(name)]


def _night(sheet: PastSheet, row: Cells, day: date, currency: str) -> PastNight:
    prizes = []
    for at, heading in enumerate(sheet.headings):
        if sheet.roles[at] == "prize" and (names := _names_in(cell := cell_at(row, at))):
            # A bare number is a count, such as 12 wins. An amount has a currency symbol.
            remarks = (found[1] or found[2] or "" for found in _REMARK.finditer(cell))
            amounts = [each for each in remarks if re.search(r"[$€£]|\bkr\b", each)]
            amount = sum(read_amount(each, currency) for each in amounts)
            winners = [checked_names([name])[0] for name in names]
            prizes.append(PastPrize(prize_called(heading), winners, amount))
    if not prizes:
        raise Malformed("row-has-no-winner")
    hosts = [name for cell in _cells(sheet, row, "host") for name in _names_in(cell)]
    return PastNight(day, prizes, "".join(checked_names(hosts[:1])))
