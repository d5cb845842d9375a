"""Recognizes the headings of name columns, in English and Norwegian."""

import re
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

# A title and a few lines about the event may come before the header.
MOST_ROWS_ABOVE = 8

PARTS = {
    "first": "firstname|givenname|forename|first|fornavn|fornamn|fname",
    "middle": "middlename|mellomnavn",
    "last": "lastname|familyname|surname|last|etternavn|etternamn|lname",
    "full": "fullname|fulltnavn|names|name|navn|namn",
}
# Whose name a column holds, most likely player first. Event and ticket names match none.
_GUEST = (
    "attendees?|guests?|players?|participants?|ticketholders?|delta[kg]ere?|gjest(?:er)?|spillere?"
)
_WHOSE = (
    _GUEST,
    "|(?:whatis|whats)?your|(?:hvaer)?ditt|member|medlem",
    "buyer|purchaser|customer|billing|kjøper|kunde|bestiller",
)
_COMPANION = (
    "companion|(?:your|additional|extra|other)guests?|who(?:are|will)you(?:be)?bring(?:ing)?"
    "|friend|spouse|partner|ledsager|følge|venn(?:inne)?|makker"
)
GUEST, OWN, ALONE = 0, 1, len(_WHOSE)


class ColumnHeader(NamedTuple):
    """A name column's heading: whose name (`rank`), which `part`, and the 2 of "Guest 2"."""

    rank: int
    part: str
    number: int


@lru_cache(maxsize=1000)
def heading_of(cell: str, numbered: bool = False) -> ColumnHeader | None:
    """Parse a name heading. Set `numbered` only for a header: elsewhere "Player 1" is a name."""
    if len(cell) > 80:
        return None
    bare = re.sub(r"\(.*\)|,? (if \w.*|optional|valgfritt)|^(evt|eventuell)\b", "", cell.casefold())
    bare = re.sub(r"(\+|plus) ?(1|one)", "companion", bare)
    numbers = re.findall(r"\d+", bare)
    if len(numbers) > numbered:
        return None
    word, number = re.sub(r"[\W\d_]", "", bare), int(numbers[0]) if numbers else 0
    for rank, whose in (*enumerate(_WHOSE), (ALONE + 1, _COMPANION)):
        for part, names in PARTS.items():
            pattern = f"(?:{whose})(?:s|ens|ets)?(?:{names})|(?:{names})(?:of|på)?(?:{whose})"
            if re.fullmatch(pattern, word):
                return ColumnHeader(rank, part, number)
    # "Guest" alone may also head a yes/no column, so it ranks below "Name".
    alone = (rank for rank, w in enumerate((_GUEST, _COMPANION), ALONE) if re.fullmatch(w, word))
    return next((ColumnHeader(rank, "full", number) for rank in alone), None)


def find_header(rows: list[list[str]]) -> int | None:
    """Return the header row's index. The widest match wins, as a title may also be "Guests"."""
    found = [
        (sum(map(bool, row)), number)
        for number, row in enumerate(rows[: MOST_ROWS_ABOVE + 1])
        if _is_header(rows, number)
    ]
    widest = max((width for width, _ in found), default=0)
    numbers = [number for width, number in found if width == widest]
    return next((number for number in numbers if number + 1 not in numbers), None)


def _is_header(rows: list[list[str]], number: int) -> bool:
    headings = [heading for heading in map(heading_of, rows[number]) if heading]
    if any(heading.rank < ALONE for heading in headings) or _has_numbered_headings(rows, number):
        return True
    headings = [heading for heading in headings if heading.rank == ALONE]
    # Below a row that is at least as wide, "Guest" is a guest or a ticket type.
    row, width = rows[number], sum(map(bool, rows[number]))
    if not headings or any(sum(map(bool, above)) >= width for above in rows[:number]):
        return False
    # It is also not a heading if other rows have the same word next to what could be names.
    below = [other for other in rows[number + 1 :] if other != row]
    columns = zip(row, zip_longest(*below, fillvalue=""), strict=False)
    recurs = beside_names = False
    for cell, cells in columns:
        if heading_of(cell):
            recurs |= cell in cells
        else:
            beside_names |= len({*cells}) == len(cells) and not re.search(r"[\d@]", "".join(cells))
    return not (recurs and beside_names)


def _has_numbered_headings(rows: list[list[str]], number: int) -> bool:
    """Whether the row has numbered headings (Guest 1, Guest 2) and the next row does not."""

    def numbers(row: list[str]) -> set[int]:
        return {heading.number for cell in row if (heading := heading_of(cell, numbered=True))}

    below = rows[number + 1 : number + 2]
    return len(numbers(rows[number])) > 1 and bool(below) and not numbers(below[0])
