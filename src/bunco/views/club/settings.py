"""The organizer's settings, links and files."""

from bunco.club.club import Club
from bunco.live.access.keys import CLUB_ORGANIZER
from bunco.views.club.new import Seats, repeats
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import as_shown
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import Options, options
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


class ClubSettings(ClubScreen):
    paths = ("/settings",)
    organizer_only = True
    tab = "people"

    def content(self) -> Content:
        say, settings, typed = self.words.say, self.club.settings, self.typed
        stored = settings_fields(self.club)
        fields = typed if typed["action"] == "settings" else stored
        return SettingsPage(
            self.home,
            fields["name"],
            Seats(fields["seats"], bool(fields["drop-in"])),
            options({each: words_in(each).own_name for each in LANGUAGES}, fields["language"]),
            typed["was"] or as_shown(stored),
            typed["first"],
            repeats(self.words, typed.get("repeat", settings.repeat)),
            any(meeting.night for meeting in self.club.meetings.values()),
            "kept" in self.params,
            [
                ("member", say("The club's link"), self.link()),
                ("organizer", say("Your own link, as the organizer"), self.link(CLUB_ORGANIZER)),
            ],
        )


class Delete(ClubScreen):
    paths = ("/delete",)
    organizer_only = True
    tab = "people"

    def content(self) -> Content:
        return DeleteClub(self.home)
