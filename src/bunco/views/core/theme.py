"""A theme as a stylesheet of CSS variables, since the security policy allows no inline styles."""

from functools import cache, lru_cache
from urllib.parse import quote

from bunco.themes import THEMES, theme_called
from bunco.themes.colors import BLACK, mix, palette
from bunco.themes.patterns import TILE
from bunco.views.core.assets import PREFIX
from bunco.views.core.view import View

THEME_TILES = "static/theme-tiles.css"


class ThemeLink(View):
    address: str


def _folder(name: str) -> str:
    return f"{PREFIX}/theme/{quote(name, safe='') if name else 'classic'}"


def theme_link(name: str) -> ThemeLink:
    return ThemeLink(f"{_folder(name)}/theme.css")


def picture_address(emoji: str) -> str:
    return f"{PREFIX}/emoji/{quote(emoji, safe='')}.svg"


def _declarations(variables: dict[str, str]) -> str:
    return "".join(f"--{name}:{value};" for name, value in variables.items())


def _banner(name: str) -> dict[str, str]:
    theme = theme_called(name)
    colors = palette(theme.color, theme.accent)
    return {
        "banner": colors.banner,
        "banner-edge": mix(colors.banner, BLACK, 0.35),
        "on-banner": colors.on_banner,
        "accent": colors.accent,
        "pattern": f'url("{_folder(name)}/pattern.svg")',
        **{f"picture-{n}": f'url("{picture_address(e)}")' for n, e in enumerate(theme.pictures, 1)},
    }


@lru_cache(maxsize=200)
def stylesheet(name: str) -> str:
    theme = theme_called(name)
    light, dark = (palette(theme.color, theme.accent, is_dark) for is_dark in (False, True))
    by_day, by_night = (
        {"paper": p.paper, "main": p.main, "main-tint": p.tint} for p in (light, dark)
    )
    by_day |= {"die": light.main, "die-edge": mix(light.main, BLACK, 0.35)}
    by_night |= {"die": "#fff6e8", "die-edge": "#cbb59b", "pip": light.main}
    # The doubled selector outranks the shared stylesheet, wherever in the page this is linked.
    return (
        f":root:root{{{_declarations(_banner(name) | by_day)}}}"
        f"@media (prefers-color-scheme:dark){{:root:root{{{_declarations(by_night)}}}}}"
    )


@cache
def tiles_stylesheet() -> str:
    """Return a class for each theme's banner, for the page that shows them all."""
    return "".join(f".theme-{name}{{{_declarations(_banner(name))}}}" for name in THEMES)


def pattern_svg(name: str) -> str:
    theme = theme_called(name)
    colors = palette(theme.color, theme.accent)
    shapes = "".join(
        f'<path fill="{colors.accent if s.in_accent else colors.tone}" d="{s.path}" transform='
        f'"translate({s.x} {s.y}) rotate({s.turn}) scale({s.size / 24:.3f}) translate(-12 -12)"/>'
        for s in theme.pattern
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {TILE} {TILE}">{shapes}</svg>'
