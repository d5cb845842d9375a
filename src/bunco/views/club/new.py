"""The form that creates a club, from a night or from a list of names."""

from dataclasses import replace
from datetime import datetime

from bunco.club.actions import Actions
from bunco.club.club import Club, Settings
from bunco.club.dates import checked_zone, read_time
from bunco.club.settings import new_club, played_like
from bunco.game.night import Night
from bunco.game.refusal import Refusal
from bunco.views.club.form import SettingsForm, repeat_in, schedule_fields
from bunco.views.club.roster import listed_in
from bunco.views.club.screen import STYLES
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.host import stakes
from bunco.views.widgets import guest_list
from bunco.views.widgets.controls import Field, Fold, problem
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.words.language import Words
from bunco.words.money import read_signed_amount


class NewClub(View):
    problem: Content
    night: str
    was: str
    fields: Content
    folds: list[Fold]


def base_settings(words: Words, timezone: str, night: Night | None) -> Settings:
    """Return the settings that the form starts from. No number of seats is set yet."""
    settings = Settings(
        "",
        timezone,
        datetime.min,
        "monthly",
        seats=0,
        currency=words.say("USD"),
        language=words.language,
        caller_mode=True,
    )
    if not night:
        return settings
    return replace(
        played_like(settings, night), name=night.details.title, theme=night.details.theme
    )


def filled_in_from(night: Night, code: str) -> Fields:
    came = night.taking_part(night.guests)
    names = [each.name for each in night.guests if each.id in came]
    return Fields({"night": code, "members": "\n".join(names)}.items())


def new_club_page(
    words: Words,
    base: Settings,
    typed: Fields,
    refusal: Refusal | None = None,
    review: Content = None,
) -> Page:
    say, form = words.say, SettingsForm(words, base, typed)
    help = say("Phone numbers are kept. Put substitutes under a line that says “Subs”.")
    label = (
        say("More names, one per line") if review else say("Members, in the order that they host")
    )
    fields = [
        form.name(),
        schedule_fields(words, typed["first"], typed["repeat"]),
        review,
        Field(label, "members", typed["members"], help, rows=2 if review else 6),
        form.way(),
    ]
    opening = Field(say("In the kitty now"), "opening", typed["opening"], inputmode="decimal")
    folds = [
        Fold(say("Dues, buy-in and prizes"), [opening, form.money()], is_open=bool(refusal)),
        Fold(
            say("Place, seats and more"),
            [form.place_and_seats(), None if review else guest_list.guest_file(words)],
            is_open=bool(refusal),
        ),
    ]
    main = NewClub(problem(words, refusal), typed["night"], form.was, fields, folds)
    styles = [*STYLES, *guest_list.STYLES, *stakes.STYLES]
    return Page(say("New club"), main, styles, script="club/new.js")


def club_in(words: Words, base: Settings, typed: Fields, box: GuestBox, now: float) -> Club:
    """Build the club that the form describes. Slow for a long list."""
    listed = listed_in(box)
    settings = SettingsForm(words, base, typed).read(sum(each.role == "member" for each in listed))
    first = read_time(typed["first"], checked_zone(settings.timezone))
    club = new_club(replace(settings, first=first, repeat=repeat_in(typed["repeat"])), listed, now)
    if opening := read_signed_amount(typed["opening"].strip() or "0", settings.currency):
        Actions(club, now, organizer=True).pay("opening", opening, words.say("Opening balance"))
    return club
