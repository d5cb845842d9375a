"""Everyone's totals for a span of dates, and the kitty."""

import secrets
from datetime import date
from urllib.parse import urlencode

from babel.dates import format_date

from bunco.club import money
from bunco.game.refusal import Malformed
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.words import club as club_words
from bunco.words.money import money as in_words

LINES_SHOWN = 60


class TotalsTable(View):
    span: str
    since: str
    until: str
    headings: list[str]
    rows: list[tuple[str, str, list[int]]]
    files: str
    query: str


class Kitty(View):
    balance: str
    lines: list[tuple[str, str, str, str]]
    new_id: str
    amount: str
    note: str


def span(screen: ClubScreen) -> tuple[date, date]:
    """Return the chosen dates, or the last finished night's year, whose prizes may come late."""
    finished = (each.starts for each in screen.club.meetings.values() if each.summary)
    year = max(finished, default=screen.club.wall_time(screen.now)).year

    def day(name: str, usual: date) -> date:
        try:
            return date.fromisoformat(screen.params[name]) if screen.params[name] else usual
        except ValueError:
            raise Malformed("no-such-date", value=screen.params[name]) from None

    return day("since", date(year, 1, 1)), day("until", date(year, 12, 31))


class Money(ClubScreen):
    paths = ("/money",)
    tab = "money"

    def content(self) -> Content:
        words, (since, until) = self.words, span(self)
        club, say = self.club, words.say
        found = money.best_first(club, since, until)
        headings = [say("Player"), say("Nights"), say("Wins"), say("Losses"), say("Buncos")]
        rows = [
            (
                club.people[person].name,
                in_words(words, winnings, club.settings.currency) if winnings else "",
                counted,
            )
            for person, *counted, winnings in found
        ]
        query = urlencode({"since": since, "until": until})
        whole_year = (since, until) == (date(since.year, 1, 1), date(since.year, 12, 31))
        named = " – ".join(format_date(day, locale=words.locale) for day in (since, until))
        totals = TotalsTable(
            str(since.year) if whole_year else named,
            str(since),
            str(until),
            headings,
            rows,
            f"{self.home}/files/totals",
            query,
        )
        return [totals, _kitty(self)]


def _kitty(screen: ClubScreen) -> Kitty:
    club, words, typed = screen.club, screen.words, screen.typed
    currency, left_over = club.settings.currency, words.say("Left over")
    lines = [
        (club.wall_time(each.at), each.note, each.amount, each.id * screen.organizer)
        for each in club.payments.values()
    ]
    lines += [
        (m.starts, left_over, m.summary.left_over, "")
        for m in club.meetings.values()
        if m.summary and m.summary.left_over
    ]
    return Kitty(
        in_words(words, money.balance(club), currency),
        [
            (club_words.date(words, at), note, in_words(words, amount, currency), id)
            for at, note, amount, id in sorted(lines, reverse=True)[:LINES_SHOWN]
        ],
        (typed["id"] or secrets.token_hex(8)) if screen.organizer else "",
        typed["amount"],
        typed["note"],
    )
