"""Guesses where a sheet's header is, and what each of its columns holds."""

import re
from collections import Counter
from collections.abc import Callable
from statistics import median_low

from bunco.files.guest_list.names import could_be_name, looks_like_a_name, split_contacts
from bunco.files.guest_list.rows import NAME_ROLES, Role
from bunco.files.guest_list.values import MONEY, amount_in, is_no, role_of, table_label
from bunco.files.guest_list.vocabulary import has, is_only, starts
from bunco.files.sheets.grid import Cells, as_text, cell_at, samples_in, width

# A title and a few lines about the event may come before the header.
MOST_ROWS_ABOVE = 8
_NOT_WHOLE = re.compile(r"[.,]\d\d?\b|\D")


def _name_role(heading: str) -> Role | None:
    """Return the part of a guest's name that a heading such as "Attendee first name" is for."""
    if len(heading) > 60 or has(heading, "not a guest"):
        return None
    is_last = has(heading, "guest") and has(heading, "last") and len(heading.split()) < 3
    if is_last or has(heading, "name") or is_only(heading, "first", "last"):
        return "first" if has(heading, "first") else "last" if has(heading, "last") else "name"
    return "name" if is_only(re.sub(r"(?<=\w) ?#?\d+$|\(.*\)", "", heading), "guest") else None


def find_header(rows: list[Cells]) -> int | None:
    """Return the index of the row that has a heading for names. The widest such row wins."""
    top = rows[: MOST_ROWS_ABOVE + 1]

    def is_header(at: int) -> bool:
        if any(has(cell, "name") and _name_role(cell) for cell in top[at]):
            return True
        # "Guest" or "Player 1" is a heading only above its own column of different names.
        columns = [column for column, cell in enumerate(top[at]) if _name_role(cell)]
        below = [cell_at(row, column) for row in top[at + 1 :] for column in columns]
        is_first = all(width(above) < width(top[at]) for above in top[:at])
        return is_first and sum(map(bool, map(_name_role, below))) < len(below) / 3

    found = [(width(top[at]), at) for at in range(len(top)) if is_header(at)]
    widest = [at for size, at in found if size == max(found)[0]]
    return next((at for at in widest if at + 1 not in widest), None)


def has_names(rows: list[Cells]) -> bool:
    names = sum(any(map(looks_like_a_name, split_contacts(as_text(r)).around[:1])) for r in rows)
    return find_header(rows) is not None or names >= max(2, 0.7 * len(rows))


def _mostly(test: Callable[[str], object], values: list[str]) -> bool:
    return sum(bool(test(value)) for value in values) > len(values) / 2


