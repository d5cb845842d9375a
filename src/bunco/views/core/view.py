"""A view is typed data, ready to show. The Jinja macro of the same name renders it."""

import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias, dataclass_transform

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup, escape

from bunco.themes.emoji import picture_of
from bunco.words.language import LANGUAGES, Words, known_timezones, words_in

FOLDER = Path(__file__).parents[1]

# Anything that a template can show. Text is escaped, and None is left out.
Content: TypeAlias = "View | str | Sequence[Content] | None"


@dataclass_transform()
class View:
    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)


def render(words: Words, content: Content) -> Markup:
    return escape(_templates(words).to_markup(content))


def compile_templates() -> None:
    """Load every template and locale ahead of use. Call it in a thread, since it is slow."""
    known_timezones()
    picture_of("🎲")
    for language in LANGUAGES:
        words = words_in(language)
        words.listing([words.number(1), words.date(0), words.time(0), words.own_name])
        for kind in View.__subclasses__():
            _templates(words).macro_for(kind)


def file_stem(module: str) -> str:
    """Where a module's template, style and script are: `pad/foot`, or `pad/pad` for a package."""
    parts = module.split(".")[2:]
    is_package = hasattr(sys.modules[module], "__path__")
    return "/".join(parts + parts[-1:] * is_package)


def template_of(kind: type[View]) -> str:
    return f"{file_stem(kind.__module__)}.html"


class _Unindented(Extension):
    """Strips the templates' indentation, so that phones are not sent it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +|\n(?={% endmacro)", "", source)


class _Templates:
    """The templates in one language."""

    def __init__(self, words: Words) -> None:
        self._macros: dict[type, Callable[[View], Markup]] = {}
        self._environment = Environment(
            loader=FileSystemLoader(FOLDER),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            extensions=[_Unindented],
            finalize=self.to_markup,
        )

        def gettext(message: str, /, **params: object) -> Markup:
            # Markup escapes what is put into it.
            return Markup(words.translations.gettext(message)) % params

        self._environment.globals["_"] = gettext
        self._environment.filters["rendered"] = self.to_markup
        self._environment.globals["ui"] = self._environment.get_template("widgets/ui.html").module

    def macro_for(self, kind: type[View]) -> Callable[[View], Markup]:
        if kind not in self._macros:
            module = self._environment.get_template(template_of(kind)).module
            self._macros[kind] = getattr(module, kind.__name__)
        return self._macros[kind]

    def to_markup(self, value: object) -> object:
        if isinstance(value, str):
            return value
        if isinstance(value, View):
            return self.macro_for(type(value))(value)
        if isinstance(value, list):
            return Markup("\n".join([escape(self.to_markup(part)) for part in value if part]))
        return "" if value is None else value


_templates = cache(_Templates)
