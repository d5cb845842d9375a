"""The page for pasting years of winners from a spreadsheet, and reviewing them."""

from datetime import date
from typing import cast, get_args

from babel.dates import format_date
from markupsafe import Markup

from bunco.club.actions import Actions
from bunco.club.club import Club
from bunco.club.people import MOST_NAMES
from bunco.files.past_winners import MOST_COLUMNS, PastSheet, Role, read_past_winners, sheet_as_text
from bunco.files.sheets import LARGEST_FILE
from bunco.files.sheets.grid import samples_in
from bunco.game.refusal import Malformed
from bunco.views.club.screen import ClubScreen
from bunco.views.core.fields import Fields
from bunco.views.core.view import Content, render
from bunco.views.widgets.columns import Columns, column_of
from bunco.views.widgets.controls import (
    Box,
    Field,
    Fold,
    Form,
    Note,
    Panel,
    Select,
    Upload,
    options,
    submit,
)
from bunco.words.language import Words
from bunco.words.refusals import explain, quoted

PROBLEMS_SHOWN = 20
# With more unknown names than this, they can be matched only to the club's own people.
MOST_MATCHED_TOGETHER = 100


class PastWinners(ClubScreen):
    paths = ("/winners/import",)
    organizer_only = takes_files = True
    tab = "winners"
    _sheet: PastSheet | None = None
    _review = Markup()

    async def prepare(self) -> None:
        run, typed = self.live_club.worker.run, self.typed
        if typed["action"] == "upload":
            typed["sheet"] = await run(sheet_as_text, typed.file("file"))
        today = self.club.wall_time(self.now).date()
        self._sheet, self._review = await run(_read, self.words, self.club, typed, today)

    @property
    def is_preview(self) -> bool:
        """Show the review again if it did not ask about every unknown name."""
        names = _unknown_names(self.club, self._sheet) if self._sheet else []
        return self.typed["action"] != "add" or any(_field(n) not in self.typed for n in names)

    def content(self) -> Content:
        say = self.say
        help = say("Copy the cells from your spreadsheet: a row per date and a column per prize.")
        sheet = Field(say("Past winners"), "sheet", self.typed["sheet"], help, rows=8)
        review = submit(say("Check the sheet"), "review", "" if self._review else "primary large")
        if not self._review:
            upload = Upload(say("Or choose a file"), "file", "upload", LARGEST_FILE)
            return Form([sheet, review, upload], {})
        edit = Box("panel folds", Fold(say("Correct the sheet"), [sheet, review]))
        return Form([self._review, edit], {}, "stack")

    def submit(self, act: Actions) -> str:
        assert self._sheet
        names = _unknown_names(act.club, self._sheet)
        same_as = {name.casefold(): self.typed[_field(name)] or name for name in names}
        act.add_past_winners(self._sheet.nights, same_as)
        years = [night.day.year for night in self._sheet.nights] or [self.club.settings.first.year]
        return f"{self.home}/winners?since={min(years)}-01-01&until={max(years)}-12-31"


def _field(name: str) -> str:
    return f"same-{name.casefold()}"


def _unknown_names(club: Club, sheet: PastSheet) -> list[str]:
    known, found = {each.name.casefold() for each in club.people.values()}, dict[str, str]()
    for night in sheet.nights:
        for name in (night.host, *(name for prize in night.prizes for name in prize.winners)):
            found.setdefault(name.casefold(), name)
    return [name for key, name in found.items() if key and key not in known]


def _read(words: Words, club: Club, typed: Fields, today: date) -> tuple[PastSheet, Markup]:
    """Read the sheet and render its review. This runs in a worker."""
    given = ((at, typed[f"role-{at}"]) for at in range(MOST_COLUMNS))
    roles = {at: cast(Role, role) for at, role in given if role in get_args(Role)}
    day_first = typed.get("order", "month" if words.language == "en" else "day") == "day"
    sheet = read_past_winners(typed["sheet"], club.settings.currency, today, roles, day_first)
    unknown = sorted(_unknown_names(club, sheet), key=words.name_order)
    if len(unknown) + len(club.people) > MOST_NAMES:
        raise Malformed("too-many-names", most=MOST_NAMES)
    review = [
        _summary(words, club, sheet),
        _columns(words, sheet),
        _names(words, club, typed, unknown),
    ]
    add = submit(words.say("Add these winners"), "add", "primary large") if sheet.nights else None
    return sheet, render(words, [review, add])


def _summary(words: Words, club: Club, sheet: PastSheet) -> Panel:
    say, days = words.say, sorted(night.day for night in sheet.nights)
    heading = words.count("%(num)s night found", "%(num)s nights found", len(days))
    known = {meeting.day for meeting in club.meetings.values() if meeting.played}.intersection(days)
    lines = []
    if days:
        first, last = (format_date(day, "long", words.locale) for day in (days[0], days[-1]))
        lines.append(Note(say("From %(first)s to %(last)s.", first=first, last=last), ""))
    if known:
        lines.append(
            Note(say("Dates that already have results, and keep them: %(num)s.", num=len(known)))
        )
    for row, why in sheet.left_out[:PROBLEMS_SHOWN]:
        text = say("This is left out: %(row)s (%(why)s)", row=quoted(row), why=explain(words, why))
        lines.append(Note(text, "problem"))
    if more := len(sheet.left_out[PROBLEMS_SHOWN:]):
        lines.append(Note(say("More rows that are left out: %(num)s.", num=more), "problem"))
    return Panel(heading, lines)


def _columns(words: Words, sheet: PastSheet) -> Panel:
    say, order = words.say, None
    labels = {
        "date": say("Date"),
        "prize": say("Prize"),
        "host": say("Host"),
        "ignore": say("Ignore"),
    }
    if sheet.day_first is not None:
        orders = {"month": say("March 4"), "day": say("April 3")}
        chosen = options(orders, "day" if sheet.day_first else "month")
        order = Select(say("What does 3/4 mean?"), "order", chosen)
    found = enumerate(zip(sheet.headings, samples_in(sheet.rows), sheet.roles, strict=False))
    columns = Columns([column_of(words, at, *column, labels) for at, column in found if column[1]])
    return Panel(say("What is in each column?"), [columns, order])


def _names(words: Words, club: Club, typed: Fields, unknown: list[str]) -> Panel | None:
    known = sorted((each.name for each in club.people.values()), key=words.name_order)
    others = known + unknown * (len(unknown) <= MOST_MATCHED_TOGETHER)

    def who(name: str) -> Select:
        same = {each: words.say("Same as %(name)s", name=each) for each in others if each != name}
        choices = {"": words.say("A past member")} | same
        # A sheet often has only first names.
        alike = [each for each in known if each.casefold().startswith(f"{name.casefold()} ")]
        likely = alike[0] if len(alike) == 1 else ""
        return Select(name, _field(name), options(choices, typed.get(_field(name), likely)))

    return Panel(words.say("Who are these?"), [*map(who, unknown)]) if unknown else None
