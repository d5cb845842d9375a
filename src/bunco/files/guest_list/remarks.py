"""What a list says about its people: in columns, in headings over them, or after their names."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bunco.files.guest_list.grid import Cells, cell_at
from bunco.files.guest_list.rows import Row


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_NO = _words(
    r"(sorry\W+|(i|we|jeg|vi)('m| am)? )?(no|nope|nei|n$|false|usann|out$|can.?t|cannot|won.?t|not"
    r"|will not|unable|regret\w*|declin\w*|absent|away|(kan|kommer|deltar|skal)( dessverre)? ikke"
    r"|ikke|dessverre|avbud|avmeldt|forfall|refund\w*|refundert|cancel\w*|avbestilt|kansellert"
    r"|annullert|void\w*)\b|sorry$|[❌✗✘👎]"
)
_UNSURE = _words(
    r"(maybe|not sure|unsure|tentative\w*|probably|possibly|pending|no (answer|reply|response)"
    r"|not (yet|responded|answered)|wait(ing)? ?list\w*|kanskje|usikker|vet ikke|ikke svart"
    r"|venteliste)\b|\?+$"
)
_YES = _words(
    r"(yes|y|yep|ja|j|x|true|sann|ok|coming|going|attending|confirmed|(i.?m )?in|kommer"
    r"|blir med)\W*$|[✅✓✔☑👍]"
)
_PAID = _words(r"(paid|betalt|completed?|cash|check|venmo|paypal|zelle|vipps|kontant)\b")
_AMOUNT = _words(r"(kr\.?|nok|[$£€])? ?0*[1-9][\d., ]*(kr|,-|-)?")
_SUBSTITUTES = _words(r"\b(subs?|subbing|substitutes?|alternates?|vikar\w*|reserve\w*)\b")
_TABLE = _words(
    r"(table|bord|group|gruppe|team|lag) ?(#|no\.? ?|nr\.? ?)?"
    r"(?P<label>\d{1,3}|(?<= )(?:[a-z]|one|two|three|four|five|six|en|to|tre|fire|fem|seks))"
    r"( ?[(–-].*)?:?"
    r"|(head|high|middle|low) table:?|hovedbord(et)?:?"
)
_SECTION = _words(
    r"(subs|substitutes|alternates|vikarer|reserver|members|regulars|medlemmer|faste|coming"
    r"|not coming|can.?t (come|make it)|regrets|maybes?|wait(ing)? ?list|kommer( ikke)?"
    r"|kan ikke( komme)?|avbud|kanskje|venteliste)( \(\d+\))?:?"
)
_AFTER_THE_NAME = re.compile(
    r"(.+?)(?: ?\(([^()]+)\)| [-–—] (.+)|[:=] (.+)| ?([❌✗✘👎✅✓✔☑👍?])\W*)"
)
_PLUS = _words(
    r" ?\(?(?:\+ ?(\d)|(?:plus|pluss|and|&|\+|og|med|m/) ?(?:one|en|a )?(?:(?<=one)|(?<=en)|1"
    r"|guest|friend|gjest|følge|venn(?:inne)?))\)?$"
)

_COLUMNS = {
    "paid": _words(r"\b(paid|payment|betalt|betaling\w*)\b"),
    "answer": _words(
        r"\b(coming|come|attend(ing|ance)?|rsvp|going|join(ing)?|play(ing)?|make it|be there"
        r"|\w*status|response|answer|reply|kommer|komme|deltar|delta|blir du|v[æa]re med|svar"
        r"|påmeldt|refunded|cancell?ed|refundert|avmeldt)\b"
    ),
    "seats": _words(
        r"^(qty|quantity|tickets|seats|party size|antall|billetter|plasser)\W*$"
        r"|ticket (quantity|qty)"
        r"|(number of|# of|how many|antall|hvor mange) (tickets|seats|people|players|guests|bill"
        r"|plasser|personer|delta)"
    ),
    "group": _words(
        r"^(table|group|team|bord|gruppe|lag) ?(#|no\.?|nr\.?|number|nummer|name|navn|assignment)?$"
    ),
}
# "Bringing a guest?" and "Coming to dinner?" ask something else.
_ASKS_OTHER = _words(
    r"guest\b(?! status)|gjest|bring|dinner|middag|before|før|marital|member|medlem"
)
_REVERSED = _words(r"^(refunded|cancell?ed|refundert|avmeldt|not coming|kommer ikke)")


class Section(NamedTuple):
    """What a heading says of the names under it."""

    heading: str = ""
    group: str = ""

    def over(self, row: Row) -> Row:
        if not self.heading:
            return row
        row = replace(row, group=row.group or self.group)
        if _SUBSTITUTES.search(self.heading):
            return replace(row, substitute=True)
        return row if self.group else answered(row, self.heading)


def table_label(text: str) -> str:
    """The 2 of "Table 2"; nothing if this is no table's name."""
    found = _TABLE.fullmatch(text)
    return (found["label"] or text.rstrip(":")) if found else ""


