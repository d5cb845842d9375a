"""Each person's totals across a club's meetings, and the club's records."""

from collections import Counter, defaultdict
from dataclasses import astuple
from datetime import date
from typing import NamedTuple

from bunco.club import dates
from bunco.club.club import Card, Club, Meeting, Summary
from bunco.club.results import added_up


class Totals(NamedTuple):
    person: int
    nights: int
    wins: int
    losses: int
    buncos: int
    winnings: int
    prizes: int


class Record(NamedTuple):
    """The highest figure on any one card, and each person and meeting that reached it."""

    figure: int
    holders: list[tuple[int, Meeting]]


def with_results(
    club: Club, since: date = date.min, until: date = date.max
) -> list[tuple[Meeting, Summary]]:
    """Return the meetings between the dates that have results, oldest first."""
    found = ((m, m.summary) for m in club.meetings.values() if m.summary)
    return sorted(
        (each for each in found if since <= each[0].day <= until), key=lambda e: e[0].held
    )


def totals(club: Club, since: date = date.min, until: date = date.max) -> list[Totals]:
    """Return the totals of everyone who played between the dates, ordered by person id."""
    cards: defaultdict[int, list[Card]] = defaultdict(list)
    prizes = Counter[int]()
    for _, summary in with_results(club, since, until):
        prizes.update(person for won in summary.prizes for person in won.winners)
        for person, card in summary.cards.items():
            cards[person].append(card)
    return [
        Totals._make([person, len(own), *astuple(added_up(own)), prizes[person]])
        for person, own in sorted(cards.items())
    ]


def best_first(club: Club, since: date, until: date) -> list[Totals]:
    found = totals(club, since, until)
    return sorted(found, key=lambda t: (t.wins, t.buncos, t.prizes, t.winnings), reverse=True)


def record(club: Club, figure: str) -> Record | None:
    """Return the record for one of a `Card`'s fields, or None if nobody has more than 0."""
    cards = [
        (getattr(card, figure), person, meeting)
        for meeting, summary in with_results(club)
        for person, card in summary.cards.items()
    ]
    best = max((count for count, _, _ in cards), default=0)
    return Record(best, [(p, m) for count, p, m in cards if count == best]) if best else None


def never_ended(club: Club, now: float) -> list[Meeting]:
    """Return past meetings that are missing from the totals because nobody ended the night."""
    return [each for each in dates.earlier(club, now) if each.night and not each.summary]
