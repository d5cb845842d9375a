"""The form for planning a party, and the pages for changing it and starting it."""

from dataclasses import replace
from datetime import date

from bunco.club import dates
from bunco.club.actions import Actions
from bunco.club.club import Club, Settings
from bunco.club.party import meeting_of
from bunco.club.settings import new_club
from bunco.game.refusal import Refusal
from bunco.themes import suggested_theme
from bunco.views.club.enter_winners import Pick
from bunco.views.club.screen import STYLES, ClubScreen
from bunco.views.core.fields import Fields, as_shown
from bunco.views.core.frame import Page
from bunco.views.core.view import Content, View
from bunco.views.widgets import themes
from bunco.views.widgets.controls import Box, Field, Fold, Form, Note, problem, submit
from bunco.words.club import starting_early
from bunco.words.language import Words


class PlanPage(View):
    problem: Content
    form: Form


class WhoIsHere(View):
    address: str
    people: list[Pick]


def _fields(words: Words, shown: Fields, today: date, unfolded: bool) -> Content:
    say = words.say
    picker = themes.theme_picker(words, themes.typed_theme(shown), today)
    picker.in_a_row = True
    optional = [
        Field(say("A note for your guests"), "note", shown["note"], rows=3),
        Field(
            say("How many seats?"),
            "seats",
            shown["seats"],
            say("Later guests go on a waiting list."),
            inputmode="numeric",
        ),
    ]
    return [
        Field(say("Title"), "title", shown["title"], required=True),
        Field(
            say("Date and time"), "starts", shown["starts"], required=True, type="datetime-local"
        ),
        Field(say("Place"), "place", shown["place"]),
        picker,
        Box("folds", Fold(say("A note, or a limit on seats"), optional, is_open=unfolded)),
    ]


def _with_details(words: Words, settings: Settings, typed: Fields) -> Settings:
    seats = typed.whole_number("seats", words.say("Seats")) if typed["seats"].strip() else None
    theme = themes.typed_theme(typed)
    return replace(
        settings,
        name=typed["title"],
        place=typed["place"],
        note=typed["note"],
        theme=theme,
        seats=seats,
    )


def plan_page(words: Words, typed: Fields, now: float, refusal: Refusal | None = None) -> Page:
    today = date.fromtimestamp(now)
    shown = Fields(({"theme": suggested_theme(today, words.language)} | typed).items())
    make = submit(words.say("Make the invitation"), style="primary large")
    form = Form(
        [_fields(words, shown, today, bool(refusal)), make], {"timezone": typed["timezone"]}
    )
    main, styles = PlanPage(problem(words, refusal), form), [*STYLES, *themes.STYLES]
    return Page(words.say("Plan a party"), main, styles, script="club/plan.js")


def new_party(words: Words, typed: Fields, timezone: str, now: float) -> Club:
    zone = dates.checked_zone(typed["timezone"] or timezone or "UTC")
    first, currency = dates.read_time(typed["starts"], zone), words.say("USD")
    settings = Settings(
        "", zone.key, first, "none", currency=currency, language=words.language, party=True
    )
    club = new_club(_with_details(words, settings, typed), [], now)
    dates.check_not_past(club, first, now)
    return club


class ChangeParty(ClubScreen):
    paths = ("/party",)
    organizer_only = serves_parties = True
    styles = themes.STYLES

    def instead(self) -> str | None:
        return None if self.party else f"{self.home}/settings"

    def _stored(self, club: Club) -> dict[str, str]:
        settings = club.settings
        return {
            "title": settings.name,
            "starts": meeting_of(club).starts.isoformat(timespec="minutes"),
            "place": settings.place,
            "note": settings.note,
            "theme": settings.theme or "classic",
            "seats": str(settings.seats or ""),
        }

    def content(self) -> Content:
        say, stored, meeting = self.say, self._stored(self.club), meeting_of(self.club)
        shown = Fields((stored | self.typed).items())
        fields = _fields(self.words, shown, meeting.day, bool(shown["note"] or shown["seats"]))
        save = submit(say("Save"), "save", "primary large")
        cancel = submit(say("Cancel the party"), "skip")
        return [
            Form(submit(say("Hold it after all"), "unskip", "gold large"), {}, "stack")
            if meeting.skipped
            else None,
            Form([fields, save], {"was": self.typed["was"] or as_shown(stored)}),
            None if meeting.skipped or meeting.played else Form(cancel, {}, "stack"),
        ]

    def submit(self, act: Actions) -> str:
        typed, before = self.typed, self._stored(act.club)
        if typed["action"] in ("skip", "unskip"):
            act.skip_meeting(meeting_of(act.club).id, typed["action"] == "skip")
            return f"{self.home}/next?changed=1"
        typed["theme"] = themes.typed_theme(typed)
        new = typed.over(before)
        act.change_party(_with_details(self.words, act.club.settings, new), new["starts"])
        is_news = any(new[name] != before[name] for name in ("starts", "place", "note"))
        return f"{self.home}/next" + "?changed=1" * bool(is_news and act.club.active)


class StartParty(ClubScreen):
    paths = ("/meetings/{meeting}/start",)
    organizer_only = serves_parties = True

    def instead(self) -> str | None:
        return f"{self.home}/next" if self.meeting.played else None

    def content(self) -> Content:
        meeting, people = self.meeting, self.in_order(each.id for each in self.club.active)
        picks = [Pick(each, self.name(each), each in meeting.coming) for each in people]
        early = starting_early(self.words, meeting)
        return [
            None if dates.has_begun(self.club, meeting, self.now) else Note(early, "panel caution"),
            WhoIsHere(self.address_of(meeting, "night"), picks),
        ]
