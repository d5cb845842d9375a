"""What goes round every page: the head, the bar, the menu, and a live page's messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from bunco.views.assets import ASSETS, PREFIX
from bunco.views.frame.icons import sprite
from bunco.views.view import Content, View, draw_once
from bunco.words.language import LANGUAGES, Words, words_in

_ALWAYS = ("styles/base.css", "styles/controls.css", "styles/game.css", "scripts/page.js")


@dataclass
class Page:
    """`needs` are styles and scripts from other folders; `icons` the few, if not all."""

    title: str
    main: Content
    needs: Sequence[str] = ()
    kind: str = "sheet"
    bar: Content = None
    shortcut: Content = None
    icons: tuple[str, ...] = ()


class OtherLanguage(View):
    language: str
    name: str
    back: str


class Sound(View):
    pass


class Messages(View):
    """Also has the templates that let the scripts speak without the server."""

    socket: str
    code: str
    assets: str
    sends: bool
    when_offline: str
    overrulable: str


class Document(View):
    page: Page
    language: str
    assets: str
    styles: list[str]
    scripts: list[str]
    icons: Content
    menu: list[Content]
    languages: list[OtherLanguage]
    home: str = "/"
    tabs: Content = None
    banner: Content = None
    messages: Messages | None = None


def framed(
    words: Words, path: str, page: Page, folder: str = "", menu: Sequence[Content] = ()
) -> Document:
    own = (f"{folder}/{folder}{ending}" for ending in (".css", ".js"))
    files = [f"{PREFIX}/{name}" for name in (*_ALWAYS, *page.needs, *filter(ASSETS.get, own))]
    others = (words_in(each) for each in LANGUAGES if each != words.language)
    return Document(
        page,
        words.language,
        PREFIX,
        [file for file in files if file.endswith(".css")],
        [file for file in files if file.endswith(".js")],
        draw_once(words, sprite, page.icons),
        list(menu),
        [OtherLanguage(other.language, other.own_name, quote(path)) for other in others],
    )
