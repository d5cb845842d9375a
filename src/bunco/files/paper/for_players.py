"""Score cards, and slips for drawing seats."""

from functools import partial

from bunco.files.paper import decor
from bunco.files.paper.contents import Card, Contents
from bunco.files.paper.pen import SOFT, Pen
from bunco.files.paper.typefaces import width_of, wrapped
from bunco.themes.colors import WHITE
from bunco.words.language import Words

HEADER, LEFT = 68, 20
NAME_LINE, SEAT_LINE, GRID_TOP = 110, 124, 132
TOTALS_HEIGHT = 42


def cards(pen: Pen, words: Words, contents: Contents) -> None:
    for card in pen.pieces(contents.cards, 2, 2, zoom=2):
        score_card(pen, words, contents, card)


def score_card(pen: Pen, words: Words, contents: Contents, card: Card) -> None:
    say, room = words.say, pen.width - 2 * LEFT
    pen.stamp("card", partial(_card_form, pen, words, contents))
    if card.name:
        _name(pen, card.name, room - 30)
        pen.text(f"#{card.number}", pen.width - LEFT, NAME_LINE - 5, 10, align="right", font="bold")
    else:
        pen.text(say("Name"), LEFT, NAME_LINE - 4, 11, font="display", color=pen.colors.main)
    if card.stays:
        stay = say("Stay all night at: %(place)s", place=card.table)
        pen.text(stay, LEFT, SEAT_LINE, 9.5, room, font="bold")
    elif card.table:
        place = card.table + ", " + say("seat %(seat)s", seat=card.seat)
        pen.text(say("Start at: %(place)s", place=place), LEFT, SEAT_LINE, 9.5, room)


def slips(pen: Pen, words: Words, contents: Contents) -> None:
    for slip in pen.pieces(contents.slips, 4, 7, zoom=1.7):
        pen.stamp("slip", partial(decor.frame, pen, 6, 6))
        middle, room = pen.width / 2, pen.width - 18
        pen.text(str(slip.number), middle, 44, 38, room, "center", "display", pen.colors.main)
        pen.text(slip.table, middle, 61, 12, room, "center", "bold")
        pen.text(words.say("seat %(seat)s", seat=slip.seat), middle, 75, 11, room, "center")


def _name(pen: Pen, name: str, room: float) -> None:
    """Draw a player's name. A long name wraps to two lines instead of shrinking."""
    if width_of(name, 14, "display") <= room:
        pen.text(name, LEFT, NAME_LINE - 5, 22, room, font="display")
        return
    first, *rest = wrapped(name, 13, room, "display")
    pen.text(first, LEFT, NAME_LINE - (17 if rest else 5), 13, room, font="display")
    pen.text(" ".join(rest), LEFT, NAME_LINE - 4, 13, room, font="display")


def _card_form(pen: Pen, words: Words, contents: Contents) -> None:
    say, room, main = words.say, pen.width - 2 * LEFT, pen.colors.main
    decor.frame(pen, HEADER)
    decor.wordmark(pen, pen.width / 2, 48, 44)
    decor.sticker(pen, 0, 34, 34, 48, -10)
    decor.sticker(pen, 1, pen.width - 34, 34, 48, 10)
    if contents.title:
        decor.ribbon(pen, contents.title, pen.width / 2, HEADER + 1, 10.5, room)
    pen.line(LEFT, NAME_LINE, pen.width - LEFT, NAME_LINE, 0.9)

    totals_at = pen.height - 18 - TOTALS_HEIGHT
    top = _grid(pen, words, contents, totals_at - 54)
    how = (
        say("Write W for a win or L for a loss, and your points.")
        if contents.teams
        else say("Write your points. Circle the rounds you win.")
    )
    pen.text(how, pen.width / 2, top + 10, 7.5, room, "center", color=SOFT)

    top, height = top + 16, totals_at - top - 21
    pen.box(LEFT, top, room, height, 7, pen.colors.tint, 0.7 * pen.style.ink_saver)
    pen.text(
        say("A mark for each Bunco"), LEFT + 7, top + 12, 9, room - 50, font="display", color=main
    )
    size = min(height - 8, 40)
    pen.picture(pen.theme.pictures[2], pen.width - LEFT - 6 - size / 2, top + height / 2, size, 8)
    across = (room + 5) / len(contents.totals)
    for column, total in enumerate(contents.totals):
        x, width = LEFT + column * across, across - 5
        pen.box(x, totals_at, width, TOTALS_HEIGHT, 7, WHITE, 1.1)
        pen.text(total, x + width / 2, totals_at + 11, 9, width - 6, "center", "display", main)


def _grid(pen: Pen, words: Words, contents: Contents, bottom: float) -> float:
    """Draw a row of boxes for each game, under the targets. Returns where the rows end."""
    rules, main = contents.rules, pen.colors.main
    left = LEFT + (22 if rules.games > 1 else 0)
    across = (pen.width - LEFT - left) / len(rules.targets)
    die = min(across - 4, 21)
    top = GRID_TOP + die + 4
    down = min((bottom - top) / rules.games, 62)
    gap = min(3, down / 8)
    if rules.games > 1:
        pen.text(words.say("Game"), LEFT, top - 7, 8, 21, font="display", color=main)
    # All games share one row of dice, so it shows the current game's targets.
    first = (contents.game - 1) * len(rules.targets)
    for column, target in enumerate(contents.targets[first:][: len(rules.targets)]):
        pen.die(target, left + (column + 0.5) * across - die / 2, GRID_TOP, die)
    for game in range(1, rules.games + 1):
        if rules.games > 1:
            size = min(down - 1, 14)
            pen.text(
                str(game), LEFT + 9, top + down / 2 + size / 4, size, 18, "center", "display", main
            )
        for column in range(len(rules.targets)):
            pen.box(
                left + column * across + gap / 2, top, across - gap, down - gap, 2 * gap, edge=0.8
            )
        top += down
    return top
