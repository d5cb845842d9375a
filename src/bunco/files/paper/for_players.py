"""Score cards, and slips for the seat draw."""

from functools import partial

from bunco.files.paper.contents import Card, Contents
from bunco.files.paper.pen import Pen
from bunco.words.language import Words

TOTALS_HEIGHT = 46
BUNCOS_HEIGHT = 40


def cards(pen: Pen, words: Words, contents: Contents) -> None:
    for card in pen.pieces(contents.cards, 2, 2, zoom=2):
        pen.stamp("card", partial(_card_form, pen, words, contents))
        if card.name:
            _name(pen, card.name)
            pen.text(f"#{card.number}", pen.width, 10, 12, align="right", bold=True)
        if card.stays:
            pen.text(
                words.say("Stay all night at: %(place)s", place=card.table), 0, 68, 11, bold=True
            )
        elif card.table:
            pen.text(words.say("Start at: %(place)s", place=_place(words, card)), 0, 68, 11)
        else:
            pen.text(words.say("Start at: %(place)s", place="_" * 28), 0, 70, 11)


def slips(pen: Pen, words: Words, contents: Contents) -> None:
    for slip in pen.pieces(contents.slips, 4, 7, zoom=1.7):
        pen.text(str(slip.number), pen.width / 2, 36, 44, align="centre", bold=True)
        pen.text(slip.table, pen.width / 2, 56, 13, pen.width + 20, "centre", bold=True)
        pen.text(words.say("seat %(seat)s", seat=slip.seat), pen.width / 2, 71, 12, align="centre")


def _place(words: Words, card: Card) -> str:
    return card.table + ", " + words.say("seat %(seat)s", seat=card.seat)


def _name(pen: Pen, name: str) -> None:
    """Draw a player's name. A long name wraps to two lines instead of shrinking."""
    lines = pen.wrapped(name, 14, pen.width, bold=True)
    if len(lines) == 1:
        pen.text(name, 0, 44, 22, bold=True)
    else:
        pen.text(lines[0], 0, 30, 14, bold=True)
        pen.text(" ".join(lines[1:]), 0, 45, 14, bold=True)


def _card_form(pen: Pen, words: Words, contents: Contents) -> None:
    say, rules = words.say, contents.rules
    pen.text(contents.title or "Bunco", 0, 10, 10, pen.width - 45)
    pen.line(0, 51, pen.width, 51, 1)

    top, label = 84.0, 30 if rules.games > 1 else 0
    across = (pen.width - label) / len(rules.targets)
    die = min(across - 4, 22)
    totals_at = pen.height - TOTALS_HEIGHT
    down = min((totals_at - BUNCOS_HEIGHT - 48 - top - die) / rules.games, 60)
    if label:
        pen.text(say("Game"), 0, top + die - 2, 8, label - 3)
    # All games share one row of dice, so it shows the current game's targets.
    first = (contents.game - 1) * len(rules.targets)
    for column, target in enumerate(contents.targets[first:][: len(rules.targets)]):
        pen.die(target, label + (column + 0.5) * across - die / 2, top, die)
    top += die + 4
    for game in range(rules.games):
        if label:
            pen.text(
                str(game + 1),
                10,
                top + down / 2 + 3.5,
                min(down - 1, 11),
                align="centre",
                bold=True,
            )
        for column in range(len(rules.targets)):
            pen.box(label + column * across, top, across, down)
        top += down
    how = (
        say("Write W for a win or L for a loss, and your points.")
        if contents.teams
        else say("Write your points. Ring the rounds you win.")
    )
    pen.text(how, 0, top + 11, 8)

    pen.text(say("A mark for each Bunco"), 0, top + 26, 9, bold=True)
    pen.box(0, top + 30, pen.width, totals_at - top - 36, 5)
    across = (pen.width + 5) / len(contents.totals)
    for column, total in enumerate(contents.totals):
        pen.text(total, column * across, totals_at + 8, 9, across - 5, bold=True)
        pen.box(column * across, totals_at + 12, across - 5, TOTALS_HEIGHT - 12, 5)
