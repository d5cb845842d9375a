"""Parses what someone pastes: a link, a message with a link in it, a key or a code."""

import re
from typing import NamedTuple
from urllib.parse import unquote

_LINK = re.compile(
    r"(?:/(?P<kind>[nc])/(?P<code>[A-Za-z]+)(?P<page>(?:/[\w-]+)*)|/enter)/?(?:\?[^\s#]*)?"
    r"(?:#(?P<key>[\w%.~-]*[\w-]))?",
    re.ASCII,
)


class Pasted(NamedTuple):
    """A parsed link. `kind` is "n" for a night or "c" for a club. A bare code or key is `key`."""

    kind: str = ""
    code: str = ""
    page: str = ""
    key: str = ""


def read_pasted(text: str) -> Pasted:
    if not (link := _LINK.search(text)):
        return Pasted(key=text.strip())
    kind, code, page, key = (link[name] or "" for name in Pasted._fields)
    return Pasted(kind, code, page, unquote(key))
