"""A club's totals, winners and ledger as sheets."""

from collections.abc import Callable
from datetime import date

from bunco.club import money, totals
from bunco.club.club import Club
from bunco.files.results import Cell, Sheet
from bunco.files.spreadsheets import as_csv, as_xlsx
from bunco.words.club import line_label
from bunco.words.language import Words
from bunco.words.money import as_decimal
from bunco.words.names import prize_name


def sheets_file(
    words: Words, club: Club, kind: str, makers: list[Callable[..., Sheet]], dates: tuple[date, ...]
) -> bytes:
    sheets = [make(words, club, *dates) for make in makers]
    return as_xlsx(sheets) if kind == "xlsx" else as_csv(words, sheets[0])


def totals_sheet(words: Words, club: Club, since: date, until: date) -> Sheet:
    say, currency = words.say, club.settings.currency
    counts = [say("Nights"), say("Wins"), say("Losses"), say("Buncos")]
    rows: list[list[Cell]] = [
        [club.people[person].name, *counted, as_decimal(winnings, currency), prizes]
        for person, *counted, winnings, prizes in totals.best_first(club, since, until)
    ]
    return Sheet(say("Totals"), [say("Player"), *counts, say("Winnings"), say("Prizes")], rows)


def winners_sheet(words: Words, club: Club, since: date, until: date) -> Sheet:
    say = words.say
    rows: list[list[Cell]] = [
        [
            meeting.day.isoformat(),
            prize_name(words, won.prize),
            words.listing(club.people[person].name for person in won.winners),
            as_decimal(won.amount, club.settings.currency) if won.amount else "",
        ]
        for meeting, summary in totals.with_results(club, since, until)
        for won in summary.prizes
    ]
    return Sheet(say("Winners"), [say("Date"), say("Prize"), say("Winner"), say("Amount")], rows)


def ledger_sheet(words: Words, club: Club) -> Sheet:
    """Return every line. A voided amount has its own column, so "Amount" adds up to the kitty."""
    say, currency, balance = words.say, club.settings.currency, 0
    rows: list[list[Cell]] = []
    for line in money.ledger(club):
        balance += 0 if line.voided else line.amount
        amount, day = as_decimal(line.amount, currency), club.wall_time(line.at).date()
        amounts: list[Cell] = ["", amount] if line.voided else [amount, ""]
        label = line_label(words, club, line)
        rows.append([day.isoformat(), label, *amounts, as_decimal(balance, currency)])
    headings = [say("Date"), say("For what"), say("Amount"), say("Voided"), say("Balance")]
    return Sheet(say("Kitty"), headings, rows)
