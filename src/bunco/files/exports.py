"""Exports of a whole night. These functions can run in another process."""

import gzip
from dataclasses import replace
from typing import NamedTuple

from pydantic_core import to_json

from bunco.files.paper.contents import Invitation, contents_of
from bunco.files.results import SHEETS
from bunco.files.spreadsheets import as_csv, as_xlsx
from bunco.game.night import Night
from bunco.game.record import record
from bunco.words.language import Words
from bunco.words.names import spaced_code


class Order(NamedTuple):
    """What to print. `link` is for joining, and `keys` are those of the tables that have pads."""

    title: str
    parts: list[str]
    paper: str
    named: bool
    link: str
    keys: dict[int, str]
    only_tables: set[int] | None = None
    only_players: set[int] | None = None
    large: bool = False


def night_record(night: Night) -> bytes:
    """Return the record as gzipped JSON, since tens of megabytes are slow to pass around."""
    return gzip.compress(to_json(record(night)), compresslevel=3, mtime=0)


def csv(night: Night, words: Words, sheet: str) -> bytes:
    return as_csv(words, SHEETS[sheet](words, night))


def xlsx(night: Night, words: Words) -> bytes:
    lacks = {"buy-ins": not night.stakes.pot, "finals": not night.finals}
    return as_xlsx([sheet(words, night) for name, sheet in SHEETS.items() if not lacks.get(name)])


def kit(night: Night, words: Words, order: Order) -> bytes:
    # ReportLab is slow to import, so the server process never imports it.
    from bunco.files.paper.kit import make_pdf

    address, _, code = order.link.rpartition("/n/")
    invitation = Invitation(order.link, address.partition("://")[2], spaced_code(code))
    links = {table: f"{order.link}/enter#{key}" for table, key in order.keys.items()}
    contents = contents_of(
        words, night, order.title, named=order.named, invitation=invitation, links=links
    )
    if order.only_tables is not None:
        signs = [sign for n, sign in enumerate(contents.signs, 1) if n in order.only_tables]
        contents = replace(contents, signs=signs, stages=[])
    if order.only_players is not None:
        contents = replace(
            contents, cards=[c for c in contents.cards if c.number in order.only_players]
        )
    return make_pdf(contents, order.parts, order.paper, order.large)
