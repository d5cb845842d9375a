"""Extracts the people named in one cell or line."""

import re
import unicodedata
from dataclasses import replace

from bunco.files.guest_list.answers import is_answer
from bunco.files.guest_list.remarks import SPOUSE, with_remark
from bunco.files.guest_list.rows import Row
from bunco.game.details import LONGEST_PLACE

LONGEST_CELL = 400

EMAIL = re.compile(r"\s*[<(\[]?(?<![^\s<(\[])[^\s<(\[@]+@[^\s@]+\.[^\s@]+")
_STREET = re.compile(
    r"(?<= )\d{1,5}[a-z]? (\w+\.? ){1,3}(st|street|ave|avenue|rd|road|dr|drive|ln|lane|blvd|ct"
    r"|court|way|pl|place|cir|circle|trail|terrace|ter|loop|pkwy|hwy)\b.*"
    r"|(?<= )\w+(gata|gate|gaten|veien|vei|vegen|veg|bakken|stien|svingen|lia|allé) \d+.*",
    re.IGNORECASE,
)
_BEFORE_A_NUMBER = re.compile(
    r"(?i)[\s,;:|/(<–—-]*(\b(cell|mobile|mobil|mob|phone|ph|tel|tlf|telefon|e-?mail|e-?post)\b\W*)?$"
)
_AND = re.compile(r" (?:&|and|AND|og|OG|\+|/) |(?<=[a-zæøå]{2})[&/](?=[A-ZÆØÅ][a-zæøå])")
_ODD_NUMBER = re.compile(r" \d{2,} \w|\b(gate|vei|veg|plass) \d")
_FAMILY = re.compile(r"(?i)the \w+s|(the )?\w+ family|(familien|ekteparet) \w+")
_FROM_A_NUMBER = re.compile(r"[\W\d]{7,30}: ")
_RELATION = re.compile(rf"^({SPOUSE}|mannen|kona) (?=\w)")
_PHONE = re.compile(
    r"(?<![\d/.-])(\+\d[\d ().-]{6,18}\d|(1[ .-]?)?(\(?\d{3}\)?[ ./-]{0,2})?\d{3}[ .-]?\d{4}"
    r"|0\d{2,4} ?\d{3,4} ?\d{3,4}|\d{3} ?\d\d ?\d{3}|\d\d( \d\d){3})(?![\d/-])"
)
_PHONE_REGIONS = ("US", "NO", "GB")


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def _around_contacts(text: str) -> list[str]:
    """Return the text before, between and after any phone numbers and addresses."""
    text = text[:LONGEST_CELL]
    spans = [found.span() for pattern in (EMAIL, _STREET) for found in pattern.finditer(text)]
    if _digits(text) >= 7:
        # phonenumbers is slow to import, and most lists have no numbers.
        from phonenumbers import Leniency, PhoneNumberMatcher

        for region in _PHONE_REGIONS:
            numbers = PhoneNumberMatcher(text, region, Leniency.POSSIBLE, max_tries=5)
            if found := [(n.start, n.end) for n in numbers if _digits(n.raw_string) >= 7]:
                spans += found
                break
    if not spans:
        return [text]
    starts, ends = zip(*sorted(spans), strict=True)
    pieces = (text[end:start] for end, start in zip((0, *ends), (*starts, None), strict=True))
    bare = (_BEFORE_A_NUMBER.sub("", piece, count=1).strip(" ,;:|/()>–—-") for piece in pieces)
    return [piece for piece in bare if piece]


def contacts_in(cells: list[str]) -> dict[str, str]:
    """Return a row's first phone number and street address, for a club's list."""
    found: dict[str, str] = {}
    for cell in (EMAIL.sub(" ", each[:LONGEST_CELL]) for each in cells if _digits(each)):
        if phone := _PHONE.search(cell):
            found.setdefault("phone", phone[0])
        if street := _STREET.search(f" {_PHONE.sub('', cell)}"):
            found.setdefault("address", street[0].strip(" ,;-–")[:LONGEST_PLACE])
    return found


def without_contacts(text: str) -> str:
    return next(iter(_around_contacts(text)), "")


def looks_like_a_name(text: str) -> bool:
    words = text.split()
    return 1 <= len(words) <= 4 and not re.search(r"[\d:?!]", text) and not words[-1].islower()


def starts_with_emoji(text: str) -> bool:
    return bool(text) and unicodedata.category(text[0]) == "So"


def people_in(typed: str) -> list[Row]:
    """Return a row for each person, and always at least one, so nothing is silently dropped."""
    # Strip the apostrophe that stops a spreadsheet from treating a name as a formula.
    pieces = _around_contacts(re.sub(r"^'(?=[=+@-])", "", typed))
    if not pieces:
        return [Row("", False, "address-only" if typed else "no-name", typed)]
    name, *after = pieces
    # A chat shows a phone number for a sender who is not a saved contact.
    if _FROM_A_NUMBER.match(typed) and (is_answer(name) or not looks_like_a_name(name)):
        return [Row("", False, "address-only", typed)]
    # Outlook puts single quotes around a recipient's name.
    name = re.sub(r"^'(.+)'$", r"\1", name) if "@" in typed else name
    while after and _AND.match(f" {after[0]}"):
        name += f" {after.pop(0)}"
    row = with_remark(re.sub(r" ?\+ ?1 \(([^()]+)\)$", r" & \1", name))
    if after:
        remark = with_remark(f"{row.name} ({after[0]})")
        known = remark.name == row.name and not after[1:]
        row = remark if known else replace(row, why="two-in-one", text=typed)
    if not row.why and (_digits(row.name) >= 7 or _ODD_NUMBER.search(row.name)):
        return [replace(row, why="number")]
    if not row.why and _FAMILY.fullmatch(row.name):
        return [replace(row, why="family")]
    *firsts, last = _AND.split(row.name, maxsplit=7)
    if not firsts:
        return [row]
    last = _RELATION.sub("", last)
    # Marla & Hal Quist share a last name, but Marla & Mary Jo may not, so flag it for the host.
    family = last.rpartition(" ")[2] if " " in last else ""
    names = [each if " " in each else f"{each} {family}".strip() for each in firsts]
    row = row if row.why else replace(row, why="two-in-one", text=row.name)
    return [replace(row, name=each) for each in (*names, last)]
