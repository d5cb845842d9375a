"""The view of an imported guest list, for the host to review and correct."""

from typing import NamedTuple

from markupsafe import Markup

from bunco.files.guest_list import LARGEST_FILE, Row, list_notes, reason_for
from bunco.views.core.view import View, render
from bunco.views.widgets.controls import Upload, dotted
from bunco.views.widgets.guest_list.box import GuestBox
from bunco.words.language import Words
from bunco.words.refusals import quoted

STYLES = ("widgets/guest_list/guest_list.css",)
MOST_UNFOLDED = 40


class GuestRow(NamedTuple):
    at: int
    name: str
    ticked: bool
    detail: str
    label: str


class GuestRows(View):
    lines: list[GuestRow]


class Ways(View):
    heading: str
    choices: list[tuple[str, str, bool]]


class ListReview(View):
    carried: str
    notes: list[str]
    question: list[Ways]
    doubts: GuestRows | None
    heading: str
    rest: GuestRows | None
    folded: str
    other_ways: list[Ways]
    again: Upload | None


def guest_file(words: Words) -> Upload:
    most = LARGEST_FILE // 1_000_000
    label = words.say("A spreadsheet or a text file, up to %(most)s MB", most=most)
    return Upload(label, "guest-file", "import-guests", LARGEST_FILE)


def names_found_message(words: Words, box: GuestBox) -> str:
    if not box.review.guests.rows and not box.lines:
        return ""
    return words.count(
        "%(num)s name is in the list. Check it, then go on.",
        "%(num)s names are in the list. Check them, then go on.",
        len(box.review.guests.names) + len(box.lines),
    )


def rendered_review(words: Words, box: GuestBox, heading: str = "") -> Markup:
    """Render the list for review, with doubtful rows first. Slow for a long list."""
    review, guests = box.review, box.review.guests
    if not guests.rows and not guests.choices:
        return Markup()
    lines = [_line(words, at, row) for at, row in enumerate(guests.rows)]
    doubts = [line for line in lines if guests.rows[line.at].why]
    rest = [line for line in lines if not guests.rows[line.at].why]
    ways, notes = _ways(words, box), list_notes(words, guests)
    asked = [ways.pop(of) for of in [*ways] if of != "column" or guests.unclear]
    if review.unshown:
        notes.append(words.say("More rows are left out than can be shown."))
    too_large = Upload(words.say("To read it another way, choose the file again"), "again", "", 0)
    folded = words.count("%(num)s more name", "%(num)s more names", len(rest))
    if not doubts:
        folded = words.count("%(num)s name", "%(num)s names", len(rest))
    view = ListReview(
        box.carried,
        notes,
        asked,
        GuestRows(doubts) if doubts else None,
        heading or words.say("Untick those who are away"),
        GuestRows(rest) if rest else None,
        folded if len(rest) > MOST_UNFOLDED else "",
        [*ways.values()],
        too_large if guests.choices and not review.source else None,
    )
    return render(words, view)


def _line(words: Words, at: int, row: Row) -> GuestRow:
    group = row.group and words.say("group %(name)s", name=quoted(row.group))
    if row.group.isdecimal():
        group = words.say("table %(number)s", number=quoted(row.group))
    details = [
        "" if row.name else quoted(row.text, 120),
        reason_for(words, row),
        group,
        words.say("paid") if row.paid else "",
        words.say("substitute") if row.substitute else "",
    ]
    return GuestRow(at, row.name, row.ticked, dotted(details), row.name or dotted(details))


def _ways(words: Words, box: GuestBox) -> dict[str, Ways]:
    headings = {
        "sheet": words.say("Which sheet?"),
        "column": words.say("Which of these are the names?"),
        "encoding": words.say("Which is spelled right?"),
    }
    ways: dict[str, Ways] = {}
    for each in box.review.guests.choices:
        choice = (f"{each.of}:{each.key}", each.sample, each.chosen)
        ways.setdefault(each.of, Ways(headings[each.of], [])).choices.append(choice)
    return ways
