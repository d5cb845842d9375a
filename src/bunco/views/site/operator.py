"""The operator's page of server usage. It shows no titles or player names."""

from typing import NamedTuple

from bunco.store.log import DatabaseSize
from bunco.store.rows import NightRow
from bunco.views.core.frame import Page
from bunco.views.core.view import View
from bunco.words.language import Words


class LargeNight(NamedTuple):
    code: str
    players: str
    entries: str
    used: str


class OperatorPage(View):
    figures: dict[str, str]
    largest: list[LargeNight]


def operator_page(
    words: Words, size: DatabaseSize, clubs: int, in_use: int, screens: int, largest: list[NightRow]
) -> Page:
    say, number = words.say, words.number
    figures = {
        say("Nights stored"): number(size.nights),
        say("Clubs"): number(clubs),
        say("Nights in use"): number(in_use),
        say("Open screens"): number(screens),
        say("Megabytes on disk"): number(round(size.size / 1e6, 1)),
    }
    rows = [
        LargeNight(each.code, number(each.players), number(each.entries), words.date(each.used_at))
        for each in largest
    ]
    return Page(say("This server"), OperatorPage(figures, rows))
