"""A whole club in one file, with its nights."""

import gzip
from base64 import b64encode
from codecs import BOM_UTF8
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from pydantic import Base64Bytes, BaseModel, ValidationError
from pydantic_core import from_json, to_json

from bunco.club import changes, dates, money, people
from bunco.club.club import Club
from bunco.club.plausible import check_club
from bunco.files.saved_night import read_night, save_night
from bunco.files.unpacking import Budget
from bunco.game.refusal import Malformed, Refusal, TooLarge
from bunco.live.clubs.parts import changed_parts, club_from, read_part
from bunco.live.json_size import check_items
from bunco.live.policy import SitePolicy
from bunco.live.requests import malformed
from bunco.store.log import PackedEntries
from bunco.store.rows import NightRow
from bunco.words.language import LANGUAGES
from bunco.words.money import checked_currency

FORMAT = "bunco-club/2"
# The first format differs only in lacking fields, all of which have defaults.
READABLE_FORMATS = ("bunco-club/1", FORMAT)
MOST_PARTS = 1 + people.MOST_NAMES + dates.MOST_MEETINGS + money.MOST_PAYMENTS + changes.KEPT
# Enough for the most meetings that a club can have, each with an answer from everyone.
MOST_CLUB_ITEMS = 1_500_000

Opened = tuple[Club, dict[int, tuple[NightRow, PackedEntries]]]


def save_club(club: Club, nights: Mapping[int, tuple[NightRow, PackedEntries]]) -> bytes:
    """Serialize a club without its codes and keys, or the summaries that its nights rebuild."""
    plain = club.draft()
    plain.settings = replace(club.settings, generations={})
    for meeting in dates.with_nights(club):
        plain.meetings[meeting.id] = replace(meeting, night=None, summary=None)
    parts = [[part.kind, from_json(part.json or "")] for part in changed_parts(None, plain)]
    saved = {
        meeting: b64encode(save_night(entries, row)).decode()
        for meeting, (row, entries) in nights.items()
    }
    return gzip.compress(to_json({"format": FORMAT, "parts": parts, "nights": saved}), 6)


class _Saved(BaseModel):
    parts: list[
        tuple[Literal["settings", "people", "meetings", "payments", "changes"], dict[str, object]]
    ]
    nights: dict[int, Base64Bytes]


def open_club(content: bytes, policy: SitePolicy) -> Opened:
    document = _read_document(content, budget := Budget(policy))
    if (format := str(document.get("format"))) not in READABLE_FORMATS:
        raise Malformed(
            "saved-by-newer" if format.startswith("bunco-club/") else "not-a-saved-club"
        )
    for name, most in (("parts", MOST_PARTS), ("nights", dates.MOST_MEETINGS)):
        if isinstance(found := document.get(name), list | dict) and len(found) > most:
            raise TooLarge("too-many-items", most=most)
    try:
        return _build_club(_Saved.model_validate(document), budget)
    except ValidationError as error:
        raise Malformed("damaged-club", cause=malformed(error)) from None
    except TooLarge:
        raise
    except Refusal as cause:
        raise Malformed("damaged-club", cause=cause) from None


def _build_club(saved: _Saved, budget: Budget) -> Opened:
    if sum(kind == "settings" for kind, _ in saved.parts) != 1:
        raise Malformed("club-part-is-wrong", field="settings")
    texts = ((kind, check_items(to_json(part)).decode()) for kind, part in saved.parts)
    club = club_from((kind, read_part(kind, text)) for kind, text in texts)
    if (
        len(list(changed_parts(None, club))) != len(saved.parts)
        or not saved.nights.keys() <= club.meetings.keys()
    ):
        raise Malformed("club-part-is-wrong", field="id")
    for meeting in list(club.meetings.values()):
        summary = None if meeting.id in saved.nights else meeting.summary
        club.meetings[meeting.id] = replace(meeting, night=None, summary=summary)
    check_club(club)
    checked_currency(club.settings.currency)
    if pot := club.settings.stakes.pot:
        checked_currency(pot.currency)
    if club.settings.language not in LANGUAGES:
        club.settings = replace(club.settings, language="")
    return club, {meeting: read_night(night, budget) for meeting, night in saved.nights.items()}


def _read_document(content: bytes, budget: Budget) -> dict[str, object]:
    text = check_items(budget.unpack(content), MOST_CLUB_ITEMS)
    try:
        document = from_json(text.removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError:
        document = None
    if not isinstance(document, dict):
        raise Malformed("not-a-saved-club")
    return document
