"""A theme's pictures and patterns as ReportLab drawings."""

from functools import lru_cache
from typing import Any

from reportlab.graphics.shapes import Drawing, Group
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import HexColor, white
from svglib.svglib import svg2rlg

from bunco.themes.emoji import picture_of
from bunco.themes.patterns import TILE, Pattern


@lru_cache(maxsize=200)
def emoji_drawing(emoji: str, outline: str = "") -> Drawing:
    """Return the emoji in a 1 by 1 square. With an `outline` color, it has no fill."""
    picture: Any = svg2rlg(str(picture_of(emoji)))
    shapes = Group(*picture.contents, transform=(1 / picture.width, 0, 0, 1 / picture.height, 0, 0))
    _restyle(shapes, outline)
    return Drawing(1, 1, shapes)


def _restyle(shape: Any, outline: str) -> None:
    for part in getattr(shape, "contents", ()):
        _restyle(part, outline)
    if not (fill := getattr(shape, "fillColor", None)):
        return
    if outline:
        shape.fillColor, shape.strokeColor, shape.strokeWidth = white, HexColor(outline), 0.55
    elif shape.fillOpacity not in (None, 1):
        # A shadow or a highlight. ReportLab cannot store transparency in a reusable drawing.
        shape.fillColor = fill.clone(alpha=1) if shape.fillOpacity > 0.5 else None
    shape.fillOpacity = shape.strokeOpacity = None


def tile_drawing(pattern: Pattern, tone: str, accent: str) -> Drawing:
    tile = Drawing(TILE, TILE, transform=(1, 0, 0, -1, 0, 0))
    for shape in pattern:
        color = HexColor(accent if shape.in_accent else tone)
        placed = Group(SvgPath(shape.path, fillColor=color, strokeColor=None))
        placed.translate(shape.x, shape.y)
        placed.rotate(shape.turn)
        placed.scale(shape.size / 24, shape.size / 24)
        placed.translate(-12, -12)
        tile.add(placed)
    return tile


def symbol_drawing(path: str, color: str) -> Drawing:
    """Return a 24 by 24 path in a 1 by 1 square, below its origin."""
    shape = SvgPath(path, fillColor=HexColor(color), strokeColor=None)
    return Drawing(1, 1, shape, transform=(1 / 24, 0, 0, -1 / 24, 0, 0))
