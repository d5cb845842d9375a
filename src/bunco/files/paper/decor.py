"""The frame, lettering and stickers that every printed piece shares."""

from bunco.files.paper.pen import CREDIT, SOFT, Pen
from bunco.files.paper.typefaces import width_of, wrapped
from bunco.themes.colors import BLACK, WHITE, mix

BORDER = 9


def frame(pen: Pen, header: float, border: float = BORDER) -> None:
    """Fill the piece with the pattern, and leave a white panel below a header of this height."""
    pen.banner(0, 0, pen.width, pen.height)
    inner = (border, header, pen.width - 2 * border, pen.height - header - border)
    pen.box(*inner, 9, WHITE, 0.7 * pen.style.ink_saver)


def sticker(pen: Pen, number: int, x: float, y: float, size: float, turn: float = 0) -> None:
    """Draw one of the theme's pictures on a white disk, centered on the point."""
    pen.box(x - size / 2, y - size / 2, size, size, size / 2, WHITE, 0.7 * pen.style.ink_saver)
    pictures = pen.theme.pictures
    pen.picture(pictures[number % len(pictures)], x, y, size * 0.7, turn)


def wordmark(pen: Pen, x: float, y: float, size: float) -> None:
    """Draw BUNCO in bouncing letters, centered on `x`."""
    colors, letters = pen.colors, "BUNCO"
    is_light = colors.on_banner == WHITE
    shadow = mix(colors.banner, BLACK, 0.45) if is_light else WHITE
    widths = [width_of(letter, size, "display") * 1.05 for letter in letters]
    x -= sum(widths) / 2
    for at, (letter, width) in enumerate(zip(letters, widths, strict=True)):
        color = colors.accent if at % 2 and is_light else colors.on_banner
        with pen.moved(
            x + width / 2, y + size * (0.025 if at % 2 else -0.025), 1, 5 if at % 2 else -5
        ):
            if not pen.style.ink_saver:
                pen.text(letter, size / 22, size / 18, size, None, "center", "display", shadow)
            pen.text(letter, 0, 0, size, None, "center", "display", color)
        x += width


def ribbon(pen: Pen, text: str, x: float, y: float, size: float, room: float) -> None:
    """Draw text on a pill in the accent color, centered on the point."""
    width, height = min(width_of(text, size, "display"), room - 2 * size) + 2 * size, 1.7 * size
    edge = 1.1 * pen.style.ink_saver
    pen.box(x - width / 2, y - height / 2, width, height, height / 2, pen.colors.accent, edge)
    pen.text(text, x, y + size * 0.35, size, room - 2 * size, "center", "display")


def headline(pen: Pen, text: str, y: float, size: float, room: float, color: str) -> float:
    """Draw centered display text around `y`, on two lines if it is long. Returns its bottom."""
    lines = [text]
    if width_of(text, size * 0.7, "display") > room:
        size *= 0.7
        first, *rest = wrapped(
            text, size, max(room, width_of(text, size, "display") * 0.58), "display"
        )
        lines = [first, " ".join(rest)] if rest else [first]
        size = min(size, *(size * room / width_of(line, size, "display") for line in lines))
    top = y - size * 1.08 * len(lines) / 2
    for row, line in enumerate(lines):
        pen.text(
            line,
            pen.width / 2,
            top + size * (0.88 + 1.08 * row),
            size,
            room,
            "center",
            "display",
            color,
        )
    return top + size * 1.08 * len(lines)


def sheet(pen: Pen, heading: str, title: str) -> float:
    """Frame a whole page under a heading. Returns where its content can begin."""
    frame(pen, 84, 12)
    sticker(pen, 0, 52, 43, 62, -10)
    sticker(pen, 1, pen.width - 52, 43, 62, 10)
    headline(pen, heading, 40, 42, pen.width - 190, pen.colors.on_banner)
    if title:
        ribbon(pen, title, pen.width / 2, 84, 13, pen.width - 120)
    pen.text(CREDIT, pen.width - 22, pen.height - 17, 5.5, align="right", color=SOFT)
    return 102
