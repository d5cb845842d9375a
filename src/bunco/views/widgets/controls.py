"""Buttons, links and other small views that do not depend on a night."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic_core import to_json

from bunco.game.refusal import Refusal
from bunco.live.requests import ADAPTERS, AnyCommand, type_of
from bunco.views.core.view import Content, View
from bunco.words.language import Words
from bunco.words.refusals import explain


class Button(View):
    label: Content
    icon: str
    attributes: dict[str, object]

    def after_asking(
        self, id: str, label: str, question: str, detail: Content, style: str = "", icon: str = ""
    ) -> Content:
        """Return a button that opens a confirmation dialog, which contains this button."""
        return [asks(id, label, style, icon), Dialog(id, question, [detail, self])]


class Link(View):
    address: str
    label: str
    style: str = "button"
    icon: str = ""
    current: bool = False


class Heading(View):
    text: str


class Note(View):
    """A paragraph."""

    text: Content
    style: str = "aside"
    icon: str = ""


class Box(View):
    style: str
    content: Content


class Panel(View):
    heading: Content
    content: Content


class Fold(View):
    """A collapsible section. A script can update its `summary` by `id`."""

    heading: str
    content: Content
    summary: str = ""
    is_open: bool = False
    id: str = ""


class Field(View):
    """A labeled text input. With `rows`, it takes several lines."""

    label: str
    name: str
    value: str = ""
    help: str = ""
    required: bool = False
    type: str = "text"
    inputmode: str = ""
    rows: int = 0


class Form(View):
    """A form that posts to its own page. `hidden` has the fields that are not shown."""

    content: Content
    hidden: Mapping[str, object]
    style: str = "panel"


class Announced(View):
    """Content that screen readers announce when it changes."""

    content: Content


class Dialog(View):
    """Content for the page's dialog, opened by a button that `asks` makes with the same id."""

    id: str
    heading: str
    content: Content


class Switch(View):
    """Shows `before` until `moment` and `after` from then on, even while the page is offline."""

    moment: float
    before: Content
    after: Content


class Problem(View):
    message: str


class Time(View):
    """A time of day. times.js reformats it, since the server may be in another time zone."""

    moment: int
    text: str


class Upload(View):
    """A file input. With an `action`, choosing a file submits the form."""

    label: str
    name: str
    action: str
    largest: int


class Choice(NamedTuple):
    value: object
    label: object
    chosen: bool = False


class Options(View):
    choices: list[Choice]


class Select(View):
    label: str
    name: str
    options: Options


def button_for(
    command: AnyCommand, label: Content, style: str = "", icon: str = "", **attributes: object
) -> Button:
    """Return a command's button without checking that it is allowed, unlike `ctx.button`."""
    return _button(label, icon, style, data_command=command_text(command), **attributes)


def asks(question: str, label: Content, style: str = "", icon: str = "") -> Button:
    """Return a button that opens the Dialog whose id is `question`."""
    return _button(label, icon, style, data_asks=question, aria_haspopup="dialog")


def submit(label: Content, action: str = "", style: str = "") -> Button:
    """Return a button that posts its form, with an `action` field if one is given."""
    return _button(label, "", style, name=(action and "action") or None, value=action or None)


def _button(label: Content, icon: str, style: str, **attributes: object) -> Button:
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    return Button(label, icon, {"class": style or None} | named)


def buttons(*row: Content) -> Note | None:
    return Note(list(row), "buttons") if any(row) else None


def command_text(command: AnyCommand) -> str:
    name = type_of(command)
    given = ADAPTERS[name].dump_python(command, exclude_defaults=True)
    return to_json({"type": name, **given}).decode()


def problem(words: Words, refusal: Refusal | None) -> Problem | None:
    return Problem(explain(words, refusal)) if refusal else None


def time_of(words: Words, moment: float) -> Time:
    return Time(int(moment), words.time(moment))


def options(labels: Mapping[str, object] | Mapping[int, str], chosen: object) -> Options:
    return Options([Choice(v, label, str(v) == str(chosen)) for v, label in labels.items()])


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))
