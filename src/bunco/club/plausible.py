"""Checks that a club read from a file is in a state that normal use could have produced."""

from bunco.club import changes, dates, money, people, results
from bunco.club.club import ORGANIZER, Club, Meeting
from bunco.club.settings import change_settings
from bunco.game.decisions.guests import name_table
from bunco.game.details import LATEST_MOMENT, Details
from bunco.game.players import LONGEST_LABEL, MOST_PLAYERS, checked_names, tidy
from bunco.game.prizes.awards import PLACES
from bunco.game.prizes.categories import CATEGORIES
from bunco.game.prizes.stakes import MOST_MONEY
from bunco.game.refusal import Malformed
from bunco.game.rules.presets import house_rules

HIGHEST_ID = 10**6
# Release 2 allowed later dates than can be typed now, and a schedule runs on from those.
STORED_YEARS = range(dates.YEARS[0], 2400)


def check_club(club: Club) -> None:
    _check_settings(club)
    _check_people(club)
    _check_part(len(club.meetings) == 1 or not club.settings.party, "meetings")
    _check_part(len(club.meetings) <= dates.MOST_MEETINGS, "meetings")
    for meeting in club.meetings.values():
        _check_meeting(club, meeting)
    _check_part(len(club.payments) <= money.MOST_PAYMENTS, "payments")
    periods = {meeting.period for meeting in club.meetings.values()} | {*map(str, STORED_YEARS)}
    for line in club.payments.values():
        possible = abs(line.amount) <= MOST_MONEY and 0 <= line.at <= LATEST_MOMENT
        is_dues = line.payer in club.people and line.period in periods
        _check_part(possible and (is_dues or (line.payer, line.period) == (None, "")), "payments")
        _check_part(line.checked() == line and tidy(line.id, 64) == line.id != "", "payments")
    _check_part(len(club.changes) <= changes.KEPT, "changes")
    for change in club.changes.values():
        named = {change.by or ORGANIZER, change.person or ORGANIZER} - {ORGANIZER}
        dated = change.meeting is None or change.meeting in club.meetings
        _check_part(abs(change.amount) <= MOST_MONEY * MOST_PLAYERS, "changes")
        _check_part(named <= club.people.keys() and dated and _is_label(change.text), "changes")
        _check_part(0 <= change.at <= LATEST_MOMENT, "changes")


def _check_settings(club: Club) -> None:
    settings = club.settings
    house_rules(settings.preset)
    for table in settings.table_names:
        name_table(table)
    change_settings(trial := Club(settings), settings, LATEST_MOMENT)
    _check_part(trial.settings == settings and 0 <= settings.dues <= MOST_MONEY, "settings")
    _check_part(0 <= settings.made <= 10_000 and 0 <= settings.last_id < HIGHEST_ID, "settings")
    _check_part(settings.first.year in STORED_YEARS and not settings.first.tzinfo, "settings")


def _check_people(club: Club) -> None:
    _check_part(club.people.keys() == set(range(1, len(club.people) + 1)), "people")
    _check_part(len(club.people) <= people.MOST_NAMES, "people")
    checked_names(person.name for person in club.people.values())
    for person in club.people.values():
        trial = Club(club.settings, {person.id: person})
        people.describe(trial, person.id, person.name, person.phone, person.address)
        _check_part(trial.people[person.id] == person, "people")
        _check_part(0 <= person.member_since <= LATEST_MOMENT, "people")
        _check_part(person.invited_by is None or person.invited_by in club.people, "people")


def _check_meeting(club: Club, meeting: Meeting) -> None:
    answers = (*meeting.coming, *meeting.waiting, *meeting.away)
    named = {*answers, *meeting.confirmed, *meeting.maybe, *meeting.brings}
    named |= {*filter(None, [*meeting.players, meeting.host])}
    _check_part(named <= club.people.keys() and len({*answers}) == len(answers), "meetings")
    for time in (meeting.starts, meeting.held):
        _check_part(time.year in STORED_YEARS and not time.tzinfo, "meetings")
    _check_part(0 < meeting.id < HIGHEST_ID and 0 <= meeting.revision < HIGHEST_ID, "meetings")
    _check_part(0 <= meeting.revised_at <= LATEST_MOMENT, "meetings")
    details = Details(place=meeting.place, note=meeting.note, theme=meeting.theme)
    _check_part(details.checked() == details, "meetings")
    _check_part(all(map(_is_label, meeting.brings.values())), "meetings")
    if summary := meeting.summary:
        prizes = [won.prize for won in summary.prizes]
        _check_part(all(p.category in CATEGORIES and p.place in PLACES for p in prizes), "results")
        trial = Club(club.settings, club.people, {meeting.id: meeting})
        results.enter(trial, meeting.id, (), summary.cards, summary.prizes)
        _check_part(trial.meetings[meeting.id] == meeting, "results")


def _is_label(text: str) -> bool:
    return tidy(text, LONGEST_LABEL) == text


def _check_part(holds: bool, part: str) -> None:
    if not holds:
        raise Malformed("club-part-is-wrong", field=part)
