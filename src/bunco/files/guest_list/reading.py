"""Makes guests of a sheet's rows, by the roles of its columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from bunco.files.guest_list.clutter import without_markers
from bunco.files.guest_list.names import contacts_in, could_be_name, people_in
from bunco.files.guest_list.rows import (
    Column,
    GuestList,
    How,
    Role,
    Row,
    check_length,
    number_duplicates,
)
from bunco.files.guest_list.sheet import Sheet
from bunco.files.guest_list.values import counts, is_money, table_label
from bunco.files.guest_list.vocabulary import has, is_only
from bunco.files.sheets.grid import Cells, Grid, Hidden, as_text, cell_at, width
from bunco.game.players import LONGEST_NAME


def guests_in(grid: Grid, how: How) -> GuestList:
    sheet = Sheet(grid, how)
    rows = [Row(text, False, "heading", text) for text in map(as_text, sheet.above)]
    rows += _with_second_tickets(_latest_answers(sheet, [*_Reader(sheet).rows()]), how.guest_of)
    check_length(sum(row.ticked for row in rows))
    return GuestList(
        number_duplicates(rows), sheet.columns, grid.choices, sheet.top, sheet.start, sheet.unclear
    )


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.with_role: defaultdict[Role, list[Column]] = defaultdict(list)
        for column in sheet.columns:
            self.with_role[column.role].append(column)
        self.counted = {c.at: {v.text for v in c.values if v.counts} for c in sheet.columns}
        self.about_wheelchairs = [c.at for c in sheet.columns if has(c.heading, "wheelchair")]
        self.no_wish = self._labels_without_a_wish()

    def _cells(self, role: Role, row: Cells) -> list[str]:
        return [cell_at(row, column.at) for column in self.with_role[role]]

    def _first(self, role: Role, row: Cells) -> str:
        return next(filter(None, self._cells(role, row)), "")

    def _labels_without_a_wish(self) -> set[str]:
        """Beside numbered tables, a word that is too common for one table means "not assigned"."""
        found: set[str] = set()
        for column in self.with_role["table"]:
            labels = Counter(cell_at(row, column.at) for row in self.sheet.rows)
            words = {label for label in labels if not (label.isdecimal() or table_label(label))}
            found |= {label for label in words if labels[label] > 4 and len(words) < len(labels)}
        return found

    def _names(self, row: Cells) -> list[str]:
        firsts, lasts = self._cells("first", row), self._cells("last", row)
        if len(lasts) == 1 and any(firsts):
            # Two first names may share one last name.
            firsts = [*filter(None, firsts)]
            lasts *= len(firsts)
        joined = map(" ".join, zip_longest(firsts, lasts, fillvalue=""))
        names = [*dict.fromkeys(name.strip() for name in (*joined, *self._cells("name", row)))]
        own, *others = [name for name in names if name] or [""]
        others = [name for name in others if could_be_name(name) and not is_only(name, "nothing")]
        return (
            others
            if not own or any(each.startswith(f"{own} ") for each in others)
            else [own, *others]
        )

    def rows(self) -> Iterator[Row]:
        skipped, rows = self.sheet.skipped, self.sheet.rows
        names = {at: self._names(row) for at, row in enumerate(rows) if at not in skipped}
        # A partner who also has a row of her own is listed once.
        own = {found[0] for found in names.values() if found}
        names = {at: [*got[:1], *(n for n in got[1:] if n not in own)] for at, got in names.items()}
        bare = iter(without_markers([name for found in names.values() for name in found]))
        coming, people = 0, list[Row]()
        for at, cells in enumerate(rows):
            text, before = as_text(cells), people
            if at in skipped:
                people = [Row(text, False, skipped[at], text, at + 1)]
            else:
                people = [row for _ in names[at] for row in people_in(next(bare))]
                people = self._about(people or [Row("", False, "no-name", text)], cells, at + 1)
            if people[0].address and not people[0].name and before and width(rows[at - 1]) == 1:
                # The address was on a second line of the name's cell.
                people = [replace(before[0], phone=people[0].phone, address=people[0].address)]
                before = []
            check_length(coming := coming + sum(row.ticked for row in before))
            yield from before
        yield from people

    def _about(self, people: list[Row], cells: Cells, line: int) -> list[Row]:
        """Apply the other columns to a row's people. Its amount and phone go to the first."""
        tables = [table_label(each) or each for each in self._cells("table", cells)]
        wishes = [
            each for each in tables if each not in self.no_wish and not is_only(each, "nothing")
        ]
        group = min(wishes, key=lambda each: not each.isdecimal(), default="")
        amount, tickets = self._first("amount", cells), self._first("tickets", cells)
        paid = [cell_at(cells, c.at) in self.counted[c.at] for c in self.with_role["paid"]]
        paid = paid or [counts("paid", "", each) for each in self._cells("amount", cells)]
        is_substitute = any(
            cell_at(cells, c.at) in self.counted[c.at] for c in self.with_role["member"]
        )
        is_order = any(self.with_role[role] for role in ("tickets", "amount", "paid"))
        order = self._first("order", cells) or (f"row {line}" if is_order else "")
        if self.with_role["order"] and not any([amount, *self._cells("paid", cells)]):
            # The order's other rows may say.
            paid = []
        if any(has(cell, "free") for cell in (amount, *self._cells("paid", cells))):
            amount = "0"
        elif not is_money(amount) or not (any(paid) or counts("paid", "", amount)):
            if re.search("[1-9]", amount) and not people[0].why:
                people[0] = replace(people[0], why="odd-amount", text=amount)
            amount = ""
        people = [
            replace(
                self._answered(row, cells),
                line=line,
                group=group or row.group,
                order=order,
                paid=any(paid) if paid else row.paid,
                amount="0" if at and amount else amount,
                substitute=is_substitute or row.substitute,
            )
            for at, row in enumerate(people)
        ]
        first, phone = people[0], self._first("phone", cells)
        people[0] = replace(
            first,
            phone=contacts_in(phone).get("phone", phone[:30]) or first.phone,
            address=self._first("address", cells) or first.address,
            tickets=int(tickets) if re.fullmatch(r"[0-9]{1,2}", tickets) else first.tickets,
        )
        return people

    def _answered(self, row: Row, cells: Cells) -> Row:
        if isinstance(cells, Hidden):
            return replace(row, ticked=False, why="hidden")
        for column in self.with_role["coming"]:
            if row.name and (answer := cell_at(cells, column.at)) not in self.counted[column.at]:
                text = column.heading if has(column.heading, "declines") else answer
                return replace(row, ticked=False, why="not-coming", text=text)
        for column in self.with_role["paid"]:
            value = cell_at(cells, column.at)
            if row.name and value not in self.counted[column.at] and has(value, "declines"):
                return replace(row, ticked=False, why="refunded", text=value)
        asks_for_room = any(is_only(cell_at(cells, at), "yes") for at in self.about_wheelchairs)
        if not row.why and (asks_for_room or has(as_text(cells), "wheelchair")):
            return replace(row, why="wheelchair")
        return row


