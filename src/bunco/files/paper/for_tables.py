"""Table tallies and folding signs."""

from functools import partial

from bunco.files.paper import decor
from bunco.files.paper.contents import Contents, FinalStage, Sign
from bunco.files.paper.pen import SOFT, Pen
from bunco.files.paper.typefaces import wrapped
from bunco.themes.colors import WHITE
from bunco.words.language import Words

HEADER, LEFT = 58, 22
ROUNDS_IN_A_BLOCK = 6


def tallies(pen: Pen, words: Words, contents: Contents) -> None:
    pieces = [(sign, blocks) for sign in contents.signs for blocks in _tallies_for(contents)]
    for sign, blocks in pen.pieces(pieces, 1, 2, zoom=1.15):
        tally(pen, words, contents, sign, blocks)
    finals = [stage for stage in contents.stages for _ in range(stage.tables)]
    for stage in pen.pieces(finals, 1, 2, zoom=1.15):
        pen.stamp(f"final{stage.tables}", partial(_final_form, pen, words, contents, stage))


def _tallies_for(contents: Contents) -> list[list[range]]:
    """Return the rounds on each of a table's tallies, in blocks that stand side by side."""
    length, rules = len(contents.rules.targets), contents.rules
    blocks = [
        range(game * length + first + 1, game * length + min(first + ROUNDS_IN_A_BLOCK, length) + 1)
        for game in range(rules.games)
        for first in range(0, length, ROUNDS_IN_A_BLOCK)
    ]
    most = 4 if contents.teams else 2
    return [blocks[at : at + most] for at in range(0, len(blocks), most)]


def tally(
    pen: Pen, words: Words, contents: Contents, sign: Sign, blocks: list[range] | None = None
) -> None:
    blocks = blocks or _tallies_for(contents)[0]
    form = partial(_tally_form, pen, words, contents, blocks, sign.seats)
    pen.stamp(f"tally{blocks[0][0]}-{sign.seats}", form)
    _tally_name(pen, sign.name)


def _tally_name(pen: Pen, name: str) -> None:
    pen.text(
        name, pen.width / 2, 39, 32, pen.width - 230, "center", "display", pen.colors.on_banner
    )


def _tally_frame(pen: Pen, title: str) -> None:
    decor.frame(pen, HEADER)
    for number, x, turn in (
        (0, 36, -10),
        (1, 84, 8),
        (2, pen.width - 84, -8),
        (0, pen.width - 36, 10),
    ):
        decor.sticker(pen, number, x, 30, 42, turn)
    if title:
        decor.ribbon(pen, title, pen.width / 2, HEADER + 1, 10.5, pen.width - 240)


def _tally_form(
    pen: Pen, words: Words, contents: Contents, blocks: list[range], seats: int
) -> None:
    _tally_frame(pen, contents.title)
    room, foot = pen.width - 2 * LEFT, pen.height - 22
    width = (room + 12) / len(blocks)
    for at, rounds in enumerate(blocks):
        with pen.moved(LEFT + at * width, HEADER + 30):
            _block(pen, words, contents, rounds, seats, width - 12, foot - HEADER - 52)
    pen.text(words.say("Buncos: who?"), LEFT, foot, 11, 80, font="display", color=pen.colors.main)
    pen.line(LEFT + 84, foot + 1, pen.width - LEFT, foot + 1)


def _block(
    pen: Pen,
    words: Words,
    contents: Contents,
    rounds: range,
    seats: int,
    width: float,
    height: float,
) -> None:
    say, main = words.say, pen.colors.main
    sides = [(say("Us"), say("Seats 1 and 3")), (say("Them"), say("Seats 2 and 4"))]
    sides = sides if contents.teams else [("", "")] * seats
    left, top = 30, 15.0
    across, down = (width - left) / len(sides), min((height - top) / ROUNDS_IN_A_BLOCK, 100)
    if contents.rules.games > 1:
        game, _ = contents.rules.place_of(rounds[0])
        pen.text(say("Game"), 12, -4, 8, 26, "center", "display", SOFT)
        pen.text(str(game), 12, 10, 15, 26, "center", "display", SOFT)
    for column, (side, who) in enumerate(sides):
        middle = left + (column + 0.5) * across
        pen.text(
            side or "_" * 12, middle, 1 if side else 8, 17, across - 6, "center", "display", main
        )
        pen.text(who, middle, 10.5, 7, across - 4, "center", color=SOFT)
    for number in rounds:
        pen.die(contents.targets[number - 1], 0, top + (down - 27) / 2, 24)
        for column in range(len(sides)):
            fill = pen.colors.tint if column % 2 else WHITE
            pen.box(left + column * across, top, across - 3, down - 3, 6, fill, 0.8)
        top += down


