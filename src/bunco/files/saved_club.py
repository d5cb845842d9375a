"""A whole club in one file, with its nights."""

import gzip
from base64 import b64encode
from codecs import BOM_UTF8
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from pydantic import Base64Bytes, BaseModel, ValidationError
from pydantic_core import from_json, to_json

from bunco.club.club import Club
from bunco.club.plausible import check_club
from bunco.files.saved_night import largest_unpacked, open_night, save_night, unpacked
from bunco.game.refusal import Malformed, Refusal, TooLarge
from bunco.live.clubs.parts import changed_parts, club_from, read_part
from bunco.live.envelopes import malformed
from bunco.live.terms import Terms
from bunco.store.log import Heading, Packed
from bunco.words.money import checked_currency

FORMAT = "bunco-club/1"

Opened = tuple[Club, dict[int, tuple[Heading, Packed]]]


def save_club(club: Club, nights: Mapping[int, tuple[Heading, Packed]]) -> bytes:
    """Without its codes and keys, and without what its nights will tell again."""
    plain = club.draft()
    plain.settings = replace(club.settings, generations={})
    plain.meetings = {m.id: replace(m, night=None, summary=None) for m in club.meetings.values()}
    parts = [[part.kind, from_json(part.json or "")] for part in changed_parts(None, plain)]
    saved = {
        at: b64encode(save_night(its, heading)).decode() for at, (heading, its) in nights.items()
    }
    return gzip.compress(to_json({"format": FORMAT, "parts": parts, "nights": saved}), 6)


class _Saved(BaseModel):
    parts: list[
        tuple[Literal["settings", "people", "meetings", "payments", "changes"], dict[str, object]]
    ]
    nights: dict[int, Base64Bytes]


def open_club(content: bytes, terms: Terms) -> Opened:
    about = _unpacked(content, terms)
    if (format := str(about.get("format"))) != FORMAT:
        raise Malformed(
            "saved-by-newer" if format.startswith("bunco-club/") else "not-a-saved-club"
        )
    try:
        return _opened(_Saved.model_validate(about), terms)
    except ValidationError as error:
        raise Malformed("damaged-club", cause=malformed(error)) from None
    except TooLarge:
        raise
    except Refusal as cause:
        raise Malformed("damaged-club", cause=cause) from None


def _opened(saved: _Saved, terms: Terms) -> Opened:
    if sum(kind == "settings" for kind, _ in saved.parts) != 1:
        raise Malformed("club-part-is-wrong", field="settings")
    club = club_from((kind, read_part(kind, to_json(part).decode())) for kind, part in saved.parts)
    if (
        len(list(changed_parts(None, club))) != len(saved.parts)
        or not saved.nights.keys() <= club.meetings.keys()
    ):
        raise Malformed("club-part-is-wrong", field="id")
    club.meetings = {m.id: replace(m, night=None, summary=None) for m in club.meetings.values()}
    check_club(club)
    checked_currency(club.settings.currency)
    if pot := club.settings.stakes.pot:
        checked_currency(pot.currency)
    nights, room = {}, largest_unpacked(terms)
    for meeting, night in saved.nights.items():
        nights[meeting] = open_night(night, terms)
        # Together they may unpack to no more than one night may.
        if (room := room - sum(entry.size for entry in nights[meeting][1].entries())) < 0:
            raise TooLarge("unpacks-too-large", megabytes=largest_unpacked(terms) // 1_000_000)
    return club, nights


def _unpacked(content: bytes, terms: Terms) -> dict[str, object]:
    try:
        about = from_json(unpacked(content, terms).removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError:
        about = None
    if not isinstance(about, dict):
        raise Malformed("not-a-saved-club")
    return about
