"""Creating a club, and changing its settings."""

from collections.abc import Sequence
from dataclasses import replace

from bunco.club import dates, money, people, schedule
from bunco.club.club import Club, Meeting, Settings
from bunco.game.commands import NameTable
from bunco.game.details import LONGEST_HOUSE_NOTES, Details, tidy_note
from bunco.game.night import Night
from bunco.game.prizes.awards import checked_stakes
from bunco.game.refusal import Malformed
from bunco.themes import checked_theme


def new_club(settings: Settings, listed: Sequence[people.Listed], now: float) -> Club:
    schedule.check_schedule(settings)
    club = Club(settings)
    change_settings(club, settings, now)
    # The founding members owe dues for any date, so they get no joining time.
    people.add_listed(club, listed, 0)
    schedule.add_scheduled_meetings(club, now)
    return club


def change_settings(club: Club, settings: Settings, now: float) -> None:
    details = Details(settings.name, 0, "", settings.place, settings.note, settings.theme).checked()
    if not details.title:
        raise Malformed("club-needs-name")
    if settings.currency != club.settings.currency:
        money.check_currency_can_change(club)
    club.settings = replace(
        settings,
        name=details.title,
        place=details.place,
        note=details.note,
        house_notes=tidy_note(settings.house_notes, LONGEST_HOUSE_NOTES),
        theme=checked_theme(details.theme),
        timezone=dates.checked_zone(settings.timezone).key,
        stakes=checked_stakes(settings.stakes, settings.rules),
    )
    people.set_seats(club, settings.seats, now)


def played_like(settings: Settings, night: Night) -> Settings:
    """Return the settings with this night's rules, prizes, table names and way of keeping score."""
    tables = tuple(NameTable(t.table, t.name, t.symbol) for t in night.table_names.values())
    return replace(
        settings,
        preset=night.preset,
        rules=night.opening_rules,
        stakes=night.stakes,
        table_names=tables,
        house_notes=night.house_notes,
        caller_mode=not night.way.knows_seats,
        currency=night.stakes.pot.currency if night.stakes.pot else settings.currency,
    )


def add_first_night(club: Club, code: str, opened_at: float) -> Meeting:
    """Add a meeting for the night that the club was made from. It is counted when it is loaded."""
    meeting = dates.add_meeting(club, club.wall_time(opened_at).replace(second=0, microsecond=0))
    club.meetings[meeting.id] = replace(meeting, night=code, coming=())
    return club.meetings[meeting.id]
