"""The form that creates a club, from a night or from a list of names."""

from dataclasses import replace

from bunco.club.actions import played_like
from bunco.club.club import Club, Repeat, Settings
from bunco.club.dates import checked_zone, read_time
from bunco.club.people import new_club, seats_for
from bunco.files.guest_list import Row
from bunco.game.night import Night
from bunco.game.refusal import Malformed, Refusal
from bunco.game.rules.presets import PRESETS, house_rules
from bunco.views.club.screen import STYLES
from bunco.views.core.fields import Fields
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.widgets import guest_list
from bunco.views.widgets.controls import Options, Upload, options, problem
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.words.language import Words


class Seats(View):
    number: str
    drop_in: bool


class NewClub(View):
    problem: Content
    night: str
    name: str
    first: str
    repeats: Options
    review: Content
    upload: Upload
    members: str
    substitutes: str
    seats: Seats
    timezone: str
    presets: Options | None
    unfolded: bool


def repeats(words: Words, chosen: str) -> Options:
    say = words.say
    labels = {
        "monthly": say("Every month, on that weekday"),
        "weekly": say("Every week"),
        "none": say("No fixed day"),
    }
    return options(labels, chosen)


def repeat_in(typed: str) -> Repeat:
    match typed:
        case "monthly" | "weekly" | "none":
            return typed
        case _:
            raise Malformed(
                "bad-choice", option="repeat", value=typed, choices=["monthly", "weekly", "none"]
            )


def seats_in(typed: Fields, members: int) -> int | None:
    if typed["drop-in"]:
        return None
    if not (seats := typed["seats"].strip()):
        return seats_for(members)
    if not seats.isdecimal() or len(seats) > 8:
        raise Malformed("not-a-number", field="seats", value=seats)
    return int(seats)


def filled_in_from(night: Night, title: str, code: str) -> Fields:
    came = night.taking_part(night.guests)
    names = [each.name for each in night.guests if each.id in came]
    return Fields({"night": code, "name": title, "members": "\n".join(names)}.items())


def new_club_page(
    words: Words, typed: Fields, refusal: Refusal | None = None, review: Content = None
) -> Page:
    presets = options(
        {name: words.say(each.label) for name, each in PRESETS.items()}, typed["preset"]
    )
    main = NewClub(
        problem(words, refusal),
        typed["night"],
        typed["name"],
        typed["first"],
        repeats(words, typed["repeat"]),
        review,
        guest_list.guest_file(words),
        typed["members"],
        typed["substitutes"],
        Seats(typed["seats"], bool(typed["drop-in"])),
        typed["timezone"],
        None if typed["night"] else presets,
        bool(refusal),
    )
    return Page(words.say("New club"), main, [*STYLES, *guest_list.STYLES], script="club/new.js")


def settings_in(words: Words, typed: Fields, night: Night | None) -> Settings:
    zone, preset = checked_zone(typed["timezone"].strip()), typed.get("preset", "standard")
    first, repeat = read_time(typed["first"], zone), repeat_in(typed["repeat"])
    settings = Settings(
        typed["name"], zone.key, first, repeat, preset=preset, rules=house_rules(preset)
    )
    settings = played_like(settings, night) if night else settings
    pot = settings.stakes.pot
    return replace(
        settings, currency=pot.currency if pot else words.say("USD"), language=words.language
    )


def with_substitutes(box: GuestBox, typed: str, shown: bool) -> GuestBox | None:
    """Merge both lists for review, if the substitutes need one or the members are `shown`.

    Otherwise return None. Slow for a long list.
    """
    substitutes, guests = GuestBox(typed), box.review.guests
    if substitutes.review_typed(()):
        members = box.review_typed(()) or replace(box, typed="").with_rows(map(Row, box.lines))
        return members.with_substitutes(typed)
    # Add no rows to a list that can be reread another way, since that would drop them.
    if shown and guests.rows and not guests.choices:
        return box.with_rows(Row(name, substitute=True) for name in substitutes.lines)
    return None


def club_in(settings: Settings, typed: Fields, now: float) -> Club:
    """Build the club that the form describes. Slow for a long list."""
    rows = GuestBox.posted(typed, "members").guests.coming
    members = [row.name for row in rows if not row.substitute]
    substitutes = [row.name for row in rows if row.substitute]
    substitutes += GuestBox(typed["substitutes"]).lines
    seats = seats_in(typed, len(members))
    return new_club(replace(settings, seats=seats), members, substitutes, now)


def check_unique_names(box: GuestBox) -> None:
    """Reject duplicate names. "Anne (2)" is fine for one night, but not for a club."""
    for row in box.review.guests.coming:
        if row.why == "same-name" and row.name.startswith(f"{row.text} ("):
            raise Malformed("duplicate-name", name=row.text)
