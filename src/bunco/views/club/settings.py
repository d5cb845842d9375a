"""The organizer's settings, links and files."""

from bunco.views.club import ClubVisit
from bunco.views.club.new import Seats, repeats
from bunco.views.frame import Page
from bunco.views.parts.controls import Options
from bunco.views.view import View


class SettingsPage(View):
    home: str
    name: str
    seats: Seats
    first: str
    repeats: Options
    has_played: bool
    kept: bool
    links: list[tuple[str, str, str]]


class DeleteClub(View):
    home: str


def settings_page(visit: ClubVisit) -> Page:
    say, settings, typed = visit.words.say, visit.club.settings, visit.typed
    main = SettingsPage(
        visit.home,
        typed.get("name", settings.name),
        Seats(typed["seats"], bool(typed["drop-in"]))
        if "seats" in typed
        else Seats(str(settings.seats or ""), not settings.seats),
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