def _final_form(pen: Pen, words: Words, contents: Contents, stage: FinalStage) -> None:
    say, top, across = words.say, HEADER + 58, (pen.width - 2 * LEFT + 5) / 4
    _tally_frame(pen, contents.title)
    _tally_name(pen, stage.name)
    # The finals can be called early, so their targets are known only once they are seated.
    if stage.target:
        pen.die(stage.target, LEFT, HEADER + 16, 32)
    else:
        pen.box(LEFT, HEADER + 16, 32, 32, 7, edge=1.1)
    how = say("No bell: the first to reach %(goal)s wins.", goal=contents.rules.goal)
    pen.text(how, LEFT + 42, HEADER + 37, 12, pen.width * 0.6)
    pen.text(say("Table") + " ______", pen.width - LEFT, HEADER + 37, 12, 110, "right")
    for seat in range(4):
        x = LEFT + seat * across
        pen.box(x, top, across - 5, 42, 6, pen.colors.tint, 0.8)
        pen.box(x, top + 46, across - 5, pen.height - top - 66, 6, edge=0.8)
        pen.text(say("Player"), x + 6, top + 12, 9, font="display", color=pen.colors.main)
        pen.text(say("Points"), x + 6, top + 58, 9, font="display", color=pen.colors.main)


def signs(pen: Pen, words: Words, contents: Contents) -> None:
    """Draw a folding sign for each table, with the same face on both sides."""
    for number, sign in pen.pieces([*enumerate(contents.signs)], 2, 1, zoom=1.25):
        width, height = pen.width, pen.height
        pen.line(0, height / 2, width, height / 2, dashed=True)
        pen.text(words.say("Fold here"), width, height / 2 - 2, 6, align="right", color=SOFT)
        pen.height = height / 2 - 10
        for corner in ((0, height - pen.height, 1, 0), (width, pen.height, 1, 180)):
            with pen.moved(*corner):
                sign_face(pen, words, contents, sign, number)


def sign_face(pen: Pen, words: Words, contents: Contents, sign: Sign, number: int) -> None:
    header, middle, room = pen.height * 0.25, pen.width / 2, pen.width - 44
    pen.stamp("sign", partial(_sign_frame, pen, contents.title, header))
    for step, size, turn in ((-1, 0.56, -12), (1, 0.56, 12), (0, 0.82, 0)):
        x = middle + step * header * 0.82
        decor.sticker(pen, number + step, x, header * 0.5, header * size, turn)
    top = header + 18
    if sign.symbol:
        pen.symbol(sign.symbol, middle - 11, top - 4, 22)
        top += 14
    size = 50 if sign.symbol or sign.staying else 66
    top = decor.headline(pen, sign.name, top + size * 0.6, size, room, pen.colors.main) + 6
    pen.text(sign.note, middle, top, 11, room, "center", "bold", SOFT)
    foot = _sign_foot(pen, words, sign)
    height = min((foot - top - 12) / 2, 62)
    code = min(2 * height - 22, 96) if sign.link else 0
    width, top = room - (code + 12 if code else 0), top + 8
    if code:
        x = middle + room / 2 - code if sign.ways else middle - code / 2
        pen.qr(sign.link, x, top + 2, code)
        pen.text(
            words.say("Scan to keep score"), x + code / 2, top + code + 15, 8, code + 8, "center"
        )
    for who, way in sign.ways:
        pen.box(22, top, width, height - 5, 8, pen.colors.tint, 0.7 * pen.style.ink_saver)
        x, line = 22 + width / 2, height - 5
        pen.text(
            who, x, top + line * 0.36, line * 0.24, width - 10, "center", "bold", pen.colors.main
        )
        pen.text(way, x, top + line * 0.82, line * 0.42, width - 10, "center", "display")
        top += height


def _sign_frame(pen: Pen, title: str, header: float) -> None:
    decor.frame(pen, header)
    if title:
        decor.ribbon(pen, title, pen.width / 2, header + 3, 10.5, pen.width - 40)


def _sign_foot(pen: Pen, words: Words, sign: Sign) -> float:
    """Draw the small print at the bottom of a sign. Returns where it begins."""
    texts, room = [sign.partners], pen.width - 44
    if sign.staying:
        texts.append(words.say("Stays here all night: %(names)s.", names=sign.staying))
        texts.append(words.say("Someone who was headed for this table goes in their place."))
    lines = wrapped(" ".join(texts), 8.5, room)
    top = pen.height - 16 - 11 * len(lines)
    for row, line in enumerate(lines, 1):
        pen.text(line, pen.width / 2, top + 11 * row - 3, 8.5, room, "center")
    if sign.sponsors:
        thanks = words.say("Sponsored by %(names)s", names=sign.sponsors)
        pen.text(thanks, pen.width / 2, top - 6, 15, room, "center", "display", pen.colors.main)
    return top - 22 * bool(sign.sponsors)
