"""What a value says about a guest: a cell, a remark after a name, or a heading above some names."""

import re
from dataclasses import replace

from bunco.files.guest_list.rows import Role, Row
from bunco.files.guest_list.vocabulary import any_of, has, is_only, starts

_PLAIN_NO = re.compile(rf"({any_of('polite')}\W+)*{any_of('no')}(\W+{any_of('polite')})*\W*")
_NO_AND_MORE = re.compile(rf"{any_of('no')}([,.!]| [-–]) ")
_TABLE = re.compile(
    rf"(?i){any_of('table')} ?(#|n[or]\.? ?)?(?P<label>\d{{1,3}}|(?<= )([a-z]|{any_of('number')}))"
    r"( ?[(–-].*)?:?"
)
MONEY = re.compile(r"[^\d\s]{0,4} ?\d[\d., ']*-? ?[^\d\s]{0,4}")
# An amount among words needs a currency, or else it could be a date or a check's number.
_NUMBER, _SIGN = r"\d{1,3}(?:[, ]?\d{3})?(?:[.,]\d\d)?(?![\d/]|-\d)", any_of("currency")
_WITH_SIGN = rf"{_SIGN} ?{_NUMBER}|(?<![\d.,]){_NUMBER} ?(?:{_SIGN}|,-)"
_AMOUNT = re.compile(rf"^{any_of('paid')}:? (?P<bare>\d{{1,3}})$|{_WITH_SIGN}")


def is_no(text: str) -> bool:
    """Whether it says that the guest is not coming. "No dairy" does not."""
    return has(text, "declines") or bool(_PLAIN_NO.fullmatch(text))


def is_answer(text: str) -> bool:
    return is_no(text) or is_only(text, "yes", "unsure")


def amount_in(text: str) -> str:
    """Return the "$10" of "paid $10 by check", or "" unless the text has exactly one amount."""
    amounts = [found["bare"] or found[0] for found in _AMOUNT.finditer(text)]
    return amounts[0] if len(amounts) == 1 else ""


def table_label(text: str) -> str:
    """Return the "2" of "Table 2", or "" if the text is not a table name."""
    return found["label"] if (found := _TABLE.fullmatch(text)) else ""


def role_of(text: str) -> Role | None:
    """Return what a remark or a heading is about, if that is clear."""
    if table_label(text):
        return "table"
    if is_only(text, "substitute", "member"):
        return "member"
    if is_answer(text):
        return "coming"
    return "paid" if starts(text, "payment") else None


def counts(role: Role, heading: str, value: str) -> bool:
    """Guess whether a value says that the guest comes, has paid, substitutes or has a group."""
    if role == "table":
        return not is_only(value, "nothing")
    if role == "paid":
        return bool(value) and not (has(value, "owes", "declines") or is_only(value, "no"))
    if role == "member":
        return has(value, "substitute") or (has(heading, "substitute") and is_only(value, "yes"))
    if has(heading, "declines"):
        return not is_only(value, "yes")
    return not (is_no(value) or _NO_AND_MORE.match(value) or is_only(value, "sign-off"))


def with_value(row: Row, role: Role, text: str, counted: bool) -> Row:
    """Apply an answer to a guest. It is `counted` if its box is checked."""
    if role == "coming" and row.name and not counted:
        return replace(row, ticked=False, why="not-coming", text=text)
    if role == "paid" and row.ticked and not counted and has(text, "declines"):
        return replace(row, ticked=False, why="remark", text=text, paid=False)
    if role == "paid" and (text or counted):
        mentioned = amount_in(text) if counted else ""
        amount = "0" if has(text, "free") else mentioned or row.amount
        return replace(row, paid=counted or bool(row.paid), amount=amount)
    if role in ("table", "table-down") and counted and not row.group.isdecimal():
        return replace(row, group=table_label(text) or text)
    return replace(row, substitute=True) if role == "member" and counted else row


def with_amount(row: Row, text: str, means_paid: bool) -> Row:
    """Apply the amount. It `means_paid` unless another column says who has paid."""
    has_number, is_known = re.search("[1-9]", text), role_of(text) or has(text, "owes", "free")
    is_payment = counts("paid", "", text) and bool(has_number or is_known)
    row = replace(row, paid=is_payment) if text and means_paid else row
    if row.amount == "0" or has(text, "free"):
        return replace(row, amount="0")
    if is_payment and not MONEY.fullmatch(text):
        text = amount_in(text) or text
    if MONEY.fullmatch(text) and (row.paid or is_payment):
        return replace(row, amount=text)
    is_odd = text and (has_number or not is_known) and not row.why
    return replace(row, why="odd-amount", text=text) if is_odd else row