def is_known_heading(text: str) -> bool:
    return bool(_TABLE.fullmatch(text) or _SECTION.fullmatch(text))


def section_of(text: str) -> Section | None:
    bare = text.strip("*_#=-– ")
    if is_known_heading(bare) or bare.endswith(":"):
        return Section(bare.rstrip(":"), table_label(bare))
    return None


def answered(row: Row, answer: str) -> Row:
    if not row.ticked:
        return row
    if _UNSURE.match(answer):
        return replace(row, why="unsure", text=answer)
    return replace(row, ticked=False, why="not-coming", text=answer) if _NO.match(answer) else row


def is_answer(cell: str) -> bool:
    short = cell.casefold() in ("no", "nei", "false", "paid", "betalt", "maybe", "kanskje")
    return short or bool(_YES.match(cell))


def with_remark(typed: str) -> Row:
    """Such as "Deb (can't come)" or "Deb +1". Any other remark may be part of the name."""
    if plus := _PLUS.search(typed):
        name = typed[: plus.start()]
        if name[-1:].isalpha() and not typed[plus.start()].isalpha():
            return Row(name, why="tickets", text=f"{1 + int(plus[1] or 1)}/1")
    if not (found := _AFTER_THE_NAME.fullmatch(typed)):
        return Row(typed)
    name, remark = filter(None, found.groups())
    if len(remark) == 1 and remark.isalpha():
        return Row(typed)
    if _PAID.match(remark) or re.fullmatch(r"(?i)not paid|unpaid|ikke betalt|ubetalt", remark):
        return Row(name, paid=bool(_PAID.match(remark)))
    if label := table_label(remark):
        return Row(name, group=label)
    row = answered(Row(name), remark)
    return row if row.why or _YES.match(remark) else Row(typed)


@dataclass(frozen=True)
class Columns:
    """Those beside the names. An answer that is `reversed` is a Yes under "Cancelled"."""

    header: Cells
    answers: tuple[int, ...] = ()
    paid: int | None = None
    seats: int | None = None
    group: int | None = None

    @classmethod
    def under(cls, header: Cells, names: set[int]) -> Self:
        found: dict[str, list[int]] = {kind: [] for kind in _COLUMNS}
        for column, cell in enumerate(header):
            kinds = (kind for kind, words in _COLUMNS.items() if words.search(cell[:200]))
            if column not in names and (kind := next(kinds, None)):
                found[kind].append(column)
        answers = tuple(at for at in found.pop("answer") if not _ASKS_OTHER.search(header[at]))
        return cls(header, answers, **{kind: its[0] for kind, its in found.items() if its})

    def seats_in(self, cells: Cells) -> int:
        found = re.fullmatch(r"(\d{1,2})(\.0)?", cell_at(cells, self.seats))
        return int(found[1]) if found else 0

    def about(self, row: Row, cells: Cells) -> Row:
        paid, group = cell_at(cells, self.paid), cell_at(cells, self.group)
        has_paid = _YES.match(paid) or _PAID.match(paid) or _AMOUNT.fullmatch(paid)
        if not re.search(r"\w", group) or re.fullmatch(r"(?i)none|n/?a|tbd|any|ingen|0", group):
            group = ""
        row = replace(
            row, paid=row.paid or bool(has_paid), group=table_label(group) or group or row.group
        )
        for column in self.answers:
            answer, question = cell_at(cells, column), self.header[column]
            if _REVERSED.match(question):
                row = answered(row, question) if _YES.match(answer) else row
            elif answer or row.why or "?" not in question:
                row = answered(row, answer)
            else:
                row = replace(row, why="no-answer")
        return answered(row, paid) if re.match(r"(?i)refund", paid) else row

    def unused_question(self, rows: list[Cells]) -> str:
        """With no known column for the answers, one that may well be it."""
        for column, cell in enumerate(self.header if not self.answers else ()):
            noes = any(cell_at(row, column).casefold() in ("no", "nei") for row in rows)
            if noes and column != self.paid:
                return cell
        return ""
