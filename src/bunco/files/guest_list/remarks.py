"""Interprets the section headings in a list and the remarks after its names."""

import re
from dataclasses import replace
from typing import NamedTuple

from bunco.files.guest_list.answers import (
    COMING,
    NOT_COMING,
    THUMBS_DOWN,
    apply_remark,
    is_yes,
    words,
)
from bunco.files.guest_list.rows import Row

PAID = words(r"(paid|betalt|completed?|cash|check|venmo|paypal|zelle|vipps|kontant)\b")
_UNPAID = words(r"not paid|unpaid|ikke betalt|ubetalt")
_SUBSTITUTES = words(r"\b(subs?|subbing|substitutes?|alternates?|vikar\w*|reserve\w*)\b")
_TABLE = words(
    r"(table|bord|group|gruppe|team|lag) ?(#|no\.? ?|nr\.? ?)?(?P<label>\d{1,3}|(?<= )(?:[a-z]|one"
    r"|two|three|four|five|six|seven|eight|nine|ten|en|to|tre|fire|fem|seks|sju|syv|åtte|ni|ti))"
    r"( ?[(–-].*)?:?|(head|high|middle|low) table:?|hovedbord(et)?:?"
)
_SECTION = words(
    r"(subs|sub ?list|substitutes|alternates|vikar(er|liste)|reserver|members|regulars|medlemmer"
    r"|faste|yes|coming|going|attending|confirmed|kommer|deltar|maybes?|wait(ing)? ?list|kanskje"
    rf"|venteliste|(not |un)?paid|(ikke )?betalt|{NOT_COMING.pattern}):?"
)
WHEELCHAIR = words(r"wheel ?chair|rullestol|♿")
_IN_A_WHEELCHAIR = words(rf"(?<=\w)[ ,;]*((in a|uses a|i|bruker) )?({WHEELCHAIR.pattern})\W*$")
_SEATS_FIRST = re.compile(r"([2-9]) ?[x×] (\w.*)")
# Joins several chat messages from the same sender.
MESSAGE_SEPARATOR = " … "
_COUNT = re.compile(r" ?\([^()]*\)(?=:?$)")
_AFTER_THE_NAME = re.compile(
    rf"(.+?)(?: ?\(([^()]+)\)| [-–—] (.+)|[:=] (.+)| ?([{THUMBS_DOWN}✅✓✔☑👍?])\W*)"
)
SPOUSE = r"(?:h(?:er|is) )?(?:husband|hubby|wife|spouse|partner)"
_PLUS = words(
    r" ?\(?(?:\+ ?(\d)|(?<=[ (])[x×] ?(?P<seats>[2-9])"
    r"|(?:plus|pluss|and|with|&|\+|og|med|m/) ?(?:one|en|a )?(?:(?<=one)|(?<=en)|1"
    rf"|guest|friend|{SPOUSE}"
    r"|gjest|følge|venn(?:inne)?|(?-i:mann|kone|samboer)))\)?$"
)


class Section(NamedTuple):
    """What a heading says of the names under it."""

    heading: str = ""
    group: str = ""

    def over(self, row: Row) -> Row:
        if self.group:
            return replace(row, group=row.group or self.group)
        if _SUBSTITUTES.search(self.heading):
            return replace(row, substitute=True)
        if PAID.fullmatch(self.heading) or _UNPAID.fullmatch(self.heading):
            return replace(row, paid=bool(PAID.match(self.heading)))
        return apply_remark(row, self.heading)


def table_label(text: str) -> str:
    """Return the "2" of "Table 2", or "" if the text is not a table name."""
    found = _TABLE.fullmatch(text)
    return (found["label"] or text.rstrip(":")) if found else ""


def is_known_heading(text: str) -> bool:
    return len(text) < 80 and bool(table_label(text) or _SECTION.fullmatch(_COUNT.sub("", text)))


def section_of(text: str) -> Section | None:
    bare = text.strip("*_#=-– ")
    if is_known_heading(bare) or bare.endswith(":"):
        return Section(_COUNT.sub("", bare).rstrip(":"), table_label(bare))
    return None


def with_note(row: Row, note: str) -> Row:
    """Apply a cell from an arbitrary column to the row, if its meaning is unambiguous."""
    if WHEELCHAIR.search(note):
        return replace(row, why="wheelchair")
    if plus := _PLUS.fullmatch(f" {note}"):
        return _with_extra_seats(row, plus)
    is_worded = " " in note and NOT_COMING.fullmatch(note)
    return replace(row, why="unsure", text=note) if is_worded else row


def _with_extra_seats(row: Row, plus: re.Match[str]) -> Row:
    return replace(row, why="tickets", text=f"{plus['seats'] or 1 + int(plus[1] or 1)}/1")


def with_remark(typed: str) -> Row:
    """Parse text such as "Deb (can't come)" or "Deb +1". Other remarks may be part of the name."""
    name, _, said = typed.partition(": ")
    if MESSAGE_SEPARATOR in said:
        return _by_last_answer(name, said)
    if seats := _SEATS_FIRST.fullmatch(typed):
        return Row(seats[2], why="tickets", text=f"{seats[1]}/1")
    if plus := _PLUS.search(typed):
        before = typed[: plus.start()]
        if before[-1:].isalpha() and not typed[plus.start()].isalpha():
            return _with_extra_seats(Row(name if said else before), plus)
    if not (found := _AFTER_THE_NAME.fullmatch(typed)):
        bare = _IN_A_WHEELCHAIR.sub("", typed)
        return Row(bare, why="" if bare == typed else "wheelchair")
    name, remark = filter(None, found.groups())
    if len(remark) == 1 and remark.isalpha():
        return Row(typed)
    if PAID.match(remark) or _UNPAID.fullmatch(remark):
        return Row(name, paid=bool(PAID.match(remark)))
    if label := table_label(remark):
        return Row(name, group=label)
    if WHEELCHAIR.search(remark):
        return Row(name, why="wheelchair")
    row = apply_remark(Row(name), remark)
    if row.why or COMING.fullmatch(remark):
        return row
    # "No dairy" is neither part of the name nor an answer.
    refuses = re.match(r"(?i)(no|not|can.?t|ikke|nei)\b", remark)
    # A chat message is not part of the name either.
    if typed.startswith(f"{name}: ") and not remark.istitle():
        return _by_last_answer(name, remark)
    return Row(name, why="unsure", text=remark) if refuses else Row(typed)


def _by_last_answer(name: str, said: str) -> Row:
    """Use a chat sender's last answer, and keep all their messages to show to the host."""
    for part in reversed(re.split(rf"{MESSAGE_SEPARATOR}|[,.!] ", said)):
        # "No, I'll bring the wine" answers another question.
        if NOT_COMING.fullmatch(part) and (" " in part or part in said.split(MESSAGE_SEPARATOR)):
            return Row(name, False, "not-coming", said)
        if is_yes(part):
            break
    return Row(name, why="unsure", text=said)
