"""The list of who changed what."""

from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content, View
from bunco.views.widgets.controls import dotted
from bunco.words.club import what_changed, when, who


class ChangeList(View):
    lines: list[tuple[str, str]]


class Changes(ClubScreen):
    paths = ("/changes",)
    serves_parties = True

    def check_admission(self) -> None:
        super().check_admission()
        if self.party:
            self.check_is_organizer()

    def content(self) -> Content:
        club, words = self.club, self.words
        return ChangeList(
            [
                (
                    dotted([when(words, club.wall_time(each.at)), who(words, club, each.by)]),
                    what_changed(words, club, each),
                )
                for each in reversed(club.changes.values())
            ]
        )
