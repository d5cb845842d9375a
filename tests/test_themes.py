"""Themes: their colors, their names, and what they add to a night's pages."""

import io
import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bunco.live.quotas import Quota
from bunco.themes import THEMES, suggested_theme, theme_called
from bunco.themes.colors import palette
from bunco.views.core.assets import PREFIX
from tests.support.clubs import Club, clocked_server, play_out
from tests.support.pages import Visitor, ask, receive, until

# The text colors that every theme shares, from the stylesheet.
TEXT = {False: ("#33192e", "#6c5464"), True: ("#fbeee4", "#cbb4c4")}


def contrast(*colors):
    """As WCAG 2.2 defines it."""

    def luminance(color):
        channels = [each / 255 for each in bytes.fromhex(color[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return sum(
            each * weight for each, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)
        )

    return (max(map(luminance, colors)) + 0.05) / (min(map(luminance, colors)) + 0.05)


def assert_readable(theme):
    for dark in (False, True):
        colors = palette(theme.color, theme.accent, dark)
        pairs = [(colors.on_banner, colors.banner), (colors.on_banner, colors.tone)]
        pairs += [(colors.on_accent, colors.accent)]
        for text in (colors.main, *TEXT[dark]):
            pairs += [(text, colors.paper), (text, colors.tint)]
        assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("name", THEMES)
def test_text_is_readable_in_every_theme(name):
    assert_readable(THEMES[name])


@given(st.binary(min_size=3, max_size=3))
def test_text_is_readable_in_any_color_a_host_picks(color):
    assert_readable(theme_called(f"#{color.hex()} 🎸"))


def test_no_two_themes_share_a_pattern_or_a_picture():
    pictures = [picture for theme in THEMES.values() for picture in theme.pictures]
    assert len(THEMES) >= 12
    assert len(set(pictures)) == len(pictures)
    assert len({theme.pattern for theme in THEMES.values()}) == len(THEMES)


@pytest.mark.parametrize(
    ("day", "language", "theme"),
    [
        ("2031-10-20", "en", "halloween"),
        ("2031-11-20", "en", "fall"),
        ("2031-12-31", "en", "winter"),
        ("2032-01-01", "en", "winter"),
        ("2032-02-29", "en", "classic"),
        ("2031-07-04", "en", "stars-and-stripes"),
        ("2031-07-04", "nb", "luau"),
        ("2031-05-17", "nb", "may-17"),
        ("2031-05-17", "en", "spring"),
    ],
)
def test_the_suggested_theme_fits_the_date(day, language, theme):
    assert suggested_theme(date.fromisoformat(day), language) == theme


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ("haloween", "no theme called “haloween”"),
        ("#12345 🎸", "“#12345” is not a color"),
        ("#7b2ff7 guitar", "“guitar” is not an emoji"),
        ("#7b2ff7 🎸🕺🎤🎧", "at most 3 emoji"),
    ],
)
def test_a_bad_theme_names_the_cause(server, theme, cause):
    refused = server.create(players=["Al", "Bo"], theme=theme)
    assert (refused.status_code, cause in refused.text) == (422, True), refused.text


@pytest.mark.parametrize("name", [*THEMES, "#7b2ff7 🎸🕺🏳️‍🌈"])
def test_a_theme_adds_at_most_100_kb_and_all_of_it_is_from_this_site(server, name):
    night, guest = server.night(theme=name), Visitor(server)
    page = guest.get(night.home).text
    sheet = guest.get(re.search(r'href="([^"]+/theme\.css)"', page)[1]).raise_for_status()
    addresses = re.findall(r'url\("([^"]+)"\)', sheet.text)
    assert [address[0] for address in addresses] == ["/"] * 4
    files = [guest.get(address).raise_for_status() for address in addresses]
    font = guest.get(f"{PREFIX}/static/display.ttf").raise_for_status()
    assert sum(each.num_bytes_downloaded for each in (sheet, font, *files)) <= 100_000


def test_open_screens_follow_a_change_of_theme(server):
    night = server.night(theme="luau")
    host = Visitor(server).with_key(night, night.host_key)
    with Visitor(server).socket(night, "board") as board, host.socket(night, "desk") as desk:
        receive(board)
        ask(desk, "set-details", details={"title": "Boo", "theme": "halloween"})
        until(board, lambda message: "theme/halloween/" in str(message))
    assert "theme/halloween/" in host.get(f"{night.home}/desk").text


def preview_of(page):
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page))


def test_a_link_previews_with_its_title_and_theme_but_no_guests_or_place(server):
    night = server.night(title="Boo & Co", theme="halloween")
    club = Club(server, name="Boo & Co", theme="halloween", place="12 Elm Street")
    pictures = set()
    for link in (night.home, f"{club.home}/enter"):
        page = Visitor(server).get(link).text
        about = preview_of(page)
        assert about["title"] == "Boo &amp; Co"
        assert not re.search("Anne|Elm", str(about))
        pictures.add(Visitor(server).get(about["image"]).content)
    assert not re.search("Anne|Elm", page)
    picture = Image.open(io.BytesIO(pictures.pop()))
    red, green, blue = picture.convert("RGB").resize((1, 1), box=(0, 0, 1200, 8)).getpixel((0, 0))
    assert (pictures, picture.size, blue > red > green) == (set(), (1200, 630), True)


def test_the_picture_of_a_night_waits_for_its_end(server):
    night, guest = server.night(), Visitor(server)
    assert guest.get(f"{night.home}/picture.png").status_code == 409
    play_out(night, bunco="Anne")
    assert Image.open(io.BytesIO(guest.get(f"{night.home}/picture.png").content)).width >= 1080


def test_an_open_site_counts_only_pictures_that_it_has_to_draw(tmp_path):
    with clocked_server(tmp_path) as server:
        server.site.quotas.pictures = Quota("2/hour", "too-many-requests")
        visitor = Visitor(server, **{"X-Forwarded-For": "192.0.2.1"})
        titles = ["One", "One", "Two", "One", "Three", "Two"]
        answers = [visitor.get("/print/preview.png", params={"title": each}) for each in titles]
    assert [each.status_code for each in answers] == [200, 200, 200, 200, 429, 200]
