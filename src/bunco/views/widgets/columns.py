"""A sheet's columns, each with sample values and a choice of what it means."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bunco.views.core.view import View
from bunco.views.widgets.controls import Options, dotted, options
from bunco.words.language import Words
from bunco.words.refusals import quoted


class Column(NamedTuple):
    at: int
    heading: str
    samples: str
    roles: Options


class Columns(View):
    """Changing a role presses the form's button whose value is "review"."""

    columns: list[Column]


def columns_of(
    words: Words,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    roles: Sequence[str],
    labels: Mapping[str, str],
) -> Columns:
    """Return the columns that have any values. Each posts its role as `role-0`, `role-1`, ..."""
    columns = []
    for at, (heading, role) in enumerate(zip(headings, roles, strict=True)):
        cells = (row[at] for row in rows if at < len(row) and row[at])
        if samples := [*dict.fromkeys(islice(cells, 20))][:3]:
            heading = quoted(heading) or words.say("Column %(number)s", number=at + 1)
            shown = dotted(quoted(sample, 30) for sample in samples)
            columns.append(Column(at, heading, shown, options(labels, role)))
    return Columns(columns)
