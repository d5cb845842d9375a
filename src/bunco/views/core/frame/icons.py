"""The dice and icons that a page refers to by name."""

from bunco.themes.symbols import PIPS, SYMBOL_PATHS
from bunco.views.core.view import View

_PATHS = SYMBOL_PATHS | {
    "bell": (
        "M12 2a2 2 0 0 0-2 2c-3 1-4.5 3.5-4.5 7 0 4-2.5 5-2.5 7h18c0-2-2.5-3-2.5-7"
        " 0-3.5-1.5-6-4.5-7a2 2 0 0 0-2-2zM9 19.5a3 3 0 0 0 6 0z"
    ),
    "menu": "M3 5h18v2.5H3zm0 6h18v2.5H3zm0 6h18v2.5H3z",
    "undo": "M10 3 3 9l7 6v-4.5h4a4 4 0 0 1 0 8H8v3h6a7 7 0 0 0 0-14h-4z",
    "check": "m9.5 19-7-7 2.3-2.3 4.7 4.7 9.7-9.7 2.3 2.3z",
    "pencil": "M3 21l1-5L15 5l4 4L8 20zM16.5 3.5l2-2 4 4-2 2z",
    "prize": (
        "M6 3h12v2h4v3a5 5 0 0 1-4.8 5A6 6 0 0 1 13.5 16v3H17v3H7v-3h3.5v-3a6 6 0 0 1-3.7-3A5 5"
        " 0 0 1 2 8V5h4zM4 7v1a3 3 0 0 0 2 2.8V7zm14 0v3.8A3 3 0 0 0 20 8V7z"
    ),
    "ghost": (
        "M4 22V10a8 8 0 0 1 16 0v12l-3-2.5-2.5 2.5-2.5-2.5L9.5 22 7 19.5zM9 8a1.6 1.6 0 1 0 .1"
        " 0zm6 0a1.6 1.6 0 1 0 .1 0z"
    ),
    "bear": (
        "M8.5 5.2a9.5 9.5 0 0 1 7 0 3.7 3.7 0 1 1 4.8 4.7A9 8.7 0 1 1 3.7 9.9a3.7 3.7 0 1 1"
        " 4.8-4.7zM8.5 10a1.3 1.3 0 1 0 .1 0zm7 0a1.3 1.3 0 1 0 .1 0zM12 13.5a3.6 3 0 1 0 .1"
        " 0zm0 1.2a1.5 1.1 0 1 1-.1 0z"
    ),
    "phone": "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zm0 3v13h8V5z",
}


class Face(View):
    face: int
    pips: str
    width: float


class Sprite(View):
    faces: list[Face]
    paths: dict[str, str]


def sprite(only: tuple[str, ...]) -> Sprite:
    def pips(places: list[int]) -> str:
        return "".join(f"M{13 + 11 * (at % 3)} {12 + 10.5 * (at // 3)}h0" for at in places)

    faces = [face for face in PIPS if not only or f"die-{face}" in only]
    return Sprite(
        [Face(face, pips(PIPS[face]), 11 if face == 1 else 8.4) for face in faces],
        {name: path for name, path in _PATHS.items() if not only or name in only},
    )
