"""A draw in words."""

from bunco.game.events import DrawHeld
from bunco.game.night import Night
from bunco.words.language import Words
from bunco.words.money import money


def draw_name(words: Words, draw: DrawHeld) -> str:
    raffle = draw.raffle
    plain = "50/50" if raffle.takings else words.say("Draw %(number)s", number=draw.number)
    return raffle.label or plain


def winner_of(words: Words, night: Night, draw: DrawHeld) -> str:
    if draw.raffle.among == "tickets":
        return words.say("Ticket %(number)s", number=draw.winner)
    return night.players[draw.winner].name


def half_of(words: Words, draw: DrawHeld) -> str:
    raffle = draw.raffle
    if not raffle.takings:
        return ""
    amount = money(words, raffle.winners_half, raffle.currency)
    return words.say("The winner's half: %(amount)s", amount=amount)
