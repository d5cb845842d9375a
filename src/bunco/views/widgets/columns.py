"""A sheet's columns, each with sample values and a choice of what it means."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from bunco.views.core.view import View
from bunco.views.widgets.controls import Options, dotted, options
from bunco.words.language import Words
from bunco.words.refusals import quoted

Role = TypeVar("Role", bound=str)


class Value(NamedTuple):
    label: str
    rows: str
    checked: bool


class Column(NamedTuple):
    """Posts its role as `role-0`, and the positions of its checked `values` as `counts-0`."""

    at: int
    heading: str
    samples: str
    roles: Options
    is_ignored: bool
    question: str = ""
    values: Sequence[Value] = ()


class Columns(View):
    """Any change presses the form's button whose value is "review"."""

    columns: list[Column]


def column_of(
    words: Words,
    at: int,
    heading: str,
    samples: Sequence[str],
    role: Role,
    labels: Mapping[Role, str],
) -> Column:
    heading = quoted(heading) or words.say("Column %(number)s", number=at + 1)
    shown = dotted(quoted(sample, 30) for sample in [*dict.fromkeys(samples)][:3])
    return Column(
        at,
        heading,
        shown,
        options({str(key): labels[key] for key in labels}, role),
        role == "ignore",
    )
