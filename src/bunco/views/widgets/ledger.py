"""A ledger on screen: its lines, and the form that adds one."""

import re
import secrets
from typing import NamedTuple

from bunco.views.core.fields import Fields
from bunco.views.core.view import View
from bunco.words.money import read_amount, read_signed_amount


class LedgerRow(NamedTuple):
    """A line, ready to show. It can be voided if it has an `id`."""

    label: str
    detail: str
    amount: str
    voided: bool = False
    id: str = ""


class Ledger(View):
    rows: list[LedgerRow]


class AddLine(View):
    """It asks for the `currency` if one is suggested."""

    id: str
    amount: str
    note: str
    currency: str = ""


class TypedLine(NamedTuple):
    id: str
    amount: int
    note: str


def add_line_form(typed: Fields) -> AddLine:
    """Return the form. Its random id makes a double tap or a resend count once."""
    return AddLine(typed["id"] or secrets.token_hex(8), typed["amount"], typed["note"])


def typed_line(typed: Fields, currency: str) -> TypedLine:
    if typed["way"] == "out":
        amount = -abs(read_signed_amount(typed["amount"], currency))
    else:
        amount = read_amount(typed["amount"], currency)
    id = re.sub(r"[^0-9a-z]", "", typed["id"])[:64] or secrets.token_hex(8)
    return TypedLine(id, amount, typed["note"])
