"""A club's totals for each person across its nights, and the kitty."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bunco.club.club import Card, Club, Meeting, Payment, Summary
from bunco.club.players import people_in
from bunco.game.night import Night
from bunco.game.players import LONGEST_LABEL, tidy
from bunco.game.prizes.payouts import accounts
from bunco.game.prizes.standings import standings
from bunco.game.refusal import Malformed, Untimely

MOST_PAYMENTS = 5000


class Totals(NamedTuple):
    person: int
    nights: int
    wins: int
    losses: int
    buncos: int
    winnings: int


def summary_of(club: Club, meeting: Meeting, night: Night, version: int) -> Summary | None:
    """Summarize a finished night, leaving out guests who are not in the club. Otherwise None."""
    if not night.finished:
        return None
    people = people_in(club, meeting, night)
    # Money in another currency cannot be added to the club's.
    pot = night.stakes.pot
    sums = accounts(night) if pot and pot.currency == club.settings.currency else None
    won: Counter[int] = Counter()
    for payout in sums.payouts if sums else ():
        won[payout.player] += payout.amount
    cards: dict[int, Card] = {}
    for card in standings(night):
        if (person := people.get(card.player)) and night.has_played(card.player):
            was = cards.get(person, Card(0, 0, 0, 0))
            cards[person] = Card(
                was.wins + card.wins,
                was.losses + card.losses,
                was.buncos + card.buncos,
                was.winnings + won[card.player],
            )
    return Summary(version, cards, sums.left_over if sums else 0)


def totals(club: Club, since: date = date.min, until: date = date.max) -> list[Totals]:
    """Return the totals of everyone who played between the dates, ordered by person id."""
    cards: defaultdict[int, list[Card]] = defaultdict(list)
    for meeting in club.meetings.values():
        if meeting.summary and since <= meeting.starts.date() <= until:
            for person, card in meeting.summary.cards.items():
                cards[person].append(card)
    columns = ("wins", "losses", "buncos", "winnings")
    return [
        Totals(person, len(own), *(sum(getattr(card, name) for card in own) for name in columns))
        for person, own in sorted(cards.items())
    ]


def best_first(club: Club, since: date, until: date) -> list[Totals]:
    return sorted(totals(club, since, until), key=lambda each: (-each.wins, -each.buncos))


def balance(club: Club) -> int:
    left_over = (meeting.summary.left_over for meeting in club.meetings.values() if meeting.summary)
    return sum(left_over) + sum(payment.amount for payment in club.payments.values())


def set_currency(club: Club, currency: str) -> None:
    """Change the club's currency. Refused once any money has been counted in the old one."""
    if currency == club.settings.currency:
        return
    if club.payments or balance(club) or any(each.winnings for each in totals(club)):
        raise Malformed("other-currency", value=club.settings.currency)
    club.settings = replace(club.settings, currency=currency)


def pay(club: Club, id: str, amount: int, note: str, now: float) -> None:
    """Record a payment into or out of the kitty. A repeated `id` is ignored."""
    if id in club.payments:
        return
    if not amount:
        raise Malformed("no-amount")
    if len(club.payments) >= MOST_PAYMENTS:
        raise Untimely("too-many-payments", most=MOST_PAYMENTS)
    club.payments[id] = Payment(id, amount, tidy(note, LONGEST_LABEL), now)
