"""Whether a club from a file is one that could have come about."""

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
    _need(trial.settings.name == settings.name and 0 <= settings.made <= 10_000, "settings")
    _need(settings.first.year in dates.YEARS and not settings.first.tzinfo, "settings")
    _need(known == set(range(1, len(known) + 1)) and len(known) <= people.MOST_PEOPLE, "people")
    checked_names(person.name for person in club.people.values())
    for person in club.people.values():
        trial.people[person.id] = replace(person, left=False)
        people.describe(trial, person.id, person.name, person.phone, person.address)
        _need(replace(trial.people[person.id], left=person.left) == person, "people")
    _need(len(club.meetings) <= dates.MOST_MEETINGS, "meetings")
    for meeting in club.meetings.values():
        answers = (*meeting.coming, *meeting.waiting, *meeting.away)
        named = {*answers, *meeting.confirmed, *meeting.players, *filter(None, [meeting.host])}
        _need(named <= known and len({*answers}) == len(answers), "meetings")
        _need(
            dates.YEARS[0] <= meeting.starts.year < 3000 and not meeting.starts.tzinfo, "meetings"
        )
        _need(0 < meeting.id < 10**6 and 0 <= meeting.revision < 10**6, "meetings")
        _need(0 <= meeting.revised_at <= LATEST_MOMENT, "meetings")
        _need(tidy(meeting.place, dates.LONGEST_PLACE) == meeting.place, "meetings")
    _need(len(club.payments) <= money.MOST_PAYMENTS, "payments")
    for payment in club.payments.values():
        possible = abs(payment.amount) <= MOST_MONEY and 0 <= payment.at <= LATEST_MOMENT
        texts = ((payment.note, LONGEST_LABEL), (payment.id, 64))
        _need(possible and all(tidy(text, most) == text for text, most in texts), "payments")
    _need(len(club.changes) <= changes.KEPT, "changes")
    for change in club.changes.values():
        named = {change.by or ORGANIZER, change.person or ORGANIZER} - {ORGANIZER}
        dated = change.meeting is None or change.meeting in club.meetings
        _need(abs(change.amount) <= MOST_MONEY * MOST_PLAYERS, "changes")
        _need(named <= known and dated and 0 <= change.at <= LATEST_MOMENT, "changes")


def _need(holds: bool, part: str) -> None:
    if not holds:
        raise Malformed("club-part-is-wrong", field=part)