def unknown_header_rows(rows: list[Cells]) -> int:
    """Count the rows at the top that are unlike the rest, such as words above numbers or emails."""
    body, top = samples_in(rows[len(rows) // 2 :]), rows[: min(MOST_ROWS_ABOVE, len(rows) // 2)]
    if sum(map(bool, body)) < 2:
        return 0
    others = [at for at, values in enumerate(body) if values and not _mostly(_is_wordy, values)]
    if not others:
        # A heading is one word above full names, and is not among a column's repeated values.
        below = [*zip(rows[0], samples_in(rows[1:]), strict=False)]
        names = any(" " not in cell and all(" " in v for v in values) for cell, values in below)
        answers = any(cell not in values and len({*values}) < len(values) for cell, values in below)
        return int(names and answers)
    is_heading = [any(_is_wordy(cell_at(row, at)) for at in others) for row in top]
    return [*is_heading, False].index(False)


def _is_wordy(cell: str) -> bool:
    return could_be_name(cell) or cell == "#" or (len(cell) > 20 and "@" not in cell)


def guess_roles(header: Cells, rows: list[Cells]) -> tuple[list[Role], bool]:
    """Return each column's role, and whether it is unclear which ones have the names."""
    columns = samples_in(rows)
    headings = [cell_at(header, at).replace("_", " ") for at in range(len(columns))]
    headed = _headed_names(headings, columns)
    names, unclear = (headed, False) if headed else _unheaded_names(columns, bool(header))
    roles = [
        names.get(at) or (_other_role(heading, values) if values else "ignore")
        for at, (heading, values) in enumerate(zip(headings, columns, strict=True))
    ]
    # A seating plan may name each table only on its first row, often in a merged cell.
    if roles[:1] == ["table"] and 1 < len({*columns[0]}) == len(columns[0]) <= len(rows) / 2:
        roles[0] = "table-down"
    for at in (at for at, role in enumerate(roles) if role == "amount" and "order" in roles):
        amounts = [(cell_at(row, roles.index("order")), cell_at(row, at)) for row in rows]
        roles[at] = "total" if _are_totals(headings[at], amounts) else "amount"
    # A ticket's own price says more than its order's total.
    taken = set[Role](["total"] if "amount" in roles else [])
    # The first column with a role keeps it, but "Paid" says more than an earlier "Payment date".
    for at in sorted(range(len(roles)), key=lambda at: not is_only(headings[at], "paid")):
        roles[at] = "ignore" if roles[at] in taken else roles[at]
        taken |= {roles[at]} - {*NAME_ROLES, "coming", "table"}
    return roles, unclear


def _are_totals(heading: str, amounts: list[tuple[str, str]]) -> bool:
    """Whether each row has its whole order's amount, so that larger orders show larger amounts."""
    rows = Counter((order, int(_NOT_WHOLE.sub("", text) or 0)) for order, text in amounts if order)
    sizes = [(size, amount) for (_, amount), size in rows.items() if amount]
    if not sizes or len({order for order, amount in rows if amount}) < len(sizes):
        return False
    fewest = min(sizes)[0]
    usual = median_low(amount for size, amount in sizes if size == fewest)
    grows = [2 * fewest * amount > usual * (n + fewest) for n, amount in sizes if n > fewest]
    is_total = sum(grows) > len(grows) / 2 and (has(heading, "amount") or not has(heading, "price"))
    return is_total or has(heading.partition(" ")[0], "order")


def _headed_names(headings: Cells, columns: list[list[str]]) -> dict[int, Role]:
    named = [at for at, values in enumerate(columns) if any(map(could_be_name, values))]
    found = {at: role for at in named if (role := _name_role(headings[at]))}
    # Beside a full column such as "Attendee name", a plain "Name" is the buyer's.
    full = [at for at in found if len(columns[at]) == max(map(len, columns))]
    has_attendees = any(starts(headings[at], "attendee") for at in full)
    playing = [at for at in found if has(headings[at], "guest") or not has_attendees]
    names = {at: found[at] for at in playing if not has(headings[at], "buyer")} or found
    if "last" in names.values() and "first" not in names.values():
        return {at: "first" if role == "name" else role for at, role in names.items()}
    return names


def _unheaded_names(columns: list[list[str]], has_header: bool) -> tuple[dict[int, Role], bool]:
    used = [at for at, values in enumerate(columns) if values]
    if len(used) == 1:
        return {used[0]: "name"}, False
    other = {at for at in used if _mostly(lambda v: role_of(v) or is_only(v, "month"), columns[at])}
    likely = [at for at in used if at not in other and _mostly(could_be_name, columns[at])]
    named = [at for at in likely if _mostly(looks_like_a_name, columns[at])]
    whole = [at for at in named if _mostly(lambda value: " " in value, columns[at])]
    if likely[1:] and not (whole or has_header) and likely[1] in named:
        return {likely[0]: "first", likely[1]: "last"}, True
    chosen = whole[: 1 if has_header else None] or likely[:1]
    return dict.fromkeys(chosen, "name"), len(likely) > 1


def _other_role(heading: str, values: list[str]) -> Role:
    if has(heading, "paid", "amount", "price") and not has(heading, "not a payment", "tickets"):
        if _mostly(MONEY.fullmatch, values) and any(len(value) > 1 for value in values):
            return "amount"
        return "paid" if has(heading, "paid") else "ignore"
    if not heading and _mostly(lambda value: role_of(value) == "paid" or amount_in(value), values):
        return "amount" if _mostly(MONEY.fullmatch, values) else "paid"
    has_subs = any(is_only(value, "substitute") for value in values) and not any(map(is_no, values))
    if has_subs or is_only(heading, "substitute"):
        return "member"
    if has(heading, "tickets") and _mostly(str.isdecimal, values):
        return "tickets"
    if is_only(heading, "order"):
        return "order"
    if (has(heading, "table") and len(heading.split()) < 4) or _mostly(table_label, values):
        return "table"
    asks = has(heading, "coming", "declines") or any(has(value, "declines") for value in values)
    if asks and not has(heading, "another question") and not has(heading, "amount", "price"):
        return "coming"
    if _mostly(lambda value: split_contacts(value).address, values):
        return "address"
    is_phone = has(heading, "phone") or not heading
    return "phone" if is_phone and _mostly(lambda v: split_contacts(v).phone, values) else "ignore"
