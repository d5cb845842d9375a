"""Parses and formats money. Internally, an amount is an integer in the currency's smallest unit."""

import re
from decimal import Decimal

from babel.numbers import format_currency, get_currency_symbol, is_currency

from bunco.game.prizes.stakes import NO_SHARE, Pot, Share
from bunco.game.refusal import Malformed
from bunco.words.language import Words

# A currency's symbol or code may stand on either side, as in $6, kr 50,- and 5 €.
_AMOUNT = re.compile(
    r"(?P<before>[^\d\s.,+-]{1,4}\.?(?<![^r]\.))? ?"
    r"(?P<whole>[0-9]{0,9}|[1-9][0-9]{0,2}(?P<group>[., '])[0-9]{3}(?:(?P=group)[0-9]{3})?)"
    r"(?:(?!(?P=group))[.,](?P<decimals>[0-9]{1,4}|-))? ?(?P<after>[^\d\s.,+-]{1,4}\.?)?"
)
_THREE = r"(?=[0-9]{3}[^\d.,]*(?:,-)?$)"
_CROWNS = ("NOK", "SEK", "DKK", "ISK")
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
        return Share(basis_points=_in_smallest_units(text[:-1], "", typed))
    return Share(amount=read_amount(text, currency)) if text else NO_SHARE


def read_amount(typed: str, currency: str) -> int:
    """Parse an amount as people type it, such as $1,200.50, 1.355,90 or kr 50,-."""
    return _in_smallest_units(typed, currency, typed)


def read_signed_amount(typed: str, currency: str) -> int:
    """Like `read_amount`, but allow a sign before the number or its symbol: -$5 or $-5."""
    signed = re.fullmatch(r"([^\d.,+−-]{0,5})([+−-])(.*)", typed.strip())
    amount = _in_smallest_units(signed[1] + signed[3] if signed else typed, currency, typed)
    return -amount if signed and signed[2] != "+" else amount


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


def _in_smallest_units(text: str, currency: str, typed: str) -> int:
    digits, text = decimals_of(currency), " ".join(text.split())
    # Three digits after a comma are thousands, unless the currency has three decimals.
    if digits < 3:
        text = re.sub(
            r"^(\D*[1-9][0-9]{0,2})" + (r"," if digits else r"[.,]") + _THREE, r"\1 ", text
        )
    match = _AMOUNT.fullmatch(text)
    decimals = (match["decimals"] or "").strip("-") if match else ""
    if not match or not (match["whole"] or decimals) or len(decimals) > digits:
        raise Malformed("bad-amount", value=typed)
    for symbol in filter(None, (match["before"], match["after"])):
        _check_symbol(symbol, currency, typed)
    return int(re.sub(r"\D", "", match["whole"]) + decimals.ljust(digits, "0"))


def _check_symbol(symbol: str, currency: str, typed: str) -> None:
    """Refuse the symbol of another currency, so that €20 is never booked as $20."""
    symbol, usual = symbol.upper().rstrip("."), get_currency_symbol(currency, "en")
    own = {currency, usual, usual.lstrip(currency), currency[:2] + usual}
    if currency and symbol in own | ({"KR"} if currency in _CROWNS else set()):
        return
    if currency and (symbol == "KR" or symbol[-1] in "$€£¥₹₩" or is_currency(symbol)):
        raise Malformed("wrong-currency", value=typed, currency=currency)
    raise Malformed("bad-amount", value=typed)
