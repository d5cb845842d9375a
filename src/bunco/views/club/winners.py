"""A year's totals and winners, and the club's records."""

from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from babel.dates import format_date

from bunco.club import totals
from bunco.club.club import Meeting, Won
from bunco.game.refusal import Malformed
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Link, Note, Panel, dotted
from bunco.views.widgets.lists import Pager
from bunco.words import club as club_words
from bunco.words.names import prize_name

NIGHTS_SHOWN = 60


class Fact(NamedTuple):
    label: str
    names: str
    detail: str


class Facts(View):
    facts: list[Fact]


class TotalsTable(View):
    headings: list[str]
    rows: list[tuple[str, str, list[int]]]


class OtherDates(View):
    since: str
    until: str
    files: str
    query: str


def span(screen: ClubScreen) -> tuple[date, date]:
    """Return the chosen dates, or else the latest year that has results."""
    years = (meeting.day.year for meeting, _ in totals.with_results(screen.club))
    year = max(years, default=screen.club.wall_time(screen.now).year)

    def day(name: str, usual: date) -> date:
        try:
            return date.fromisoformat(screen.params[name]) if screen.params[name] else usual
        except ValueError:
            raise Malformed("no-such-date", value=screen.params[name]) from None

    return day("since", date(year, 1, 1)), day("until", date(year, 12, 31))


def prizes_won(screen: ClubScreen, meeting: Meeting) -> Content:
    if not (summary := meeting.summary):
        return None
    facts = [
        Fact(prize_name(screen.words, won.prize), screen.names(won.winners), _amount(screen, won))
        for won in summary.prizes
    ]
    not_counted = screen.say(
        "The pot was in %(currency)s, so its money is not in the totals or the kitty.",
        currency=summary.other_currency,
    )
    played = screen.say("Played: %(names)s.", names=screen.names(summary.cards))
    return [Facts(facts) if facts else Note(played), summary.other_currency and Note(not_counted)]


def _amount(screen: ClubScreen, won: Won) -> str:
    each, odd = divmod(won.amount, len(won.winners) or 1)
    if each and not odd and len(won.winners) > 1:
        return screen.say("%(amount)s each", amount=screen.money(each))
    return screen.money(won.amount) if won.amount else ""


def never_ended(screen: ClubScreen) -> Content:
    def warning(meeting: Meeting) -> Note:
        text = screen.say(
            "Nobody ended the night of %(date)s, so it is not in the totals.",
            date=club_words.date(screen.words, meeting.held),
        )
        return Note(
            [text, Link(screen.address_of(meeting), screen.say("Open it"))], "panel caution"
        )

    return [*map(warning, totals.never_ended(screen.club, screen.now)[:3])]


class Winners(ClubScreen):
    paths = ("/winners",)
    tab = "winners"

    def content(self) -> Content:
        say, (since, until) = self.say, span(self)
        found = totals.with_results(self.club, since, until)
        is_a_year = (since, until) == (date(since.year, 1, 1), date(since.year, 12, 31))
        days = " – ".join(format_date(day, locale=self.words.locale) for day in (since, until))
        query = urlencode({"since": since, "until": until})
        table = self._totals(since, until) if found else Note(say("No winners are entered yet."))
        other_dates = OtherDates(str(since), str(until), f"{self.home}/files/totals", query)
        add = self.button("winners/import", say("Add past winners from a spreadsheet"))
        return [
            never_ended(self),
            self._years(since.year if is_a_year else 0),
            Panel(
                dotted([say("Totals"), str(since.year) if is_a_year else days]),
                [table, other_dates],
            ),
            self._records(),
            [self._night(meeting) for meeting, _ in found[: -NIGHTS_SHOWN - 1 : -1]],
            add if self.organizer else None,
        ]

    def _years(self, chosen: int) -> Pager | None:
        years = sorted({meeting.day.year for meeting, _ in totals.with_results(self.club)})
        if len(years) < 2:
            return None

        def link(label: str, first: int, last: int) -> Link:
            query = urlencode({"since": date(first, 1, 1), "until": date(last, 12, 31)})
            return Link(f"{self.home}/winners?{query}", label, current=first == last == chosen)

        every = link(self.say("All years"), years[0], years[-1])
        return Pager(self.say("Years"), [every, *(link(str(y), y, y) for y in reversed(years))])

    def _totals(self, since: date, until: date) -> TotalsTable:
        say, rows = self.say, totals.best_first(self.club, since, until)
        headings = {
            "nights": say("Nights"),
            "wins": say("Wins"),
            "losses": say("Losses"),
            "buncos": say("Buncos"),
            "prizes": say("Prizes"),
        }
        # A club that enters only its winners has no wins to show.
        used = [name for name in headings if any(getattr(row, name) for row in rows)]
        return TotalsTable(
            [say("Player"), *(headings[name] for name in used)],
            [
                (
                    self.name(row.person),
                    self.money(row.winnings) if row.winnings else "",
                    [getattr(row, name) for name in used],
                )
                for row in rows
            ],
        )

    def _records(self) -> Panel | None:
        say, facts = self.say, []
        labels = {
            "buncos": say("Most Buncos in a night"),
            "wins": say("Most wins in a night"),
            "winnings": say("Most money in a night"),
        }
        for name, label in labels.items():
            if record := totals.record(self.club, name):
                figure = self.money(record.figure) if name == "winnings" else str(record.figure)
                people, (_, first) = {person for person, _ in record.holders}, record.holders[0]
                day = club_words.date(self.words, first.held) * (len(record.holders) == 1)
                if len(people) <= 4:
                    facts.append(Fact(dotted([label, day]), self.names(people), figure))
        everyone = totals.totals(self.club)
        if most := max((each.prizes for each in everyone), default=0):
            leaders = [each.person for each in everyone if each.prizes == most]
            facts.append(Fact(say("Most prizes ever"), self.names(leaders), str(most)))
        return Panel(say("Records"), Facts(facts)) if facts else None

    def _night(self, meeting: Meeting) -> Panel:
        heading = Link(self.address_of(meeting), club_words.date(self.words, meeting.held), "night")
        return Panel(heading, prizes_won(self, meeting))
