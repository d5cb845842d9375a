"""Messages for the host about a guest list, shared by the form and the command line."""

from bunco.files.guest_list.rows import GuestList, Row
from bunco.words.language import Words
from bunco.words.refusals import quoted

LONGEST_QUOTE = 80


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
            return say("hidden in the sheet")
        case "not-coming" | "unsure":
            return say("answered “%(answer)s”", answer=text)
        case "no-answer":
            return say("has not answered")
        case "tickets":
            tickets, _, names = text.partition("/")
            named = say("1 name") if names == "1" else say("%(names)s names", names=names)
            return say("%(tickets)s tickets, %(names)s", tickets=tickets, names=named)
        case "two-in-one":
            return say("from “%(text)s”", text=text)
        case "brought":
            return say("comes with %(name)s", name=text)
        case "same-name":
            return say("another %(name)s is on the list", name=text)
        case "number":
            return say("may have an address or a number in it")
        case "family":
            return say("may be more than one person")
        case "wheelchair":
            return say("mentions a wheelchair; under Seats, anyone can stay at one table")


def list_notes(words: Words, guests: GuestList) -> list[str]:
    """Return the notes about the list as a whole."""
    say, notes = words.say, []
    if guests.seats > len(guests.names):
        seats, names = words.number(guests.seats), words.number(len(guests.names))
        notes.append(
            say(
                "The tickets come to %(seats)s seats, but there are %(names)s names.",
                seats=seats,
                names=names,
            )
        )
    if guests.unused_question:
        notes.append(
            say(
                "Some have No in the column “%(column)s”. Nobody was left out for that.",
                column=quoted(guests.unused_question, LONGEST_QUOTE),
            )
        )
    for choice in guests.choices:
        if choice.chosen and choice.of == "sheet":
            name = quoted(choice.key, LONGEST_QUOTE)
            notes.append(say("The file has several sheets. “%(name)s” was read.", name=name))
        if choice.chosen and choice.of == "encoding":
            notes.append(
                say(
                    "The file does not say how its letters are stored. Is this right: %(sample)s?",
                    sample=quoted(choice.sample, LONGEST_QUOTE),
                )
            )
    return notes


def report_lines(words: Words, guests: GuestList) -> list[str]:
    """Return a line for each row that is left out or in doubt, followed by the notes."""

    def line(row: Row) -> str:
        shown, why = quoted(row.name or row.text, LONGEST_QUOTE), reason_for(words, row)
        if row.ticked:
            return words.say("This is in doubt: %(row)s (%(why)s)", row=shown, why=why)
        return words.say("This is left out: %(row)s (%(why)s)", row=shown, why=why)

    return [*(line(row) for row in guests.rows if row.why), *list_notes(words, guests)]
