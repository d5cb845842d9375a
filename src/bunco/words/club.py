"""Text for a club: its dates, its log of changes, and text messages for members to send."""

from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time, get_timezone_name

from bunco.club.club import ORGANIZER, Change, Club, Meeting
from bunco.club.money import Period, balance, period_called
from bunco.club.seats import free_seats
from bunco.game.ledger import Line
from bunco.game.rules.options import N_
from bunco.words.language import Words
from bunco.words.money import money

_CHANGES = {
    "coming": N_("%(name)s is in for %(day)s."),
    "away": N_("%(name)s can't come on %(day)s."),
    "maybe": N_("%(name)s may come on %(day)s."),
    "seated": N_("%(name)s was given a seat on %(day)s."),
    "host": N_("The host of %(day)s was changed."),
    "moved": N_("The meeting of %(day)s was changed."),
    "asked-again": N_("The answers for %(day)s were cleared."),
    "started": N_("The night of %(day)s was started."),
    "brings": N_("What %(name)s is bringing on %(day)s was changed."),
    "added": N_("A meeting was added on %(day)s."),
    "skipped": N_("The meeting of %(day)s was canceled."),
    "schedule": N_("The schedule was changed."),
    "results": N_("The winners of %(day)s were entered."),
    "no-results": N_("The winners of %(day)s were deleted."),
    "past-winners": N_("Dates added from a spreadsheet: %(text)s."),
    "renamed": N_("%(text)s is now called %(name)s."),
    "replaced": N_("%(name)s took over from %(text)s."),
    "merged": N_("The results of %(text)s were given to %(name)s."),
    "dues": N_("%(name)s paid %(amount)s in dues."),
    "line-added": N_("A line of %(amount)s was added to the kitty."),
    "line-voided": N_("A line of %(amount)s was voided."),
    "person": N_("%(name)s's details were changed."),
    "joined": N_("%(name)s was added."),
    "left": N_("%(name)s has left."),
    "night-deleted": N_("The night of %(day)s was deleted."),
    "night-changed": N_("The results of %(day)s were changed by one of its hosts or players."),
    "night-reopened": N_(
        "The night of %(day)s was reopened. It is out of the totals and the kitty until it ends."
    ),
    "members-link": N_("The link for everyone was replaced."),
    "organizers-link": N_("The organizer's link was replaced."),
    "line-removed": N_("A line of %(amount)s was taken out of the kitty."),
    "settings": N_("The settings or details were changed."),
}


# Babel is slow, and a page has dozens of dates.
@lru_cache(maxsize=2000)
def day(words: Words, moment: datetime) -> str:
    # Translators: the CLDR skeleton for a weekday, a day and a month.
    return format_skeleton(words.say("MMMMEEEEd"), moment, locale=words.locale)


@lru_cache(maxsize=2000)
def date(words: Words, moment: datetime) -> str:
    return format_date(moment, "long", locale=words.locale)


@lru_cache(maxsize=2000)
def when(words: Words, moment: datetime) -> str:
    return f"{day(words, moment)}, {format_time(moment, 'short', locale=words.locale)}"


def in_another_zone(words: Words, starts: float, own: str, visitors: str) -> str:
    """Name the time zone and give the visitor's own time, if their clock differs."""
    here, there = (
        datetime.fromtimestamp(starts, ZoneInfo(zone or own)) for zone in (own, visitors)
    )
    if here.utcoffset() == there.utcoffset():
        return ""
    time = format_time(there, "short", locale=words.locale)
    return words.say(
        "That is %(zone)s. Where you are, it is %(time)s.",
        zone=get_timezone_name(here, locale=words.locale),
        time=time if here.date() == there.date() else when(words, there.replace(tzinfo=None)),
    )


def starting_early(words: Words, meeting: Meeting) -> str:
    return words.say(
        "It is set for %(date)s. If you start it now, nobody can answer anymore.",
        date=when(words, meeting.starts),
    )


def who(words: Words, club: Club, by: int | None) -> str:
    if by == ORGANIZER:
        return words.say("The organizer")
    return club.people[by].name if by else words.say("Someone with the link")


def what_changed(words: Words, club: Club, change: Change) -> str:
    name = club.people[change.person].name if change.person else ""
    meeting_day = day(words, club.meetings[change.meeting].held) if change.meeting else ""
    amount = money(words, change.amount, club.settings.currency)
    text = _CHANGES.get(change.what, _CHANGES["settings"])
    if change.what == "night-deleted" and change.amount:
        text = N_("The night of %(day)s was deleted, which took %(amount)s out of the kitty.")
    return words.say(text, name=name, day=meeting_day, amount=amount, text=change.text)


def period_name(words: Words, period: Period) -> str:
    return date(words, period.meeting.held) if period.meeting else period.key


def line_label(words: Words, club: Club, line: Line) -> str:
    """Return what a line in the kitty was for."""
    if not line.payer:
        return line.note if line.id else words.say("Left over from the pot")
    name, period = club.people[line.payer].name, period_called(club, line.period)
    return words.say("%(name)s: dues for %(period)s", name=name, period=period_name(words, period))


def deletion_effects(words: Words, club: Club, meeting: Meeting) -> str:
    """Describe what the club loses if the meeting's night is deleted."""
    if not (summary := meeting.summary):
        return ""
    currency, lost = (
        club.settings.currency,
        [words.say("Its wins and Buncos will be taken out of the club's totals.")],
    )
    if won := sum(card.winnings for card in summary.cards.values()):
        lost.append(
            words.say("So will %(amount)s in winnings.", amount=money(words, won, currency))
        )
    if summary.left_over:
        was, after = (
            money(words, balance(club) - less, currency) for less in (0, summary.left_over)
        )
        lost.append(words.say("The kitty goes from %(was)s to %(amount)s.", was=was, amount=after))
    return " ".join(lost)


def language_of(club: Club) -> str:
    """Return the stored language, or else infer the founder's language from the currency."""
    return club.settings.language or ("nb" if club.settings.currency == "NOK" else "en")


def players_needed_message(words: Words, club: Club, meeting: Meeting, link: str) -> str:
    """Return a message that asks for more players, or "" if no seats are free."""
    if not (free := free_seats(club, meeting)):
        return ""
    return words.count(
        "%(club)s: we need one more on %(when)s. Can you come? %(link)s",
        "%(club)s: we need %(num)s more on %(when)s. Can you come? %(link)s",
        free,
        club=club.settings.name,
        when=when(words, meeting.starts),
        link=link,
    )


def seat_is_yours(words: Words, club: Club, meeting: Meeting, person: int, link: str) -> str:
    return words.say(
        "%(name)s, a seat is yours at %(club)s on %(when)s. %(link)s",
        name=club.people[person].name,
        club=club.settings.name,
        when=when(words, meeting.starts),
        link=link,
    )
