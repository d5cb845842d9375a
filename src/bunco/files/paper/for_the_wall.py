"""The rules and the lesson on a page each, the poster for joining, and the results."""

from decimal import Decimal
from itertools import compress

from bunco.files.paper.contents import Contents
from bunco.files.paper.pen import MARGIN, Pen
from bunco.files.results import Sheet
from bunco.words.language import Words
from bunco.words.rulebook import Chapter

ROW = 17


def rules(pen: Pen, words: Words, contents: Contents) -> None:
    if pen.large:
        _in_large_print(pen, words.say("Tonight's rules"), contents.title, contents.chapters)
        return
    for _ in pen.pieces([None]):
        top = _heading(pen, words.say("Tonight's rules"), contents.title)
        # Find the largest font size that fits on one page.
        for size in (half / 2 for half in range(28, 9, -1)):
            lines = []
            for chapter in contents.chapters:
                lines.append((chapter.heading, True))
                text = " ".join(chapter.sentences)
                lines += [(line, False) for line in pen.wrapped(text, size, pen.width)]
            if top + sum(size * (2.2 if bold else 1.3) for _, bold in lines) <= pen.height:
                break
        for line, bold in lines:
            top += size * (2.2 if bold else 1.3)
            pen.text(line, 0, top, size * (1.15 if bold else 1), bold=bold)


def lesson(pen: Pen, words: Words, contents: Contents) -> None:
    steps, script, bring = contents.lesson
    if pen.large:
        chapters = [Chapter(step.heading, [step.text]) for step in steps]
        chapters.append(Chapter(words.say("For the host to read aloud"), script))
        _in_large_print(pen, words.say("Learn to play"), contents.title, chapters)
        return

    def section(top: float, heading: str, *paragraphs: str) -> float:
        pen.text(heading, 0, top := top + 28, 15, bold=True)
        for paragraph in paragraphs:
            top += 4
            for line in pen.wrapped(paragraph, 11, pen.width):
                pen.text(line, 0, top := top + 14, 11)
        return top

    for _ in pen.pieces([None]):
        top = _heading(pen, words.say("Learn to play"), contents.title)
        for number, step in enumerate(steps, 1):
            top = section(top, f"{number}. {step.heading}", step.text)
            width = pen.width / max(len(step.examples), 2)
            for at, (dice, worth) in enumerate(step.examples):
                for place, face in enumerate(dice):
                    pen.die(face, at * width + 25 * place, top + 12, 22)
                for row, line in enumerate(pen.wrapped(worth, 9, width - 6, bold=True)):
                    pen.text(line, at * width, top + 47 + 11 * row, 9, bold=True)
            top += 58 if step.examples else 0
        top = section(top, words.say("For the host to read aloud"), *script)
        if bring:
            section(top, words.say("What to bring"), " · ".join(bring))


def _in_large_print(pen: Pen, heading: str, title: str, chapters: list[Chapter]) -> None:
    """Draw the chapters in large print, on as many pages as needed."""
    size, step, (width, height) = 20, 27, pen.page
    lines = []
    for chapter in chapters:
        text = pen.wrapped(" ".join(chapter.sentences), size, width - 4 * MARGIN)
        lines += [("", False), (chapter.heading, True), *((line, False) for line in text)]
    fit = int((height - 4 * MARGIN - 50) // step)
    for page in pen.pieces([lines[at : at + fit] for at in range(0, len(lines), fit)]):
        top = _heading(pen, heading, title)
        for row, (line, bold) in enumerate(page, 1):
            pen.text(line, 0, top + row * step, size, bold=bold)


def poster(pen: Pen, words: Words, contents: Contents) -> None:
    for invitation in pen.pieces([contents.invitation] if contents.invitation else []):
        middle = pen.width / 2
        for place in range(3):
            pen.die(6, middle - 96 + 68 * place, 10, 56)
        pen.text(
            contents.title or words.say("Welcome to Bunco"),
            middle,
            135,
            48,
            align="centre",
            bold=True,
        )
        pen.qr(invitation.link, middle - 160, 185, 320)
        pen.text(words.say("Scan to join, or go to"), middle, 565, 20, align="centre")
        pen.text(invitation.address, middle, 600, 28, align="centre", bold=True)
        pen.text(words.say("and type the code"), middle, 635, 20, align="centre")
        pen.text(invitation.code, middle, 700, 60, align="centre", bold=True)


def results(pen: Pen, words: Words, contents: Contents) -> None:
    per_page = int((pen.page[1] - 72 - 60) // ROW)
    pages: list[list[Sheet]] = [[]]
    free = per_page
    for sheet in map(_without_unknown_columns, contents.results):
        rows = sheet.rows
        while rows:
            if free < 6:
                pages.append([])
                free = per_page
            part, rows = rows[: free - 3], rows[free - 3 :]
            pages[-1].append(sheet._replace(rows=part))
            free -= len(part) + 3
    for page in pen.pieces(pages):
        top = _heading(pen, words.say("Results"), contents.title)
        for sheet in page:
            top = _table(pen, words, sheet, top)


def _without_unknown_columns(sheet: Sheet) -> Sheet:
    known = [any(cell is not None for cell in column) for column in zip(*sheet.rows, strict=True)]
    rows = [[*compress(row, known)] for row in sheet.rows]
    return sheet._replace(headings=[*compress(sheet.headings, known)], rows=rows)


def _heading(pen: Pen, heading: str, title: str) -> float:
    pen.text(heading, 0, 26, 28, pen.width * 0.55, bold=True)
    pen.text(title, pen.width, 26, 13, pen.width * 0.42, "right")
    pen.line(0, 40, pen.width, 40, 2)
    return 44


def _table(pen: Pen, words: Words, sheet: Sheet, top: float) -> float:
    columns = list(zip(*sheet.rows, strict=True))
    text_columns = [any(cell and isinstance(cell, str) for cell in column) for column in columns]
    widths = [max(48, 6 * len(heading)) for heading in sheet.headings]
    for_numbers = sum(
        width for width, is_text in zip(widths, text_columns, strict=True) if not is_text
    )
    text_width = (pen.width - for_numbers) / text_columns.count(True)
    top += 2 * ROW
    pen.text(sheet.title, 0, top - 4, 15, bold=True)
    for number, row in enumerate(sheet.lines):
        top += ROW
        x = 0.0
        for cell, is_text, number_width in zip(row, text_columns, widths, strict=True):
            width = text_width if is_text else number_width
            at = x if is_text else x + width - 8
            shown = words.exact(cell) if isinstance(cell, Decimal) else cell
            text = "?" if shown is None else str(shown)
            pen.text(
                text, at, top - 5, 10, width - 8, "left" if is_text else "right", bold=not number
            )
            x += width
        pen.line(0, top, pen.width, top, 0.2 if number else 0.8)
    return top
