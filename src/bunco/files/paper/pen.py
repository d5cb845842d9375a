"""PDF drawing in a theme. Coordinates are in points from the current piece's top left."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Literal, TypeVar

import segno
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from bunco.files.paper import art
from bunco.files.paper.style import PAPERS, Style
from bunco.files.paper.typefaces import Font, runs_of
from bunco.themes import theme_called
from bunco.themes.colors import INK, WHITE, mix, palette
from bunco.themes.patterns import TILE
from bunco.themes.symbols import PIPS, SYMBOL_PATHS

Item = TypeVar("Item")
Align = Literal["left", "center", "right"]

# Home printers cannot print the outer quarter inch. Each piece also has a gap on every side.
MARGIN, GAP = 18, 9
SOFT = "#6c5464"
CREDIT = "Pictures: Twemoji, CC BY 4.0"


class Pen:
    """To save ink, banners and tints are white, and pictures are outlines."""

    def __init__(
        self, style: Style, title: str, language: str, page: tuple[float, float] | None = None
    ) -> None:
        self.style, self.theme = style, theme_called(style.theme)
        colors = palette(self.theme.color, self.theme.accent)
        self.rule = mix(colors.main, WHITE, 0.45)
        if style.ink_saver:
            colors = colors._replace(tint=WHITE, banner=WHITE, accent=WHITE, on_banner=colors.main)
        self.colors, self.page = colors, page or PAPERS[style.paper]
        self.width, self.height = self.page
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, self.page, lang=language)
        self._canvas.setTitle(title)
        self._canvas.setSubject(CREDIT)
        self._stamps: set[str] = set()
        self._drawings: dict[object, tuple[str, Drawing]] = {}

    def finish(self) -> bytes:
        for name, drawing in self._drawings.values():
            self._canvas.beginForm(name, -2 * TILE, -2 * TILE, 2 * TILE, 2 * TILE)
            renderPDF.draw(drawing, self._canvas, 0, 0)
            self._canvas.endForm()
        self._canvas.save()
        return self._file.getvalue()

    def pieces(
        self, items: Sequence[Item], across: int = 1, down: int = 1, zoom: float = 1
    ) -> Iterator[Item]:
        """Yield each item with the pen set to its own part of a page, and draw lines to cut along.

        In large print, each piece is magnified by `zoom` and fewer fit on a page.
        """
        zoom = zoom if self.style.large else 1
        across, down = max(int(across / zoom), 1), max(int(down / zoom), 1)
        (page_width, page_height), count = self.page, across * down
        width, height = (page_width - 2 * MARGIN) / across, (page_height - 2 * MARGIN) / down
        for first in range(0, len(items), count):
            with self.piece(MARGIN, MARGIN, across * width, down * height):
                for column in range(1, across):
                    self.line(column * width, 0, column * width, self.height, dashed=True)
                for row in range(1, down):
                    self.line(0, row * height, self.width, row * height, dashed=True)
            for place, item in enumerate(items[first : first + count]):
                row, column = divmod(place, across)
                x, y = MARGIN + GAP + column * width, MARGIN + GAP + row * height
                with self.piece(x, y, width - 2 * GAP, height - 2 * GAP, zoom):
                    yield item
            self.end_page()

    def end_page(self) -> None:
        self._canvas.showPage()

    @contextmanager
    def piece(
        self, x: float, y: float, width: float, height: float, zoom: float = 1
    ) -> Iterator[None]:
        """Set the pen to this part of the page."""
        self.width, self.height = width / zoom, height / zoom
        with self.moved(x, y - self.page[1], zoom):
            yield

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, -y)
        self._canvas.rotate(-turn)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """Place content that many pieces share. It is drawn and stored in the PDF only once."""
        if name not in self._stamps:
            self._stamps.add(name)
            self._canvas.beginForm(name, -MARGIN, -int(self.page[1]), self.page[0], MARGIN)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def _place(
        self, key: object, make: Callable[[], Drawing], x: float, y: float, scale: float
    ) -> None:
        """Place a drawing, which is stored once when the PDF is finished."""
        if key not in self._drawings:
            self._drawings[key] = (f"art{len(self._drawings)}", make())
        with self.moved(x, y, scale):
            self._canvas.doForm(self._drawings[key][0])

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float | None = None,
        align: Align = "left",
        font: Font = "plain",
        color: str = INK,
    ) -> None:
        """Draw one line with its baseline at `y`, shrinking it if it is wider than `room`."""
        runs = runs_of(text, font)
        width = sum(run.width for run in runs)
        size = min(size, (room or self.width) / width) if width else size
        x -= size * width * {"left": 0, "center": 0.5, "right": 1}[align]
        for run in runs:
            if run.font:
                self._canvas.setFillColor(HexColor(color))
                self._canvas.setFont(run.font, size)
                self._canvas.drawString(x, -y, run.text)
            else:
                self.picture(run.text, x + size * run.width / 2, y - 0.35 * size, size)
            x += size * run.width

    def line(
        self, x: float, y: float, x2: float, y2: float, weight: float = 0.6, dashed: bool = False
    ) -> None:
        self._canvas.setStrokeColor(HexColor("#a9a2a8" if dashed else self.rule))
        self._canvas.setLineWidth(weight)
        self._canvas.setDash([4, 4] if dashed else [])
        self._canvas.line(x, -y, x2, -y2)
        self._canvas.setDash([])

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        fill: str = WHITE,
        edge: float = 0,
    ) -> None:
        """Draw a rounded box. `edge` is the weight of its outline."""
        self._canvas.setFillColor(HexColor(fill))
        self._canvas.setStrokeColor(HexColor(self.colors.main if edge > 1 else self.rule))
        self._canvas.setLineWidth(edge)
        self._canvas.roundRect(x, -y - height, width, height, radius, stroke=bool(edge), fill=1)

    def banner(self, x: float, y: float, width: float, height: float, radius: float = 14) -> None:
        """Draw a rounded box in the theme's color and pattern."""
        colors, canvas = self.colors, self._canvas
        self.box(x, y, width, height, radius, colors.banner, 1.4 * self.style.ink_saver)
        if self.style.ink_saver:
            return
        canvas.saveState()
        outline = canvas.beginPath()
        outline.roundRect(x, -y - height, width, height, radius)
        canvas.clipPath(outline, stroke=0)
        tile, step = (self.theme.pattern, colors.tone, colors.accent), int(TILE * 0.75)
        for across in range(0, int(width) + 1, step):
            for down in range(0, int(height) + 1, step):
                self._place("tile", lambda: art.tile_drawing(*tile), x + across, y + down, 0.75)
        canvas.restoreState()

    def picture(self, emoji: str, x: float, y: float, size: float, turn: float = 0) -> None:
        """Draw an emoji, centered on the point."""
        outline = self.colors.main if self.style.ink_saver else ""
        with self.moved(x, y, size, turn):
            self._place(emoji, lambda: art.emoji_drawing(emoji, outline), -0.5, 0.5, 1)

    def die(self, face: int, x: float, y: float, size: float) -> None:
        filled = not self.style.ink_saver
        self.box(
            x, y, size, size, size / 4.5, self.colors.main if filled else WHITE, 1.1 * (not filled)
        )
        self._canvas.setFillColor(HexColor(WHITE if filled else self.colors.main))
        for place in PIPS[face]:
            across, down = (size * (0.27 + 0.23 * step) for step in (place % 3, place // 3))
            self._canvas.circle(x + across, -y - down, size * 0.092, stroke=0, fill=1)

    def symbol(self, name: str, x: float, y: float, size: float) -> None:
        self._place(
            name, lambda: art.symbol_drawing(SYMBOL_PATHS[name], self.colors.main), x, y, size
        )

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
        with self.moved(x, y, size / len(matrix)):
            self._canvas.addLiteral("0 g " + " ".join(runs) + " f")
