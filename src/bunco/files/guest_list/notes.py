"""Messages for the host about a guest list, shared by the form and the command line."""

from bunco.files.guest_list.rows import Column, GuestList, Role, Row
from bunco.files.sheets.grid import Choice
from bunco.words.language import Words
from bunco.words.refusals import quoted

LONGEST_QUOTE, LONGEST_NOTE = 80, 300
MOST_VALUES = 30


def role_labels(words: Words) -> dict[Role, str]:
    say = words.say
    return {
        "name": say("Name"),
        "first": say("First name"),
        "last": say("Last name"),
        "coming": say("Coming or not"),
        "table": say("Table or group"),
        "table-down": say("Table, named once"),
        "order": say("Order number"),
        "paid": say("Paid or not"),
        "amount": say("Amount paid"),
        "total": say("Paid per order"),
        "due": say("Amount due"),
        "tickets": say("Number of tickets"),
        "phone": say("Phone"),
        "address": say("Address"),
        "member": say("Member or substitute"),
        "ignore": say("Ignore"),
    }


def reason_for(words: Words, row: Row) -> str:
    say, text = words.say, quoted(row.text, LONGEST_QUOTE)
    match row.why:
        case "":
            return ""
        case "heading":
            return say("a heading, a total or a note")
        case "no-name":
            return say("no name")
        case "hidden":
            return say("hidden or struck out in the sheet")
        case "not-coming":
            return say("answered “%(text)s”", text=text) if text else say("has not answered")
        case "remark":
            return say("the list says “%(text)s”", text=text)
        case "answered-again":
            return say("answered again, farther down")
        case "second-ticket":
            return say("a ticket with no name, bought by %(name)s", name=text)
        case "two-in-one":
            return say("from “%(text)s”", text=text)
        case "same-name":
            return say("another %(name)s is on the list", name=text)
        case "odd":
            return say("does not look like one person's name")
        case "odd-amount":
            return say("“%(text)s” is not an amount, so the usual price counts", text=text)
        case "part-paid":
            return say("%(text)s is due, but only the part that is paid counts", text=text)
        case "wheelchair":
            return say("mentions a wheelchair; under Seats, anyone can stay at one table")


def list_notes(words: Words, guests: GuestList) -> list[str]:
    """Return the notes about the list as a whole."""
    say, names, notes = words.say, guests.names, []
    if guests.has_banquet_tables:
        return [say("The list's tables seat more than four, so each is seated as a group.")]
    for wish in guests.wishes():
        if wish.table and (left_over := [names[player - 1] for player in wish.players[4:]]):
            note = say(
                "Table %(table)s seats four, so these guests start at another table: %(names)s.",
                table=wish.table,
                names=quoted(words.listing(left_over), LONGEST_NOTE),
            )
            notes.append(note)
    return notes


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
    rows, notes = (line(row) for row in guests.rows if row.why), list_notes(words, guests)
    return [*columns, *rows, *notes, *(_choice_line(words, c) for c in guests.choices if c.chosen)]


def _choice_line(words: Words, choice: Choice) -> str:
    say, text = words.say, quoted(choice.sample, LONGEST_QUOTE)
    if choice.of == "sheet":
        return say("The file has several sheets. “%(name)s” was read.", name=text)
    return say("Accented letters may have been read wrong. Is this right: %(sample)s?", sample=text)


def _column_line(words: Words, column: Column) -> str:
    heading = quoted(column.heading or ", ".join(column.samples))
    about = {"number": column.at + 1, "heading": heading}
    if column.role == "ignore":
        return words.say("Column %(number)s (%(heading)s) is ignored.", **about)
    role = role_labels(words)[column.role]
    if counted := [quoted(each.text) for each in column.values if each.counts and each.text]:
        role += f" ({', '.join(counted[:MOST_VALUES])})"
    return words.say("Column %(number)s (%(heading)s) is used: %(role)s.", role=role, **about)
