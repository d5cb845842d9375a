"""The page for printing score cards, which needs no night and no names."""

from datetime import date
from urllib.parse import urlencode

from bunco.files.paper.planned import planned_night
from bunco.game.details import Details
from bunco.game.night import Night
from bunco.game.players import FEWEST_PLAYERS
from bunco.game.prizes.stakes import Stakes
from bunco.game.refusal import Malformed, Refusal
from bunco.game.rules.presets import house_rules
from bunco.themes import THEMES, suggested_theme
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Page
from bunco.views.core.screen import Visitor
from bunco.views.core.view import Content, View
from bunco.views.widgets import themes
from bunco.views.widgets.controls import Box, Field, Select, options, problem
from bunco.views.widgets.paper import paper_choices
from bunco.words.language import Words

MOST_PLAYERS = 200
USUAL = {"players": "12", "games": "3"}


class PrintPage(View):
    problem: Content
    preview: str
    picker: Content
    fields: Content


def blank_night(words: Words, asked: Fields) -> Night:
    asked, label = Fields((USUAL | asked).items()), words.say("Players")
    if not FEWEST_PLAYERS <= (players := asked.whole_number("players", label)) <= MOST_PLAYERS:
        limits = {"low": FEWEST_PLAYERS, "high": MOST_PLAYERS}
        raise Malformed("bad-number", option=label, value=asked["players"], **limits)
    details = Details(asked["title"], theme=themes.theme_in(asked))
    rules = house_rules("standard", {"games": asked["games"]})
    return planned_night(map(str, range(players)), details, rules, Stakes())


def print_page(visitor: Visitor, asked: Fields, now: float, refusal: Refusal | None = None) -> Page:
    words, say, today = visitor.words, visitor.words.say, date.fromtimestamp(now)
    asked = Fields((USUAL | {"theme": suggested_theme(today, words.language)} | asked).items())
    games = options({number: str(number) for number in range(1, 7)}, asked["games"])
    players = Field(say("Players"), "players", asked["players"], inputmode="numeric")
    theme = {"theme": asked["theme"]} if asked["theme"] in THEMES else {}
    main = PrintPage(
        problem(words, refusal),
        f"/print/preview.png?{urlencode(USUAL | theme if refusal else asked)}",
        themes.theme_picker(words, themes.typed_theme(asked), today),
        [
            Box("pair", [players, Select(say("Games"), "games", games)]),
            Field(say("A title, if you like"), "title", asked["title"]),
            paper_choices(asked, visitor.country),
        ],
    )
    styles = [*themes.STYLES, "site/printing.css"]
    return Page(say("Print score cards"), main, styles, "wide", script="site/printing.js")
