"""Messages for the host about a guest list, shared by the form and the command line."""

from bunco.files.guest_list.rows import Column, GuestList, Role, Row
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
        "order": say("Order number"),
        "paid": say("Paid or not"),
        "amount": say("Amount paid"),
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
            return say("a heading")
        case "footer":
            return say("a total or a note")
        case "no-name":
            return say("no name")
        case "address-only":
            return say("an address or a number, but no name")
        case "hidden":
            return say("hidden or struck out in the sheet")
        case "not-coming" | "unsure":
            return say("answered “%(answer)s”", answer=text) if text else say("has not answered")
        case "refunded":
            return say("the payment says “%(text)s”", text=text)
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
        case "wheelchair":
            return say("mentions a wheelchair; under Seats, anyone can stay at one table")


def list_notes(words: Words, guests: GuestList) -> list[str]:
    """Return the notes about the list as a whole."""
    say, names, notes = words.say, guests.names, []
    if guests.has_banquet_tables:
        notes.append(say("The list's tables seat more than four, so each is seated as a group."))
    for table, players in {} if guests.has_banquet_tables else guests.tables().items():
        if len(players) > 4:
            note = say(
                "Table %(table)s seats four, so these guests start at another table: %(names)s.",
                table=table,
                names=quoted(words.listing(names[each - 1] for each in players[4:]), LONGEST_NOTE),
            )
            notes.append(note)
    for choice in guests.choices:
        if choice.chosen and choice.of == "sheet":
            name = quoted(choice.key, LONGEST_QUOTE)
            notes.append(say("The file has several sheets. “%(name)s” was read.", name=name))
        if choice.chosen and choice.of == "encoding":
            notes.append(
                say(
                    "Accented letters may have been read wrong. Is this right: %(sample)s?",
                    sample=quoted(choice.sample, LONGEST_QUOTE),
                )
            )
    return notes


def report_lines(words: Words, guests: GuestList) -> list[str]:
    """Return a line for each column, each row that is left out or in doubt, and each note."""

    def line(row: Row) -> str:
        shown, why = quoted(row.name or row.text, LONGEST_QUOTE), reason_for(words, row)
        if row.ticked:
            return words.say("This is in doubt: %(row)s (%(why)s)", row=shown, why=why)
        return words.say("This is left out: %(row)s (%(why)s)", row=shown, why=why)

    columns = [_column_line(words, each) for each in guests.columns] if guests.columns[1:] else []
    return [*columns, *(line(row) for row in guests.rows if row.why), *list_notes(words, guests)]


def _column_line(words: Words, column: Column) -> str:
    about = {
        "number": column.at + 1,
        "heading": quoted(column.heading or ", ".join(column.samples)),
    }
    if column.role == "ignore":
        return words.say("Column %(number)s (%(heading)s) is ignored.", **about)
    role = role_labels(words)[column.role]
    if counted := [quoted(each.text) for each in column.values if each.counts and each.text]:
        role += f" ({', '.join(counted[:MOST_VALUES])})"
    return words.say("Column %(number)s (%(heading)s) is used: %(role)s.", role=role, **about)
