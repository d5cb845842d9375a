"""A view is typed data, ready to show. The macro of its name, beside its module, lays it out."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import TypeAlias, dataclass_transform

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.ext import Extension
from markupsafe import Markup, escape

from bunco.words.language import LANGUAGES, Words, words_in

FOLDER = Path(__file__).parent
# No name, and no other text of ours, can have this in it.
BLANK = "\0"

# Whatever a template may be given to show. Text is escaped, and None is left out.
Content: TypeAlias = "View | str | Sequence[Content] | None"


@dataclass_transform()
class View:
    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)


def draw(words: Words, content: Content) -> Markup:
    return content if isinstance(content, Markup) else escape(_pen(words).lay_out(content))


# Enough for the longest list, twice. What has a name in it serves only one night.
@lru_cache(maxsize=4000)
def draw_once(words: Words, build: Callable[..., Content], *arguments: Hashable) -> Markup:
    """For a part that its arguments alone decide, and that is wanted again at every tap."""
    return draw(words, build(words, *arguments))


def filled(stencil: Markup, *parts: str) -> Markup:
    """What was drawn once with `BLANK` for what changes, with these in the blanks, in order."""
    first, *pieces = str(stencil).split(BLANK)
    blanks = zip(map(escape, parts), pieces, strict=True)
    return Markup("".join([first, *chain.from_iterable(blanks)]))


def stand_in(number: int) -> str:
    """For a name in a stencil, which can then serve every night. No name has these marks."""
    return f"\1{number}\2"


def with_names(stencil: Markup, names: Iterable[str]) -> Markup:
    text = str(stencil)
    for number, name in enumerate(names):
        text = text.replace(stand_in(number), escape(name))
    return Markup(text)


def compile_templates() -> None:
    """Ahead of their first use, and in a thread: on the event loop each would hold up a tap."""
    for language in LANGUAGES:
        words = words_in(language)
        words.listing([words.number(1), words.date(0), words.time(0), words.own_name])
        for kind in View.__subclasses__():
            _pen(words).macro_for(kind)


def template_of(kind: type[View]) -> str:
    """`pad/foot.py` has `pad/foot.html`, and `pad/__init__.py` has `pad/pad.html`."""
    parts = kind.__module__.split(".")[2:]
    return f"{parts[0]}/{parts[-1]}.html"


class _Unindented(Extension):
    """The indentation is for us; phones need not be sent it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +|\n(?={% endmacro)", "", source)


class _Compiled(BytecodeCache):
    """Every language has the same templates, so they are compiled once."""

    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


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
            bytecode_cache=_COMPILED,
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

    def macro_for(self, kind: type[View]) -> Callable[[View], Markup]:
        if kind not in self._macros:
            module = self._environment.get_template(template_of(kind)).module
            self._macros[kind] = getattr(module, kind.__name__)
        return self._macros[kind]

    def lay_out(self, value: object) -> object:
        if isinstance(value, str):
            return value
        if isinstance(value, View):
            return self.macro_for(type(value))(value)
        if isinstance(value, list):
            return Markup("\n".join([escape(self.lay_out(part)) for part in value if part]))
        return "" if value is None else value


_pen = cache(_Pen)
