"""PNG pictures for screens and chats. They are drawn like the paper, and then rendered."""

import io

import pypdfium2

from bunco.files.paper import decor
from bunco.files.paper.contents import Contents
from bunco.files.paper.for_players import score_card
from bunco.files.paper.for_tables import sign_face
from bunco.files.paper.pen import CREDIT, SOFT, Pen
from bunco.files.paper.style import Style
from bunco.files.recap import Recap
from bunco.words.language import Words

MOST_PRIZES_SHOWN = 6
CARD = (270, 360)


def _png(pen: Pen, width: int) -> bytes:
    pen.end_page()
    document, file = pypdfium2.PdfDocument(pen.finish()), io.BytesIO()
    try:
        document[0].render(scale=width / pen.page[0]).to_pil().save(file, "PNG")
    finally:
        document.close()
    return file.getvalue()


def kit_preview(words: Words, contents: Contents, style: Style) -> bytes:
    """Return a score card beside a table sign."""
    pen = Pen(style, "", words.language, (2 * CARD[0] + 30, CARD[1] + 20))
    with pen.piece(10, 10, *CARD):
        score_card(pen, words, contents, contents.cards[0])
    with pen.piece(CARD[0] + 20, 10, *CARD):
        sign_face(pen, words, contents, contents.signs[0], 2)
    return _png(pen, 1026)


def link_picture(theme: str, title: str) -> bytes:
    """Return the picture that a chat shows for a link. It has only the title."""
    pen = Pen(Style(theme), title, "en", (400, 210))
    with pen.piece(0, 0, *pen.page):
        pen.banner(0, 0, pen.width, pen.height, 0)
        decor.wordmark(pen, 200, 84 if title else 128, 62)
        for number, x, turn in ((0, 52, -10), (1, 348, 10)):
            decor.sticker(pen, number, x, 60 if title else 105, 74, turn)
        if title:
            pen.box(18, 112, 364, 80, 14)
            decor.headline(pen, title, 152, 40, 336, pen.colors.main)
    return _png(pen, 1200)


def recap_picture(words: Words, recap: Recap) -> bytes:
    """Return the picture to share afterward: the title, the date, the winners and the Buncos."""
    pen = Pen(Style(recap.theme), recap.title, words.language, (360, 450))
    with pen.piece(0, 0, *pen.page):
        pen.banner(0, 0, pen.width, pen.height, 0)
        decor.wordmark(pen, 180, 62, 52)
        decor.sticker(pen, 0, 46, 44, 60, -10)
        decor.sticker(pen, 1, 314, 44, 60, 10)
        pen.box(16, 86, 328, 332, 16)
        decor.headline(pen, recap.title, 120, 30, 296, pen.colors.main)
        pen.text(recap.date, 180, 158, 12, 296, "center", "bold", SOFT)
        prizes = recap.prizes[:MOST_PRIZES_SHOWN]
        step = min(226 / max(len(prizes), 1), 66)
        top = 170 + (226 - step * len(prizes)) / 2
        for picture, prize, winners in prizes:
            pen.box(30, top, 300, step - 5, 10, pen.colors.tint)
            middle, size = top + (step - 5) / 2, step - 5
            pen.picture(picture, 38 + size * 0.36, middle, size * 0.66)
            x, room = 48 + size * 0.72, 272 - size * 0.72
            pen.text(
                prize, x, middle - size * 0.14, size * 0.1 + 5.5, room, font="bold", color=SOFT
            )
            pen.text(winners, x, middle + size * 0.3, size * 0.42, room, font="display")
            top += step
        if not prizes:
            pen.picture(pen.theme.pictures[2], 180, 280, 150)
        decor.ribbon(pen, recap.tally, 180, 418, 15, 310)
        pen.text(CREDIT, 354, 445, 4.5, align="right", color=pen.colors.on_banner)
    return _png(pen, 1080)
