"""The view of an imported guest list, for the host to review and correct."""

from typing import NamedTuple

from markupsafe import Markup

from bunco.files.guest_list import GuestList, Row
from bunco.files.guest_list.notes import ROLE_LABELS, list_notes, reason_for
from bunco.files.guest_list.rows import Column
from bunco.files.sheets import LARGEST_FILE
from bunco.views.core.view import Content, View, render
from bunco.views.widgets import columns
from bunco.views.widgets.controls import Options, Upload, dotted, options
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.words.language import Words
from bunco.words.refusals import quoted

STYLES = ("widgets/guest_list/guest_list.css",)
MOST_UNFOLDED = 16
# The reasons that ask nothing of the host, since the columns above the rows explain them.
_EXPLAINED = ("", "not-coming", "second-ticket")


class GuestRow(NamedTuple):
    at: int
    name: str
    ticked: bool
    detail: str
    label: str


class GuestRows(View):
    lines: list[GuestRow]


class ReadingChoice(View):
    label: str
    name: str
    choices: Options


class ReadingTick(View):
    label: str
    name: str
    checked: bool


class ListReview(View):
    carried: str
    notes: list[str]
    choices: Content
    columns: Content
    start: ReadingChoice | None
    doubts: GuestRows | None
    heading: str
    rest: GuestRows
    is_long: bool
    upload: Upload


def guest_file(words: Words, label: str = "") -> Upload:
    most = LARGEST_FILE // 1_000_000
    label = label or words.say(
        "A spreadsheet, a text file or contacts, up to %(most)s MB", most=most
    )
    return Upload(label, "guest-file", "import-guests", LARGEST_FILE)


def names_found_message(words: Words, box: GuestBox) -> str:
    if not box.review.source and not box.lines:
        return ""
    return words.count(
        "%(num)s name is in the list. Check it, then go on.",
        "%(num)s names are in the list. Check them, then go on.",
        len(GuestList(box.rows).names) + len(box.lines),
    )


def rendered_review(words: Words, box: GuestBox, for_a_night: bool) -> Markup:
    """Render the list for review, with doubtful rows first. Slow for a long list."""
    say, review, rows = words.say, box.review, box.rows
    if not review.source:
        return Markup()
    guests = review.guests
    has_payments = guests.paid() is not None
    lines = [_line(words, at, row, guests.rows[at], has_payments) for at, row in enumerate(rows)]
    shows_columns = len(guests.columns) > 1 or guests.start > 0
    explained = _EXPLAINED if shows_columns else ("",)
    doubts = [line for line in lines if rows[line.at].why not in explained]
    rest = [line for line in lines if rows[line.at].why in explained]
    notes = list_notes(words, GuestList(rows))
    notes += [say("More rows are left out than can be shown.")] * bool(review.unshown)
    top = options({at: quoted(text) for at, text in enumerate(guests.top)}, str(guests.start))
    uncheck = say("Uncheck anyone who isn't coming") if for_a_night else say("The names")
    view = ListReview(
        box.carried,
        notes,
        _choices(words, box, for_a_night),
        columns.Columns([_column(words, each) for each in guests.columns])
        if shows_columns
        else None,
        ReadingChoice(say("The list starts at"), "start", top) if len(guests.top) > 1 else None,
        GuestRows(doubts) if doubts else None,
        say("The other names") if doubts else uncheck,
        GuestRows(rest),
        len(rest) > MOST_UNFOLDED,
        guest_file(words, say("Choose a corrected file, or one with more names")),
    )
    return render(words, view)


def _column(words: Words, column: Column) -> columns.Column:
    say, labels = words.say, {role: words.say(label) for role, label in ROLE_LABELS.items()}
    shown = columns.column_of(words, column.at, column.heading, column.samples, column.role, labels)
    questions = {
        "coming": say("Which are coming?"),
        "table": say("Which are groups that start together?"),
        "paid": say("Which have paid?"),
        "member": say("Which are substitutes?"),
    }
    values = [
        columns.Value(quoted(each.text) or say("(empty)"), words.number(each.rows), each.counts)
        for each in column.values
    ]
    return shown._replace(question=questions.get(column.role, ""), values=values)


def _choices(words: Words, box: GuestBox, for_a_night: bool) -> Content:
    say, review = words.say, box.review
    found: list[Content] = []
    for of, label in (("sheet", say("Which sheet?")), ("encoding", say("Which is spelled right?"))):
        if ways := [each for each in review.guests.choices if each.of == of]:
            chosen = next(each.key for each in ways if each.chosen)
            found.append(ReadingChoice(label, of, options({w.key: w.sample for w in ways}, chosen)))
    if review.earlier:
        before = len(GuestList(review.earlier).names)
        label = say("Also keep the names from before (%(num)s)", num=before)
        found.append(ReadingTick(label, "keep-earlier", review.kept))
    tickets = sum(row.why == "second-ticket" for row in review.guests.rows)
    if tickets and for_a_night:
        label = say("Hold a seat for each ticket that has no name (%(num)s)", num=tickets)
        found.append(ReadingTick(label, "hold-seats", bool(review.how.guest_of)))
    return found


def _line(words: Words, at: int, row: Row, as_read: Row, has_payments: bool) -> GuestRow:
    has_payments = has_payments and row.why != "heading"
    group = row.group and words.say("group %(name)s", name=quoted(row.group))
    if row.group.isdecimal():
        group = words.say("table %(number)s", number=quoted(row.group))
    details = [
        "" if as_read.name or row.why == "second-ticket" else quoted(row.text, 120),
        reason_for(words, row),
        group,
        (words.say("paid") if row.paid else words.say("not paid")) if has_payments else "",
        quoted(row.amount) if row.amount != "0" else "",
        words.say("substitute") if row.substitute else "",
        row.phone,
    ]
    return GuestRow(at, row.name, row.ticked, dotted(details), row.name or dotted(details))
