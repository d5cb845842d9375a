"""Background patterns. Each is a square tile of shapes, which screens and paper both repeat."""

from typing import NamedTuple

from bunco.themes.symbols import SYMBOL_PATHS

TILE = 48


class Shape(NamedTuple):
    """An SVG path in a 24 by 24 square, drawn `size` wide around its center and turned."""

    path: str
    x: float
    y: float
    size: float
    turn: float = 0
    in_accent: bool = False


Pattern = tuple[Shape, ...]

_DOT = "M12 0a12 12 0 0 1 0 24 12 12 0 0 1 0-24z"
_BAR = "M0 8h24v8H0z"
_DIAMOND = "m12 0 12 12-12 12L0 12z"
_SPARKLE = "M12 0c1 8 4 11 12 12-8 1-11 4-12 12-1-8-4-11-12-12 8-1 11-4 12-12z"
_SPOKE = "M11 0h2v3l3-2 1 1.5-4 3v13l4 3-1 1.5-3-2v3h-2v-3l-3 2-1-1.5 4-3v-13l-4-3L8 1l3 2z"
_WAVE = "M0 11c4-5 8-5 12 0s8 5 12 0v3c-4 5-8 5-12 0s-8-5-12 0z"
_PENNANT = "M1 2h22L12 22z"


def _scattered(path: str, size: float, small: str = _DOT, small_size: float = 3.5) -> Pattern:
    """Return two large shapes, with two small ones in the accent color between them."""
    large = (Shape(path, 12, 12, size, -16), Shape(path, 36, 36, size * 0.85, 20))
    return (*large, *(Shape(small, x, y, small_size, 0, True) for x, y in ((36, 11), (11, 37))))


def _whole(path: str) -> Shape:
    """Return a shape whose 24 by 24 square is the whole tile."""
    return Shape(path, TILE / 2, TILE / 2, TILE)


DOTS = _scattered(_DOT, 12)
HEARTS = _scattered(SYMBOL_PATHS["heart"], 19, SYMBOL_PATHS["heart"], 6)
FLOWERS = _scattered(SYMBOL_PATHS["flower"], 21, _DOT, 5)
LEAVES = _scattered(SYMBOL_PATHS["leaf"], 20)
NIGHT_SKY = _scattered(SYMBOL_PATHS["moon"], 18, SYMBOL_PATHS["star"], 7)
SPARKLES = _scattered(_SPARKLE, 22, _SPARKLE, 9)
SNOW = (
    *(
        Shape(_SPOKE, at, at, size, turn)
        for at, size in ((12, 22), (36, 16))
        for turn in (0, 60, 120)
    ),
    *_scattered(_DOT, 0)[2:],
)
PLAID = (
    _whole("M3 0h7v24H3z"),
    _whole("M0 3h24v7H0z"),
    _whole("M17 0h1v24h-1z"),
    _whole("M0 17h24v1H0z"),
)
WAVES = tuple(Shape(_WAVE, x, y, 24) for x in (12, 36) for y in (8, 24, 40))
CANDY = (
    _whole("M0 0h6L0 6zM18 0h6L0 24v-6zM24 18v6h-6z"),
    _whole("M11 0h1L0 12v-1zM24 11v1L12 24h-1z"),
)
ARGYLE = (*(Shape(_DIAMOND, x, y, 24) for x in (12, 36) for y in (12, 36)),)
STARS = (
    *(Shape(SYMBOL_PATHS["star"], x, y, 15) for x, y in ((12, 11), (36, 35))),
    _whole("M0 11h24v2H0zM0 22.5h24v1.5H0z"),
    *(Shape(SYMBOL_PATHS["star"], x, y, 7, 0, True) for x, y in ((36, 11), (12, 35))),
)
CONFETTI = (
    *(Shape(_BAR, *each) for each in ((10, 10, 13, 35), (34, 20, 12, -50), (20, 38, 13, -15))),
    Shape(_DOT, 41, 41, 7),
    *(Shape(_DOT, x, y, 4, 0, True) for x, y in ((28, 5), (5, 28))),
)
BUNTING = (
    _whole("M0 1h24v.7H0zM0 13h24v.7H0z"),
    *(Shape(_PENNANT, x, y, 18) for x, y in ((12, 10), (36, 10), (24, 34), (0, 34), (48, 34))),
)
