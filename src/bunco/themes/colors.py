"""Turns a theme's two colors into a palette whose text meets WCAG AA, whatever they are."""

from colorsys import hls_to_rgb, rgb_to_hls
from typing import NamedTuple

WHITE, BLACK, INK = "#ffffff", "#000000", "#33192e"
# WCAG AA asks for 4.5. The margin covers rounding in browsers and printers.
TEXT_CONTRAST = 4.7


class Palette(NamedTuple):
    """The colors for one background, light or dark.

    `main` is for links and buttons, and `tint` for panels behind text. A `banner` has the theme's
    pattern in `tone`. `on_banner` can be read on both.
    """

    paper: str
    tint: str
    main: str
    banner: str
    tone: str
    on_banner: str
    accent: str
    on_accent: str


def _channels(color: str) -> list[float]:
    return [int(color[at : at + 2], 16) / 255 for at in (1, 3, 5)]


def _color(channels: list[float]) -> str:
    return "#" + "".join(f"{round(255 * each):02x}" for each in channels)


def mix(color: str, other: str, share: float) -> str:
    """Return the color with this share of the other."""
    pairs = zip(_channels(color), _channels(other), strict=True)
    return _color([one + (two - one) * share for one, two in pairs])


def _luminance(color: str) -> float:
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
        for each in _channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _apart_from(color: str, other: str, contrast: float = TEXT_CONTRAST) -> str:
    """Lighten or darken the color just enough to have this contrast with the other."""
    hue, lightness, saturation = rgb_to_hls(*_channels(color))
    end = 0 if _luminance(other) > 0.18 else 1
    steps = (lightness + (end - lightness) * step / 100 for step in range(101))
    shades = (_color([*hls_to_rgb(hue, each, saturation)]) for each in steps)
    return next(shade for shade in shades if _contrast(shade, other) >= contrast)


def accent_for(color: str) -> str:
    """Return a second color for a host's own: gold, or pink beside a yellow."""
    return "#ff86b3" if _is_yellow(color) else "#ffd24a"


def _is_yellow(color: str) -> bool:
    hue, lightness, _ = rgb_to_hls(*_channels(color))
    return 0.09 < hue < 0.2 and lightness > 0.35


def palette(color: str, accent: str, dark: bool = False) -> Palette:
    on_banner = WHITE if _luminance(color) < 0.3 else INK
    banner = _apart_from(color, on_banner, 5.4)
    tone = mix(banner, WHITE, 0.17 if on_banner == WHITE else 0.45)
    if _contrast(tone, on_banner) < TEXT_CONTRAST:
        tone = mix(banner, BLACK, 0.24)
    # A gray makes a dull tint, and a darkened yellow is brown. The accent stands in for those.
    hue, _, saturation = rgb_to_hls(*_channels(color))
    is_gray, is_yellow = saturation < 0.2, _is_yellow(color)
    hue, _, saturation = rgb_to_hls(*_channels(accent)) if is_gray else (hue, 0, saturation)
    if dark:
        paper = _apart_from(mix("#17111a", color, 0.08), WHITE, 16.5)
        tint = _apart_from(mix("#2d1d30", color, 0.3), WHITE, 11.5)
        main = _apart_from(accent if is_gray else color, tint, 5.6)
    else:
        tint = _apart_from(
            _color([*hls_to_rgb(hue, 0.93, min(saturation + 0.1, 0.85))]), BLACK, 16.4
        )
        paper = _apart_from(mix("#fffaf3", tint, 0.3), BLACK, 18.6)
        main = _apart_from(mix(accent, INK, 0.25) if is_yellow else color, tint)
    return Palette(paper, tint, main, banner, tone, on_banner, _apart_from(accent, INK), INK)
