"""Combines the chosen parts of the paper kit into one PDF."""

from collections.abc import Collection

from bunco.files.paper import for_players, for_tables, for_the_wall
from bunco.files.paper.contents import Contents
from bunco.files.paper.pen import Pen
from bunco.files.paper.style import Style
from bunco.words.language import words_in

_DRAW = {
    "cards": for_players.cards,
    "tallies": for_tables.tallies,
    "signs": for_tables.signs,
    "slips": for_players.slips,
    "rules": for_the_wall.rules,
    "learn": for_the_wall.lesson,
    "poster": for_the_wall.poster,
    "results": for_the_wall.results,
    "money": for_the_wall.treasurers_report,
}


def make_pdf(contents: Contents, parts: Collection[str], style: Style) -> bytes:
    pen = Pen(style, contents.title or "Bunco", contents.language)
    for part, draw in _DRAW.items():
        if part in parts:
            draw(pen, words_in(contents.language), contents)
    return pen.finish()
