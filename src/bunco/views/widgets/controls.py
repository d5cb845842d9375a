"""Buttons, links and other small views that know nothing of a night."""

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
        """Another button in this one's place, which asks the question and then offers this."""
        return [asks(id, label, style, icon), Dialog(id, question, [detail, self])]


class Link(View):
    address: str
    label: str
    style: str = "button"
    icon: str = ""
    current: bool = False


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


class Announced(View):
    """Screen readers say it when it changes."""

    content: Content


class Dialog(View):
    """A button that `asks` for it shows it in the page's dialog."""

    id: str
    heading: str
    content: Content


class Switch(View):
    """The page shows `before` until that moment and `after` from then, even while it is offline."""

    moment: float
    before: Content
    after: Content


class Problem(View):
    message: str


class Time(View):
    """The server may be in another time zone, so times.js has the last word."""

    moment: int
    text: str


class Upload(View):
    """With an `action`, choosing a file sends the form."""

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


def button_for(
    command: AnyCommand, label: Content, style: str = "", icon: str = "", **attributes: object
) -> Button:
    """Unchecked. `NightContext.button` asks first."""
    return _button(label, icon, style, data_command=command_text(command), **attributes)


def asks(question: str, label: Content, style: str = "", icon: str = "") -> Button:
    return _button(label, icon, style, data_asks=question, aria_haspopup="dialog")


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
