"""Checks that a club read from a file is in a state that normal use could have produced."""

from dataclasses import replace

from bunco.club import changes, dates, money, people
from bunco.club.club import ORGANIZER, Club
from bunco.game.decisions.guests import name_table
from bunco.game.players import LONGEST_LABEL, MOST_PLAYERS, checked_names, tidy
from bunco.game.prizes.awards import checked_stakes
from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.refusal import Malformed
from bunco.game.rules.presets import house_rules

LATEST_MOMENT = 7e9


def check_club(club: Club) -> None:
    settings, known = club.settings, set(club.people)
    dates.checked_zone(settings.timezone)
    house_rules(settings.preset)
    checked_stakes(settings.stakes, settings.rules)
    for table in settings.table_names:
        name_table(table)
    people.rename_club(trial := club.draft(), settings.name)
    people.set_seats(trial, settings.seats, LATEST_MOMENT)
    _check_part(trial.settings.name == settings.name and 0 <= settings.made <= 10_000, "settings")
    _check_part(settings.first.year in dates.YEARS and not settings.first.tzinfo, "settings")
    _check_part(
        known == set(range(1, len(known) + 1)) and len(known) <= people.MOST_PEOPLE, "people"
    )
    checked_names(person.name for person in club.people.values())
    for person in club.people.values():
        trial.people[person.id] = replace(person, left=False)
        people.describe(trial, person.id, person.name, person.phone, person.address)
        _check_part(replace(trial.people[person.id], left=person.left) == person, "people")
    _check_part(len(club.meetings) <= dates.MOST_MEETINGS, "meetings")
    for meeting in club.meetings.values():
        answers = (*meeting.coming, *meeting.waiting, *meeting.away)
        named = {*answers, *meeting.confirmed, *meeting.players, *filter(None, [meeting.host])}
        _check_part(named <= known and len({*answers}) == len(answers), "meetings")
        _check_part(
            dates.YEARS[0] <= meeting.starts.year < 3000 and not meeting.starts.tzinfo, "meetings"
        )
        _check_part(0 < meeting.id < 10**6 and 0 <= meeting.revision < 10**6, "meetings")
        _check_part(0 <= meeting.revised_at <= LATEST_MOMENT, "meetings")
        _check_part(tidy(meeting.place, dates.LONGEST_PLACE) == meeting.place, "meetings")
    _check_part(len(club.payments) <= money.MOST_PAYMENTS, "payments")
    for payment in club.payments.values():
        possible = abs(payment.amount) <= MOST_MONEY and 0 <= payment.at <= LATEST_MOMENT
        texts = ((payment.note, LONGEST_LABEL), (payment.id, 64))
        _check_part(possible and all(tidy(text, most) == text for text, most in texts), "payments")
    _check_part(len(club.changes) <= changes.KEPT, "changes")
    for change in club.changes.values():
        named = {change.by or ORGANIZER, change.person or ORGANIZER} - {ORGANIZER}
        dated = change.meeting is None or change.meeting in club.meetings
        _check_part(abs(change.amount) <= MOST_MONEY * MOST_PLAYERS, "changes")
        _check_part(named <= known and dated and 0 <= change.at <= LATEST_MOMENT, "changes")


def _check_part(holds: bool, part: str) -> None:
    if not holds:
        raise Malformed("club-part-is-wrong", field=part)
