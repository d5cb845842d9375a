"""The players of a night, including ghosts, and validation of their names."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from bunco.game.refusal import Malformed

FEWEST_PLAYERS = 2
MOST_PLAYERS = 2000
# This includes players who left, so that a full room can still take substitutes.
MOST_NAMES = MOST_PLAYERS + 200
LONGEST_NAME = 40
LONGEST_LABEL = 60

# Emoji and several scripts need these. Other invisible characters come only from pasting.
_JOINERS = "\u200c\u200d"


@dataclass(slots=True)
class Player:
    id: int
    name: str
    ghost: bool = False
    present: bool = True
    replaces: int | None = None
    computer: bool = False
    away: bool = False


def tidy(text: str, longest: int) -> str:
    """Return user text as one line without extra spaces or invisible characters, or refuse it."""
    visible = "".join(
        letter
        for letter in text[: longest * 20]
        if letter in _JOINERS or unicodedata.category(letter) != "Cf"
    )
    line = " ".join(unicodedata.normalize("NFC", visible).split()).strip(_JOINERS + " ")
    if any(
        unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff" for letter in line
    ):
        raise Malformed("unprintable-text", text=line)
    if len(line) > longest or len(text) > longest * 20:
        raise Malformed("text-too-long", text=line, longest=longest)
    return line


def checked_names(
    names: Iterable[str], taken: Iterable[str] = (), most: int = MOST_PLAYERS
) -> list[str]:
    """Return the tidied names. Refuse blank names and duplicates, ignoring case."""
    seen = {name.casefold() for name in taken}
    checked = []
    for place, typed in enumerate(names, 1):
        if len(seen) >= most:
            raise Malformed("too-many-players", most=MOST_PLAYERS)
        name = tidy(typed, LONGEST_NAME)
        if not name:
            raise Malformed("blank-name-in-list" if place > 1 else "blank-name", place=place)
        if name.casefold() in seen:
            raise Malformed("duplicate-name", name=name)
        seen.add(name.casefold())
        checked.append(name)
    return checked
