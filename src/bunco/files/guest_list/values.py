"""Guesses what a value means: a cell, a remark after a name, or a heading above some names."""

import re

from bunco.files.guest_list.rows import Role
from bunco.files.guest_list.vocabulary import any_of, has, is_only, starts

_PLAIN_NO = re.compile(rf"({any_of('polite')}\W+)*{any_of('no')}(\W+{any_of('polite')})*\W*")
_NO_AND_MORE = re.compile(rf"{any_of('no')}([,.!]| [-–]) ")
_TABLE = re.compile(
    rf"(?i){any_of('table')} ?(#|n[or]\.? ?)?(?P<label>\d{{1,3}}|(?<= )([a-z]|{any_of('number')}))"
    r"( ?[(–-].*)?:?"
)
_MONEY = re.compile(r"[^\d\s]{0,4} ?\d[\d., ']*-? ?[^\d\s]{0,4}")


def is_no(text: str) -> bool:
    """Whether it says that the guest is not coming. "No dairy" does not."""
    return has(text, "declines") or bool(_PLAIN_NO.fullmatch(text))


def is_answer(text: str) -> bool:
    return is_no(text) or is_only(text, "yes", "unsure")


def is_money(text: str) -> bool:
    return bool(_MONEY.fullmatch(text))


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
    """Guess whether a value means that the guest is coming, has paid, or is a substitute."""
    if role == "paid":
        return bool(value) and not (has(value, "owes", "declines") or is_only(value, "no"))
    if role == "member":
        return has(value, "substitute") or (has(heading, "substitute") and is_only(value, "yes"))
    if has(heading, "declines"):
        return not is_only(value, "yes")
    return not (is_no(value) or _NO_AND_MORE.match(value))
