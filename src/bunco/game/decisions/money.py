"""The host's commands for money that comes in or goes out."""

from dataclasses import replace
from statistics import multimode

from bunco.game import commands as c
from bunco.game import events as e
from bunco.game.decisions.checks import person
from bunco.game.fundraiser import MOST_LINES
from bunco.game.night import Night
from bunco.game.prizes.payouts import payers
from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.prizes.takings import on_the_list
from bunco.game.refusal import AlreadyDone, Malformed, Untimely


def _in_currency(night: Night, currency: str) -> list[e.Event]:
    """Fix the night's currency when its first amount is entered, and refuse any other."""
    if night.currency not in ("", currency):
        raise Malformed("wrong-currency", value=currency, currency=night.currency)
    return [] if night.fixed_currency == currency else [e.CurrencySet(currency)]


def set_paid(night: Night, command: c.SetPaid) -> list[e.Event]:
    if not night.takes_money:
        raise Untimely("no-pot")
    if command.player is not None:
        players = [person(night, command.player).id]
    elif command.absent_too:
        players = on_the_list(night)
    else:
        players = payers(night)
    return [e.PaidSet(tuple(players), command.paid)]


def set_prices(night: Night, command: c.SetPrices) -> list[e.Event]:
    for player, price in command.prices.items():
        person(night, player)
        if not 0 <= price <= MOST_MONEY:
            raise Malformed("no-amount")
    paid = [] if command.paid is None else [e.PaidSet(tuple(command.prices), command.paid)]
    # The most common price on a guest list is also the price at the door.
    listed = [] if paid else [*filter(None, command.prices.values())]
    prices = e.PricesSet(command.prices, min(multimode(listed), default=0))
    return [*_in_currency(night, command.currency), prices, *paid]


def add_line(night: Night, command: c.AddLine, now: float) -> list[e.Event]:
    if command.line.id in night.lines:
        raise AlreadyDone("line-added")
    if len(night.lines) >= MOST_LINES:
        raise Untimely("list-too-long", most=MOST_LINES)
    line = replace(command.line, at=now).checked()
    return [*_in_currency(night, command.currency), e.LineAdded(line)]


def void_line(night: Night, command: c.VoidLine) -> list[e.Event]:
    if not (line := night.lines.get(command.line)) or line.voided:
        raise AlreadyDone("line-voided")
    return [e.LineVoided(line.id)]


def set_takings(night: Night, command: c.SetTakings) -> list[e.Event]:
    if not (draw := night.draws.get(command.number)) or not draw.raffle.currency:
        raise Malformed("bad-request")
    replace(draw.raffle, takings=command.takings).check()
    return [e.TakingsSet(command.number, command.takings)]


def set_fundraiser(night: Night, command: c.SetFundraiser) -> list[e.Event]:
    fundraiser = command.fundraiser.checked()
    currency = _in_currency(night, command.currency) if fundraiser.goal else []
    return [*currency, e.FundraiserSet(fundraiser)]
