"""Table tallies and folding signs."""

from functools import partial

from bunco.files.paper.contents import Contents, FinalStage, Sign
from bunco.files.paper.pen import Pen
from bunco.words.language import Words

ROUNDS_ON_A_TALLY = 12


def tallies(pen: Pen, words: Words, contents: Contents) -> None:
    firsts = range(1, contents.rules.rounds + 1, ROUNDS_ON_A_TALLY)
    for sign, first in pen.pieces(
        [(sign, first) for sign in contents.signs for first in firsts], 1, 2, zoom=1.4
    ):
        form = partial(_tally_form, pen, words, contents, first, sign.seats)
        pen.stamp(f"tally{first}-{sign.seats}", form)
        pen.text(sign.name, 0, 16, 20, pen.width * 0.6, bold=True)
    finals = [stage for stage in contents.stages for _ in range(stage.tables)]
    for stage in pen.pieces(finals, 1, 2, zoom=1.4):
        pen.stamp(f"final{stage.tables}", partial(_final_form, pen, words, contents, stage))


def signs(pen: Pen, words: Words, contents: Contents) -> None:
    """Draw a folding tent sign for each table, with the same face on both sides."""
    for sign in pen.pieces(contents.signs):
        pen.line(0, pen.height / 2, pen.width, pen.height / 2, dashed=True)
        pen.text(words.say("Fold here"), pen.width, pen.height / 2 - 4, 7, align="right")
        _face(pen, words, sign)
        with pen.upside_down():
            _face(pen, words, sign)


def _tally_form(pen: Pen, words: Words, contents: Contents, first: int, seats: int) -> None:
    say, rules = words.say, contents.rules
    pen.text(contents.title or say("Table tally"), pen.width, 16, 11, pen.width * 0.38, "right")
    rounds = range(first, min(first + ROUNDS_ON_A_TALLY, rules.rounds + 1))
    sides = [say("Seats 1 and 3"), say("Seats 2 and 4")] if contents.teams else [""] * seats
    label, top = 84, 52.0
    for_buncos = 90 if contents.teams else 0
    across = (pen.width - label - for_buncos) / len(sides)
    down = min((pen.height - top) / len(rounds), 60)
    if for_buncos:
        pen.text(say("Buncos: who?"), pen.width - for_buncos + 3, top - 5, 9, for_buncos - 6)
    for column, side in enumerate(sides):
        x = label + column * across
        pen.text(
            side or "_" * 10, x + 3, top - 5, 11, across - (44 if side else 6), bold=bool(side)
        )
        if side:
            pen.text(say("Points"), x + across - 20, top - 5, 9, 38, "centre")
    for number in rounds:
        game, _ = rules.place_of(number)
        name = (
            say("Game %(game)s", game=game)
            if rules.games > 1
            else say("Round %(round)s", round=number)
        )
        die = min(down - 5, 26)
        pen.text(name, 0, top + down / 2 + 3.5, 10, label - die - 10)
        pen.die(contents.targets[number - 1], label - die - 6, top + (down - die) / 2, die)
        for column in range(len(sides)):
            x = label + column * across
            pen.box(x, top, across, down)
            if contents.teams:
                pen.line(x + across - 40, top, x + across - 40, top + down, 0.3)
        if for_buncos:
            pen.box(pen.width - for_buncos, top, for_buncos, down)
        top += down


def _final_form(pen: Pen, words: Words, contents: Contents, stage: FinalStage) -> None:
    say, top, across = words.say, 100, pen.width / 4
    pen.die(stage.target, 0, 0, 40)
    pen.text(stage.name, 50, 16, 20, pen.width * 0.45, bold=True)
    pen.text(contents.title or say("Table tally"), pen.width, 16, 11, pen.width * 0.38, "right")
    how = say("No bell: the first to reach %(goal)s wins.", goal=contents.rules.goal)
    pen.text(how, 50, 36, 12, pen.width * 0.7 - 50)
    pen.text(say("Table") + " ______", pen.width, 36, 12, pen.width * 0.28, "right")
    for seat in range(4):
        pen.box(seat * across, top - 44, across, 44)
        pen.box(seat * across, top, across, pen.height - top)
        pen.text(say("Player"), seat * across + 4, top - 33, 9)
        pen.text(say("Points"), seat * across + 4, top + 11, 9)


def _face(pen: Pen, words: Words, sign: Sign) -> None:
    top, code = pen.height / 2 + 40, 130
    indent = 92 if sign.symbol else 0
    if sign.symbol:
        pen.symbol(sign.symbol, 0, top, 76)
    pen.text(sign.name, indent, top + 68, 84, pen.width - indent, bold=True)
    pen.text(sign.note, indent, top + 102, 18, pen.width - indent)
    top += 122
    pen.line(0, top, pen.width, top, 2)
    room = pen.width - (code + 24 if sign.link else 0)
    for y, (who, way) in zip((30, 104), sign.ways, strict=False):
        pen.text(who, 0, top + y, 18, room)
        pen.text(way, 0, top + y + 36, 36, room, bold=True)
    pen.text(sign.partners, 0, top + 166, 14, room)
    if sign.staying:
        stays = words.say("Stays here all night: %(names)s.", names=sign.staying)
        instead = words.say("Someone who was bound for this table goes in their place.")
        pen.text(stays, 0, top + 186, 14, room, bold=True)
        pen.text(instead, 0, top + 202, 12, room)
    if sign.link:
        pen.qr(sign.link, pen.width - code, top + 22, code)
        pen.text(
            words.say("Scan to keep score"), pen.width - code / 2, top + 176, 12, code, "centre"
        )
