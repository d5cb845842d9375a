"""A view is typed data, ready to show. The macro of its name, beside its module, lays it out."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import TypeAlias, dataclass_transform

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from bunco.words.language import Words

FOLDER = Path(__file__).parent

# Whatever a template may be given to show. Text is escaped, and None is left out.
Content: TypeAlias = "View | str | Sequence[Content] | None"


@dataclass_transform()
class View:
    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)


def draw(words: Words, content: Content) -> Markup:
    return escape(_pen(words).lay_out(content))


# Enough for every chip and key in the largest room.
@lru_cache(maxsize=6000)
def draw_once(words: Words, build: Callable[..., Content], *arguments: Hashable) -> Markup:
    """For a part that its arguments alone decide, and that is wanted again at every tap."""
    return draw(words, build(words, *arguments))


def template_of(kind: type[View]) -> str:
    """`pad/foot.py` has `pad/foot.html`, and `pad/__init__.py` has `pad/pad.html`."""
    parts = kind.__module__.split(".")[2:]
    return f"{parts[0]}/{parts[-1]}.html"


class _Unindented(Extension):
    """The indentation is for us; phones need not be sent it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +|\n(?={% endmacro)", "", source)


class _Pen:
    """The templates in one language."""

    def __init__(self, words: Words) -> None:
        self._macros: dict[type, Callable[[View], Markup]] = {}
        self._environment = Environment(
            loader=FileSystemLoader(FOLDER),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            extensions=[_Unindented],
            finalize=self.lay_out,
        )

        @lru_cache(maxsize=2000)
        def gettext(message: str, /, **params: object) -> Markup:
            # Markup escapes what is put into it.
            return Markup(words.translations.gettext(message)) % params

        self._environment.globals["_"] = gettext
        self._environment.filters["drawn"] = self.lay_out
        ui = dict(vars(self._environment.get_template("parts/ui.html").module))
        # These are the same every time, and a long list has thousands.
        ui |= {name: lru_cache(ui[name]) for name in ("icon", "die", "target")}
        self._environment.globals["ui"] = SimpleNamespace(**ui)

    def lay_out(self, value: object) -> object:
        if isinstance(value, str):
            return value
        if isinstance(value, View):
            kind = type(value)
            if kind not in self._macros:
                module = self._environment.get_template(template_of(kind)).module
                self._macros[kind] = getattr(module, kind.__name__)
            return self._macros[kind](value)
        if isinstance(value, list):
            return Markup("\n".join([escape(self.lay_out(part)) for part in value if part]))
        return "" if value is None else value


_pen = cache(_Pen)
