"""Black-and-white PDF drawing. Coordinates are in points from the current piece's top left."""

import io
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from typing import Literal, TypeVar

import pymupdf_fonts
import segno
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import black
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bunco.files.symbols import PIPS, SYMBOL_PATHS

Item = TypeVar("Item")

# Home printers cannot print to the edge of the page.
MARGIN = 18
# Norwegian writes negative numbers with a true minus, which the font lacks.
_REPLACEMENTS = str.maketrans("−", "–")


@cache
def _load_fonts() -> frozenset[int]:
    """Register Noto Sans and return its code points. ReportLab's fonts silently drop ŋ and Ж."""
    fonts = [
        TTFont(name, io.BytesIO(pymupdf_fonts.myfont(code)))
        for name, code in (("plain", "notos"), ("bold", "notosbo"))
    ]
    for font in fonts:
        registerFont(font)
    return frozenset(fonts[0].face.charToGlyph)


def unprintable(texts: Iterable[str]) -> list[str]:
    """Return the texts that have a letter the font lacks, which prints as a question mark."""
    return [text for text in texts if not _load_fonts().issuperset(map(ord, text))]


def _printable(text: str) -> str:
    known = _load_fonts()
    kept = (
        letter
        for letter in text.translate(_REPLACEMENTS)
        if ord(letter) in known or unicodedata.category(letter) not in ("Mn", "Cf")
    )
    return "".join(letter if ord(letter) in known else "?" for letter in kept)


class Pen:
    def __init__(self, paper: str, title: str, language: str, large: bool = False) -> None:
        _load_fonts()
        self.large = large
        self._file = io.BytesIO()
        self.page = A4 if paper == "a4" else LETTER
        self.width, self.height = self.page
        self._canvas = Canvas(self._file, self.page, lang=language)
        self._canvas.setTitle(title)
        self._stamps: set[str] = set()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def pieces(
        self, items: Sequence[Item], across: int = 1, down: int = 1, zoom: float = 1
    ) -> Iterator[Item]:
        """Yield each item with the pen set to its own part of a page, and draw lines to cut along.

        In large print, each piece is magnified by `zoom` and fewer fit on a page.
        """
        zoom = zoom if self.large else 1
        across, down = max(int(across / zoom), 1), max(int(down / zoom), 1)
        width, height = (self.page[0] - 2 * MARGIN) / across, (self.page[1] - 2 * MARGIN) / down
        for first in range(0, len(items), across * down):
            with self._at(0, self.page[1]):
                for column in range(1, across):
                    self.line(
                        MARGIN + column * width,
                        0,
                        MARGIN + column * width,
                        self.page[1],
                        dashed=True,
                    )
                for row in range(1, down):
                    self.line(
                        0, MARGIN + row * height, self.page[0], MARGIN + row * height, dashed=True
                    )
            for place, item in enumerate(items[first : first + across * down]):
                row, column = divmod(place, across)
                self.width, self.height = (width - 2 * MARGIN) / zoom, (height - 2 * MARGIN) / zoom
                with self._at(
                    2 * MARGIN + column * width, self.page[1] - 2 * MARGIN - row * height
                ):
                    self._canvas.scale(zoom, zoom)
                    yield item
            self._canvas.showPage()

    @contextmanager
    def _at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    @contextmanager
    def upside_down(self) -> Iterator[None]:
        with self._at(self.width, -self.height, 180):
            yield

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """Place content that many pieces share. It is drawn and stored in the PDF only once."""
        if name not in self._stamps:
            self._stamps.add(name)
            self._canvas.beginForm(name, -MARGIN, -int(self.page[1]), self.page[0], MARGIN)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float | None = None,
        align: Literal["left", "centre", "right"] = "left",
        bold: bool = False,
    ) -> None:
        """Draw one line with its baseline at `y`, shrinking it if it is wider than `room`."""
        text, font = _printable(text), "bold" if bold else "plain"
        width = stringWidth(text, font, size)
        scale = min(1, (room or self.width) / width) if width else 1
        self._canvas.setFont(font, size * scale)
        self._canvas.drawString(
            x - width * scale * {"left": 0, "centre": 0.5, "right": 1}[align], -y, text
        )

    def wrapped(self, text: str, size: float, room: float, bold: bool = False) -> list[str]:
        return list(simpleSplit(_printable(text), "bold" if bold else "plain", size, room))

    def line(
        self, x: float, y: float, x2: float, y2: float, weight: float = 0.5, dashed: bool = False
    ) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setDash([4, 4] if dashed else [])
        self._canvas.line(x, -y, x2, -y2)
        self._canvas.setDash([])

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> None:
        self._canvas.setLineWidth(0.8)
        self._canvas.roundRect(x, -y - height, width, height, radius)

    def die(self, face: int, x: float, y: float, size: float) -> None:
        self.box(x, y, size, size, size / 5)
        for place in PIPS[face]:
            across, down = (size * (0.26 + 0.24 * step) for step in (place % 3, place // 3))
            self._canvas.circle(x + across, -y - down, size * 0.085, stroke=0, fill=1)

    def symbol(self, name: str, x: float, y: float, size: float) -> None:
        picture = Drawing(24, 24, transform=(size / 24, 0, 0, -size / 24, 0, 0))
        picture.add(SvgPath(SYMBOL_PATHS[name], fillColor=black, strokeColor=None))
        renderPDF.draw(picture, self._canvas, x, -y)

    def qr(self, link: str, x: float, y: float, size: float) -> None:
        # Any mask scans, and trying all eight for the best would take most of the kit's time.
        matrix = segno.make_qr(link, error="m", mask=2).matrix
        runs = []
        for row, modules in enumerate(matrix):
            column = 0
            for dark, run in groupby(modules):
                length = len(list(run))
                runs += [f"{column} {-row - 1} {length} 1 re"] if dark else []
                column += length
        with self._at(x, -y):
            self._canvas.scale(size / len(matrix), size / len(matrix))
            self._canvas.addLiteral(" ".join(runs) + " f")
