"""How full the server is. It shows no titles and no names."""

from typing import NamedTuple

from bunco.store.log import Census, Heading
from bunco.views.frame import Page
from bunco.views.view import View
from bunco.words.language import Words


class Large(NamedTuple):
    code: str
    players: str
    entries: str
    used: str


class OperatorPage(View):
    figures: dict[str, str]
    largest: list[Large]


def operator_page(
    words: Words, census: Census, clubs: int, in_use: int, screens: int, largest: list[Heading]
) -> Page:
    say, number = words.say, words.number
    figures = {
        say("Nights stored"): number(census.nights),
        say("Clubs"): number(clubs),
        say("Nights in use"): number(in_use),
        say("Open screens"): number(screens),
        say("Megabytes on disk"): number(round(census.size / 1e6, 1)),
    }
    rows = [
        Large(each.code, number(each.players), number(each.entries), words.date(each.used_at))
        for each in largest
    ]
    return Page(say("This server"), OperatorPage(figures, rows))
