"""A club's kitty and dues."""

from dataclasses import replace
from typing import NamedTuple

from bunco.club import dates
from bunco.club.club import Club, Meeting
from bunco.club.totals import with_results
from bunco.game.ledger import Line, total
from bunco.game.refusal import Malformed, Untimely

MOST_PAYMENTS = 5000


class Period(NamedTuple):
    """A meeting or a year that dues are paid for. `key` is the `period` of its ledger lines."""

    key: str
    year: int
    meeting: Meeting | None = None


def ledger(club: Club) -> list[Line]:
    """Return all lines, oldest first. What a night's pot left over is a line without an id."""
    left_over = (
        Line("", summary.left_over, "", club.timestamp(meeting.held), period=meeting.period)
        for meeting, summary in with_results(club)
        if summary.left_over
    )
    return sorted([*club.payments.values(), *left_over], key=lambda line: line.at)


def balance(club: Club) -> int:
    return total(ledger(club))


def buy_in_line(meeting: Meeting) -> str:
    """Return the id of the line for what a night on paper left over. The API's ids are ASCII."""
    return f"§{meeting.period}"


def left_of_the_buy_in(club: Club, meeting: Meeting) -> int:
    """Return what a night on paper left over, unless that is in the kitty or goes to a charity."""
    pot, summary = club.settings.stakes.pot, None if meeting.night else meeting.summary
    if not pot or not summary or pot.charity or buy_in_line(meeting) in club.payments:
        return 0
    return max(pot.buy_in * len(summary.cards) - sum(won.amount for won in summary.prizes), 0)


def check_currency_can_change(club: Club) -> None:
    """Refuse once any money has been counted in the club's currency."""
    won = (card.winnings for _, each in with_results(club) for card in each.cards.values())
    if any(won) or any(not line.voided for line in ledger(club)):
        raise Malformed("other-currency", value=club.settings.currency)


def add_line(club: Club, line: Line) -> bool:
    """Add a line unless its id is there already, and return whether it was added."""
    if line.id in club.payments:
        return False
    if len(club.payments) >= MOST_PAYMENTS:
        raise Untimely("too-many-payments", most=MOST_PAYMENTS)
    club.payments[line.id] = line.checked()
    return True


def void(club: Club, line: Line) -> None:
    club.payments[line.id] = replace(line, voided=True)


def dues_paid(club: Club) -> dict[tuple[str, int], Line]:
    """Return the lines that pay dues, by period and payer."""
    lines = club.payments.values()
    return {(line.period, line.payer): line for line in lines if line.payer and not line.voided}


def period_called(club: Club, key: str) -> Period:
    if key.isascii() and key.isdecimal() and len(key) == 4:
        return Period(key, int(key))
    if meeting := next((each for each in club.meetings.values() if each.period == key), None):
        return Period(key, meeting.day.year, meeting)
    raise Malformed("unknown-meeting", value=key)


def periods(club: Club, now: float) -> list[Period]:
    """Return the periods from the first that anyone paid for, up to the one being collected."""
    if club.settings.dues_per == "year":
        this_year = club.wall_time(now).year
        years = [int(key) for key, _ in dues_paid(club) if key.isdecimal()]
        return [Period(str(y), y) for y in range(min([this_year, *years]), this_year + 2)]
    paid, ahead = {key for key, _ in dues_paid(club)}, dates.next_meeting(club, now)
    meetings = [*reversed(dates.earlier(club, now)), *filter(None, [ahead])]
    # The latest past meeting is always offered, since dues are often entered the day after.
    latest = max(len(meetings) - 1 - bool(ahead), 0)
    first = next((at for at, each in enumerate(meetings) if each.period in paid), latest)
    return [Period(m.period, m.day.year, m) for m in meetings[min(first, latest) :]]


def is_due(club: Club, period: Period, now: float) -> bool:
    if period.meeting:
        return period.meeting.played or dates.has_begun(club, period.meeting, now)
    return period.year <= club.wall_time(now).year


def expected_to_pay(club: Club, period: Period) -> list[int]:
    """Return the current members who had already joined in that period."""

    def had_joined(member: int) -> bool:
        since = club.wall_time(club.people[member].member_since)
        return since.date() <= period.meeting.day if period.meeting else since.year <= period.year

    return [*filter(had_joined, club.members)]


def owing(club: Club, now: float) -> dict[int, list[Period]]:
    """Return each member's unpaid periods, counting from the first that anyone paid for."""
    paid, owed = dues_paid(club), dict[int, list[Period]]()
    collected, has_started = {key for key, _ in paid}, False
    for period in periods(club, now):
        has_started |= period.key in collected
        if has_started and is_due(club, period, now):
            for member in expected_to_pay(club, period):
                if (period.key, member) not in paid:
                    owed.setdefault(member, []).append(period)
    return owed
