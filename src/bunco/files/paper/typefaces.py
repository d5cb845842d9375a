"""The fonts on paper, and measuring and wrapping text that may have emoji in it."""

import io
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

import fontpkg
import pymupdf_fonts
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from bunco.themes.emoji import split_emoji

Font = Literal["plain", "bold", "display"]

# An emoji's width, as a share of the font size.
EMOJI_WIDTH = 1.15
# Norwegian writes negative numbers with a true minus, and times have a narrow space.
_REPLACEMENTS = str.maketrans("−\u202f", "– ")


class Run(NamedTuple):
    """Text in one font, or one emoji if `font` is None. `width` is at size 1."""

    text: str
    font: Font | None
    width: float


@cache
def letters_in() -> dict[str, frozenset[int]]:
    """Register the fonts and return each one's code points. ReportLab's own lack ŋ and Ж."""
    fonts = [
        TTFont("plain", io.BytesIO(pymupdf_fonts.myfont("notos"))),
        TTFont("bold", io.BytesIO(pymupdf_fonts.myfont("notosbo"))),
        TTFont("display", str(fontpkg.path("Lilita One"))),
    ]
    for font in fonts:
        registerFont(font)
    return {font.fontName: frozenset(font.face.charToGlyph) for font in fonts}


def _printable(text: str) -> str:
    known = letters_in()["plain"]
    kept = (
        letter
        for letter in text.translate(_REPLACEMENTS)
        if ord(letter) in known or unicodedata.category(letter) not in ("Mn", "Cf")
    )
    return "".join(letter if ord(letter) in known else "?" for letter in kept)


def unprintable(texts: Iterable[str]) -> list[str]:
    """Return the texts that have a letter the fonts lack, which prints as a question mark."""

    def question_marks(text: str) -> int:
        return sum(run.text.count("?") for run in runs_of(text, "plain"))

    return [text for text in texts if question_marks(text) > text.count("?")]


def runs_of(text: str, font: Font) -> list[Run]:
    parts = [
        (part if is_emoji else _printable(part), is_emoji) for part, is_emoji in split_emoji(text)
    ]
    # The display font has only Latin letters.
    letters = (ord(letter) for part, is_emoji in parts if not is_emoji for letter in part)
    font = font if letters_in()[font].issuperset(letters) else "bold"
    return [
        Run(part, None, EMOJI_WIDTH) if is_emoji else Run(part, font, stringWidth(part, font, 1))
        for part, is_emoji in parts
    ]


def width_of(text: str, size: float, font: Font = "plain") -> float:
    return size * sum(run.width for run in runs_of(text, font))


def wrapped(text: str, size: float, room: float, font: Font = "plain") -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split():
            if lines[-1] and width_of(f"{lines[-1]} {word}", size, font) > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
    return lines
