"""A night's money as plain tables, for the spreadsheet and the treasurer's report."""

from collections import Counter

from bunco.files.results import Cell, Sheet
from bunco.game.night import Night
from bunco.game.prizes.payouts import payers
from bunco.game.prizes.takings import owing, takings
from bunco.words.language import Words
from bunco.words.money import as_decimal, money
from bunco.words.names import Names

# The lines of income, and of expenses, that fit on one page.
MOST_ON_A_REPORT = 20


def money_lines(words: Words, night: Night) -> list[tuple[str, int]]:
    """Return what came in, then what went out as negative amounts. Their sum was raised."""
    if not (found := takings(night)):
        return []
    say, income, expenses = words.say, Counter[str](), Counter[str]()
    for line in night.lines.values():
        if not line.voided:
            (income if line.amount > 0 else expenses)[line.note or say("Other")] += line.amount
    lines = [
        (say("Tickets, paid by %(num)s", num=words.number(len(night.paid))), found.tickets),
        *income.items(),
        ("50/50", found.fifty_fifties),
        *expenses.items(),
        (say("Prizes"), -found.pot_prizes),
        (say("The winner's half of the 50/50"), -found.winners_halves),
    ]
    return [line for line in lines if line[1]]


def money_sheet(words: Words, night: Night) -> Sheet:
    say, found, currency = words.say, takings(night), night.currency
    lines = money_lines(words, night)
    lines += [(say("Raised"), found.raised)] if found else []
    lines += [(say("Still owed, and not counted"), found.owed)] if found and found.owed else []
    rows: list[list[Cell]] = [[what, as_decimal(amount, currency)] for what, amount in lines]
    return Sheet(say("Money"), [say("For what"), say("Amount") + f" ({currency})"], rows)


def report_lines(words: Words, night: Night) -> list[tuple[str, str, bool]]:
    """Return the treasurer's report: each line's label, its amount, and whether it is a total."""
    if not (found := takings(night)):
        return []
    say, lines = words.say, money_lines(words, night)

    def part(amounts: list[tuple[str, int]], total: str) -> list[tuple[str, int, bool]]:
        rest = sum(amount for _, amount in amounts[MOST_ON_A_REPORT:])
        shown = amounts[:MOST_ON_A_REPORT] + [(say("Everything else"), rest)] * bool(rest)
        return [*((*each, False) for each in shown), (total, sum(n for _, n in amounts), True)]

    report = [
        *part([each for each in lines if each[1] > 0], say("Received")),
        *part([each for each in lines if each[1] < 0], say("Expenses and prizes")),
        (say("Raised"), found.raised, True),
    ]
    if found.owed:
        who = Names(words, night).some_players(owing(night), 4)
        report.append((say("Still owed, and not counted") + f": {who}", found.owed, False))
    return [(what, money(words, amount, found.currency), bold) for what, amount, bold in report]


def tickets_sheet(words: Words, night: Night) -> Sheet:
    """Return what each player has paid or owes. The two columns together add up to the pot."""
    say, names = words.say, Names(words, night)
    rows: list[list[Cell]] = []
    for player in names.in_order(payers(night)):
        price = as_decimal(night.price_for(player), night.currency)
        rows.append([names.player(player), *((price, "") if player in night.paid else ("", price))])
    return Sheet(say("Buy-in"), [say("Player"), say("Paid"), say("Owes")], rows)
