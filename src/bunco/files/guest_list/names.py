"""Extracts the people named in one cell or line."""

import re
from dataclasses import replace
from typing import NamedTuple

from bunco.files.guest_list.rows import Row
from bunco.files.guest_list.values import counts, is_answer, role_of, table_label, with_value
from bunco.files.guest_list.vocabulary import any_of, has, is_only, starts
from bunco.game.details import LONGEST_PLACE

_EMAIL = re.compile(r"\s*[<(\[]?(?<![^\s<(\[])[^\s<(\[@]+@[^\s@]+\.[^\s@]+")
_STREET = re.compile(rf"(?<![^ ]){any_of('street')}.*")
_PHONE = re.compile(
    r"(?<![\d/.-])(\+\d[\d ().-]{6,18}\d|(1[ .-]?)?(\(?\d{3}\)?[ ./-]{0,2})?\d{3}[ .-]?\d{4}"
    r"|0\d{2,4} ?\d{3,4} ?\d{3,4}|\d{3} ?\d\d ?\d{3}|\d\d( \d\d){3})(?![\d/-])"
)
_BEFORE_A_NUMBER = re.compile(rf"[\s,;:|/(<–—-]*(\b{any_of('phone')}\b\W*)?$")
_AND = re.compile(rf" {any_of('and')} |(?<=[a-zæøå]{{2}})[&/](?=[A-ZÆØÅ][a-zæøå])")
# The last word, with the small words before it and without "Jr.": van der Meer.
_SURNAME = re.compile(rf" ((?:[a-z]+ )*\S+?)(?:,? {any_of('suffix')})?$")
_REMARK = re.compile(
    rf"(.+?)(?: ?\(([^()]+)\)| [-–—] (.+)|[:=] (.+)| ?([❌✗✘👎✅✓✔☑👍?])\W*"
    rf"|[ ,;]+({any_of('wheelchair')}|(?=[a-z]){any_of('payment')}\b.*)\W*)"
)
_COMPANY = re.compile(
    rf"(?<=[^\W\d]) ?\(?(?:\+ ?(?P<more>\d)|(?<=[ (])[x×] ?(?P<all>[2-9])"
    rf"|(?<=[ (]){any_of('and', 'with')} {any_of('company')})\)?$|^(?P<first>[2-9]) ?[x×] "
)
_NOT_A_NAME = re.compile(
    r"\d{5}| \d{2,} \w|[$€£]\d|[?!]$|https?:|www\.|^[\d\s.,/$-]+$|(\S+ ){6}|^(.+ .+) \2$"
)


class Contacts(NamedTuple):
    """The text `around` any emails, phones and streets, and the first phone and street."""

    around: list[str]
    phone: str = ""
    address: str = ""


def could_be_name(cell: str) -> bool:
    """Whether the cell could be a name, rather than an email, number, date, table or answer."""
    if sum(map(str.isalpha, cell)) <= sum(map(str.isdigit, cell)):
        return False
    return not (_EMAIL.fullmatch(cell) or is_answer(cell) or table_label(cell))


def looks_like_a_name(text: str) -> bool:
    words = text.split()
    return 1 <= len(words) <= 4 and not re.search(r"[\d:?!]", text) and not words[-1].islower()


def split_contacts(text: str) -> Contacts:
    if not re.search(r"[\d@]", text):
        return Contacts([text] if text else [])
    phone = _PHONE.search(marked := _EMAIL.sub("\n", text))
    street = _STREET.search(marked := _PHONE.sub("\n", marked))
    if "\n" not in (marked := _STREET.sub("\n", marked)):
        return Contacts([text])
    pieces = (_BEFORE_A_NUMBER.sub("", piece, count=1) for piece in marked.split("\n"))
    around = [*filter(None, (piece.strip(" ,;:|/()>–—-") for piece in pieces))]
    address = street[0].strip(" ,;-–")[:LONGEST_PLACE] if street else ""
    return Contacts(around, phone[0] if phone else "", address)


def people_in(typed: str) -> list[Row]:
    """Return a row for each person, and always at least one, so nothing is silently dropped."""
    # Strip the apostrophe that stops a spreadsheet from treating a name as a formula.
    pieces, phone, address = split_contacts(re.sub(r"^'(?=[=+@-])", "", typed))
    row = Row("", phone=phone, address=address)
    if not pieces:
        return [replace(row, ticked=False, why="no-name", text=typed)]
    name, *after = pieces
    # Outlook puts single quotes around a recipient's name.
    name = re.sub(r"^'(.+)'$", r"\1", name) if "@" in typed else name
    for piece in after:
        name += f" {piece}" if _AND.match(f" {piece}") else f" ({piece})"
    row = _with_remark(row, re.sub(r" ?\+ ?1 \(([^()]+)\)$", r" & \1", name))
    *firsts, last = _AND.split(row.name, maxsplit=7)
    if not row.why and (is_only(row.name, "doubtful name", "nothing") or _NOT_A_NAME.search(last)):
        return [replace(row, why="odd")]
    if not firsts:
        return [row]
    # Marla & Hal Quist share a last name, but Marla & Mary Jo may not, so flag it for the host.
    family = surname[1] if (surname := _SURNAME.search(last)) else ""
    names = [each if " " in each else f"{each} {family}".strip() for each in firsts]
    row = row if row.why else replace(row, why="two-in-one", text=row.name)
    return [replace(row, name=each) for each in (*names, last)]


def _with_remark(row: Row, typed: str) -> Row:
    """Parse text such as "Deb (can't come)" or "Deb +1". Other remarks may be part of the name."""
    if plus := _COMPANY.search(typed):
        tickets = int(plus["all"] or plus["first"] or 1 + int(plus["more"] or 1))
        return replace(row, name=_COMPANY.sub("", typed), tickets=tickets)
    if not (found := _REMARK.fullmatch(typed)):
        return replace(row, name=typed)
    row, remark = replace(row, name=found[1]), next(filter(None, found.groups()[1:]))
    is_initial = len(remark) == 1 and remark.isalnum()
    if not is_initial and not is_only(remark, "unsure") and (role := role_of(remark)):
        return with_value(row, role, remark, counts(role, "", remark))
    if has(remark, "wheelchair") or (not is_initial and starts(remark, "no", "unsure")):
        return replace(row, why="remark", text=remark)
    return replace(row, name=typed)
