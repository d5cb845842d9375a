"""Exports of a whole night. These functions can run in another process."""

import gzip
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic_core import to_json

from bunco.files import money_sheets, results
from bunco.files.paper.contents import Joining, contents_of
from bunco.files.paper.style import Style
from bunco.files.recap import Recap
from bunco.files.spreadsheets import as_csv, as_xlsx
from bunco.game.details import Details
from bunco.game.night import Night
from bunco.game.prizes.takings import raised
from bunco.game.record import record
from bunco.words.language import Words
from bunco.words.names import spaced_code

SHEETS = {
    "results": results.standings_sheet,
    "rounds": results.rounds_sheet,
    "prizes": results.prizes_sheet,
    "buy-ins": money_sheets.tickets_sheet,
    "money": money_sheets.money_sheet,
    "finals": results.finals_sheet,
}


class Order(NamedTuple):
    """What to print. `link` is for joining, and `keys` are those of the tables that have pads."""

    parts: Sequence[str]
    style: Style
    named: bool = True
    link: str = ""
    keys: Mapping[int, str] = {}
    only_tables: set[int] | None = None
    only_players: set[int] | None = None


def night_record(night: Night) -> bytes:
    """Return the record as gzipped JSON, since tens of megabytes are slow to pass around."""
    return gzip.compress(to_json(record(night)), compresslevel=3, mtime=0)


def csv(night: Night, words: Words, sheet: str) -> bytes:
    return as_csv(words, SHEETS[sheet](words, night))


def xlsx(night: Night, words: Words) -> bytes:
    has_tickets = night.stakes.pot or night.prices
    lacks = {"buy-ins": not has_tickets, "money": not raised(night), "finals": not night.finals}
    return as_xlsx([sheet(words, night) for name, sheet in SHEETS.items() if not lacks.get(name)])


def kit(night: Night, words: Words, order: Order) -> bytes:
    # ReportLab is slow to import, so the server process never imports it.
    from bunco.files.paper.kit import make_pdf

    address, _, code = order.link.rpartition("/n/")
    joining = Joining(order.link, address.partition("://")[2], spaced_code(code)) if code else None
    links = {table: f"{order.link}/enter#{key}" for table, key in order.keys.items()}
    contents = contents_of(words, night, named=order.named, joining=joining, links=links)
    if order.only_tables is not None:
        signs = [sign for n, sign in enumerate(contents.signs, 1) if n in order.only_tables]
        contents = replace(contents, signs=signs, stages=[])
    if order.only_players is not None:
        contents = replace(
            contents, cards=[c for c in contents.cards if c.number in order.only_players]
        )
    return make_pdf(contents, order.parts, order.style)


def invitation(words: Words, details: Details, when: str, link: str, style: Style) -> bytes:
    from bunco.files.paper.invitation import invitation_pdf

    return invitation_pdf(words, details, when, link, style)


def kit_preview(night: Night, words: Words, style: Style) -> bytes:
    from bunco.files.paper import pictures

    return pictures.kit_preview(words, contents_of(words, night, named=False), style)


def link_picture(theme: str, title: str) -> bytes:
    from bunco.files.paper import pictures

    return pictures.link_picture(theme, title)


def recap_picture(words: Words, recap: Recap) -> bytes:
    from bunco.files.paper import pictures

    return pictures.recap_picture(words, recap)
