"""What the site keeps of a visitor's, and taking it to another device."""

from bunco.live.terms import Terms
from bunco.views.frame import Page
from bunco.views.parts.guests import PrivateLink, qr_code
from bunco.views.view import View
from bunco.words.language import Words


class Carry(View):
    link: PrivateLink


class Privacy(View):
    how_long: str


def carry(words: Words, link: str) -> Page:
    main = Carry(PrivateLink(qr_code(link, words.say("QR code for your nights")), link))
    return Page(words.say("Your nights on another device"), main, ["scripts/copy.js"])


def privacy(words: Words, terms: Terms) -> Page:
    how_long = words.say("A night is kept until it is deleted.")
    if terms.keep_days:
        how_long = words.count(
            "A night is deleted when nobody has opened it for %(num)s day.",
            "A night is deleted when nobody has opened it for %(num)s days.",
            max(round(terms.keep_days), 1),
        )
    return Page(words.say("What is stored"), Privacy(how_long))
