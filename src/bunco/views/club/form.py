"""The fields for a club's settings, shared by the form for a new club and the settings page."""

from dataclasses import replace
from datetime import date
from typing import cast, get_args

from bunco.club.club import Repeat, Settings
from bunco.club.people import seats_for
from bunco.game.prizes.awards import usual_prizes
from bunco.game.refusal import Malformed
from bunco.views.core.fields import Fields, as_shown
from bunco.views.core.view import Content, View
from bunco.views.host.setup.form import SetupForm, rules_as_text
from bunco.views.host.setup.sections import Radio, house_notes_field, rules_section
from bunco.views.host.stakes import stakes_fields
from bunco.views.host.stakes.form import StakesForm
from bunco.views.widgets.controls import Box, Field, Select, options
from bunco.views.widgets.themes import theme_picker, typed_theme
from bunco.words.language import LANGUAGES, Words, words_in
from bunco.words.money import checked_currency, read_amount, typed_amount


class Seats(View):
    number: str
    drop_in: bool


class Ways(View):
    ways: list[Radio]


def schedule_fields(words: Words, first: str, repeat: str) -> Content:
    say = words.say
    repeats = {
        "monthly": say("Monthly, like the 2nd Thursday"),
        "monthly-last": say("Monthly, like the last Thursday"),
        "weekly": say("Every week"),
        "none": say("No fixed day"),
    }
    return [
        Field(say("The next meeting"), "first", first, required=True, type="datetime-local"),
        Select(say("And then"), "repeat", options(repeats, repeat)),
    ]


def repeat_in(typed: str) -> Repeat:
    if typed not in get_args(Repeat):
        raise Malformed("bad-choice", option="repeat", value=typed, choices=[*get_args(Repeat)])
    return cast(Repeat, typed)


def _stored_fields(settings: Settings) -> dict[str, str]:
    return {
        "name": settings.name,
        "place": settings.place,
        "note": settings.note,
        "house-notes": settings.house_notes,
        "theme": settings.theme or "classic",
        "way": "paper" if settings.caller_mode else "phones",
        "seats": str(settings.seats or ""),
        "drop-in": "on" if settings.seats is None else "",
        "timezone": settings.timezone,
        "language": settings.language,
        "currency": settings.currency,
        "dues": typed_amount(settings.dues, settings.currency) if settings.dues else "",
        "dues-per": settings.dues_per,
    }


class SettingsForm:
    """The stored `settings`, with whatever was edited in the `typed` form."""

    def __init__(self, words: Words, settings: Settings, typed: Fields) -> None:
        self._words, self._settings, self._typed = words, settings, typed
        stored = _stored_fields(settings)
        typed.update({"theme": typed_theme(typed)} if "theme" in typed else {})
        prizes = settings.stakes.prizes
        usual = usual_prizes(settings.rules, settings.preset, on_wins=True)
        stakes = StakesForm.of(settings.stakes, usual if prizes is None else prizes)
        stakes.pot["currency"] = settings.currency
        self._rules = SetupForm(preset=settings.preset, options=rules_as_text(settings.rules))
        self.was = typed["was"] or as_shown(stored | stakes.parts() | {"rules": self._rules_text})
        # An unchecked box is not posted, but any other missing field was not on the page.
        posted = {name: stored[name] for name in stored if name in typed or name == "drop-in"}
        self.fields = stored | (typed.over(posted) if "name" in typed else {})
        self._stakes = (
            StakesForm.posted(typed).over(stakes, typed.was) if "prizes" in typed else stakes
        )
        self._stakes.pot["currency"] = self.fields["currency"]
        if "preset" in typed:
            current, self._rules = self._rules, SetupForm.posted(typed)
            self._rules = self._rules if self._rules_text != typed.was.get("rules") else current

    @property
    def _rules_text(self) -> str:
        return repr((self._rules.preset, self._rules.options))

    def read(self, members: int) -> Settings:
        fields, say = Fields(self.fields.items()), self._words.say
        currency = checked_currency(fields["currency"].strip().upper())
        seats = fields.whole_number("seats", say("Seats")) if fields["seats"].strip() else None
        return replace(
            self._settings,
            name=fields["name"],
            place=fields["place"],
            note=fields["note"],
            house_notes=fields["house-notes"],
            theme=fields["theme"],
            caller_mode=fields["way"] == "paper",
            seats=None
            if fields["drop-in"]
            else (seats_for(members) or None)
            if seats is None
            else seats,
            timezone=fields["timezone"].strip(),
            language=fields["language"] if fields["language"] in LANGUAGES else "",
            currency=currency,
            dues=read_amount(fields["dues"].strip() or "0", currency),
            dues_per="year" if fields["dues-per"] == "year" else "meeting",
            stakes=self._stakes.stakes(),
            preset=self._rules.preset,
            rules=self._rules.rules,
        )

    def name(self) -> Field:
        return Field(self._words.say("The club's name"), "name", self.fields["name"], required=True)

    def way(self) -> Ways:
        say = self._words.say
        ways = {
            "paper": (say("Paper score cards"), say("Enter the winners afterward.")),
            "phones": (say("Phones at the tables"), say("Tap who won each round.")),
        }
        return Ways([Radio("way", way, way == self.fields["way"], *ways[way]) for way in ways])

    def money(self) -> Content:
        say, fields = self._words.say, self.fields
        per = options(
            {"meeting": say("Each meeting"), "year": say("Each year")}, fields["dues-per"]
        )
        dues = Field(say("Dues, if any"), "dues", fields["dues"], inputmode="decimal")
        return [
            Field(say("Currency"), "currency", fields["currency"]),
            Box("pair", [dues, Select(say("How often?"), "dues-per", per)]),
            stakes_fields(self._words, self._stakes, with_currency=False),
        ]

    def theme(self, today: date) -> Content:
        return theme_picker(self._words, self.fields["theme"], today)

    def rules(self) -> Content:
        own = house_notes_field(self._words, self.fields["house-notes"])
        return [rules_section(self._words, self._rules, {}), own]

    def place_and_seats(self) -> Content:
        say, fields = self._words.say, self.fields
        return [
            Field(say("Where, if not at the host's"), "place", fields["place"]),
            Seats(fields["seats"], bool(fields["drop-in"])),
            Field(say("Time zone"), "timezone", fields["timezone"]),
        ]

    def note_and_language(self) -> Content:
        say, languages = self._words.say, {each: words_in(each).own_name for each in LANGUAGES}
        return [
            Field(say("A note for every meeting"), "note", self.fields["note"], rows=3),
            Select(
                say("The calendar's language"),
                "language",
                options(languages, self.fields["language"]),
            ),
        ]
