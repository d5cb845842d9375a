"""Themes: a few lines of data that dress a night's screens and its paper.

A theme is stored as its name. A host's own is named by its color and emoji: "#7b2ff7 🎸🕺".
"""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from bunco.game.refusal import Malformed, Refusal
from bunco.game.rules.options import N_, nearest
from bunco.themes import patterns
from bunco.themes.colors import accent_for
from bunco.themes.emoji import split_emoji
from bunco.themes.patterns import Pattern

MOST_PICTURES = 3


class Theme(NamedTuple):
    """`pictures` are emoji. `season` is the first and last day to suggest it, as MM-DD."""

    label: str
    color: str
    accent: str
    pictures: tuple[str, ...]
    pattern: Pattern
    season: tuple[str, str] = ("", "")


THEMES = {
    "classic": Theme(N_("Classic"), "#b0224f", "#f7bd3f", ("🎲", "🔔", "🏆"), patterns.DOTS),
    "winter": Theme(
        N_("Winter"), "#2563a8", "#bfe6ff", ("⛄", "🧣", "❄️"), patterns.SNOW, ("12-27", "01-31")
    ),
    "valentines": Theme(
        N_("Valentine's"),
        "#d1274f",
        "#ffc2d1",
        ("💘", "🌹", "🍫"),
        patterns.HEARTS,
        ("02-01", "02-21"),
    ),
    "st-patricks": Theme(
        N_("St. Patrick's"),
        "#17753c",
        "#ffd447",
        ("🍀", "🌈", "💰"),
        patterns.PLAID,
        ("03-01", "03-20"),
    ),
    "spring": Theme(
        N_("Spring"), "#c9b5f2", "#fff08a", ("🌷", "🐣", "🦋"), patterns.FLOWERS, ("03-21", "05-31")
    ),
    "luau": Theme(
        N_("Luau"), "#007f8c", "#ffc94d", ("🌺", "🍍", "🍹"), patterns.WAVES, ("06-01", "08-31")
    ),
    "stars-and-stripes": Theme(
        N_("Stars and stripes"),
        "#1c3578",
        "#f0606b",
        ("🇺🇸", "🗽", "🦅"),
        patterns.STARS,
        ("06-25", "07-10"),
    ),
    "fall": Theme(
        N_("Fall"), "#a8440f", "#ffc457", ("🍁", "🥧", "🌻"), patterns.LEAVES, ("09-01", "11-30")
    ),
    "halloween": Theme(
        N_("Halloween"),
        "#3d1a63",
        "#ff8f26",
        ("🎃", "👻", "🦇"),
        patterns.NIGHT_SKY,
        ("10-01", "10-31"),
    ),
    "christmas": Theme(
        N_("Christmas"),
        "#b3191f",
        "#8fdc9a",
        ("🎄", "🎅", "🎁"),
        patterns.CANDY,
        ("12-01", "12-26"),
    ),
    "pink-ribbon": Theme(
        N_("Pink ribbon"), "#f9aecb", "#fff0f5", ("🎀", "💗", "🌸"), patterns.ARGYLE
    ),
    "hollywood": Theme(
        N_("Hollywood"), "#1d1a22", "#eec452", ("🎬", "🍿", "🌟"), patterns.SPARKLES
    ),
    "birthday": Theme(N_("Birthday"), "#ffd24a", "#ff86b3", ("🎂", "🎈", "🎉"), patterns.CONFETTI),
    "may-17": Theme(N_("17. mai"), "#ba0c2f", "#9dbcf5", ("🇳🇴", "🍦", "🎺"), patterns.BUNTING),
}
CLASSIC = THEMES["classic"]
# The seasons that belong to one country, and so are suggested in only one language.
_LOCAL_SEASONS = {"nb": {"may-17": ("05-10", "05-24"), "stars-and-stripes": ("", "")}}


def checked_theme(typed: str) -> str:
    """Return the theme's name as it is stored. Raises if there is no such theme."""
    name = typed.strip()
    if not name or name.lower() in THEMES:
        return name.lower()
    if not name.startswith("#"):
        known = [*THEMES]
        raise Malformed("unknown-theme", value=name, choices=known, nearest=nearest(name, known))
    if not (own := re.fullmatch(r"#((?:[0-9a-f]{3}){1,2})(?![0-9a-z])(.*)", name, re.I | re.S)):
        raise Malformed("unknown-color", value=name.split()[0])
    digits = own[1] if len(own[1]) == 6 else "".join(digit * 2 for digit in own[1])
    pictures = []
    for text, is_emoji in split_emoji("".join(own[2][:200].replace(",", " ").split())):
        if not is_emoji:
            raise Malformed("unknown-emoji", value=text)
        pictures.append(text)
    if len(pictures) > MOST_PICTURES:
        raise Malformed("too-many-emoji", most=MOST_PICTURES)
    return f"#{digits.lower()} {''.join(pictures)}".strip()


@lru_cache(maxsize=500)
def theme_called(name: str) -> Theme:
    """Return a stored theme. One that this release does not know looks classic."""
    try:
        name = checked_theme(name)
    except Refusal:
        return CLASSIC
    if not name.startswith("#"):
        return THEMES.get(name, CLASSIC)
    color, _, emoji = name.partition(" ")
    own = [text for text, _ in split_emoji(emoji)] or ["🎲", "🎉"]
    pictures = (own * MOST_PICTURES)[:MOST_PICTURES]
    return Theme(N_("My own"), color, accent_for(color), (*pictures,), patterns.CONFETTI)


def seasons(language: str) -> dict[str, tuple[str, str]]:
    """Return each seasonal theme's days. Where they overlap, the later one is the better fit."""
    usual = {name: theme.season for name, theme in THEMES.items()}
    return {
        name: days for name, days in (usual | _LOCAL_SEASONS.get(language, {})).items() if days[0]
    }


def suggested_theme(day: date, language: str) -> str:
    today, best = f"{day:%m-%d}", "classic"
    for name, (first, last) in seasons(language).items():
        if first <= today <= last or (last < first and not last < today < first):
            best = name
    return best
