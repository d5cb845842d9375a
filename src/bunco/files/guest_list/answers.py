"""The words for coming and not coming, in English and Norwegian."""

import re
from dataclasses import replace

from bunco.files.guest_list.rows import Row


def words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


THUMBS_DOWN = "❌✗✘👎"
_THUMBS_UP = "✅✓✔☑👍"

# Must match a whole remark or heading, because a guest who writes "no dairy" is coming.
NOT_COMING = words(
    r"((sorry|sadly|unfortunately|beklager|dessverre|people|those|folks|har|meldt|de som)\W+)*"
    r"((i|we|jeg|vi)(.?m| am| are)? )?"
    r"(no|nope|nei|out|declined?|regrets|absent|away|cancell?ed|avbud|avmeldt|avslått|forfall"
    r"|(can.?t|cannot|won.?t|not|unable to) "
    r"(come|coming|go|going|attend(ing)?|make it|play(ing)?|be there|available|this time)"
    r"|(kan|kommer|deltar|passer)( dessverre)? ikke( komme| delta)?)"
    r"(\W+(tonight|sorry|this (time|month|week)|denne gangen|i kveld|dessverre))*\W*"
    rf"|[{THUMBS_DOWN}]\W*"
)
COMING = words(
    r"(yes|yep|ja|true|sann|ok|coming|going|attending|confirmed|accepted|(i.?m )?in|kommer|deltar"
    rf"|blir med)\W*|[xyj]|[{_THUMBS_UP}]\W*"
)
UNSURE = words(
    r"(maybe|not sure|unsure|tentative\w*|probably|possibly|pending|no (answer|reply|response)"
    r"|not (yet|responded|answered)|wait(ing)? ?list\w*|kanskje|usikker|vet ikke|ikke svart"
    r"|venteliste)\b|\?+$"
)
# In an RSVP column, a partial match is enough.
_YES_IN_A_COLUMN = words(
    r"(yes|yeah|yep|ja|sure|of course|definitely|absolutely|count (me|us) in|selvfølgelig|klart"
    r"|gjerne|(i|we)(.ll| will) (be|come|attend)|(i.m|i am|jeg) (coming|kommer(?! \w* ?ikke))"
    r"|(not |un|ikke |u)?(paid|betalt|checked in)|completed?|registered|valid|active|påmeldt"
    r"|bekreftet|no problem|can.?t wait|1(\.0)?$)\b"
)
_NO_IN_A_COLUMN = words(
    r"\b(no|not|nei|ikke|can.?t|cannot|won.?t|unable|sorry|me out|false|usann|regret\w*|declin\w*"
    r"|refund\w*|cancel\w*|avbestilt|kansellert|annullert|void\w*)\b|^(n|0(\.0)?)$"
)


def apply_remark(row: Row, remark: str) -> Row:
    """Apply a remark or section heading that says the guest is unsure or not coming."""
    if row.ticked and UNSURE.match(remark):
        return replace(row, why="unsure", text=remark)
    if row.ticked and NOT_COMING.fullmatch(remark):
        return replace(row, ticked=False, why="not-coming", text=remark)
    return row


def apply_answer(row: Row, answer: str) -> Row:
    """Apply an RSVP answer to the row. Anything but a yes or a no is flagged for the host."""
    if not row.ticked or is_yes(answer):
        return row
    if not answer:
        return row if row.why else replace(row, why="no-answer")
    if is_no(answer):
        return replace(row, ticked=False, why="not-coming", text=answer)
    return replace(row, why="unsure", text=answer)


def is_yes(answer: str) -> bool:
    return bool(COMING.fullmatch(answer) or _YES_IN_A_COLUMN.match(answer))


def is_no(answer: str) -> bool:
    no = NOT_COMING.fullmatch(answer) or _NO_IN_A_COLUMN.search(answer)
    return bool(no) and not UNSURE.match(answer) and not is_yes(answer)


def is_answer(cell: str) -> bool:
    short = cell.casefold() in ("false", "paid", "betalt", "maybe", "kanskje")
    return short or bool(COMING.fullmatch(cell) or NOT_COMING.fullmatch(cell))
