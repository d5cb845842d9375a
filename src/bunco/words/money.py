"""Parses and formats money. Internally, an amount is an integer in the currency's smallest unit."""

import re
from decimal import Decimal

from babel.numbers import format_currency, is_currency

from bunco.game.prizes.stakes import NO_SHARE, Pot, Share
from bunco.game.refusal import Malformed
from bunco.words.language import Words

# A currency symbol or code is allowed on either side, as in $6, kr 50,- and 5 €.
_SIGN = r"(?:[$€£¥₹₩]|kr\.?|[A-Z]{3})?"
_AMOUNT = re.compile(_SIGN + r"([0-9]{1,9})(?:[.,]([0-9]{1,4}|-))?" + _SIGN)
_THE_REST = ("rest", "the rest", "resten")


# Stored amounts depend on these, so they must never change. Babel's vary between versions.
_DECIMALS = {
    0: "ADP AFN ALL BIF BYR CLP COP DJF ESP GNF HUF IDR IQD IRR ISK ITL JPY KMF KPW KRW LAK LBP LUF"
    " MGA MGF MMK MRO PYG RWF SLL SOS STD SYP TMM TRL UGX UYI VND VUV XAF XOF XPF YER ZMK ZWD",
    3: "BHD JOD KWD LYD OMR TND",
    4: "CLF UYW",
}
_DECIMALS_OF = {code: decimals for decimals, codes in _DECIMALS.items() for code in codes.split()}


def decimals_of(currency: str) -> int:
    return _DECIMALS_OF.get(currency, 2)


def checked_currency(code: str) -> str:
    if not is_currency(code):
        raise Malformed("unknown-currency", value=code)
    return code


def read_pot(currency: str, buy_in: str, charity: str = "", coin: str = "") -> Pot:
    currency = checked_currency(currency.strip().upper())
    smallest = read_amount(coin, currency) if coin.strip() else 1
    return Pot(currency, read_amount(buy_in, currency), read_share(charity, currency), smallest)


def read_share(typed: str, currency: str) -> Share:
    """Parse a share of the pot, such as "25", "50%" or "the rest"."""
    text = typed.strip()
    if text.casefold() in _THE_REST:
        return Share(rest=True)
    if text.endswith("%"):
        return Share(basis_points=_in_smallest_units(text[:-1], 2, typed))
    return Share(amount=read_amount(text, currency)) if text else NO_SHARE


def read_amount(typed: str, currency: str) -> int:
    return _in_smallest_units(typed, decimals_of(currency), typed)


def read_signed_amount(typed: str, currency: str) -> int:
    text = typed.strip()
    digits = text[1:] if text.startswith(("+", "-", "\N{MINUS SIGN}")) else text
    amount = _in_smallest_units(digits, decimals_of(currency), typed)
    return amount if digits == text or text.startswith("+") else -amount


def money(words: Words, amount: int, currency: str) -> str:
    """Format an amount, omitting the decimals if they are all zero."""
    decimals = decimals_of(currency)
    fraction = "." + "0" * decimals if amount % 10**decimals else ""
    pattern = words.locale.currency_formats["standard"].pattern
    return format_currency(
        as_decimal(amount, currency),
        currency,
        pattern.replace(".00", fraction),
        locale=words.locale,
        currency_digits=False,
    )


def as_decimal(amount: int, currency: str) -> Decimal:
    return _decimal(amount, decimals_of(currency))


def typed_amount(amount: int, currency: str) -> str:
    return _typed(amount, decimals_of(currency))


def typed_share(share: Share, currency: str) -> str:
    if share.rest:
        return _THE_REST[0]
    if share.basis_points:
        return f"{_typed(share.basis_points, 2)}%"
    return typed_amount(share.amount, currency) if share else ""


def _typed(units: int, digits: int) -> str:
    return str(units // 10**digits if units % 10**digits == 0 else _decimal(units, digits))


def _decimal(units: int, digits: int) -> Decimal:
    return Decimal(units).scaleb(-digits)


def _in_smallest_units(text: str, digits: int, typed: str) -> int:
    """Parse an amount, refusing extra decimals. That includes 1,000, which could mean 1 or 1000."""
    match = _AMOUNT.fullmatch("".join(text.split()))
    decimals = (match[2] or "").strip("-") if match else ""
    if not match or len(decimals) > digits:
        raise Malformed("bad-amount", value=typed)
    return int(match[1] + decimals.ljust(digits, "0"))
