"""Messages for the host about a guest list, shared by the form and the command line."""

from bunco.files.guest_list.rows import Column, GuestList, Role, Row, Why
from bunco.game.rules.options import N_
from bunco.words.language import Words
from bunco.words.refusals import quoted

LONGEST_QUOTE, MOST_VALUES = 80, 30
ROLE_LABELS: dict[Role, str] = {
    "name": N_("Name"),
    "first": N_("First name"),
    "last": N_("Last name"),
    "coming": N_("Coming or not"),
    "table": N_("Table or group"),
    "table-down": N_("Table, named once"),
    "order": N_("Order number"),
    "paid": N_("Paid or not"),
    "amount": N_("Amount paid"),
    "total": N_("Paid per order"),
    "tickets": N_("Number of tickets"),
    "phone": N_("Phone"),
    "address": N_("Address"),
    "member": N_("Member or substitute"),
    "ignore": N_("Ignore"),
}
_REASONS: dict[Why, str] = {
    "heading": N_("a heading, a total or a note"),
    "no-name": N_("no name"),
    "hidden": N_("hidden or struck out in the sheet"),
    "not-coming": N_("answered “%(text)s”"),
    "answered-again": N_("answered again, farther down"),
    "remark": N_("the list says “%(text)s”"),
    "second-ticket": N_("a ticket with no name, bought by %(text)s"),
    "two-in-one": N_("from “%(text)s”"),
    "same-name": N_("another %(text)s is on the list"),
    "odd": N_("does not look like one person's name"),
    "odd-amount": N_("“%(text)s” is not an amount, so the usual price counts"),
}
_FULL = N_("More than four are listed at table %(tables)s, so Bunco picks where they start.")
_CHOICES = {
    "sheet": N_("The file has several sheets. “%(text)s” was read."),
    "encoding": N_("Accented letters may have been read wrong. Is this right: %(text)s?"),
}


def reason_for(words: Words, row: Row) -> str:
    if row.why == "not-coming" and not row.text:
        return words.say("has not answered")
    return row.why and words.say(_REASONS[row.why], text=quoted(row.text, LONGEST_QUOTE))


def list_notes(words: Words, guests: GuestList) -> list[str]:
    """Return the notes about the list as a whole."""
    full = sorted(wish.table for wish in guests.wishes() if wish.table and wish.players[4:])
    return [words.say(_FULL, tables=quoted(words.listing(full), LONGEST_QUOTE))] if full else []


def report_lines(words: Words, guests: GuestList) -> list[str]:
    """Return a line for each column, each row that is left out or in doubt, and each note."""

    def line(row: Row) -> str:
        shown, why = quoted(row.name or row.text, LONGEST_QUOTE), reason_for(words, row)
        if row.ticked:
            return words.say("This is in doubt: %(row)s (%(why)s)", row=shown, why=why)
        if row.why == "second-ticket":
            return words.say("This is left out: %(why)s", why=why)
        return words.say("This is left out: %(row)s (%(why)s)", row=shown, why=why)

    columns = [_column_line(words, each) for each in guests.columns] if guests.columns[1:] else []
    rows, chosen = [line(r) for r in guests.rows if r.why], [c for c in guests.choices if c.chosen]
    choices = [words.say(_CHOICES[c.of], text=quoted(c.sample, LONGEST_QUOTE)) for c in chosen]
    return [*columns, *rows, *list_notes(words, guests), *choices]


def _column_line(words: Words, column: Column) -> str:
    heading = quoted(column.heading or ", ".join(column.samples))
    about = {"number": column.at + 1, "heading": heading}
    if column.role == "ignore":
        return words.say("Column %(number)s (%(heading)s) is ignored.", **about)
    role = words.say(ROLE_LABELS[column.role])
    if counted := [quoted(each.text) for each in column.values if each.counts and each.text]:
        role += f" ({', '.join(counted[:MOST_VALUES])})"
    return words.say("Column %(number)s (%(heading)s) is used: %(role)s.", role=role, **about)
