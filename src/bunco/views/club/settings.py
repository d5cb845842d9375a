"""The organizer's settings, links and files."""

from bunco.club.club import Club
from bunco.views.club import ClubVisit
from bunco.views.club.new import Seats, repeats
from bunco.views.frame import Page
from bunco.views.parts.controls import Options, options
from bunco.views.typed import as_drawn
from bunco.views.view import View
from bunco.words.club import language_of
from bunco.words.language import LANGUAGES, words_in


class SettingsPage(View):
    home: str
    name: str
    seats: Seats
    languages: Options
    was: str
    first: str
    repeats: Options
    has_played: bool
    kept: bool
    links: list[tuple[str, str, str]]


class DeleteClub(View):
    home: str


def settings_fields(club: Club) -> dict[str, str]:
    name, seats = club.settings.name, club.settings.seats
    drop_in = "" if seats else "on"
    return {
        "name": name,
        "seats": str(seats or ""),
        "drop-in": drop_in,
        "language": language_of(club),
    }


def settings_page(visit: ClubVisit) -> Page:
    say, settings, typed = visit.words.say, visit.club.settings, visit.typed
    stored = settings_fields(visit.club)
    fields = typed if typed["action"] == "settings" else stored
    main = SettingsPage(
        visit.home,
        fields["name"],
        Seats(fields["seats"], bool(fields["drop-in"])),
        options({each: words_in(each).own_name for each in LANGUAGES}, fields["language"]),
        typed["was"] or as_drawn(stored),
        typed["first"],
        repeats(visit.words, typed.get("repeat", settings.repeat)),
        any(meeting.night for meeting in visit.club.meetings.values()),
        "kept" in visit.given,
        [
            ("member", say("The club's link"), visit.link()),
            ("organizer", say("Your own link, as the organizer"), visit.link("organizer")),
        ],
    )
    return visit.page("people", main)


def delete_page(visit: ClubVisit) -> Page:
    return visit.page("people", DeleteClub(visit.home))
