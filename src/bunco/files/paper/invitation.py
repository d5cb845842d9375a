"""A party's printed invitation, four to a page."""

from functools import partial

from bunco.files.paper import decor
from bunco.files.paper.pen import SOFT, Pen
from bunco.files.paper.style import Style
from bunco.files.paper.typefaces import wrapped
from bunco.game.details import Details
from bunco.words.language import Words

HEADER, CODE = 78, 78


def invitation_pdf(words: Words, details: Details, when: str, link: str, style: Style) -> bytes:
    """Without a `link`, the invitation has no QR code."""
    pen = Pen(style, details.title, words.language)
    for _ in pen.pieces(range(4), 2, 2):
        pen.stamp("invitation", partial(_invitation, pen, words, details, when, link))
    return pen.finish()


def _invitation(pen: Pen, words: Words, details: Details, when: str, link: str) -> None:
    middle, room = pen.width / 2, pen.width - 44
    decor.frame(pen, HEADER, 12)
    for number, step, size, turn in ((0, -1, 46, -12), (2, 1, 46, 12), (1, 0, 60, 0)):
        decor.sticker(pen, number, middle + step * 62, 37, size, turn)
    decor.ribbon(pen, words.say("You're invited!"), middle, HEADER + 3, 13, room)
    top = decor.headline(pen, details.title, HEADER + 50, 34, room, pen.colors.main)
    pen.text(when, middle, top := top + 22, 15, room, "center", "display")
    for line in wrapped(details.place, 11, room, "bold"):
        pen.text(line, middle, top := top + 16, 11, room, "center", "bold")
    foot = pen.height - 24 - (CODE if link else 14)
    for size in (11, 10, 9, 8, 7, 6, 5):
        lines = wrapped(details.note if size > 7 else " ".join(details.note.split()), size, room)
        if top + 8 + 1.3 * size * len(lines) <= foot - 4:
            break
    for row, line in enumerate(lines, 1):
        pen.text(line, middle, top + 6 + 1.3 * size * row, size, room, "center")
    about = words.say("Bunco is a dice game. It takes no skill.")
    if not link:
        pen.text(about, middle, foot + 10, 9, room, "center", color=SOFT)
        return
    pen.qr(link, 28, foot, CODE)
    x, room = 40 + CODE, pen.width - CODE - 62
    pen.text(
        words.say("Can you come?"), x, foot + 20, 17, room, font="display", color=pen.colors.main
    )
    for row, line in enumerate(wrapped(words.say("Scan to answer.") + "\n" + about, 9, room)):
        pen.text(line, x, foot + 37 + 12 * row, 9, room)
