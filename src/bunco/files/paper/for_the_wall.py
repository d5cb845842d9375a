"""The rules and the lesson on a page each, the poster for joining, and the reports."""

from decimal import Decimal
from itertools import compress

from bunco.files.paper import decor
from bunco.files.paper.contents import Contents
from bunco.files.paper.pen import GAP, MARGIN, Pen
from bunco.files.paper.typefaces import Font, wrapped
from bunco.files.results import Sheet
from bunco.words.language import Words
from bunco.words.lesson import Example
from bunco.words.rulebook import Chapter

ROW, LEFT = 17, 34
# What a sheet's margins, frame and heading take from the page's height and width.
TALLER, WIDER = 2 * (MARGIN + GAP) + 102 + 30, 2 * (MARGIN + GAP + LEFT)


def rules(pen: Pen, words: Words, contents: Contents) -> None:
    heading = words.say("How to play")
    if pen.style.large:
        _in_large_print(pen, heading, contents.title, contents.chapters)
        return
    for _ in pen.pieces([None]):
        top = _examples(
            pen, contents.lesson.steps[0].examples, decor.sheet(pen, heading, contents.title)
        )
        _chapters(pen, contents.chapters, top)


def lesson(pen: Pen, words: Words, contents: Contents) -> None:
    steps, script, bring = contents.lesson
    chapters = [Chapter(f"{n}. {step.heading}", [step.text]) for n, step in enumerate(steps, 1)]
    chapters.append(Chapter(words.say("For the host to read aloud"), script))
    chapters += [Chapter(words.say("What to bring"), [" · ".join(bring)])] if bring else []
    if pen.style.large:
        _in_large_print(pen, words.say("Learn to play"), contents.title, chapters)
        return
    for _ in pen.pieces([None]):
        top = decor.sheet(pen, words.say("Learn to play"), contents.title)
        _chapters(pen, chapters, _examples(pen, steps[0].examples, top))


def _examples(pen: Pen, examples: list[Example], top: float) -> float:
    width = (pen.width - 2 * LEFT + 6) / len(examples)
    for at, (dice, worth) in enumerate(examples):
        x, middle = LEFT + at * width, LEFT + at * width + (width - 6) / 2
        pen.box(x, top + 4, width - 6, 64, 8, pen.colors.tint, 0.7 * pen.style.ink_saver)
        for place, face in enumerate(dice):
            pen.die(face, middle - 34 + 23.5 * place, top + 12, 21)
        for row, line in enumerate(wrapped(worth, 9, width - 14, "bold")):
            pen.text(line, middle, top + 47 + 11 * row, 9, width - 12, "center", "bold")
    return top + 68


def _chapters(pen: Pen, chapters: list[Chapter], top: float) -> None:
    """Draw the chapters at the largest size that fits on the rest of the page."""
    room = pen.width - 2 * LEFT
    for size in (half / 2 for half in range(28, 9, -1)):
        texts = [wrapped(" ".join(each.sentences), size, room) for each in chapters]
        if top + size * sum(2.3 + 1.32 * len(lines) for lines in texts) <= pen.height - 30:
            break
    for chapter, lines in zip(chapters, texts, strict=True):
        top += size * 2.3
        pen.text(
            chapter.heading, LEFT, top - 2, size * 1.35, room, font="display", color=pen.colors.main
        )
        for line in lines:
            pen.text(line, LEFT, top := top + size * 1.32, size, room)


