"""The frame around every page: the head, the top bar, the menu, and a live page's notices."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote
from zlib import crc32

from bunco.game.details import Details
from bunco.views.core.assets import PAGE_SCRIPT, PREFIX, SHARED_STYLES
from bunco.views.core.frame.icons import sprite
from bunco.views.core.theme import theme_link
from bunco.views.core.view import Content, View
from bunco.words.language import LANGUAGES, Words, words_in


@dataclass
class Page:
    """`styles` and `script` are paths in `views/`. `icons` limits the sprite to those named."""

    title: str
    main: Content
    styles: Sequence[str] = ()
    kind: str = "sheet"
    bar: Content = None
    shortcut: Content = None
    icons: tuple[str, ...] = ()
    script: str = ""
    theme: str = ""
    preview: Content = None


class LinkPreview(View):
    """What a chat app shows for a link to this page."""

    title: str
    picture: str


def link_preview(words: Words, home: str, details: Details) -> LinkPreview:
    """`home` is the full address of a night or a club. Chats cache a picture by its address."""
    version = crc32(f"{details.theme} {details.title}".encode())
    return LinkPreview(details.title or words.say("Bunco night"), f"{home}/link.png?{version}")


class OtherLanguage(View):
    language: str
    name: str
    back: str


class Sound(View):
    pass


class Notices(View):
    """Where a night's page shows refusals, questions and cues, and the templates for them."""

    code: str
    sends: bool
    overrulable: str


class Connection(View):
    """Tells a live page where to connect."""

    socket: str
    assets: str
    when_offline: str
    notices: Notices | None = None


class Document(View):
    page: Page
    language: str
    assets: str
    styles: list[str]
    script: str
    icons: Content
    menu: list[Content]
    languages: list[OtherLanguage]
    theme: Content
    preview: Content
    home: str = "/"
    tabs: Content = None
    banner: Content = None
    connection: Connection | None = None


def framed(words: Words, path: str, page: Page) -> Document:
    others = (words_in(each) for each in LANGUAGES if each != words.language)
    return Document(
        page,
        words.language,
        PREFIX,
        [SHARED_STYLES, *page.styles],
        page.script or PAGE_SCRIPT,
        sprite(page.icons),
        [],
        [OtherLanguage(other.language, other.own_name, quote(path)) for other in others],
        theme_link(page.theme),
        page.preview,
    )
