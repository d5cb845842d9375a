"""Parsing and display text for raffle draws."""

import re

from bunco.game.events import DrawHeld
from bunco.game.night import Night
from bunco.game.raffles import MOST_DIGITS
from bunco.game.refusal import Malformed
from bunco.words.language import Words
from bunco.words.money import money

_TICKET = re.compile(rf"(.{{0,30}}?)([0-9]{{1,{MOST_DIGITS}}})")


def read_tickets(first: str, last: str) -> dict[str, object]:
    """Return a raffle's fields for a roll of tickets, such as 004501 to 004700 or B001 to B100."""
    low, high = (_TICKET.fullmatch(typed.strip()) for typed in (first, last))
    if not low or not high:
        raise Malformed("bad-tickets")
    if high[1] and low[1].casefold() != high[1].casefold():
        raise Malformed("tickets-differ")
    return {"prefix": low[1], "first": int(low[2]), "last": int(high[2]), "digits": len(low[2])}


def draw_name(words: Words, draw: DrawHeld) -> str:
    raffle = draw.raffle
    plain = "50/50" if raffle.takings else words.say("Drawing %(number)s", number=draw.number)
    return raffle.label or plain


def winner_of(words: Words, night: Night, draw: DrawHeld) -> str:
    if draw.raffle.among == "tickets":
        return words.say("Ticket %(number)s", number=draw.raffle.ticket(draw.winner))
    return night.players[draw.winner].name


def winners_half_text(words: Words, draw: DrawHeld) -> str:
    raffle = draw.raffle
    if not raffle.takings:
        return ""
    amount = money(words, raffle.winners_half, raffle.currency)
    return words.say("The winner's half: %(amount)s", amount=amount)