def _in_large_print(pen: Pen, heading: str, title: str, chapters: list[Chapter]) -> None:
    """Draw the chapters on as many pages as needed. A heading stays with its first line."""
    size, step, (width, height) = 20, 27, pen.page
    fit, pages = int((height - TALLER) // step), [list[tuple[str, bool]]()]
    for chapter in chapters:
        text = wrapped(" ".join(chapter.sentences), size, width - WIDER)
        for line, is_heading in [(chapter.heading, True), *((line, False) for line in text)]:
            if len(pages[-1]) + 1 + 2 * is_heading > fit:
                pages.append([])
            pages[-1] += [("", False)] * (is_heading and bool(pages[-1])) + [(line, is_heading)]
    for page in pen.pieces(pages):
        top, room = decor.sheet(pen, heading, title), width - WIDER
        for row, (line, is_heading) in enumerate(page, 1):
            if is_heading:
                pen.text(
                    line, LEFT, top + row * step, 25, room, font="display", color=pen.colors.main
                )
            else:
                pen.text(line, LEFT, top + row * step, size, room)


def poster(pen: Pen, words: Words, contents: Contents) -> None:
    for joining in pen.pieces([contents.joining] if contents.joining else []):
        decor.sheet(pen, words.say("Welcome to Bunco"), "")
        middle, room = pen.width / 2, pen.width - 2 * LEFT
        decor.headline(pen, contents.title, 142, 48, room, pen.colors.main)
        pen.qr(joining.link, middle - 150, 205, 300)
        pen.text(words.say("Scan to join, or go to"), middle, 555, 20, room, "center")
        pen.text(joining.address, middle, 590, 28, room, "center", "bold")
        pen.text(words.say("and type the code"), middle, 625, 20, room, "center")
        pen.text(joining.code, middle, 688, 60, room, "center", "bold", pen.colors.main)


def treasurers_report(pen: Pen, words: Words, contents: Contents) -> None:
    for lines in pen.pieces([contents.money] if contents.money else []):
        about = " · ".join(filter(None, [contents.title, contents.date]))
        top, right = decor.sheet(pen, words.say("Treasurer's report"), about) + 10, pen.width - LEFT
        step = min((pen.height - 40 - top) / len(lines), 36)
        for label, amount, is_total in lines:
            if is_total:
                pen.box(LEFT - 8, top + 2, right - LEFT + 16, step - 4, 4, pen.colors.tint)
            line, size, top = top + 0.68 * step, max(step * 0.45, 9), top + step
            font: Font = "bold" if is_total else "plain"
            pen.text(label, LEFT, line, size, right - LEFT - 110, "left", font)
            pen.text(amount, right, line, size, 105, "right", font)


def results(pen: Pen, words: Words, contents: Contents) -> None:
    per_page = int((pen.page[1] - TALLER) // ROW)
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
        top = decor.sheet(pen, words.say("Results"), contents.title)
        for sheet in page:
            top = table(pen, words, sheet, top)


def _without_unknown_columns(sheet: Sheet) -> Sheet:
    known = [any(cell is not None for cell in column) for column in zip(*sheet.rows, strict=True)]
    rows = [[*compress(row, known)] for row in sheet.rows]
    return sheet._replace(headings=[*compress(sheet.headings, known)], rows=rows)


def table(pen: Pen, words: Words, sheet: Sheet, top: float) -> float:
    columns, room = list(zip(*sheet.rows, strict=True)), pen.width - 2 * LEFT
    text_columns = [any(cell and isinstance(cell, str) for cell in column) for column in columns]
    widths = [max(48, 6 * len(heading)) for heading in sheet.headings]
    for_numbers = sum(compress(widths, (not is_text for is_text in text_columns)))
    text_width = (room - for_numbers) / text_columns.count(True)
    top += 2 * ROW
    pen.text(sheet.title, LEFT, top - 4, 17, font="display", color=pen.colors.main)
    for number, row in enumerate(sheet.lines):
        top, x = top + ROW, float(LEFT)
        for cell, is_text, number_width in zip(row, text_columns, widths, strict=True):
            width = text_width if is_text else number_width
            shown = words.exact(cell) if isinstance(cell, Decimal) else cell
            pen.text(
                "?" if shown is None else str(shown),
                x if is_text else x + width - 8,
                top - 5,
                10,
                width - 8,
                "left" if is_text else "right",
                "plain" if number else "bold",
            )
            x += width
        pen.line(LEFT, top, LEFT + room, top, 0.25 if number else 0.9)
    return top
