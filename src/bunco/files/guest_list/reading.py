"""Makes guests of a sheet's rows, by the roles of its columns."""

from collections import defaultdict
from dataclasses import replace
from itertools import zip_longest

from bunco.files.guest_list.clutter import without_markers
from bunco.files.guest_list.names import could_be_name, people_in, split_contacts
from bunco.files.guest_list.rows import GuestList, How, Row, check_length, number_duplicates
from bunco.files.guest_list.sheet import Sheet
from bunco.files.guest_list.values import counts, with_amount, with_value
from bunco.files.guest_list.vocabulary import has, is_only
from bunco.files.sheets.grid import Cells, Grid, Hidden, as_text, width
from bunco.game.players import LONGEST_NAME


def guests_in(grid: Grid, how: How) -> GuestList:
    sheet = Sheet(grid, how)
    rows = [Row(text, False, "heading", text) for text in map(as_text, sheet.above)]
    orders: defaultdict[str, list[Row]] = defaultdict(list)
    for row in _latest_answers(sheet, _people(sheet)):
        (orders[row.order] if row.ticked and row.order else rows).append(row)
    tickets = (max(len(order), *(row.tickets for row in order)) for order in orders.values())
    check_length(sum(row.ticked for row in rows) + sum(tickets))
    for order in orders.values():
        rows += _whole_order(_paid_once(order) if "total" in sheet.roles else order, how.guest_of)
    rows = number_duplicates(sorted(rows, key=lambda row: row.line))
    return GuestList(rows, sheet.columns, grid.choices, sheet.top, sheet.start, sheet.unclear)


def _people(sheet: Sheet) -> list[Row]:
    names = {at: _names(sheet, row) for at, row in enumerate(sheet.rows) if at not in sheet.skipped}
    # A partner who also has a row of her own is listed once.
    own = {found[0] for found in names.values() if found}
    names = {at: [*got[:1], *(n for n in got[1:] if n not in own)] for at, got in names.items()}
    bare = iter(without_markers([name for found in names.values() for name in found]))
    coming, rows = 0, list[Row]()
    for at, cells in enumerate(sheet.rows):
        text = as_text(cells)
        if at in sheet.skipped:
            rows.append(Row(text, False, "heading", text, at + 1))
            continue
        people = [row for _ in names[at] for row in people_in(next(bare))]
        people = people or [Row("", False, "no-name", text)]
        first, *others = (_with_columns(sheet, row, cells, at + 1) for row in people)
        if first.address and not first.name and at and width(sheet.rows[at - 1]) == 1:
            # The address was on a second line of the name's cell.
            rows[-1] = replace(rows[-1], phone=first.phone, address=first.address)
        else:
            rows += [first, *(replace(r, phone="", amount=r.amount and "0") for r in others)]
        check_length(coming := coming + sum(row.ticked for row in (first, *others)))
    return rows


def _names(sheet: Sheet, row: Cells) -> list[str]:
    firsts, lasts = sheet.cells("first", row), sheet.cells("last", row)
    if len(lasts) == 1 and any(firsts):
        # Two first names may share one last name.
        firsts = [*filter(None, firsts)]
        lasts *= len(firsts)
    joined = (" ".join(pair).strip() for pair in zip_longest(firsts, lasts, fillvalue=""))
    names = [*dict.fromkeys(filter(None, (*joined, *sheet.cells("name", row))))]
    others = [name for name in names[1:] if could_be_name(name) and not is_only(name, "nothing")]
    is_repeated_in_full = any(each.startswith(f"{names[0]} ") for each in others)
    return others if is_repeated_in_full else [*names[:1], *others]


def _with_columns(sheet: Sheet, row: Row, cells: Cells, line: int) -> Row:
    # Of several columns with one role, the first that is filled in counts.
    given = defaultdict(str, {c.role: cells[c.at] for c in sheet.columns[::-1] if cells[c.at]})
    tickets, phone = given["tickets"], given["phone"]
    is_order = row.tickets or sheet.roles & {"tickets", "amount", "total", "paid"}
    row = replace(
        row,
        line=line,
        order=given["order"] or (f"row {line}" if is_order else ""),
        paid=None if given["paid"] else row.paid,
        tickets=int(tickets) if tickets.isdecimal() and len(tickets) < 3 else row.tickets,
        phone=split_contacts(phone).phone or phone[:30] or row.phone,
        address=given["address"] or row.address,
    )
    for at, heading, _, role, _ in sheet.columns:
        text = cells[at]
        # A yes under "Regrets" or "Wheelchair" says what the heading says.
        said = heading if is_only(text, "yes") else text
        if (counted := sheet.checked.get((at, text))) is None:
            # Only a table's values can lack a checkbox.
            counted = role in ("table", "table-down") and counts("table", heading, text)
        row = with_value(row, role, said if role == "coming" else text, counted)
        if not row.why and has(said, "wheelchair"):
            row = replace(row, why="remark", text=said)
    row = with_amount(row, given["total"] or given["amount"], means_paid="paid" not in sheet.roles)
    return replace(row, ticked=False, why="hidden") if isinstance(cells, Hidden) else row


def _latest_answers(sheet: Sheet, rows: list[Row]) -> list[Row]:
    """Leave out an answer that the same person, by name and email, later gave again."""
    if "coming" not in sheet.roles or sheet.roles & {"order", "tickets", "amount", "total"}:
        return rows
    later: dict[tuple[str, str], Row] = {}
    for at, row in reversed([*enumerate(rows)]):
        email = next((cell for cell in sheet.rows[row.line - 1] if "@" in cell), "")
        last = later.setdefault((row.name.casefold(), email.casefold()), row)
        # Without an email, only a full name with another answer is taken for the same person.
        if row.ticked and last is not row and (email or (" " in row.name and not last.ticked)):
            rows[at] = replace(row, ticked=False, why="answered-again")
    return rows


def _paid_once(rows: list[Row]) -> list[Row]:
    """Keep an order's total on the first row that has it."""
    first = next((row for row in rows if row.amount not in ("", "0")), None)
    return [row if row is first else replace(row, amount=row.amount and "0") for row in rows]


def _whole_order(rows: list[Row], guest_of: str) -> list[Row]:
    """Give each ticket that has no name a row. A payment covers the rows that mention none."""
    named = [row for row in rows if not is_only(row.name, "nothing")]
    last, tickets = (named or rows)[-1], max(row.tickets for row in rows)
    name = guest_of.replace("…", last.name)[:LONGEST_NAME].strip()
    rows += [Row("", line=last.line, group=last.group, order=last.order)] * (tickets - len(rows))
    paid = any(row.paid for row in rows) or last.paid
    amount = "0" if any(row.amount for row in rows) else ""
    for at, row in enumerate(rows):
        if not row.name or (named and is_only(row.name, "nothing")):
            row = replace(row, name=name, ticked=bool(name), why="second-ticket", text=last.name)
        rows[at] = replace(row, paid=paid, amount=row.amount or amount) if row.paid is None else row
    return rows
