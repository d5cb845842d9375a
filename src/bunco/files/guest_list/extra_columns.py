"""The columns beside the names: answers, payments, tickets and tables."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bunco.files.guest_list.answers import (
    COMING,
    NOT_COMING,
    apply_answer,
    is_answer,
    is_no,
    is_yes,
    words,
)
from bunco.files.guest_list.grid import Cells, cell_at
from bunco.files.guest_list.remarks import PAID, WHEELCHAIR, table_label, with_note
from bunco.files.guest_list.rows import Row

_OCCASION = r"( (to|on|for|at|this|next|tonight|the|our|bunco|på|til|i|den|\w+day|\w+dag)\b.*)?"
_HEADINGS = {
    "paid": words(r"^(?!.*\b(not|due|owed?|method|type|ikke)\b).*\b(paid|payment|betalt|betaling)"),
    "seats": words(
        r"^(qty|quantity|tickets|seats|party size|antall|billetter|plasser|how many)\W*$"
        r"|ticket (quantity|qty|count)|^(number|no\.?|#|how many|antall|hvor mange)"
        r"( of| are| will)? "
        r"(tickets|seats|people|players|guests|attend|coming|bill|plasser|personer|delta|kommer)"
    ),
    "answers": words(
        r"^((guest|member|attendee|order|ticket|registration|rsvp|your) ?)?(rsvp|status|response"
        r"|answer|reply|attend(ing|ance)?|coming|going|playing|in|svar|påmelding|påmeldt|deltar"
        rf"|kommer|deltakelse){_OCCASION}\W*$"
        r"|^(are|will|can|do) you (be )?(able to |plan(ning)? (to|on) )?"
        rf"(com(e|ing)|attend(ing)?|going|join(ing)?( us)?|play(ing)?|make it|there|in)"
        rf"{_OCCASION}\W*$"
        rf"|^(kommer|deltar|blir|kan|vil|skal) du( komme| delta| være)?( med)?{_OCCASION}\W*$"
    ),
    "regrets": words(rf"^(?!no\W*$)({NOT_COMING.pattern}|refunded|refundert)$"),
    "group": words(
        r"^((assigned|starting|start) ?)?(table|group|team|bord|gruppe|lag) ?"
        r"(#|no\.?|nr\.?|number|nummer|name|navn|assignment|plassering)?$"
    ),
}
_ASKS_OTHER = words(r"dinner|lunch|middag|mat\b|help|hjelp|before|early|guest\W*$|gjest\W*$")
_HAS_PAID = words(r"(yes|ja)\b|(kr\.?|nok|[$£€])? ?[0.]*[1-9][\d.,/: -]*(kr)?$")


@dataclass(frozen=True)
class ExtraColumns:
    """The non-name columns. A mark in a `regrets` column, such as "Canceled", means not coming."""

    header: Cells
    answers: tuple[int, ...] = ()
    regrets: tuple[int, ...] = ()
    paid: int | None = None
    seats: int | None = None
    group: int | None = None

    @classmethod
    def under(cls, header: Cells, rows: list[Cells], names: set[int]) -> Self:
        found: dict[str, list[int]] = {kind: [] for kind in _HEADINGS}
        for column, cell in enumerate(header):
            kinds = (kind for kind, heading in _HEADINGS.items() if heading.search(cell[:200]))
            if column not in names and (kind := next(kinds, None)):
                found[kind].append(column)
        # Ignore an answer column that is completely empty.
        asked = (at for at in found.pop("answers") if any(cell_at(row, at) for row in rows))
        answers = tuple(at for at in asked if not _ASKS_OTHER.search(header[at]))
        regrets = tuple(found.pop("regrets"))
        return cls(
            header,
            answers,
            regrets,
            **{kind: matches[0] for kind, matches in found.items() if matches},
        )

    @classmethod
    def without_header(cls, rows: list[Cells], names: set[int]) -> Self:
        """Infer columns from unambiguous cells only. A bare Yes or No could be about payment."""
        width, top = max(map(len, rows), default=0), rows[:50]
        cells = {at: [cell_at(row, at) for row in top] for at in range(width) if at not in names}
        group = next((at for at, values in cells.items() if all(map(table_label, values))), None)
        worded = (
            at
            for at, values in cells.items()
            if any(len(cell) > 4 and NOT_COMING.fullmatch(cell) for cell in values)
        )
        header = [str(at + 1) * any(map(is_answer, cells.get(at, ()))) for at in range(width)]
        return cls(header, tuple(worded), group=group)

    @cached_property
    def _about_wheelchairs(self) -> dict[int, str]:
        """The columns whose heading mentions a wheelchair, where a yes counts as a mention."""
        headings = enumerate(cell[:200] for cell in self.header)
        return {column: heading for column, heading in headings if WHEELCHAIR.search(heading)}

    def seats_in(self, cells: Cells) -> int:
        found = re.fullmatch(r"(\d{1,2})(\.0)?", cell_at(cells, self.seats))
        return int(found[1]) if found else 0

    def about(self, row: Row, cells: Cells) -> Row:
        paid, group = cell_at(cells, self.paid)[:200], cell_at(cells, self.group)[:200]
        if self.paid is not None:
            has_paid = COMING.fullmatch(paid) or PAID.match(paid) or _HAS_PAID.match(paid)
            row = replace(row, paid=bool(has_paid))
        if re.search(r"\w", group) and not re.fullmatch(r"(?i)none|n/?a|tbd|any|ingen|0", group):
            row = replace(row, group=table_label(group) or group)
        for column in self.answers:
            row = apply_answer(row, cell_at(cells, column)[:200])
        for column in self.regrets:
            if row.ticked and COMING.fullmatch(cell_at(cells, column)):
                row = replace(row, ticked=False, why="not-coming", text=self.header[column])
        for column, cell in enumerate(cells):
            heading = self._about_wheelchairs.get(column)
            note = heading if heading and is_yes(cell[:200]) else cell[:200]
            row = row if row.why or not note else with_note(row, note)
        return apply_answer(row, paid) if re.match(r"(?i)refund|cancel|kanseller", paid) else row

    def unused_question(self, rows: list[Cells]) -> str:
        """Return the heading of a column that may hold RSVPs, if none was recognized."""
        for column, cell in enumerate(() if self.answers or self.regrets else self.header):
            given = (cell_at(row, column) for row in rows[:200])
            if cell and column != self.paid and any(is_answer(c) and is_no(c) for c in given):
                return cell
        return ""
