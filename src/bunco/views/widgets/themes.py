"""The theme's banner, and the tiles for choosing a theme."""

from datetime import date
from typing import NamedTuple

from bunco.themes import THEMES, checked_theme, seasons, suggested_theme, theme_called
from bunco.views.core.fields import Fields
from bunco.views.core.theme import THEME_TILES
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Select, options
from bunco.words.language import Words

STYLES = (THEME_TILES,)


class Banner(View):
    heading: str
    detail: Content = None


class Tile(NamedTuple):
    value: str
    style: str
    label: str
    chosen: bool


class ThemePicker(View):
    tiles: list[Tile]
    color: str
    emoji: str
    seasons: dict[str, tuple[str, str]]
    in_a_row: bool = False


def theme_picker(words: Words, chosen: str, day: date, usual: str | None = None) -> ThemePicker:
    """Return the tiles, with the theme that fits `day` first. `usual` adds one for no theme."""
    first, is_own = suggested_theme(day, words.language), chosen.startswith("#")
    chosen = chosen or ("classic" if usual is None else "")
    tiles = [
        Tile(name, name, words.say(THEMES[name].label), name == chosen)
        for name in dict.fromkeys([first, *THEMES])
    ]
    if usual is not None:
        tiles.insert(0, Tile("", usual or "classic", words.say("As usual"), not chosen))
    tiles.append(Tile("own", "own", words.say("My own"), is_own))
    color, _, emoji = chosen.partition(" ") if is_own else ("#7b2ff7", "", "")
    return ThemePicker(tiles, color, emoji, seasons(words.language))


def typed_theme(typed: Fields) -> str:
    """Return the name of the theme that a picker posted, without checking it."""
    return (
        f"{typed['own-color']} {typed['own-emoji']}".strip()
        if typed["theme"] == "own"
        else typed["theme"]
    )


def theme_in(typed: Fields) -> str:
    return checked_theme(typed_theme(typed))


def theme_list(words: Words, chosen: str, today: date) -> Select:
    """Return the themes as one control, for a form that has little room. The season's is second."""
    names = dict.fromkeys(
        ["classic", suggested_theme(today, words.language), *THEMES, chosen or "classic"]
    )
    labels = {name: words.say(theme_called(name).label) for name in names}
    return Select(words.say("Theme"), "theme", options(labels, chosen))