def _latest_answers(sheet: Sheet, rows: list[Row]) -> list[Row]:
    """Leave out an answer that the same person, by name and email, later gave again."""
    roles = {column.role for column in sheet.columns}
    if "coming" not in roles or roles & {"order", "tickets", "amount"}:
        return rows

    def person(row: Row) -> tuple[str, str]:
        emails = (cell for cell in sheet.rows[row.line - 1] if "@" in cell)
        return row.name.casefold(), next(emails, "").casefold()

    latest = {person(row): row for row in rows}

    def is_outdated(row: Row) -> bool:
        last = latest[person(row)]
        # Without an email, only a full name with another answer is taken for the same person.
        is_same = person(row)[1] or (" " in row.name and not last.ticked)
        return row.ticked and last is not row and bool(is_same)

    return [replace(r, ticked=False, why="answered-again") if is_outdated(r) else r for r in rows]


def _with_second_tickets(rows: list[Row], guest_of: str) -> Iterator[Row]:
    """Add a row for each of an order's tickets that has no name. `guest_of` names and checks it."""
    orders: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.ticked:
            orders[row.order or f"row {row.line}"].append(row)
    added = 0
    for row in rows:
        order = orders[label := row.order or f"row {row.line}"]
        missing = max((each.tickets for each in order), default=0) - len(order)
        is_last = order and row is order[-1]
        if row.paid is None and any(each.paid for each in order):
            row = replace(row, paid=True, amount="0" if any(each.amount for each in order) else "")
        yield replace(row, order=label) if missing > 0 else row
        for _ in range(missing if is_last else 0):
            check_length(added := added + 1)
            name = guest_of.replace("…", row.name)[:LONGEST_NAME].strip()
            guest = Row(name, bool(name), "second-ticket", row.name, row.line, row.group, label)
            yield replace(guest, paid=row.paid, amount="0" if row.amount else "")
