"""The organizer's settings for the club."""

from dataclasses import replace

from bunco.club.actions import Actions
from bunco.club.club import Club
from bunco.views.club.form import SettingsForm
from bunco.views.club.screen import ClubScreen
from bunco.views.core.view import Content
from bunco.views.host import stakes
from bunco.views.host.setup.form import with_option_label
from bunco.views.widgets import themes
from bunco.views.widgets.controls import Box, Fold, Form, Note, Problem, buttons, problem, submit
from bunco.words.club import language_of


class ClubSettings(ClubScreen):
    paths = ("/settings",)
    organizer_only = True
    styles = (*stakes.STYLES, *themes.STYLES)

    def _form(self, club: Club) -> SettingsForm:
        return SettingsForm(
            self.words, replace(club.settings, language=language_of(club)), self.typed
        )

    @property
    def problem(self) -> Problem | None:
        return problem(self.words, self.refusal and with_option_label(self.words, self.refusal))

    def content(self) -> Content:
        say, form, refused = self.say, self._form(self.club), bool(self.refusal)
        folds = [
            Fold(
                say("Dues, buy-in and prizes"),
                form.money(),
                is_open=refused or "money" in self.params,
            ),
            Fold(say("Theme"), form.theme(self.club.wall_time(self.now)), is_open=refused),
            Fold(say("Rules"), form.rules(), is_open=refused),
            Fold(
                say("Place, seats and more"),
                [form.place_and_seats(), form.note_and_language()],
                is_open=refused,
            ),
        ]
        save = submit(say("Save"), style="primary large")
        return [
            Note(say("Saved."), "panel caution") if "saved" in self.params else None,
            Form(
                [Box("panel", [form.name(), form.way()]), Box("panel folds", folds), save],
                {"was": form.was},
                "stack",
            ),
            buttons(
                self.button("schedule", say("Change the schedule"), "grows"),
                self.button("links", say("Links and backup"), "grows"),
            ),
        ]

    def submit(self, act: Actions) -> str:
        act.change_settings(self._form(act.club).read(len(act.club.members)))
        return f"{self.home}/settings?saved=1"
