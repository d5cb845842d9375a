"""Lists that are not tables: notes, a group chat, an email's recipients, and a phone's contacts."""

import re
from dataclasses import dataclass, field

import vobject
from vobject.base import VObjectError

from bunco.files.guest_list.rows import Role, check_length
from bunco.files.guest_list.values import is_answer
from bunco.files.guest_list.vocabulary import any_of
from bunco.files.sheets.grid import Grid, filled
from bunco.game.refusal import Malformed

# The timestamp before each message copied from a group chat.
_SENT_AT = re.compile(
    r"(?i)^\W{0,2}[\d./,: -]{0,17}\d[:.]\d\d(\s?[ap]\.?m\.?)?(, [\d./-]+)?(\]| -) (?=.+: )"
)
_RECIPIENTS = re.compile(rf"(?m)^{any_of('to')}: *")
_MAIL_HEADER = re.compile(rf"{any_of('from')}: ")


class Dashed(Grid):
    """Lines such as "Kathy - paid", which nobody writes a header for."""


@dataclass
class Labeled(Grid):
    """Rows in a format that itself says what the columns are."""

    roles: list[Role] = field(default_factory=list)


def chat(lines: list[str]) -> Labeled | None:
    """Return each sender with the last message that answers yes or no, or else the first."""
    parts = [_SENT_AT.sub("", line).partition(": ") for line in lines]
    answers = sum(is_answer(said.strip()) and "," not in who for who, _, said in parts)
    if not any(map(_SENT_AT.match, lines)) and answers <= len(lines) / 2:
        return None
    said_by: dict[str, str] = {}
    for who, _, said in parts:
        if who not in said_by or is_answer(said.strip()):
            said_by[who] = said
    return Labeled(filled(said_by.items()), roles=["name", "coming"])


def recipients(lines: list[str]) -> Labeled | None:
    lines = [line for line in lines if not _MAIL_HEADER.match(line)]
    several = any(line.count("@") > 1 and "<" in line for line in lines)
    if not (several or (lines and _RECIPIENTS.match(lines[0]))) or "@" not in lines[-1]:
        return None
    check_length(sum(line.count("@") for line in lines) // 2)
    # A recipient ends at a semicolon or an address. Outlook does not quote "Quist, Marla".
    text = _RECIPIENTS.sub(";", "\n".join(lines)).replace('"', "")
    found = re.findall(r"[^@;]+(?:@[^\s,;]*)?", text)
    return Labeled(filled([each.strip(", \n")] for each in found), roles=["name"])


def contacts(text: str) -> Labeled:
    check_length(text.upper().count("BEGIN:VCARD"))
    text = "\n".join(line.rstrip() for line in text.strip().split("\n"))
    try:
        cards = [*vobject.readComponents(text, ignoreUnreadable=True, allowQP=True)]
    except (VObjectError, ValueError, LookupError):
        raise Malformed("not-a-list") from None
    rows = (
        [card.getChildValue("fn") or card.getChildValue("n"), card.getChildValue("tel")]
        for card in cards
    )
    return Labeled(filled(rows), roles=["name", "phone"])
